// What each free corps is to make for. The places that matter are shared out, the nearest and most valuable
// first, and one where the enemy is strong draws corps until there are enough.
#pragma once

#include "solo/opponent/army.hpp"

namespace adjutant {

struct Errand {
    Unit* unit;
    Square square;
    Reason reason;
};

// In the order in which they were shared out. A corps with nowhere to go has none.
std::vector<Errand> share_out_aims(Army& army);

}  // namespace adjutant
