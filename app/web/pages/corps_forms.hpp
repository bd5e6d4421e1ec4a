// The less common things that can be done to forces and depots, each folded away behind its title.
#pragma once

#include "app/web/pages/visit.hpp"

namespace adjutant {

// What its own side may do.
std::string corps_dispositions(Visit& visit, const Formation& formation);

// What only the umpire may.
std::string corps_corrections(Visit& visit, const Formation& formation);

// For a side's depots, and for the umpire to add a corps to it.
std::string side_forms(Visit& visit, Side side);

}  // namespace adjutant
