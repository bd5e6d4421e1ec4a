// A battle that the program fights, turn by turn, on a table with real positions.
//
// Each turn begins with the rally tests. Then the corps act in an order drawn by lot. The winner is the side
// that holds the defender's line at nightfall.
#pragma once

#include "battle/tabletop.hpp"

namespace adjutant {

// The house modifiers that apply to every test of the attacker, and of the defender.
using HouseChoices = std::array<HouseChoice, 2>;

struct FightRecord {
    Incidents incidents;
    std::vector<Tabletop> pictures;             // The deployment, then the end of each turn.
    std::array<std::int64_t, 2> men_holding{};  // Of the attacker and the defender, at nightfall.
};

// The same dice give the same battle, with or without a record.
Outcome fight_battle(const Setup& setup, const BattleRules& rules, Dice& dice, FightRecord* record = nullptr,
                     const HouseChoices& house = {});

}  // namespace adjutant
