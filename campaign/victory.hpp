// A side wins on the night when it holds enough objectives, or when the enemy has nobody left to fight; after
// the last date, by holding more. The decision is made once, and play may go on.
#pragma once

#include "campaign/campaign.hpp"
#include "campaign/event.hpp"

namespace adjutant {

enum class VictoryBy : std::uint8_t { objectives, last_date, no_enemy };

int points_held(const Campaign& campaign, Side side);

void judge_victory(Campaign& campaign, Events& events);

}  // namespace adjutant
