// Keeping the army in being: battered corps go to the rear and rest, and nobody offers a hopeless battle.
#pragma once

#include "solo/opponent/army.hpp"

namespace adjutant {

void rest_the_battered(Army& army);

// Looks over the day's orders, now that it is known where everyone will be tonight.
void avoid_hopeless_fights(Army& army);

}  // namespace adjutant
