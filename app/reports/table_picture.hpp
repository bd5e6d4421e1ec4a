#pragma once

#include <string>

#include "campaign/battles/account.hpp"

namespace adjutant {

// The table after a turn, or as deployed for turn 0, with the attacker on the left. Every picture of a battle
// shows the same part of the table: all its depth, and as much of its width as was used.
std::string table_svg(const Account& account, int turn);

}  // namespace adjutant
