// An army's name stands for its corps. Which those are may be changed by a mend.
#pragma once

#include "campaign/campaign.hpp"
#include "campaign/event.hpp"

namespace adjutant {

// Heads a batch whose steps were given to an army by its name, one to each corps. It does nothing itself.
struct ToArmy {
    Side side{};
    std::string army;
    std::vector<FormationId> reached;
    bool only_main_body = false;
    std::string player;               // If one gave it, it reaches only his corps.
    std::vector<FormationId> spared;  // Those with a line of their own in the same letter.
    FormationId column{};             // If it is only for the corps that march with this one.
};

// Those that are in play or, if none is, those that are away. Whom it `reached` is not asked.
std::vector<FormationId> corps_reached(const Campaign& campaign, const ToArmy& address);

inline void carry_out(Campaign&, const ToArmy&, Events&) {}

}  // namespace adjutant
