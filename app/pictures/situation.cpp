#include "app/pictures/situation.hpp"

#include <fmt/core.h>

#include <list>
#include <map>
#include <set>

#include "app/document/markup.hpp"
#include "app/pictures/ground.hpp"
#include "app/pictures/labels.hpp"
#include "app/pictures/pieces.hpp"
#include "app/pictures/terrain.hpp"
#include "base/calendar_words.hpp"
#include "campaign/parts.hpp"

namespace adjutant {
namespace {

// With the rest of its pile.
Box room_of(const MapPiece& piece) {
    const int pile = 3 * (std::min(piece.counter.corps, 3) - 1);
    return {piece.box.x, piece.box.y - pile, piece.box.width + pile, piece.box.height + pile};
}

class SituationPainter {
public:
    SituationPainter(const View& view, const MapStory& story, const MapShowing& showing, Box window,
                     const Grid& grid)
        : view_(view),
          known_(view.known()),
          map_(*known_.map),
          story_(story),
          window_(window),
          grid_(grid),
          names_ground_(!shows_picture_alone(map_, showing)),
          space_(window),
          pieces_(pieces_of(view, grid, showing.aiming)) {}

    // In order of their claim to the room.
    SituationLayer paint() {
        keep_labels_off(map_, window_, grid_, space_);
        const std::string leaders = set_out_pieces();
        SituationLayer situation{tables() + marches() + leaders};
        situation.svg += routes();
        for (const auto& piece : pieces_) {
            situation.counters.push_back({piece.id, piece.square, piece.box, piece.name});
            // An enemy's id would tell how many others there are.
            const Formation* formation = known_.find_formation(piece.id);
            const bool own = formation != nullptr && view_.commands(*formation);
            situation.svg +=
                fmt::format("<g data-formation='{}'><title>{}</title>{}</g>\n", own ? number_of(piece.id) : 0,
                            escaped(piece.description), counter_svg(piece.counter, piece.box));
        }
        situation.svg += battles();
        name_towns(situation, true);
        // A counter with room for its own name needs a caption less than a town does.
        const bool captions_first = grid_.square < 20 || grid_.square >= 50;
        if (captions_first) add_labels(situation, captions());
        name_towns(situation, false);
        if (!captions_first) add_labels(situation, captions());
        add_labels(situation, victories_);
        if (!names_ground_) return situation;
        situation.svg += river_names_svg(map_, window_, grid_, name_size(), space_);
        if (grid_.square >= 30) situation.svg += road_hours_svg(map_, grid_, space_);
        return situation;
    }

private:
    int name_size() const { return grid_.square < 30 ? 13 : grid_.square < 50 ? 14 : 16; }
    double arrow_scale() const { return std::clamp(grid_.square / 52.0, 0.5, 1.25); }
    // On a small map a name that strays would be taken for another place's.
    int rings() const { return grid_.square < 30 ? 1 : window_.width > 1000 ? most_rings : 3; }

    // Gives the lines that lead to those which had to stand aside.
    std::string set_out_pieces() {
        std::vector<MapPiece*> aside;
        for (auto& piece : pieces_) {
            const auto is_in_the_way = [&](const auto& middle) { return middle.second.overlaps(piece.box); };
            if ((piece.is_small && map_.town(piece.square) != nullptr) ||
                std::ranges::any_of(middles_, is_in_the_way)) {
                aside.push_back(&piece);
            } else {
                middles_.emplace(piece.square, room_of(piece));
                space_.take(room_of(piece));
            }
        }
        std::string leaders;
        for (MapPiece* piece : aside) {
            const Box anchor = anchor_at(piece->square);
            const auto spot = space_.take_beside(anchor, piece->box.width, piece->box.height, Leaning::below);
            if (!spot) continue;
            piece->box = spot->box;
            space_.take(room_of(*piece));
            leaders += leader_line({spot->box, false}, anchor);
        }
        return leaders;
    }

    // What stands in the middle of a square.
    Box anchor_at(Square square) const {
        if (middles_.contains(square)) return middles_.at(square);
        const Town* town = map_.town(square);
        return town != nullptr ? town_box(*town, grid_) : Box::around(grid_.centre(square), 0, 0);
    }

