// All corps march at once, hour by hour. When several are ready to step in the same hour a die says which
// side goes first, and roster order which corps of that side; one that is blocked tries again after the rest.
//
// A move never enters a square next to an enemy. An attack stops in the first such square, and goes on if the
// enemy leaves. Friends may change places, and a corps passes through a friend if it has the hours to get
// beyond, or else looks for a way round. A corps that has fought today does not march.
#pragma once

#include "campaign/campaign.hpp"
#include "campaign/event.hpp"

namespace adjutant {

// Recces, then retreats, then the march, then the battles that it brings about.
void march_on_the_map(Campaign& campaign, Events& events);

// The sides in the order that today's die for `subject` gives them: an hour of the march, or 0 for retreats
// and -1 for attacks.
std::array<Side, 2> sides_by_lot(const Campaign& campaign, int subject);

}  // namespace adjutant
