#include "app/blog/battle_colours.hpp"

#include <fmt/core.h>

#include "app/pictures/livery.hpp"
#include "app/pictures/map_picture.hpp"
#include "app/reports/photographs.hpp"

namespace adjutant {
namespace {

std::string banner_band(Box box, const Livery& livery, const std::string& words, int size) {
    const Lettering lettering{.size = size, .colour = livery.ink, .bold = true};
    return rect(box, fmt::format("fill='{}' stroke='{}' stroke-width='2'", livery.field, paper)) +
           lettering.centred(box.centre(), lettering.shortened(words, box.width - 12));
}

}  // namespace

Picture banner_of(const Archive& archive, const BattleRecord& record, const std::vector<FormationId>& corps) {
    constexpr int half = column_width / 2;
    constexpr int side_height = 44;
    constexpr int corps_height = 28;
    const Campaign& known = archive.view().known();
    Events mentions;
    for (const FormationId id : corps) mentions.announce(EventKind::note, {.formation = id});
    const Names names = archive.names_after(record.last_result, mentions);
    std::string drawn;
    int height = 0;
    for (const Side side : both_sides) {
        const int left = side == Side::first ? 0 : half;
        drawn += banner_band({left, 0, half, side_height}, livery_of(known, side), names.of(side), 22);
        int top = side_height;
        for (const FormationId id : corps) {
            if (side_of_id(number_of(id)) != side) continue;
            drawn += banner_band({left, top, half, corps_height}, livery_of(known, id), names.of(id), 16);
            top += corps_height;
        }
        height = std::max(height, top);
    }
    const std::string title = "The two sides";
    return {svg_picture(column_width, height, fmt::format("width='{}' height='{}'", column_width, height),
                        title, drawn),
            title, fmt::format("battle-{}-sides.png", number_of(record.id))};
}

Photographs flags_flown(const Archive& archive, const std::vector<FormationId>& corps) {
    Photographs flags;
    const auto add = [&](std::optional<Photograph> flag) {
        if (!flag || std::ranges::count(flags, flag->id, &Photograph::id) > 0) return;
        if (flag->caption.empty()) flag->caption = what_it_shows(archive, *flag);
        flags.push_back(std::move(*flag));
    };
    for (const Side side : both_sides) {
        add(flag_of(archive, side));
        for (const FormationId id : corps) {
            const Formation* formation = archive.view().known().find_formation(id);
            if (formation != nullptr && formation->side == side) add(flag_of(archive, *formation));
        }
    }
    return flags;
}

}  // namespace adjutant
