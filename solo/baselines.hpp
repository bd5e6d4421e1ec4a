// Two simple players, against which the opponent is measured. They too have only their side's view.
#pragma once

#include "battle/dice.hpp"
#include "campaign/view.hpp"
#include "solo/atlas.hpp"
#include "solo/reason.hpp"

namespace adjutant {

// Each corps is given any kind of order by lot, and any march is to a town or an enemy in sight, by lot too.
std::vector<Command> random_orders(const View& view, Atlas& atlas, Dice& dice);

// Each corps attacks the nearest objective that its side does not hold, and stops only to draw rations when
// it has none.
std::vector<Command> headlong_orders(const View& view, Atlas& atlas);

}  // namespace adjutant
