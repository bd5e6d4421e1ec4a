#include "campaign/orders.hpp"

#include "base/text.hpp"
#include "campaign/club/players.hpp"
#include "campaign/columns.hpp"
#include "campaign/map/recce.hpp"
#include "campaign/map/route.hpp"
#include "campaign/parts.hpp"
#include "campaign/placing.hpp"
#include "campaign/small_war/ambush.hpp"
#include "campaign/standing.hpp"
#include "campaign/view.hpp"

namespace adjutant {
namespace {

void require_regulars(const Formation& formation) {
    if (formation.is_guerrilla())
        throw Refusal(RefusalKind::guerrillas_avoid_battle, {.formation = formation.id});
}

void check_siege(const Campaign& campaign, const Formation& formation, const Order& order) {
    require_regulars(formation);
    if (!campaign.map) return;
    const Square town = order.waypoints.back();
    require_on_the_map(campaign, town);
    const bool is_ours = std::ranges::any_of(campaign.formations, [&](const Formation& each) {
        return each.side == formation.side && each.square == town && each.in_play();
    });
    if (is_ours || campaign.map->town(town) == nullptr)
        throw Refusal(RefusalKind::own_town,
                      {.formation = formation.id, .text = campaign.map->place_name(town)});
}

void check_attack(const Campaign& campaign, const Formation& formation) {
    require_regulars(formation);
    const auto objection = objection_to_attack(campaign, formation);
    const auto can_lead_it = [&](const Formation& other) {
        return could_march_together(campaign, other, formation) && !objection_to_attack(campaign, other);
    };
    if (objection && std::ranges::none_of(campaign.formations, can_lead_it))
        throw Refusal(*objection, {.formation = formation.id});
}

void check_recce(const Campaign& campaign, const Formation& formation, FormationId target) {
    require_program_map(campaign);
    if (!formation.has_fit(Arm::cavalry)) throw Refusal(RefusalKind::no_cavalry, {.formation = formation.id});
    if (!has_in_sight(campaign, formation, target))
        throw Refusal(RefusalKind::not_in_sight, {.formation = formation.id});
}

bool has_goal(const Order& order) { return order.is_march() || order.kind == OrderKind::besiege; }

void check_march(const Campaign& campaign, const Formation& formation, const Order& order) {
    // A mend may bring an order to another kind of map than it was given on.
    if (order.waypoints.empty()) return require_paper_map(campaign);
    require_program_map(campaign);
    const Map& map = *campaign.map;
    for (const Square square : order.waypoints) require_passable(map, square);
    const Particulars about{.formation = formation.id, .text = map.place_name(order.waypoints.back())};
    const bool across_a_river =
        order.kind != OrderKind::move && map.distance(formation.square, order.waypoints.back()) == 1;
    const auto is_in_reach = [&](Square square) { return map.are_joined(formation.square, square); };
    if (!across_a_river && !std::ranges::all_of(order.waypoints, is_in_reach))
        throw Refusal(RefusalKind::no_route, about);
    if (order.kind != OrderKind::besiege &&
        std::ranges::count(order.waypoints, formation.square) == std::ssize(order.waypoints))
        throw Refusal(RefusalKind::already_there, about);
}

EventKind event_for(OrderKind kind) {
    switch (kind) {
        case OrderKind::move: return EventKind::ordered_move;
        case OrderKind::attack: return EventKind::ordered_attack;
        case OrderKind::halt: return EventKind::ordered_halt;
        case OrderKind::recce: return EventKind::ordered_recce;
        case OrderKind::besiege: return EventKind::ordered_besiege;
        case OrderKind::ambush: return EventKind::ordered_ambush;
        default: return EventKind::ordered_hold;
    }
}

}  // namespace

std::optional<RefusalKind> objection_to_attack(const Campaign& campaign, const Formation& formation) {
    if (!can_take_the_field(formation, campaign.rules->field)) return RefusalKind::nobody_fit;
    // After today's march the order is tomorrow's, and tonight's draw may yet fill the wagons.
    if (campaign.marched || !keeps_supply(campaign)) return std::nullopt;
    // Where supply is having a source, an enemy out of sight may bar the way. A refusal must not betray it.
    const bool supplied =
        campaign.rules->supply.count_days
            ? has_supply_to_attack(campaign, formation)
            : has_supply_to_attack(View(campaign, viewer_commanding(campaign, formation)).known(), formation);
    return supplied ? std::nullopt : std::optional(RefusalKind::attack_without_supply);
}

Order order_meant(const Campaign& campaign, const GiveOrder& command) {
    Order order = command.order;
    if (!command.days_unsaid) return order;
    // The order to besiege says that it is there, unless it is given days to get there.
    order.days = order.kind == OrderKind::besiege ? 0 : 1;
    const Order& standing = campaign.formation(command.formation).order;
    if (standing.days > 0 && (order.days > 0 || order.kind == standing.kind) &&
        folded(standing.place) == folded(order.place)) {
        order.place = standing.place;
        order.days = standing.days;
    }
    return order;
}

void require_possible(const Campaign& campaign, const GiveOrder& command) {
    const Formation& formation = campaign.formation(command.formation);
    require_in_play(formation);
    if (formation.order.kind == OrderKind::retreat)
        throw Refusal(RefusalKind::must_retreat, {.formation = formation.id});
    const Order& order = command.order;
    if (order.kind == OrderKind::attack) check_attack(campaign, formation);
    if (order.kind == OrderKind::recce) check_recce(campaign, formation, order.target);
    if (order.kind == OrderKind::ambush) require_able_to_ambush(campaign, formation);
    if (has_goal(order)) check_march(campaign, formation, order);
    if (order.kind == OrderKind::besiege) check_siege(campaign, formation, order);
}

void carry_out(Campaign& campaign, const GiveOrder& command, Events& events) {
    const auto glanced = after_looking_round(campaign);
    const Campaign& seen = glanced ? *glanced : campaign;
    require_possible(seen, command);
    Formation& formation = campaign.formation(command.formation);
    note_order_given(campaign, formation);
    const bool stood = formation.order.days == 0;
    formation.change_order(order_meant(campaign, command));
    Order& order = formation.order;
    // On paper nothing else tells that it is still with its army until the march.
    if (marches_by_army(campaign) && stood && order.days > 0) formation.order_changed = true;
    if (order.kind == OrderKind::ambush && !campaign.map && order.place.empty())
        order.place = formation.place;
    if (campaign.map && has_goal(order)) {
        order.place = campaign.map->place_name(order.waypoints.back());
        order.route = plan_route(seen, formation).value_or(std::vector<Square>{});
        for (Formation* corps : corps_marching_with(campaign, formation)) corps->order.route = order.route;
    }
    events.tell(
        formation, event_for(order.kind),
        {.other = order.target, .before = order.forced ? 1 : 0, .count = order.days, .text = order.place});
}

void carry_out(Campaign& campaign, const GiveReason& command, Events& events) {
    events.tell(only(command.side), EventKind::reason_given, command.about);
    // A stored reason knows its depot only by name.
    const auto depot = std::ranges::find(campaign.depots, command.about.text, &Depot::name);
    if (depot != campaign.depots.end()) events.back().subject = EventSubject::of(*depot);
}

void carry_out(Campaign& campaign, const SetMark& command, Events& events) {
    require_paper_map(campaign);
    Formation& formation = campaign.formation(command.formation);
    if (command.mark == Mark::contact) {
        formation.marks.contact = command.on;
        events.tell(formation, command.on ? EventKind::marked_contact : EventKind::lifted_contact);
    } else {
        require_supply(campaign);
        formation.marks.cut_off = command.on;
        events.tell(formation, command.on ? EventKind::marked_cut_off : EventKind::lifted_cut_off);
    }
}

void carry_out(Campaign& campaign, const LimitDraw& command, Events& events) {
    require_supply(campaign);
    Formation& formation = campaign.formation(command.formation);
    formation.draw_limit = command.days;
    events.tell(formation, command.days ? EventKind::draw_limited : EventKind::draw_unlimited,
                {.count = command.days.value_or(0)});
}

}  // namespace adjutant
