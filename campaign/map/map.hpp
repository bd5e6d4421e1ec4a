// The ground: a grid of 5-mile squares. Roads join squares. Rivers run between squares, and are crossed
// only at bridges. A map never changes during play.
#pragma once

#include <vector>

#include "campaign/map/square.hpp"
#include "campaign/rules.hpp"

namespace adjutant {

constexpr int most_squares_across = 200;

enum class Terrain : std::uint8_t { open, woods, hills, marsh, impassable };
constexpr auto enum_names(Terrain) { return name_list("open", "woods", "hills", "marsh", "impassable"); }

// The letter for each terrain, in scenarios and in the campaign file.
constexpr std::string_view terrain_letters = ".whmx";

struct Town {
    std::string name;
    Square square;
    bool fortress = false;
    bool operator==(const Town&) const = default;
};

// Each square of a road is one step from the last.
using Road = std::vector<Square>;

// A corner is named by the square to its south-east, which may be just off the map. Each is one step from
// the last.
struct River {
    std::string name;
    std::vector<Square> corners;
    bool operator==(const River&) const = default;
};

// The two squares, one step apart, that it joins.
using Bridge = std::array<Square, 2>;

// A map as it is described and stored.
struct MapPlan {
    int width = 0;
    int height = 0;
    std::vector<Terrain> terrain;  // Row by row.
    std::vector<int> boards;       // Scenery board numbers, row by row; 0 for none.
    std::vector<Town> towns;
    std::vector<Road> roads;
    std::vector<River> rivers;
    std::vector<Bridge> bridges;  // Besides those that carry a road, which every crossing of a road has.
    bool operator==(const MapPlan&) const = default;
};

class Map {
public:
    // Everything in the plan lies on the map.
    explicit Map(MapPlan plan);

    const MapPlan& plan() const { return plan_; }
    int width() const { return plan_.width; }
    int height() const { return plan_.height; }
    bool contains(Square square) const {
        return square.column >= 0 && square.row >= 0 && square.column < width() && square.row < height();
    }
    std::size_t size() const { return plan_.terrain.size(); }
    std::size_t index(Square square) const {
        return static_cast<std::size_t>(square.row) * width() + square.column;
    }

    Terrain terrain(Square square) const { return plan_.terrain[index(square)]; }
    int board(Square square) const { return plan_.boards[index(square)]; }
    const Town* town(Square square) const;
    const Town* nearest_town(Square square) const;
    bool is_passable(Square square) const {
        return contains(square) && terrain(square) != Terrain::impassable;
    }

    // The town's name, or else the square's.
    std::string place_name(Square square) const;

    // `from` is on the map, and `to` is one step from it.
    bool has_road(Square from, Square to) const { return has(road, from, to); }
    bool has_river(Square from, Square to) const { return has(river, from, to); }
    bool has_bridge(Square from, Square to) const {
        return has_river(from, to) && (has_road(from, to) || has(bridge, from, to));
    }

    // Nothing if the step cannot be made.
    std::optional<int> step_hours(Square from, Square to, const MarchRules& rules) const;

    bool operator==(const Map& other) const { return plan_ == other.plan_; }

private:
    enum Link : std::uint8_t { road = 0, river = 4, bridge = 8 };  // Where its four bits begin.

    static int bit(Link link, Square from, Square to) {
        const int direction = to.row < from.row ? 0 : to.column > from.column ? 1 : to.row > from.row ? 2 : 3;
        return 1 << (link + direction);
    }
    bool has(Link link, Square from, Square to) const {
        return (links_[index(from)] & bit(link, from, to)) != 0;
    }
    void add(Link link, Square one, Square other);

    MapPlan plan_;
    std::vector<int> links_;
    std::vector<int> town_numbers_;  // From 1; 0 for none.
};

}  // namespace adjutant
