// The night, in its order: depots work; corps draw; corps eat or suffer attrition; each resting corps rallies
// its brigades, consolidates if so set, and takes its replacement.
#pragma once

#include "campaign/event.hpp"
#include "campaign/standing.hpp"

namespace adjutant {

void pass_night(Campaign& campaign, std::vector<DayFacts> facts, Events& events);

}  // namespace adjutant