    // The head stops short of whatever stands at the end.
    std::vector<Bend> arrow_along(const std::vector<Square>& squares) {
        std::vector<Bend> way;
        for (const Square square : squares) {
            if (!way.empty()) space_.spare(way.back().point, grid_.centre(square));
            way.push_back({grid_.centre(square), map_.town(square) != nullptr});
        }
        const Box end = anchor_at(squares.back()).grown(1);
        while (way.size() > 2 && end.contains(way[way.size() - 2].point)) way.erase(way.end() - 2);
        const Pixel step = way.back().point - way[way.size() - 2].point;
        const double within =
            std::min(end.width / (2.0 * std::abs(step.x) + 1), end.height / (2.0 * std::abs(step.y) + 1));
        way.back().point = way.back().point - step.scaled(std::min(within, 0.8));
        space_.take(Box::around(way.back().point - step.stretched_to(7 * arrow_scale()), 10, 10));
        return way;
    }

    std::string marches() {
        std::string drawn;
        std::set<std::pair<Side, std::vector<Square>>> ways;
        for (const auto& [id, way] : story_.marches) {
            const Formation* formation = known_.find_formation(id);
            if (formation != nullptr && ways.emplace(formation->side, way).second)
                drawn += march_svg(livery_of(known_, *formation), arrow_along(way), arrow_scale());
        }
        return drawn;
    }

    std::string routes() {
        std::string drawn;
        for (const auto& formation : known_.formations) {
            std::vector<Square> squares = formation.order.route;
            if (squares.empty() || !formation.in_play() ||
                std::ranges::count(pieces_, formation.id, &MapPiece::id) == 0)
                continue;
            squares.insert(squares.begin(), formation.square);
            drawn += route_svg(livery_of(known_, formation), formation.order.kind, arrow_along(squares),
                               std::max(0.7, arrow_scale()));
        }
        return drawn;
    }

    std::string tables() const {
        std::string drawn;
        for (const auto& battle : known_.battles) {
            if (!battle.is_open()) continue;
            drawn += path(
                table_outline(map_, battle.centre, grid_),
                fmt::format("fill='{0}' fill-opacity='.07' stroke='{0}' stroke-width='2'", battle_colour));
        }
        return drawn;
    }

    Badge swords(std::string_view colour, std::optional<Side> winner = Side::first) const {
        const Badge badge{crossed_swords(colour, winner), "", 26};
        return grid_.square < 30 ? Badge{placed_at({}, badge.shape, 0.7), "", 18} : badge;
    }

    // Those still to be fought have their names, and the rest say who won, if there is room at the last.
    std::string battles() {
        std::string drawn;
        for (const auto& battle : known_.battles) {
            if (!battle.is_open()) continue;
            const Lettering lettering{name_size() + 1, battle_colour, true, true};
            drawn += draw_label({anchor_at(battle.centre),
                                 battle.name,
                                 lettering,
                                 Leaning::above,
                                 {swords(battle_colour)}},
                                space_)
                         .svg;
        }
        std::set<Square> fields;
        for (const auto& [square, date, winner] : story_.battles) {
            if (!fields.insert(square).second) continue;
            const std::string& colour =
                inks_.emplace_back(winner ? livery_of(known_, *winner).line : std::string(faint_ink));
            const std::string words =
                (winner ? known_.side_name(*winner) + " victory, " : "Drawn, ") + day_and_month(date);
            const Badge badge = swords(colour, winner);
            DrawnLabel mark{placed_at(grid_.centre(square), badge.shape),
                            Box::around(grid_.centre(square), badge.size, badge.size)};
            if (!space_.take_if_free(mark.box))
                mark = draw_label({anchor_at(square), "", {}, Leaning::above, {badge}, 3}, space_);
            if (mark.svg.empty()) continue;
            drawn += fmt::format("<g><title>{}</title>{}</g>", escaped(words), mark.svg);
            victories_.push_back({mark.box.grown(-2),
                                  words,
                                  {.size = 13, .colour = colour, .italic = true},
                                  Leaning::below,
                                  {},
                                  1});
        }
        return drawn;
    }

