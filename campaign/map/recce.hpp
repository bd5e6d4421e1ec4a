// A corps with cavalry may send it at dawn to count an enemy within the corps' own sight. The corps stays.
#pragma once

#include "campaign/campaign.hpp"
#include "campaign/event.hpp"

namespace adjutant {

bool has_in_sight(const Campaign& campaign, const Formation& formation, FormationId enemy);

void make_recces(Campaign& campaign, Events& events);

}  // namespace adjutant
