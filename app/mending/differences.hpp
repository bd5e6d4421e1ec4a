// How two tellings of one campaign differ today, in the player's words.
#pragma once

#include "app/document/document.hpp"
#include "campaign/campaign.hpp"
#include "campaign/viewer.hpp"

namespace adjutant {

struct DifferenceToday {
    std::string subject;  // "French I Corps"; empty for the campaign itself.
    std::string clause;   // "2nd Brigade: 3, not 1"
    FormationId formation{};
    BrigadeId brigade{};

    std::string text() const;
};

using Differences = std::vector<DifferenceToday>;

// Each says what is so in `now`, and then what was so in `was`.
Differences differences_between(const Campaign& was, const Campaign& now, Viewer viewer = the_umpire);

// One line for each subject.
// Of a phase as it ended, in words.
std::optional<std::string> other_outcome(const Campaign& was, const Campaign& now);

Document differences_report(const Differences& differences);

}  // namespace adjutant
