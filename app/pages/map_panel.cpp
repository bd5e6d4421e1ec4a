#include "app/pages/map_panel.hpp"

#include <fmt/core.h>

#include <ranges>
#include <set>

#include "app/pictures/map_key.hpp"
#include "app/pictures/map_picture.hpp"
#include "app/reports/map_stories.hpp"
#include "app/reports/photographs.hpp"
#include "base/text.hpp"
#include "base/typed.hpp"
#include "campaign/columns.hpp"
#include "campaign/map/references.hpp"

namespace adjutant {
namespace {

// The page asks for the width that it has, and remembers it in a cookie.
int width_shown(const PageRequest& request) {
    constexpr int narrowest = 200;
    constexpr int widest = 20'000;
    std::optional<int> width = whole_number(request.query.text("wide"));
    for (const auto& cookie : split(request.cookies, ';')) {
        const auto parts = split(tidied(cookie), '=');
        if (!width && parts.size() == 2 && parts[0] == "map-" + request.page) width = whole_number(parts[1]);
    }
    return std::clamp(width.value_or(column_width), narrowest, widest);
}

// What the map and its key take from the campaign's file.
struct MapPast {
    MapStory story;
    std::vector<TemplateContext> flags;  // Of the sides and their armies.
};

MapPast past_of(const Archive& archive, MapStory story) {
    MapPast past{std::move(story)};
    const Campaign& known = archive.view().known();
    const auto fly = [&](PictureOf kind, Side side, const std::string& owner) {
        if (const auto flag = archive.album().flag_of(kind, side, owner))
            past.flags.push_back({{"id", flag->id}, {"owner", owner}});
    };
    for (const Side side : both_sides) {
        fly(PictureOf::side_flag, side, known.side_name(side));
        std::set<std::string_view> armies{""};
        for (const Formation& each : known.formations) {
            if (each.side == side && armies.insert(each.army).second)
                fly(PictureOf::army_flag, side, each.army);
        }
    }
    return past;
}

MapPast past_so_far(PageRequest& request) {
    return request.session->reading(
        [](const Archive& archive) { return past_of(archive, story_so_far(archive)); });
}

// All that the page needs to tell which square or hex is pointed at.
void describe_grid(TemplateContext& frame, const Map& map, const MapDrawing& drawing) {
    const Grid& grid = drawing.grid;
    std::map<std::string, std::vector<std::string>> labels;
    const auto mark = [&](const std::string& ruler, const std::string& name, int at, int length) {
        constexpr int room_for_a_label = 24;
        labels[ruler].push_back(name);
        if ((labels[ruler].size() - 1) % (room_for_a_label / grid.square_shown() + 1) != 0) return;
        frame.add(ruler, {{"name", name}, {"at", fmt::format("{:.3f}", 100.0 * at / length)}});
    };
    for (int column = 0; column < map.width(); ++column)
        mark("letters", column_label(map.plan(), column), grid.centre({column, 0}).x, drawing.width);
    for (int row = 0; row < map.height(); ++row)
        mark("numbers", row_label(map.plan(), row), grid.centre({0, row}).y, drawing.height);
    frame.set("columns", joined(labels["letters"], " "));
    frame.set("rows", joined(labels["numbers"], " "));
    frame.set("row_first", map.plan().numbering.style == NumberStyle::row_column);
    std::vector<std::string> middles;
    for (const Square place : {Square{0, 0}, Square{1, 0}, Square{0, 1}, Square{1, 1}, Square{2, 2}}) {
        const Point middle = grid.sheet.position(place);
        middles.push_back(
            fmt::format("{} {}", 1.0 * middle.x / place_spacing, 1.0 * middle.y / place_spacing));
    }
    frame.set("middles", joined(middles, ","));
}

TemplateContext map_frame(const PageRequest& request, const View& view, const MapPast& past,
                          const MapDrawing& drawing) {
    const Map& map = *view.known().map;
    const Grid& grid = drawing.grid;
    TemplateContext frame{{"picture", drawing.svg},   {"width", drawing.width},
                          {"height", drawing.height}, {"left", grid.origin.x},
                          {"top", grid.origin.y},     {"square", grid.square},
                          {"half", grid.square / 2},  {"round", map.tiling().kind != GridKind::squares}};
    frame.set("page", request.page);
    for (const TemplateContext& flag : past.flags) frame.add("flags", flag);
    for (const auto& [symbol, meaning] : key_entries(view, past.story))
        frame.add("key", {{"symbol", symbol}, {"meaning", meaning}});
    frame.set("small_print", small_print_of(view.known()));
    frame.set("ruled", !map.has_links());
    if (!map.has_links()) describe_grid(frame, map, drawing);
    return frame;
}

std::string box_attributes(Box box) {
    return fmt::format("x='{}' y='{}' width='{}' height='{}'", box.x, box.y, box.width, box.height);
}

std::string counter_label(const Campaign& known, const CounterBox& counter) {
    return with_side(known.side_name(known.formation(counter.formation).side), counter.name);
}

TemplateContext counter_link(const Campaign& known, const CounterBox& counter) {
    return {{"address", address_of("today", {{"corps", std::to_string(number_of(counter.formation))}})},
            {"label", counter_label(known, counter)},
            {"box", box_attributes(counter.box.grown(3))}};
}

// Something that stands for a square, wherever it is drawn.
TemplateContext map_target(const Map& map, const Grid& grid, Square square, Box box) {
    return {{"box", box_attributes(box.grown(3))},
            {"place", map.exact_name(square)},
            {"x", grid.centre(square).x},
            {"y", grid.centre(square).y}};
}

}  // namespace

std::string past_map(const PageRequest& request, const Archive& archive, const View& morning) {
    const MapPast past = past_of(archive, story_to_morning(archive, morning));
    TemplateContext frame =
        map_frame(request, morning, past, draw_the_map(morning, past.story, {width_shown(request), true}));
    frame.set("past", true);
    return web_template("map", frame);
}

std::string map_to_choose_from(PageRequest& request) {
    const View& view = request.view();
    const MapPast past = past_so_far(request);
    const MapDrawing drawing = draw_the_map(view, past.story, {width_shown(request), true});
    TemplateContext frame = map_frame(request, view, past, drawing);
    frame.set("choosing", true);
    for (const CounterBox& counter : drawing.counters) {
        const Formation* formation = view.known().find_formation(counter.formation);
        if (formation != nullptr && !formation->reported)
            frame.add("links", counter_link(view.known(), counter));
    }
    return web_template("map", frame);
}

std::string map_to_aim_on(PageRequest& request, const View& view, const Formation& chosen,
                          const std::string& form_id) {
    const Campaign& known = view.known();
    const MapPast past = past_so_far(request);
    const MapDrawing drawing = draw_the_map(view, past.story, {width_shown(request), true, chosen.id});
    TemplateContext frame = map_frame(request, view, past, drawing);
    frame.set("aiming", true);
    frame.set("form", form_id);
    for (const TownBox& town : drawing.towns)
        frame.add("towns", map_target(*known.map, drawing.grid, town.square, town.box));
    if (known.map->has_links()) {
        const int reach = drawing.grid.square * 2 / 3;
        for (const Square place : known.map->places() | std::views::reverse)
            frame.add("towns", map_target(*known.map, drawing.grid, place,
                                          Box::around(drawing.grid.centre(place), reach, reach)));
    }
    for (const CounterBox& counter : drawing.counters) {
        if (counter.formation == chosen.id) {
            TemplateContext link = counter_link(known, counter);
            link.set("chosen", true);
            frame.add("links", std::move(link));
            continue;
        }
        const Formation* there = known.find_formation(counter.formation);
        // The click would send it there at once, so another army, or one corps of its own, is chosen instead.
        // But when the armies come up in turn none need be chosen, and one may follow another.
        if (marches_by_army(known) && chosen.is_corps() && there != nullptr && there->side == chosen.side &&
            there->is_corps() && view.commands(*there) &&
            (there->square == chosen.square ||
             (!are_of_one_army(*there, chosen) && request.query.text("round").empty()))) {
            TemplateContext link = counter_link(known, counter);
            if (are_of_one_army(*there, chosen))
                link.set("address", address_of("today", {{"corps", std::to_string(number_of(there->id))},
                                                         {"whom", "corps"}}));
            frame.add("links", std::move(link));
            continue;
        }
        const bool is_enemy = there != nullptr && there->side != chosen.side;
        // The winner takes the town by marching in, and an army's click gives no second thought.
        const bool is_leaving = is_enemy && marches_by_army(known) && there->order.kind == OrderKind::retreat;
        const std::string place = known.map->exact_name(counter.square);
        TemplateContext button = map_target(*known.map, drawing.grid, counter.square, counter.box);
        button.set("look",
                   (!is_enemy || is_leaving || there->is_guerrilla() || chosen.is_guerrilla() ? "place="
                    : there->is_for_a_town()                                                  ? "garrison="
                                                                                              : "enemy=") +
                       place);
        button.set("label", there == nullptr ? "To " + place
                                             : fmt::format("{} {}, at {}", is_enemy ? "Against" : "To",
                                                           counter_label(known, counter), place));
        frame.add("buttons", std::move(button));
    }
    return web_template("map", frame);
}

}  // namespace adjutant
