#include "campaign/map/map.hpp"

namespace adjutant {

Map::Map(MapPlan plan) : plan_(std::move(plan)), links_(size()), town_numbers_(size()) {
    plan_.boards.resize(size());
    int number = 0;
    for (const auto& each : plan_.towns) town_numbers_[index(each.square)] = ++number;
    for (const auto& squares : plan_.roads) {
        for (std::size_t i = 1; i < squares.size(); ++i) add(road, squares[i - 1], squares[i]);
    }
    for (const auto& [name, corners] : plan_.rivers) {
        for (std::size_t i = 1; i < corners.size(); ++i) {
            const Square bank = std::min(corners[i - 1], corners[i]);
            const bool runs_east_west = corners[i - 1].row == corners[i].row;
            add(river, bank,
                runs_east_west ? Square{bank.column, bank.row - 1} : Square{bank.column - 1, bank.row});
        }
    }
    for (const auto& [one, other] : plan_.bridges) add(bridge, one, other);
}

void Map::add(Link link, Square one, Square other) {
    if (contains(one)) links_[index(one)] |= bit(link, one, other);
    if (contains(other)) links_[index(other)] |= bit(link, other, one);
}

const Town* Map::town(Square square) const {
    const int number = town_numbers_[index(square)];
    return number == 0 ? nullptr : &plan_.towns[number - 1];
}

const Town* Map::nearest_town(Square square) const {
    const auto found = std::ranges::min_element(
        plan_.towns, {}, [&](const Town& each) { return steps_between(each.square, square); });
    return found == plan_.towns.end() ? nullptr : &*found;
}

std::string Map::place_name(Square square) const {
    const Town* here = town(square);
    return here != nullptr ? here->name : square_name(square);
}

std::optional<int> Map::step_hours(Square from, Square to, const MarchRules& rules) const {
    // Searches spend much of their time here, so the links are read just once.
    const int way = bit(road, from, to);
    const int links = links_[index(from)];
    if (!is_passable(to)) return std::nullopt;
    if ((links & way) != 0) return rules.road_hours;
    if ((links & (way << river)) != 0 && (links & (way << bridge)) == 0) return std::nullopt;
    if (town_numbers_[index(to)] != 0) return rules.town_hours;
    const std::array by_terrain{rules.open_hours, rules.woods_hours, rules.hills_hours, rules.marsh_hours};
    return by_terrain[index_of(terrain(to))];
}

}  // namespace adjutant
