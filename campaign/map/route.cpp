#include "campaign/map/route.hpp"

#include "campaign/map/positions.hpp"
#include "campaign/map/search.hpp"

namespace adjutant {
namespace {

// A detour of more days than this is worse than stopping short.
constexpr int days_to_avoid_enemy = 3;
constexpr int days_to_avoid_friend = 2;

EnemyZone zone_to_avoid(const Campaign& campaign, const Formation& formation) {
    const Order& order = formation.order;
    const auto quarry =
        order.kind == OrderKind::attack ? std::optional(order.waypoints.back()) : std::nullopt;
    return EnemyZone::seen(campaign, formation.side, quarry);
}

std::optional<std::vector<Square>> route_round(const EnemyZone& zone, const Campaign& campaign,
                                               const Formation& formation, Friends friends) {
    const MarchRules& rules = campaign.rules->march;
    std::vector<Square> crowded;
    for (const auto& other : campaign.formations) {
        if (friends == Friends::go_round && other.side == formation.side && other.in_play() &&
            !other.is_detachment()) {
            crowded.push_back(other.square);
        }
    }
    std::vector<Square> route;
    Square from = formation.square;
    int hour = 0;
    for (const Square waypoint : formation.order.waypoints) {
        const auto reluctance = [&](Square square) {
            if (square == waypoint) return 0;
            if (!zone.is_clear(square)) return days_to_avoid_enemy * (zone.is_held(square) ? 2 : 1);
            return std::ranges::count(crowded, square) > 0 ? days_to_avoid_friend : 0;
        };
        const Search search = Search::towards(*campaign.map, rules, from, waypoint, hour, reluctance);
        const auto hours = search.hours_to(waypoint);
        if (!hours) return std::nullopt;
        const auto leg = search.way_to(waypoint);
        route.insert(route.end(), leg.begin(), leg.end());
        from = waypoint;
        hour = *hours % rules.day_hours;
    }
    return route;
}

}  // namespace

std::optional<std::vector<Square>> plan_route(const Campaign& campaign, const Formation& formation) {
    return route_round(zone_to_avoid(campaign, formation), campaign, formation, Friends::pass_through);
}

std::vector<Square> new_route(const Campaign& campaign, const Formation& formation, Friends friends) {
    const EnemyZone zone = zone_to_avoid(campaign, formation).as_remembered_by(campaign, formation);
    return route_round(zone, campaign, formation, friends).value_or(std::vector<Square>{});
}

bool needs_new_route(const Campaign& campaign, const Formation& formation) {
    const auto& route = formation.order.route;
    const EnemyZone zone = zone_to_avoid(campaign, formation);
    return route.empty() || !std::ranges::all_of(route, [&](Square square) { return zone.is_clear(square); });
}

}  // namespace adjutant
