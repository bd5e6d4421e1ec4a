// No two formations of a side, and no two brigades of a formation, have the same name in any letter case.
#pragma once

#include "campaign/campaign.hpp"

namespace adjutant {

// `own` may keep the name that it has.
void require_free_name(const Campaign& campaign, Side side, const std::string& name, FormationId own = {});
void require_free_name(const Formation& formation, const std::string& name, BrigadeId own = {});

// The name itself if it is free, or else with the first number after it that makes it so.
std::string free_name(const Campaign& campaign, Side side, const std::string& name);

// For a brigade that comes from elsewhere: its own name if that is free, or else "1st Brigade (II Corps)".
std::string free_name(const Formation& formation, const std::string& name, const std::string& origin);

// Nor have two armies. If another formation's army is called so, this is its spelling.
std::string army_meant(const Campaign& campaign, const Formation& member, const std::string& name);

}  // namespace adjutant
