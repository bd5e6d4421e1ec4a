// The morning's business that takes no corps its day: depots are opened, stock is sent forward, and
// detachments rejoin.
#pragma once

#include "solo/opponent/staff.hpp"

namespace adjutant {

void see_to_supply(Staff& staff);

// Whether it could leave a garrison and still be fit to fight.
bool can_spare_garrison(const Formation& corps);

// Whether the square is a town that has no depot, and none of the side's close by.
bool is_site_for_depot(const Staff& staff, Square square);

}  // namespace adjutant
