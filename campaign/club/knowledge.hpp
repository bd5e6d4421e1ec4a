// With dispatches, a player knows only what his own formations have seen, and of his allies only where they
// began, what he sees, and what they write. He knows a depot of his side as it was when last within his
// reach.
#pragma once

#include "campaign/eyes.hpp"

namespace adjutant {

// Null if its commander knows all that his side knows.
const Knowledge* knowledge_guiding(const Campaign& campaign, const Formation& formation);

// Those by which its marches are planned.
const std::vector<Sighting>& sightings_guiding(const Campaign& campaign, const Formation& formation);

// Whether its commander knows where this friend is now.
bool knows_where(const Campaign& campaign, const Formation& formation, const Formation& other);

// Where he has news of the depots.
Eyes reach_of(const Campaign& campaign, const ClubPlayer& player);

std::vector<FormationId> formations_commanded_by(const Campaign& campaign, const ClubPlayer& player);

// Whether the player has today's news of it. On paper that is so, unless only allies draw from it.
bool is_in_touch_with(const Campaign& campaign, const ClubPlayer& player, const Depot& depot);

// Gives knowledge of his own to each player who should have it, beginning from his side's, and takes it from
// each who should not. Brings his depots up to date.
void brief_players(Campaign& campaign);

}  // namespace adjutant
