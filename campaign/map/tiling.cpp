// The middles and corners of hexes lie on a lattice of a quarter of a hex across and half a hex down.
#include "campaign/map/tiling.hpp"

#include <tuple>

namespace adjutant {
namespace {

constexpr std::array<Square, 6> to_next_hex{{{0, -2}, {3, -1}, {3, 1}, {0, 2}, {-3, 1}, {-3, -1}}};
constexpr std::array<Square, 6> to_hex_corner{{{-1, -1}, {1, -1}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}}};

Square moved(Square from, Square by) { return {from.column + by.column, from.row + by.row}; }

Square hex_middle(const Tiling& tiling, Square place) {
    const auto [column, row] = tiling.turned(place);
    return {3 * column + 2, 2 * row + 1 + tiling.lowering(column)};
}

Square hex_with_middle(const Tiling& tiling, Square middle) {
    const int column = (middle.column - 2) / 3;
    return tiling.turned({column, (middle.row - 1 - tiling.lowering(column)) / 2});
}

Ring hex_corners_beside(const Tiling& tiling, Square corner) {
    const Square at = tiling.turned(corner);
    const int way = at.column % 3 == 0 ? -1 : 1;
    Ring ring;
    for (const Square step : {Square{2 * way, 0}, Square{-way, -1}, Square{-way, 1}})
        ring.add(tiling.turned(moved(at, step)));
    return ring;
}

std::vector<Square> square_steps(Square at, Square end) {
    const int across = end.column - at.column;
    const int down = std::abs(end.row - at.row);
    std::vector<Square> way{at};
    for (int gone_across = 0, gone_down = 0; at != end; way.push_back(at)) {
        if ((2 * gone_across + 1) * down <= (2 * gone_down + 1) * across) {
            ++gone_across;
            ++at.column;
        } else {
            ++gone_down;
            at.row += end.row > at.row ? 1 : -1;
        }
    }
    return way;
}

// `onward` gives the steps from one that lead nearer to the end. There is always one.
template <class Onward, class Locate>
std::vector<Square> steps_near_the_line(Square start, Square end, Onward onward, Locate locate) {
    const Point line = locate(end) - locate(start);
    const auto straying = [&](Square step) {
        const Point gone = locate(step) - locate(start);
        return std::tuple(step != end,
                          std::abs(std::int64_t{gone.x} * line.y - std::int64_t{gone.y} * line.x));
    };
    std::vector<Square> way{start};
    while (way.back() != end) way.push_back(std::ranges::min(onward(way.back()), {}, straying));
    return way;
}

template <class Find>
std::vector<Square> from_either_end(Square from, Square to, Find find) {
    std::vector<Square> way = find(std::min(from, to), std::max(from, to));
    if (to < from) std::ranges::reverse(way);
    return way;
}

}  // namespace

Ring Tiling::neighbours(Square place) const {
    Ring ring;
    if (has_hexes()) {
        const Square middle = hex_middle(*this, place);
        for (const Square step : to_next_hex) ring.add(hex_with_middle(*this, moved(middle, step)));
    } else {
        for (const Square step : {Square{0, -1}, Square{1, 0}, Square{0, 1}, Square{-1, 0}})
            ring.add(moved(place, step));
    }
    return ring;
}

Ring Tiling::corners(Square place) const {
    Ring ring;
    if (has_hexes()) {
        const Square middle = hex_middle(*this, place);
        for (const Square step : to_hex_corner) ring.add(turned(moved(middle, step)));
    } else {
        for (const Square step : {Square{0, 0}, Square{1, 0}, Square{1, 1}, Square{0, 1}})
            ring.add(moved(place, step));
    }
    return ring;
}

std::array<Square, 2> Tiling::banks(Square corner, Square next) const {
    if (!has_hexes()) {
        const Square bank = std::min(corner, next);
        return {bank, moved(bank, corner.row == next.row ? Square{0, -1} : Square{-1, 0})};
    }
    const Square one = turned(corner);
    const Square other = turned(next);
    const int slope = (other.column - one.column) * (other.row - one.row);
    const Square apart = slope == 0 ? Square{0, 2} : Square{3, -slope};
    const auto bank = [&](int way) {
        return hex_with_middle(*this, {(one.column + other.column + way * apart.column) / 2,
                                       (one.row + other.row + way * apart.row) / 2});
    };
    return {bank(1), bank(-1)};
}

Point Tiling::pitch() const {
    const Point two_on = centre({2, 2}) - centre({0, 0});
    return {two_on.x / 2, two_on.y / 2};
}

Point Tiling::centre(Square place) const {
    if (has_hexes()) return corner_point(turned(hex_middle(*this, place)));
    return {place.column * place_spacing + place_spacing / 2, place.row * place_spacing + place_spacing / 2};
}

Point Tiling::corner_point(Square corner) const {
    if (!has_hexes()) return {corner.column * place_spacing, corner.row * place_spacing};
    constexpr int columns_apart = 866;
    const Square at = turned(corner);
    const Square point = turned({at.column * columns_apart / 3, at.row * place_spacing / 2});
    return {point.column, point.row};
}

Square Tiling::place_at(Point point) const {
    const auto remoteness = [&](Square place) {
        const auto [across, down] = centre(place) - point;
        return std::int64_t{across} * across + std::int64_t{down} * down;
    };
    for (Square at{point.x / pitch().x, point.y / pitch().y};;) {
        const Ring ring = neighbours(at);
        const Square next = *std::ranges::min_element(ring.begin(), ring.end(), {}, remoteness);
        if (remoteness(next) >= remoteness(at)) return at;
        at = next;
    }
}

std::vector<Square> Tiling::straight_way(Square from, Square to) const {
    if (!has_hexes()) return from_either_end(from, to, square_steps);
    return from_either_end(from, to, [&](Square start, Square end) {
        // Within the rows and columns of its ends, so that it cannot leave the map.
        const auto is_between = [](int number, int one, int other) {
            return number >= std::min(one, other) && number <= std::max(one, other);
        };
        const auto onward = [&](Square at) {
            Ring steps;
            for (const Square next : neighbours(at)) {
                if (hexes_between(next, end) < hexes_between(at, end) &&
                    is_between(next.column, at.column, end.column) && is_between(next.row, at.row, end.row))
                    steps.add(next);
            }
            return steps;
        };
        return steps_near_the_line(start, end, onward, [&](Square place) { return centre(place); });
    });
}

std::vector<Square> Tiling::straight_edges(Square corner, Square last, Square south_east) const {
    if (!has_hexes()) return from_either_end(corner, last, square_steps);
    return from_either_end(corner, last, [&](Square start, Square end) {
        const auto remoteness = [&](Square at) {
            const auto [across, down] = turned({at.column - end.column, at.row - end.row});
            return across * across + 3 * down * down;
        };
        const auto is_on_the_map = [&](Square hex) {
            return hex.column >= 0 && hex.row >= 0 && hex.column <= south_east.column &&
                   hex.row <= south_east.row;
        };
        const auto onward = [&](Square at) {
            Ring nearer;
            Ring within;
            for (const Square next : hex_corners_beside(*this, at)) {
                if (remoteness(next) >= remoteness(at)) continue;
                nearer.add(next);
                if (std::ranges::any_of(banks(at, next), is_on_the_map)) within.add(next);
            }
            return within.size() > 0 ? within : nearer;
        };
        return steps_near_the_line(start, end, onward, [&](Square at) { return corner_point(at); });
    });
}

}  // namespace adjutant
