// Which brigade a casualty falls on, and which gets a replacement.
//
// A brigade that has been hit keeps one casualty to the end of the campaign: one in all, however many
// battles it fights.
#pragma once

#include "campaign/campaign.hpp"
#include "campaign/event.hpp"

namespace adjutant {

inline int permanent_casualties(const Brigade& brigade, const Rules& rules) {
    return std::min(brigade.casualties, rules.permanent_casualties);
}

inline int replaceable_casualties(const Brigade& brigade, const Rules& rules) {
    return brigade.captured ? 0 : brigade.casualties - permanent_casualties(brigade, rules);
}

int replaceable_casualties(const Formation& formation, const Rules& rules);

// Who is first to take more casualties: the most hurt, then the worst class, then roster order.
bool suffers_before(const Brigade& one, const Brigade& other);

// A day out of supply. The casualty falls on infantry, else cavalry, else artillery.
void suffer_attrition(Formation& formation, const Rules& rules, Events& events);

// A day's replacements for a corps, shared by those of its formations that are resting. Each goes to
// artillery, else cavalry, else infantry; within an arm to the most hurt, then the best class, then by
// roster order. What cannot be used is not saved up.
void take_replacements(const std::vector<Formation*>& resting, const Rules& rules, Events& events);

}  // namespace adjutant
