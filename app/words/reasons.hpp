// Why the program gave an order, in a line.
#pragma once

#include "campaign/particulars.hpp"

namespace adjutant {

// For the particulars of a `reason_given` event, to be filled in as any event's pattern is.
std::string_view reason_pattern(const Particulars& about);

}  // namespace adjutant
