#pragma once

#include "app/document/document.hpp"
#include "campaign/outlook.hpp"

namespace adjutant {

// The dated schedule for each of these formations, which are in order of id, and the day on which it is as
// strong as it can be.
Document reinforcements_report(const View& view, const Outlook& outlook,
                               const std::vector<FormationId>& formations);

}  // namespace adjutant
