#include "campaign/to_army.hpp"

#include "campaign/columns.hpp"

namespace adjutant {

std::vector<FormationId> corps_reached(const Campaign& campaign, const ToArmy& address) {
    if (address.column != FormationId{}) return column_of(campaign, campaign.formation(address.column)).ids();
    std::vector<FormationId> ids;
    std::vector<FormationId> away;
    for (const Formation& corps : campaign.formations) {
        if (corps.side == address.side && corps.army == address.army && !corps.is_detachment() &&
            !corps.surrendered && (address.player.empty() || corps.player == address.player))
            (corps.in_play() ? ids : away).push_back(corps.id);
    }
    if (ids.empty()) ids = std::move(away);
    return address.only_main_body ? main_body(campaign, ids) : ids;
}

}  // namespace adjutant