    std::vector<Badge> badges_at(Square square) const {
        std::vector<Badge> badges;
        const auto objective = std::ranges::find(known_.objectives, square, &Objective::square);
        if (objective != known_.objectives.end()) {
            const auto holder = objective->holder;
            badges.push_back(objective_badge(
                holder ? std::optional(livery_of(known_, *holder)) : std::nullopt, objective->points));
        }
        const auto seen = std::ranges::find(known_.depot_sightings, square, &DepotSighting::square);
        if (const Depot* depot = known_.depot_at(square); depot != nullptr && keeps_supply(known_)) {
            // Where every town is a depot, an empty one is no news.
            if (depot->stock > 0 || known_.rules->depots.town_stock == 0)
                badges.push_back(depot_badge(livery_of(known_, depot->side), depot->stock, depot->is_main()));
        } else if (seen != known_.depot_sightings.end() && !view_.shows(seen->side) && keeps_supply(known_)) {
            badges.push_back(depot_badge(livery_of(known_, seen->side), std::nullopt, false));
        }
        if (grid_.square < (map_.has_links() ? 44 : 36))
            std::ranges::transform(badges, badges.begin(), &Badge::reduced);
        return badges;
    }

    void add_labels(SituationLayer& situation, const std::vector<Label>& labels) {
        for (const auto& label : labels) situation.svg += draw_label(label, space_).svg;
    }

    void name_towns(SituationLayer& situation, bool notable) {
        for (const Town& town : map_.plan().towns) {
            const auto badges = badges_at(town.square);
            if (notable != (town.fortress || !badges.empty())) continue;
            const auto place = [&](const Label& label) {
                const auto [svg, box] = draw_label(label, space_);
                if (!svg.empty()) situation.towns.push_back({town.square, box});
                return svg;
            };
            const Box anchor = anchor_at(town.square);
            const Lettering lettering{.size = name_size(), .bold = notable};
            if (names_ground_)
                situation.svg += place({anchor, town.name, lettering, Leaning::above, {}, rings()});
            if (!badges.empty())
                situation.svg +=
                    fmt::format("<g><title>{}</title>{}</g>", escaped(town.name),
                                place({anchor, "", {}, Leaning::above, badges, std::max(rings(), 2)}));
        }
    }

    // A caption over or under the middle of another counter is read as that one's.
    std::vector<Box> heads_and_feet_of_others(const MapPiece& piece) const {
        constexpr int reach = 2 * smallest_lettering;
        std::vector<Box> boxes;
        for (const auto& other : pieces_) {
            const Box box = other.box;
            if (std::abs(box.centre().x - piece.box.centre().x) > box.width / 2)
                boxes.push_back(Box::around(box.centre(), box.width / 2, box.height + 2 * reach));
        }
        return boxes;
    }

    std::vector<Label> captions() const {
        std::vector<Label> labels;
        for (const auto& piece : pieces_) {
            const bool faded = piece.counter.last_known;
            const Lettering lettering{smallest_lettering, piece.counter.livery.line, !faded, faded, false};
            if (!piece.caption.empty())
                labels.push_back({room_of(piece),
                                  piece.caption,
                                  lettering,
                                  Leaning::below,
                                  {},
                                  rings(),
                                  heads_and_feet_of_others(piece)});
        }
        return labels;
    }

    const View& view_;
    const Campaign& known_;
    const Map& map_;
    const MapStory& story_;
    Box window_;
    Grid grid_;
    bool names_ground_;
    FreeSpace space_;
    std::vector<MapPiece> pieces_;
    std::map<Square, Box> middles_;
    std::vector<Label> victories_;
    std::list<std::string> inks_;  // Which their lettering refers to.
};

}  // namespace

bool shows_picture_alone(const Map& map, const MapShowing& showing) {
    return map.plan().picture && showing.aiming == FormationId{};
}

SituationLayer situation_of(const View& view, const MapStory& story, const MapShowing& showing, Box window,
                            const Grid& grid) {
    return SituationPainter(view, story, showing, window, grid).paint();
}

}  // namespace adjutant
