// What each side learns of the enemy, recorded when it happens.
//
// On the program's map a side sees who is within two squares of any of its formations. What an enemy consists
// of is learnt only by fighting it, by a recce, or from the umpire.
#pragma once

#include "campaign/campaign.hpp"
#include "campaign/event.hpp"

namespace adjutant {

// Brings both sides' sightings up to date with the positions. Does nothing on a paper map.
void observe(Campaign& campaign, Events& events);

// With the brigades that `battle` fields, or with all of them if it is null.
Sighting seen_in_full(const Campaign& campaign, const Formation& formation, const Battle* battle);

void record(Campaign& campaign, Sighting sighting);

// Its enemy learns all that it consists of: through the cavalry of `scout`, or with none from the umpire.
void reveal(Campaign& campaign, const Formation& formation, FormationId scout, Events& events);

}  // namespace adjutant
