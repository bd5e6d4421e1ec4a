// What was given to an army is kept as a step for each corps that it reached. After a mend it may reach
// others.
#pragma once

#include "campaign/deeds/deed.hpp"

namespace adjutant {

// With each army's steps given to the corps that its name would stand for `now`. Throws a Refusal.
Deed for_the_same_armies(Deed deed, const Campaign& now);

}  // namespace adjutant
