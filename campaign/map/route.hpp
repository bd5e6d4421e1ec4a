// The way that a corps takes: the quickest through its waypoints, planned only from what its side can see.
// It goes round enemies in sight if it can, except the one that it is to attack.
#pragma once

#include "campaign/campaign.hpp"

namespace adjutant {

enum class Friends : std::uint8_t { pass_through, go_round };

// Nothing if a waypoint cannot be reached at all.
std::optional<std::vector<Square>> plan_route(const Campaign& campaign, const Formation& formation);

// For a corps that has found its way barred. It also shuns enemies where they were last seen, or it would
// march to and fro for ever between two guarded bridges. Empty if there is no way.
std::vector<Square> new_route(const Campaign& campaign, const Formation& formation, Friends friends);

// Whether it has no route, or one that now runs into an enemy in sight.
bool needs_new_route(const Campaign& campaign, const Formation& formation);

}  // namespace adjutant
