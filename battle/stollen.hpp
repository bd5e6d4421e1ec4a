// The morale rules of The Grand Duchy of Stollen.
//
// A unit tests at two thresholds of loss, and at other shocks. It passes on a score set by its class. One
// that fails rolls again for a coloured chip, which says what it must do over the next turns. One that passes
// at both thresholds is heroic, and tests no more.
#pragma once

#include "battle/battle_state.hpp"
#include "battle/morale.hpp"

namespace adjutant {

// What a unit's chip makes it do in a turn.
enum class Duty : std::uint8_t { none, stand_idle, retire, retreat, rout, re_form, await_rally, flee };
constexpr auto enum_names(Duty) {
    return name_list("none", "stand-idle", "retire", "retreat", "rout", "re-form", "await-rally", "flee");
}

enum class RallyResult : std::uint8_t { rallied, not_yet, general_lost };
constexpr auto enum_names(RallyResult) { return name_list("rallied", "not-yet", "general-lost"); }

// How many of its two thresholds the unit's losses have reached.
int thresholds_reached(const Combatant& unit, const StollenRules& rules);

// A rallied unit suffers on every later roll, in combat too.
void add_rallied_penalty(Tally& tally, const Combatant& unit, const BattleRules& rules);

Attempt stollen_attempt(const Combatant& unit, HouseChoice house, const BattleRules& rules,
                        bool itemised = true);

Chip reaction_to(int total, const StollenRules& rules);

// How the campaign, and the melee table, see a chip; and the chip for a state that a melee imposes.
MoraleState state_of(Chip chip);
Chip chip_for(MoraleState state);

Duty duty_of(const Nerve& nerve, int turn, const StollenRules& rules);

// How far a duty moves the unit.
int inches_for(Duty duty, Arm arm, const BattleRules& rules);

void give_chip(Combatant& unit, Chip chip, int turn);

// A failure never improves a chip. The same chip again starts its effect afresh.
void worsen_chip(Combatant& unit, Chip chip, int turn);

// As a turn begins, chips whose effect is over go back to green, and a doomed unit is destroyed.
void age_chip(Combatant& unit, int turn, const StollenRules& rules);

void take_stollen_test(const Referee& referee, int who, TestFor why, HouseChoice house);

Attempt rally_attempt(const Combatant& unit, const BattleRules& rules, bool itemised = true);

bool may_be_rallied(const Combatant& unit, int turn, const StollenRules& rules);

RallyResult generals_rally(const Referee& referee, int who);

}  // namespace adjutant
