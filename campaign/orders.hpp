// What a corps is told to do, and what the player says of it on a paper map.
#pragma once

#include "campaign/campaign.hpp"
#include "campaign/event.hpp"
#include "campaign/refusal.hpp"

namespace adjutant {

// Replaces any order that it had. The route is not given: it is planned from what the side can see.
struct GiveOrder {
    FormationId formation{};
    Order order;
    bool days_unsaid = false;  // Of a march on paper.
};

// On paper, to name the place again does not bring it nearer.
Order order_meant(const Campaign& campaign, const GiveOrder& command);

// Puts on record, for one side and the umpire, why the program gave that side an order: see solo/reason.hpp.
struct GiveReason {
    Side side{};
    Particulars about;
};

enum class Mark : std::uint8_t { contact, cut_off };
constexpr auto enum_names(Mark) { return name_list("contact", "cut-off"); }

struct SetMark {
    FormationId formation{};
    Mark mark{};
    bool on = true;
};

// For today only.
struct LimitDraw {
    FormationId formation{};
    std::optional<int> days;
};

// Why it could not make an attack by itself. One that cannot may still go along with its army.
std::optional<RefusalKind> objection_to_attack(const Campaign& campaign, const Formation& formation);

// Throws the Refusal that the order would meet, without the cost of finding its route.
void require_possible(const Campaign& campaign, const GiveOrder& command);

void carry_out(Campaign& campaign, const GiveOrder& command, Events& events);
void carry_out(Campaign& campaign, const GiveReason& command, Events& events);
void carry_out(Campaign& campaign, const SetMark& command, Events& events);
void carry_out(Campaign& campaign, const LimitDraw& command, Events& events);

}  // namespace adjutant
