// What the umpire, or one side, may know. Reports, name look-up and the computer's play take this and never
// a Campaign, so hidden facts have no way out.
#pragma once

#include "campaign/campaign.hpp"

namespace adjutant {

class View {
public:
    // With no side it is the umpire's, and shows everything.
    View(const Campaign& campaign, std::optional<Side> side);

    std::optional<Side> side() const { return side_; }
    bool shows(Side side) const { return !side_ || side_ == side; }

    // For a side, this is built up from permitted facts: its own forces and depots; as `reported`
    // formations, the enemies in sight or in today's battles; its sightings, which include those now out of
    // sight; objectives as it believes them held; and no seed. The ordinary rules run on it.
    const Campaign& known() const { return known_; }

private:
    std::optional<Side> side_;
    Campaign known_;
};

}  // namespace adjutant
