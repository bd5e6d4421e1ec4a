// Commands by lot, for campaigns that nobody would think to write down.
#pragma once

#include "battle/dice.hpp"
#include "campaign/command.hpp"

namespace adjutant {

// Any command that a front end could make of what a player typed. The rules refuse about one in four.
Command random_command(const Campaign& campaign, Dice& dice);

}  // namespace adjutant
