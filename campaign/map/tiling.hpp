// The geometry of squares and of hexes, which knows nothing of any map's size or ground.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/enum_names.hpp"
#include "campaign/map/square.hpp"

namespace adjutant {

enum class GridKind : std::uint8_t { squares, hexes, links };
constexpr auto enum_names(GridKind) { return name_list("squares", "hexes", "links"); }

enum class HexTops : std::uint8_t { flat, pointed };
constexpr auto enum_names(HexTops) { return name_list("flat", "pointed"); }

// The columns that stand half a hex lower, or with pointed tops the rows that stand half a hex further east,
// counting from 1.
enum class HexShift : std::uint8_t { even, odd };
constexpr auto enum_names(HexShift) { return name_list("even", "odd"); }

// East and south of a map's north-west corner.
struct Point {
    int x = 0;
    int y = 0;
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    bool operator==(const Point&) const = default;
};

// From the middle of a place to the middle of its neighbour.
constexpr int place_spacing = 1000;

// One for each side of a square or hex.
class Ring {
public:
    void add(Square square) { items_[count_++] = square; }
    std::size_t size() const { return count_; }
    Square operator[](std::size_t side) const { return items_[side % count_]; }
    auto begin() const { return items_.begin(); }
    auto end() const { return items_.begin() + static_cast<std::ptrdiff_t>(count_); }

private:
    std::array<Square, 6> items_;
    std::size_t count_ = 0;
};

// Corners are numbered on a lattice of their own. A square's north-west corner has the square's own numbers.
struct Tiling {
    GridKind kind = GridKind::squares;
    HexTops tops = HexTops::flat;
    HexShift shift = HexShift::even;

    bool has_hexes() const { return kind == GridKind::hexes; }

    // In turn round it, and on squares north, east, south, west. Some may be off the map.
    Ring neighbours(Square place) const;
    // Each side runs from the corner of the same number to the next, and faces the neighbour of that number.
    Ring corners(Square place) const;
    // The places on either side of the edge between two neighbouring corners.
    std::array<Square, 2> banks(Square corner, Square next) const;

    // For contact and sight, which on squares count diagonals.
    int distance(Square from, Square to) const {
        if (has_hexes()) return hexes_between(from, to);
        return std::max(std::abs(from.column - to.column), std::abs(from.row - to.row));
    }
    int steps_between(Square from, Square to) const {
        if (has_hexes()) return hexes_between(from, to);
        return std::abs(from.column - to.column) + std::abs(from.row - to.row);
    }

    // From one column to the next, and one row to the next.
    Point pitch() const;
    Point centre(Square place) const;
    Point corner_point(Square corner) const;
    // The one whose middle is nearest. It may be off the map.
    Square place_at(Point point) const;

    // The steps that keep closest to a straight line, which are the same from either end. Both ends are
    // included.
    std::vector<Square> straight_way(Square from, Square to) const;
    // Along the edges of a map whose last place is `south_east`.
    std::vector<Square> straight_edges(Square corner, Square last, Square south_east) const;

    // Hexes are worked out with flat tops, and turned over the diagonal if their tops are pointed.
    Square turned(Square square) const {
        return tops == HexTops::pointed ? Square{square.row, square.column} : square;
    }
    // In halves of a hex.
    int lowering(int column) const { return (column + (shift == HexShift::odd ? 1 : 0)) & 1; }

    bool operator==(const Tiling&) const = default;

private:
    int hexes_between(Square from, Square to) const {
        const Square one = turned(from);
        const Square other = turned(to);
        const int across = std::abs(one.column - other.column);
        const int halves_down = 2 * (one.row - other.row) + lowering(one.column) - lowering(other.column);
        return across + std::max(0, std::abs(halves_down) - across) / 2;
    }
};

}  // namespace adjutant
