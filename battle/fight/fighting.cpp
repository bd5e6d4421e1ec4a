#include "battle/fight/fighting.hpp"

#include "battle/combat.hpp"
#include "battle/fight/movement.hpp"
#include "battle/steps.hpp"

namespace adjutant {
namespace {

void test(Battlefield& field, int who, TestFor why) {
    take_test(field.referee, who, why, situation_of(field.table, who, field.rules));
}

void follow_chain(Battlefield& field) {
    const Chain& chain = field.table.state.chain;
    while (!chain.is_over()) {
        if (const auto routed = chain.awaiting_friends()) {
            mark_routed_through(field, *routed, field.rules.move.of(field.arm(*routed)));
            spread_rout(field.table, field.rules);
        } else {
            test(field, *chain.next_to_test(), TestFor::rout_nearby);
        }
    }
}

// Of the enemies within reach and not masked, the one that `rank` puts lowest. It may rule one out.
template <class Rank>
std::optional<int> best_target(const Battlefield& field, int who, int reach, Rank rank) {
    std::optional<int> best;
    if (!field.may_have_enemy_within(who, reach)) return best;
    float least = nowhere;
    const float limit = static_cast<float>(reach) + hairs_breadth;
    const TablePoint here = field.at(who);
    for (const int other : field.enemies_of(who)) {
        const float gap = squared_distance(here, field.at(other));
        if (gap > limit * limit || !field.is_standing(other)) continue;
        // Nearness, scaled to less than one, only breaks ties.
        const float place = rank(other) + gap / (2 * limit * limit);
        if (place < least && !field.is_masked(who, other)) {
            least = place;
            best = other;
        }
    }
    return best;
}

// By how much the charger expects to have the better melee factor.
int edge_over(const Battlefield& field, const Combatant& charger, const Combatant& target) {
    const BattleRules& rules = field.rules;
    const int edge = melee_factor(charger, target, false, false, rules, false).total -
                     melee_factor(target, charger, false, false, rules, false).total;
    if (!may_form_square(target, charger)) return edge;
    const int faces =
        std::clamp(die_faces + 1 - square_attempt(target, rules, false).score_needed(), 0, die_faces);
    return edge - (rules.melee.square * faces + die_faces - 1) / die_faces;
}

float charge_rank(const Battlefield& field, int who, int target) {
    const Tactics& tactics = field.rules.tactics;
    const bool on_foot = field.arm(who) == Arm::infantry;
    if (on_foot && (field.arm(target) == Arm::cavalry || field.is_retiring(target))) return nowhere;
    if (field.arm(target) == Arm::artillery) return field.is_supported(target) ? nowhere : 0;
    const bool assault = field.brigade(who).role == Role::attacker && field.turn() >= tactics.assault_turn;
    const int edge = edge_over(field, field.brigade(who), field.brigade(target));
    return edge >= tactics.charge_edge - (assault ? 1 : 0) ? static_cast<float>(-edge) : nowhere;
}

// Stollen has a unit test as the charge comes in.
void face_charge(Battlefield& field, int charger, int target) {
    if (field.rules.morale.system != MoraleSystem::stollen) return;
    if (!rolls_for_morale(field.brigade(target), field.rules)) return;
    const TablePoint from = field.at(charger) - field.at(target);
    const bool frontal = 2 * from.y * forward_of(field.brigade(target).role) >= std::abs(from.x);
    test(field, target, frontal ? TestFor::charge : TestFor::flank);
}

}  // namespace

bool try_to_charge(Battlefield& field, int who) {
    if (field.arm(who) == Arm::artillery || field.posts[who].leader) return false;
    if (field.arm(who) == Arm::infantry && !field.lookout.opposed) return false;
    const auto target = best_target(field, who, field.rules.move.of(field.arm(who)),
                                    [&](int other) { return charge_rank(field, who, other); });
    if (!target) return false;
    field.referee.note(
        [&] { return Incident{IncidentKind::charge, field.brigade(who).id, field.brigade(*target).id}; });
    face_charge(field, who, *target);
    const float gap = std::max(distance(field.at(who), field.at(*target)), field.spacing());
    move_to(field, who,
            field.at(*target) + (field.at(who) - field.at(*target)) * (0.8F * field.spacing() / gap));
    const auto beaten = fight_melee(field.referee, {who}, {*target});
    // Under Stollen's rules the chip does the moving, next turn.
    if (beaten && field.is_standing(*beaten) && field.rules.morale.system != MoraleSystem::stollen) {
        fall_back(field, *beaten, field.rules.move.of(field.arm(*beaten)));
    }
    take_owed_tests(field, *target);
    take_owed_tests(field, who);
    return true;
}

bool try_to_shoot(Battlefield& field, int who) {
    const auto weapon = weapon_of(field.arm(who));
    if (!weapon || !field.lookout.opposed) return false;
    int range = fire_rules(*weapon, field.rules).range;
    if (weapon == Weapon::artillery) range = std::min(range, field.rules.tactics.open_fire);
    // Infantry is the easiest mark and the greatest danger, and guns the least of either.
    const auto target = best_target(field, who, range, [&](int other) {
        return field.is_retiring(other) ? nowhere : static_cast<float>(index_of(field.arm(other)));
    });
    if (!target) return false;
    shoot(field.referee, *weapon, who, *target, field.table.stands[*target].cover);
    take_owed_tests(field, *target);
    return true;
}

void take_owed_tests(Battlefield& field, int who) {
    follow_chain(field);
    while (const auto why = test_owed_by(field.table.state, who)) {
        test(field, who, *why);
        follow_chain(field);
    }
}

}  // namespace adjutant
