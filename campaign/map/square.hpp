// A square of the map, named as in a spreadsheet. A1 is the north-west corner.
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>

namespace adjutant {

struct Square {
    int column = 0;  // From 0, eastwards.
    int row = 0;     // From 0, southwards.
    auto operator<=>(const Square&) const = default;
};

// North, east, south, west: the four steps that a corps can make.
inline std::array<Square, 4> steps_from(Square from) {
    return {{{from.column, from.row - 1},
             {from.column + 1, from.row},
             {from.column, from.row + 1},
             {from.column - 1, from.row}}};
}

// For contact and sight, which count diagonals.
inline int distance(Square from, Square to) {
    return std::max(std::abs(from.column - to.column), std::abs(from.row - to.row));
}

inline int steps_between(Square from, Square to) {
    return std::abs(from.column - to.column) + std::abs(from.row - to.row);
}

std::string column_name(int column);
std::string square_name(Square square);

// "C5", "c05" or "AB12". It may lie off the map.
std::optional<Square> square_named(std::string_view name);

}  // namespace adjutant
