#include "formats/orders/typed_order.hpp"

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/text.hpp"
#include "campaign/columns.hpp"
#include "campaign/refusal.hpp"
#include "formats/names/lookup.hpp"
#include "formats/typed_troops.hpp"

namespace adjutant {
namespace {

constexpr std::size_t most_waypoints = 20;

// A player may name the garrison for its town.
std::string town_on_paper(const View& view, Side side, const std::string& typed) {
    for (const auto& each : view.known().formations) {
        if (each.side != side && !each.place.empty() &&
            (folded(each.name) == folded(typed) || folded(each.place) == folded(typed)))
            return each.place;
    }
    return typed;
}

Order order_for(const View& view, Side side, const TypedOrder& typed) {
    const Campaign& campaign = view.known();
    Order order{typed.kind};
    if (stays_put(typed.kind) || (typed.kind == OrderKind::ambush && tidied(typed.place).empty()))
        return order;
    const std::string place = parse_name("place", typed.place);
    if (typed.kind == OrderKind::ambush) {
        if (!campaign.map) return {typed.kind, place};
        throw Failure(
            "On the program's map a band lies in ambush where it stands. Name no place, or move it first.")
            .over(place);
    }
    if (!campaign.map && (typed.kind == OrderKind::recce || !typed.via.empty()))
        throw Refusal(RefusalKind::program_map_only);
    if (campaign.map && typed.days)
        throw Failure("On the program's map the route decides how long a march takes. Leave out the days.");
    if (typed.via.size() > most_waypoints)
        throw Failure(fmt::format("A march may have {} waypoints at most. Leave some out.", most_waypoints));
    if (typed.kind == OrderKind::recce) {
        order.target = enemy_named(view, side, place);
    } else if (campaign.map) {
        for (const auto& waypoint : typed.via) order.waypoints.push_back(square_meant(view, waypoint));
        order.waypoints.push_back(square_meant(view, place, side));
    } else {
        order.place = typed.kind == OrderKind::besiege ? town_on_paper(view, side, place) : place;
        order.days = typed.days.value_or(0);
    }
    return order;
}

}  // namespace

void share_out(const Campaign& known, std::vector<GiveOrder>& orders) {
    if (!marches_by_army(known)) return;
    const auto of = [&](const GiveOrder& each) -> const Formation& {
        return known.formation(each.formation);
    };
    const auto must_retreat = [&](const GiveOrder& each) {
        return of(each).order.kind == OrderKind::retreat;
    };
    if (std::ranges::all_of(orders, must_retreat)) return;
    std::erase_if(orders, must_retreat);

    const Order order = orders.front().order;
    const auto objection = [&](const GiveOrder& each) { return objection_to_attack(known, of(each)); };
    if (order.kind == OrderKind::attack && of(orders.front()).in_play() && of(orders.front()).is_corps() &&
        std::ranges::all_of(orders, [&](const GiveOrder& each) { return objection(each).has_value(); }))
        throw Refusal(*objection(orders.front()), {.formation = orders.front().formation});

    const auto scout =
        std::ranges::find_if(orders, [&](const GiveOrder& each) { return of(each).has_fit(Arm::cavalry); });
    const auto stays = [&](const GiveOrder& each) {
        if (order.kind == OrderKind::recce) return scout == orders.end() || &each != &*scout;
        return order.is_march() && order.waypoints == std::vector{of(each).square};
    };
    if (std::ranges::all_of(orders, stays)) return;
    for (GiveOrder& each : orders) {
        if (stays(each)) each = {each.formation, {OrderKind::hold}};
    }
}

std::vector<GiveOrder> orders_for(const View& view, const std::vector<FormationId>& formations,
                                  const TypedOrder& typed) {
    const Side side = view.known().formation(formations.front()).side;
    const Order order = order_for(view, side, typed);
    std::vector<GiveOrder> orders;
    orders.reserve(formations.size());
    const bool days_unsaid =
        !view.known().map && !typed.days && !stays_put(typed.kind) && typed.kind != OrderKind::ambush;
    for (const FormationId id : formations)
        orders.push_back({id, order_meant(view.known(), {id, order, days_unsaid}), days_unsaid});
    share_out(view.known(), orders);
    return orders;
}

}  // namespace adjutant
