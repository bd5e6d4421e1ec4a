// The table of a battle that the program fights, and what a commander can see on it.
//
// The attacker's edge is y = 0, and x runs from his left.
#pragma once

#include <ranges>

#include "battle/tabletop.hpp"

namespace adjutant {

// A brigade's part in its commander's plan.
struct Post {
    int corps = 0;
    TablePoint home;            // Its place in the line of battle.
    std::optional<int> leader;  // A reserve follows a brigade of the first line.
    bool began_in_rout = false;
    bool moved = false;  // In its corps' latest turn.
    bool fought = false;
};

// Its general has the same place in the table's list as it has in the set-up.
struct FieldCorps {
    Role role = Role::attacker;
    CommanderQuality quality = CommanderQuality::average;
    int arrives = 1;
    int first = 0;  // Its brigades are those from `first` up to `end`.
    int end = 0;
    bool retiring = false;
};

// Worked out once as a corps begins to act, since most brigades on most turns have no enemy near. The enemy
// can only give ground meanwhile.
struct Lookout {
    float front = nowhere;  // How far forward the foremost enemy is, as forward_of() times y.
    bool opposed = false;   // Some enemy is neither in rout nor retiring.
};

constexpr float forward_of(Role role) { return role == Role::attacker ? 1.0F : -1.0F; }

struct Battlefield {
    Battlefield(const Setup& setup, const BattleRules& battle_rules, Dice& dice, Incidents* record);
    Battlefield(const Battlefield&) = delete;  // The referee points into it.
    Battlefield& operator=(const Battlefield&) = delete;

    const BattleRules& rules;
    Tabletop table;
    Referee referee;
    std::vector<Post> posts;
    std::vector<FieldCorps> corps;
    std::array<bool, 9> cover;
    Lookout lookout;
    int attackers = 0;  // Their brigades come first.

    int size() const { return table.state.size(); }
    int turn() const { return table.state.turn; }
    const Combatant& brigade(int who) const { return table.state.brigades[who]; }
    Arm arm(int who) const { return brigade(who).troops.arm; }
    TablePoint at(int who) const { return table.stands[who].at; }
    float spacing() const { return static_cast<float>(rules.tactics.spacing); }
    float width() const { return static_cast<float>(rules.table); }
    float defenders_line() const { return static_cast<float>(rules.table - rules.tactics.defender_line); }

    auto enemies_of(int who) const {
        return who < attackers ? std::views::iota(attackers, size()) : std::views::iota(0, attackers);
    }

    bool is_present(int who) const { return brigade(who).on_table(turn()); }
    bool is_standing(int who) const { return is_present(who) && !brigade(who).in_rout(); }
    bool is_retiring(int who) const { return corps[posts[who].corps].retiring; }
    bool is_on_the_ground(int who) const {
        return is_within(std::abs(at(who).y - defenders_line()), rules.tactics.ground);
    }

    // Too badly hurt today to be kept in the line.
    bool is_spent(int who) const { return brigade(who).hits >= rules.tactics.spent_at; }

    // For a brigade of the corps that is acting.
    bool may_have_enemy_within(int who, int inches) const {
        return is_within(lookout.front - forward_of(brigade(who).role) * at(who).y, inches);
    }

    void look_out(const FieldCorps& acting);
    bool is_supported(int who) const;
    bool gives_cover(TablePoint point) const;

    // Whether another brigade stands in the way of fire or a charge.
    bool is_masked(int from, int to) const;

    bool has_room(int who, TablePoint point) const;
    TablePoint kept_on_table(TablePoint point) const;
};

// Gives every brigade and general his first position.
void deploy(Battlefield& field);

}  // namespace adjutant
