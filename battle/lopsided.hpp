// A lopsided battle may be settled by one roll of 2D6. The stronger side wins, and no state changes.
//
// Losses fall a few to a brigade of their arm, on those already hit first, since a first hit is for good.
// Losses of an arm that is absent lapse.
#pragma once

#include <optional>

#include "battle/incident.hpp"
#include "battle/rules.hpp"

namespace adjutant {

std::int64_t men_present(const Setup& setup, Role role);

// The stronger side, if the battle is lopsided.
std::optional<Role> overwhelming_side(const Setup& setup, const BattleRules& rules);

Outcome settle_lopsided(const Setup& setup, Role stronger, const BattleRules& rules, Dice& dice,
                        Incidents* record = nullptr);

}  // namespace adjutant
