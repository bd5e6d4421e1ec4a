// The map as SVG. The pictures have presentation attributes only and no ids, so any number of them can stand
// in one page under a strict content security policy. Each throws a Refusal for a paper map.
#pragma once

#include "app/pictures/drawing.hpp"
#include "app/pictures/map_story.hpp"
#include "campaign/view.hpp"

namespace adjutant {

// In pixels: the column of a blog, or of a printed page.
constexpr int column_width = 720;

struct MapShowing {
    // In pixels. No lettering is under `smallest_lettering` while the picture is at least so wide. With none
    // it has its full size.
    std::optional<int> width = column_width;
    bool bare = false;     // Without its title and key. Its geometry is then the same at any width.
    FormationId aiming{};  // The corps that is being ordered.
};

// Where things are, in the units of the picture's viewBox. It lives no longer than the view.
struct MapGeometry {
    int width = 0;  // Of the whole picture, with its title and key.
    int height = 0;
    Grid grid;
};

struct CounterBox {
    FormationId formation{};
    Square square;
    Box box;
    std::string name;
};

// A town's name and badges, which mostly lie over the squares round it.
struct TownBox {
    Square square;
    Box box;
};

// The picture, and what can be pointed at in it.
struct MapDrawing : MapGeometry {
    std::string svg;                   // Each counter is a <g> with its formation's id in data-formation.
    std::vector<CounterBox> counters;  // Last known positions among them.
    std::vector<TownBox> towns;
};

MapDrawing draw_the_map(const View& view, const MapStory& story = {}, const MapShowing& showing = {});

inline std::string map_svg(const View& view, const MapStory& story = {}) {
    return draw_the_map(view, story).svg;
}

// For a report that orders are written from: a large map has its full size, so that no name is left out.
MapDrawing draw_working_map(const View& view, const MapStory& story);

// As a file of its own, which is shown at full size but printed to fit the paper. It alone has a style.
std::string map_file(const View& view, const MapStory& story = {});

// For a page of many days on one map: the ground once, in an SVG that takes no room, and each day as a small
// picture that refers to it by `ground_id`.
std::string shared_ground_svg(const View& view, std::string_view ground_id);
std::string map_svg_on_shared_ground(const View& view, std::string_view ground_id,
                                     const MapStory& story = {});

// A battle's table, 70 mm wide unless the page says otherwise.
std::string table_plan_svg(const View& view, const Battle& battle);

}  // namespace adjutant
