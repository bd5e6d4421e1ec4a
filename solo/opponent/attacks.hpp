// Which enemies to attack today, and with whom. An attack is made only if the corps that can reach the table
// give a good enough chance; less will do when an objective is at stake, or time is running out.
#pragma once

#include "solo/opponent/army.hpp"

namespace adjutant {

void plan_attacks(Army& army);

}  // namespace adjutant
