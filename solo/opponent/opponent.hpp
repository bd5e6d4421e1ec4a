// The program as a general. It has only its side's view, keeps nothing from one day to the next, and gives
// ordinary commands, which the rules accept in the order given.
#pragma once

#include "battle/dice.hpp"
#include "campaign/view.hpp"
#include "solo/atlas.hpp"
#include "solo/reason.hpp"

namespace adjutant {

// For a side's view of a morning on the program's map. The dice give the general his temper.
Directives plan_the_day(const View& view, Atlas& atlas, Dice& dice);

}  // namespace adjutant
