#include "campaign/map/route.hpp"

#include "base/text.hpp"
#include "campaign/club/knowledge.hpp"
#include "campaign/columns.hpp"
#include "campaign/map/positions.hpp"
#include "campaign/map/search.hpp"
#include "campaign/pace.hpp"

namespace adjutant {
namespace {

// A detour of more days than this is worse than stopping short.
constexpr int days_to_avoid_enemy = 3;
constexpr int days_to_avoid_friend = 2;

enum class Friends : std::uint8_t { pass_through, go_round };

std::optional<Square> quarry_square(const Order& order) {
    const bool closes = order.kind == OrderKind::attack || order.kind == OrderKind::besiege;
    return closes ? std::optional(order.waypoints.back()) : std::nullopt;
}

EnemyZone zone_in_sight(const Campaign& campaign, const Formation& formation) {
    return EnemyZone::seen(campaign, formation, quarry_square(formation.order));
}

EnemyZone zone_remembered(const Campaign& campaign, const Formation& formation) {
    return zone_in_sight(campaign, formation)
        .as_remembered_by(campaign, formation, quarry_square(formation.order));
}

int days_to_avoid(const EnemyZone& zone, Square square) {
    return zone.is_clear(square) ? 0 : days_to_avoid_enemy * (zone.is_held(square) ? 2 : 1);
}

int danger_along(const EnemyZone& zone, const std::vector<Square>& route) {
    int danger = 0;
    for (const Square square : route) danger += days_to_avoid(zone, square);
    return danger;
}

std::optional<std::vector<Square>> route_round(const EnemyZone& zone, const Campaign& campaign,
                                               const Formation& formation, Friends friends) {
    const Pace rules = pace(campaign, formation);
    const bool besieges = formation.order.kind == OrderKind::besiege;
    std::vector<const Formation*> in_its_way;
    for (const auto& other : campaign.formations) {
        // A besieger needs a place of its own before the town.
        const bool is_avoided =
            friends == Friends::go_round ||
            (besieges && campaign.map->are_in_contact(other.square, formation.order.waypoints.back()));
        if (is_avoided && other.side == formation.side && other.in_play() && other.is_corps() &&
            knows_where(campaign, formation, other)) {
            in_its_way.push_back(&other);
        }
    }
    std::vector<Square> route;
    Square from = formation.square;
    int hour = 0;
    for (const Square waypoint : formation.order.waypoints) {
        const auto reluctance = [&](Square square) {
            if (square == waypoint) return 0;
            if (!zone.is_clear(square)) return days_to_avoid(zone, square);
            Crowd crowd(*campaign.map, *campaign.rules, formation);
            for (const Formation* other : in_its_way) {
                if (other->square == square) crowd.add(*other);
            }
            return crowd.is_full() ? days_to_avoid_friend : 0;
        };
        const Search search = Search::towards(*campaign.map, rules, from, waypoint, hour, reluctance);
        const auto hours = search.hours_to(waypoint);
        if (!hours) return std::nullopt;
        const auto leg = search.way_to(waypoint);
        route.insert(route.end(), leg.begin(), leg.end());
        from = waypoint;
        hour = *hours % rules.day_hours;
    }
    if (!besieges) return route;
    const auto is_before_the_town = [&](Square square) { return campaign.map->are_in_contact(square, from); };
    if (is_before_the_town(formation.square)) return std::vector<Square>{};
    route.erase(std::ranges::find_if(route, is_before_the_town) + 1, route.end());
    return route;
}

// The first enemy in sight that the route would come upon, other than its quarry.
const Sighting* enemy_on_route(const Campaign& campaign, const Formation& formation) {
    const auto quarry = quarry_square(formation.order);
    for (const Square square : formation.order.route) {
        for (const auto& enemy : sightings_guiding(campaign, formation)) {
            if (enemy.side != formation.side && enemy.in_sight && enemy.square != quarry &&
                enemy.kind != FormationKind::guerrilla && campaign.map->are_in_contact(enemy.square, square))
                return &enemy;
        }
    }
    return nullptr;
}

void set_route(Campaign& campaign, const Formation& head, const std::vector<Square>& route, EventKind why,
               Particulars about, Events& events) {
    for (Formation* corps : corps_marching_with(campaign, head)) {
        if (corps->order.route == route) continue;
        about.text = places_along(*campaign.map, route);
        corps->order.route = route;
        if (!route.empty()) events.tell(*corps, why, about);
    }
}

void keep_clear_of_the_enemy(Campaign& campaign, const Formation& formation, Events& events) {
    const Sighting* enemy = enemy_on_route(campaign, formation);
    if (enemy == nullptr) return;
    const auto& route = formation.order.route;
    const EnemyZone zone = zone_in_sight(campaign, formation);
    const auto safer =
        route_round(zone_remembered(campaign, formation), campaign, formation, Friends::pass_through);
    if (!safer || safer->empty() || danger_along(zone, *safer) >= danger_along(zone, route)) return;
    set_route(campaign, formation, *safer, EventKind::route_round_enemy,
              {.other = enemy->formation, .earlier = enemy->place}, events);
}

}  // namespace

std::optional<std::vector<Square>> plan_route(const Campaign& campaign, const Formation& formation) {
    const EnemyZone zone = zone_in_sight(campaign, formation);
    auto route = route_round(zone, campaign, formation, Friends::pass_through);
    if (!route || danger_along(zone, *route) == 0) return route;
    return route_round(zone_remembered(campaign, formation), campaign, formation, Friends::pass_through);
}

std::vector<Square> route_round_friends(const Campaign& campaign, const Formation& formation) {
    return route_round(zone_remembered(campaign, formation), campaign, formation, Friends::go_round)
        .value_or(std::vector<Square>{});
}

void revise_routes(Campaign& campaign, const News& news, Events& events) {
    if (!campaign.map) return;
    for (const auto& formation : campaign.formations) {
        const Order& order = formation.order;
        const bool is_far_from_its_siege =
            order.kind == OrderKind::besiege &&
            !campaign.map->are_in_contact(formation.square, order.waypoints.back());
        if ((!order.is_march() && !is_far_from_its_siege) || order.kind == OrderKind::retreat) continue;
        if (&column_of(campaign, formation).head() != &formation) continue;
        // Any corps that has just fallen in with it takes its route too.
        const bool is_lost = order.route.empty();
        set_route(campaign, formation,
                  is_lost ? plan_route(campaign, formation).value_or(order.route) : order.route,
                  EventKind::route_from_here, {}, events);
        if (!is_lost && news.reached(campaign, formation))
            keep_clear_of_the_enemy(campaign, formation, events);
    }
}

std::string places_along(const Map& map, const std::vector<Square>& route) {
    std::vector<std::string> places;
    places.reserve(route.size());
    for (const Square square : route) {
        // The towns tell which roads it takes.
        if (!map.is_on_a_link(square) || square == route.back()) places.push_back(map.place_name(square));
    }
    return joined(places, ", ");
}

}  // namespace adjutant
