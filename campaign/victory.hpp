// A side wins on the night when it holds enough objectives, or when the enemy has nobody left to fight; after
// the last date, by holding more. The decision is made once, and play may go on. Both sides are then told
// who truly holds what. A counter of the house rules may decide it likewise, and is looked at first.
#pragma once

#include "campaign/campaign.hpp"
#include "campaign/event.hpp"

namespace adjutant {

enum class VictoryBy : std::uint8_t { objectives, last_date, no_enemy, umpire, counter, table };

constexpr bool is_awarded(VictoryBy how) { return how == VictoryBy::umpire || how == VictoryBy::table; }

int points_held(const Campaign& campaign, Side side);

// A side's own preview cannot know the result, so it only says when one may be due.
void judge_victory(Campaign& campaign, Events& events);

void win_by_table(Campaign& campaign, std::optional<Side> winner, Events& events);

// The umpire's word. With no holder, nobody has it.
struct SetHolder {
    Square square;
    std::optional<Side> holder;
};

// The umpire's word, which replaces any earlier decision. With no winner it is a draw.
struct AwardVictory {
    std::optional<Side> winner;
};

void carry_out(Campaign& campaign, const AwardVictory& command, Events& events);
void carry_out(Campaign& campaign, const SetHolder& command, Events& events);

}  // namespace adjutant
