#include "app/pictures/pieces.hpp"

#include <fmt/core.h>

#include "app/words/strength_words.hpp"
#include "base/text.hpp"
#include "campaign/colours.hpp"
#include "campaign/columns.hpp"
#include "campaign/parts.hpp"
#include "campaign/supply/depots.hpp"

namespace adjutant {
namespace {

std::string known_as(const std::string& name, const std::string& commander) {
    return commander.empty() ? name : commander;
}

MapPiece piece_for(const Campaign& known, const ArmyColumn& column) {
    const Formation& formation = column.head();
    MapPiece piece{formation.id, formation.square, {livery_of(known, formation)}, !formation.is_corps()};
    piece.counter.irregular = formation.is_guerrilla();
    piece.counter.besieged = formation.siege_days.has_value();
    const bool counted =
        std::ranges::none_of(column.corps, [](const Formation* each) { return each->brigades.empty(); });
    const Counting unit = counted ? formation.brigades.front().counted_in : Counting::tenths;
    piece.counter.figure = !counted                    ? "?"
                           : unit == Counting::figures ? std::to_string(column.heads())
                                                       : thousands(column.heads());
    piece.counter.corps = static_cast<int>(column.corps.size());
    const bool is_army = column.corps.size() > 1;
    const std::string name = is_army ? column_name(known, column) : formation.name;
    piece.name = name;
    piece.description = name + (counted ? ", " + heads_words(column.heads(), unit) : "");
    if (!piece.is_small) piece.counter.heading = designation(is_army ? formation.army : name);
    // A garrison goes by its town's name, and lives off it.
    if (formation.siege_days) piece.caption = "besieged";
    if (is_garrison(known, formation)) return piece;
    piece.caption = is_army ? name : known_as(name, formation.commander);
    if (!formation.reported && counts_rations(*known.rules)) {
        piece.counter.supply = std::ranges::min(column.corps, {}, &Formation::supply)->supply;
        piece.counter.days_carried = days_carried_by(formation, *known.rules);
        piece.description += fmt::format(", supply {}", *piece.counter.supply);
    }
    return piece;
}

MapPiece piece_for(const Campaign& known, const Sighting& sighting) {
    return {sighting.formation,
            sighting.square,
            {.livery = livery_of(sighting.side, colour_of(known, sighting)),
             .heading = sighting.is_corps() ? designation(sighting.name) : "?",
             .last_known = true,
             .irregular = sighting.kind == FormationKind::guerrilla},
            !sighting.is_corps(),
            known_as(sighting.name, sighting.commander) + ", " + day_and_month(sighting.date),
            sighting.name + ", last seen on " + long_date(sighting.date) +
                (sighting.source.empty() ? "" : ", by the dispatch of " + sighting.source)};
}

// Lettering is never made smaller, so a counter that is short of room says less.
void fit_to(MapPiece& piece, const Grid& grid) {
    constexpr int least_for_two_lines = 36;
    constexpr int least_for_a_line = 20;
    const Lettering lettering = counter_lettering(smallest_lettering);
    const GridKind kind = grid.sheet.tiling().kind;
    Counter& counter = piece.counter;
    Pixel size;
    if (grid.square < least_for_a_line) {
        counter.heading = counter.figure = "";
        size.x = size.y = piece.is_small ? 9 : std::max(12, std::min(grid.square, 13));
    } else if (grid.square < least_for_two_lines || piece.is_small) {
        if (!counter.heading.empty()) counter.figure.clear();
        size = {24, counter.supply ? 25 : 19};
    } else {
        size.x = size.y =
            std::clamp(kind == GridKind::squares ? grid.square - 2 : grid.square * 4 / 5, 35, 46);
    }
    const int widest = kind == GridKind::links ? 43 : std::max(size.x, 34) - 3;
    if (lettering.width_of(counter.heading) > widest) std::erase(counter.heading, ' ');
    while (lettering.width_of(counter.heading) > widest)
        counter.heading = fitting(counter.heading, display_width(counter.heading) - 1);
    for (const std::string& words : {counter.heading, counter.figure}) {
        if (!words.empty())
            size.x = std::max(size.x, lettering.width_of(words) + (kind == GridKind::links ? 7 : 4));
    }
    piece.box = Box::around(grid.centre(piece.square), size.x, size.y);
}

}  // namespace

std::vector<MapPiece> pieces_of(const View& view, const Grid& grid, FormationId opened) {
    const Campaign& known = view.known();
    std::vector<MapPiece> pieces;
    for (const ArmyColumn& column : columns_of(known)) {
        if (!column.head().in_play()) continue;
        if (std::ranges::count(column.corps, opened, &Formation::id) == 0) {
            pieces.push_back(piece_for(known, column));
            continue;
        }
        for (const Formation* corps : column.corps) pieces.push_back(piece_for(known, ArmyColumn{{corps}}));
    }
    const auto remember = [&](const std::vector<Sighting>& sightings, bool allies) {
        for (const Sighting& sighting : sightings) {
            if (view.shows(sighting.side) == allies && known.find_formation(sighting.formation) == nullptr)
                pieces.push_back(piece_for(known, sighting));
        }
    };
    remember(known.sightings, false);
    if (const Knowledge* knowledge = view.knowledge()) remember(knowledge->sightings, true);
    for (MapPiece& piece : pieces) fit_to(piece, grid);
    std::ranges::stable_sort(
        pieces, {}, [](const MapPiece& each) { return std::pair(each.counter.last_known, each.is_small); });
    return pieces;
}

}  // namespace adjutant
