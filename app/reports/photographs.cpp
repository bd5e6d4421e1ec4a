#include "app/reports/photographs.hpp"

#include <fmt/core.h>

#include <set>

#include "base/calendar_words.hpp"

namespace adjutant {
namespace {

Photographs as_known(const Archive& archive, Photographs photographs) {
    // Where news goes by dispatch, a player may not have heard of a battle.
    if (archive.view().knowledge() != nullptr) {
        std::erase_if(photographs, [&](const Photograph& each) {
            return each.of == PictureOf::battle && archive.battles({BattleId{each.subject}}).empty();
        });
    }
    std::ranges::sort(photographs, {}, [](const Photograph& each) {
        return std::tuple(each.day, each.of, each.subject, each.turn, each.number);
    });
    return photographs;
}

std::optional<Photograph> last_of(const Archive& archive, PictureOf kind, int subject) {
    const Photographs all = archive.album().of(kind, subject);
    return all.empty() ? std::nullopt : std::optional(all.back());
}

std::string battle_shown(const Archive& archive, const Photograph& photograph) {
    const auto name = archive.name_of_battle(BattleId{photograph.subject});
    if (!name) return "A battle that was mended away";
    return "The " + battle_title(*name) +
           (photograph.turn > 0 ? fmt::format(", turn {}", photograph.turn) : "");
}

// A side or an army may have been renamed since it was given its flag.
std::string owner_now(const Archive& archive, const Photograph& flag) {
    const Campaign& known = archive.view().known();
    const Side side = flag.side.value_or(Side{});
    std::set<std::string> names;
    if (flag.of == PictureOf::side_flag) names.insert(known.side_name(side));
    for (const Formation& each : known.formations) {
        if (flag.of == PictureOf::army_flag && each.side == side) names.insert(each.army);
    }
    if (names.contains(flag.owner)) return flag.owner;
    for (const std::string& name : names) {
        const auto flown = archive.album().flag_of(flag.of, side, name);
        if (flown && flown->owner == flag.owner) return name;
    }
    return flag.owner;
}

std::string forces_shown(const Archive& archive, const Photograph& photograph) {
    const Side side = photograph.side.value_or(Side{});
    if (!archive.view().shows(side)) return archive.view().known().side_name(side) + " troops";
    Events mention;
    const BrigadeId brigade{is_of_brigade(photograph.of) ? photograph.subject : 0};
    const FormationId corps{is_of_corps(photograph.of) ? photograph.subject : 0};
    mention.announce(EventKind::note, {.formation = corps, .brigade = brigade});
    const Names names = archive.names_after(archive.head(), mention);
    if (is_of_brigade(photograph.of)) return names.of(brigade);
    return is_of_corps(photograph.of) ? names.of(corps) : owner_now(archive, photograph);
}

}  // namespace

Photographs every_photograph(const Archive& archive) { return as_known(archive, archive.album().all()); }

Photographs photographs_of(const Archive& archive, PictureOf kind, int subject) {
    return as_known(archive, archive.album().of(kind, subject));
}

Photographs photographs_on_day(const Archive& archive, int day) {
    return as_known(archive, archive.album().on_day(day));
}

std::string what_it_shows(const Archive& archive, const Photograph& photograph) {
    if (photograph.of == PictureOf::battle) return battle_shown(archive, photograph);
    if (photograph.of == PictureOf::day) {
        const auto morning = archive.morning_of_day(photograph.day);
        return morning ? long_date(morning->date) : "A day that was mended away";
    }
    if (photograph.of == PictureOf::side_flag) return "Flag: " + owner_now(archive, photograph);
    return (is_flag(photograph.of) ? "Flag: " : "") + forces_shown(archive, photograph);
}

std::string audience_words(const Campaign& known, Audience audience) {
    if (audience == Audience::everyone) return "everyone";
    return fmt::format("the {} side",
                       known.side_name(audience == only(Side::first) ? Side::first : Side::second));
}

std::optional<Photograph> flag_of(const Archive& archive, Side side) {
    return archive.album().flag_of(PictureOf::side_flag, side, archive.view().known().side_name(side));
}

std::optional<Photograph> flag_of(const Archive& archive, const Formation& formation) {
    auto flag = last_of(archive, PictureOf::corps_flag, number_of(formation.id));
    if (!flag && formation.is_detachment())
        flag = last_of(archive, PictureOf::corps_flag, number_of(formation.parent));
    if (!flag && !formation.army.empty())
        flag = archive.album().flag_of(PictureOf::army_flag, formation.side, formation.army);
    return flag ? flag : flag_of(archive, formation.side);
}

std::optional<Photograph> flag_of(const Archive& archive, const Formation& formation, BrigadeId brigade) {
    const auto flag = last_of(archive, PictureOf::brigade_flag, number_of(brigade));
    return flag ? flag : flag_of(archive, formation);
}

std::optional<Photograph> portrait_of(const Archive& archive, const Formation& formation) {
    return last_of(archive, PictureOf::corps, number_of(formation.id));
}

std::optional<Photograph> portrait_of(const Archive& archive, BrigadeId brigade) {
    return last_of(archive, PictureOf::brigade, number_of(brigade));
}

std::string file_name_of(const Photograph& photograph) {
    return fmt::format("photograph-{}{}", photograph.number, photograph.ending);
}

Document as_document(const Photographs& photographs) {
    Document document;
    for (const Photograph& each : photographs)
        document.add(Picture{.description = each.caption, .file = file_name_of(each), .photograph = each.id});
    return document;
}

}  // namespace adjutant
