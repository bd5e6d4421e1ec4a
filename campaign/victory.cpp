#include "campaign/victory.hpp"

namespace adjutant {
namespace {

// In a side's own preview, an enemy that is nowhere to be seen is not destroyed.
bool is_destroyed(const Campaign& campaign, Side side) {
    return std::ranges::count(campaign.formations, side, &Formation::side) > 0 &&
           std::ranges::none_of(campaign.formations,
                                [&](const Formation& each) { return each.side == side && each.can_fight(); });
}

}  // namespace

int points_held(const Campaign& campaign, Side side) {
    int points = 0;
    for (const auto& objective : campaign.objectives)
        points += objective.holder == side ? objective.points : 0;
    return points;
}

void judge_victory(Campaign& campaign, Events& events) {
    const VictoryTerms& terms = campaign.victory;
    if (campaign.decision || terms == VictoryTerms{}) return;
    const auto decide = [&](std::optional<Side> winner, VictoryBy how) {
        const Side first = winner.value_or(Side::first);
        campaign.decision = {campaign.date, winner};
        events.announce(winner ? EventKind::campaign_won : EventKind::campaign_drawn,
                        {.side = winner,
                         .before = points_held(campaign, enemy_of(first)),
                         .after = points_held(campaign, first),
                         .count = static_cast<int>(how)});
    };
    const int lead = points_held(campaign, Side::first) - points_held(campaign, Side::second);
    const auto leader = lead == 0 ? std::nullopt : std::optional(lead > 0 ? Side::first : Side::second);
    const bool first_destroyed = is_destroyed(campaign, Side::first);
    if (leader && terms.points_to_win > 0 && points_held(campaign, *leader) >= terms.points_to_win) {
        decide(leader, VictoryBy::objectives);
    } else if (first_destroyed != is_destroyed(campaign, Side::second)) {
        decide(first_destroyed ? Side::second : Side::first, VictoryBy::no_enemy);
    } else if (terms.last_date && campaign.date >= *terms.last_date) {
        decide(leader, VictoryBy::last_date);
    }
}

}  // namespace adjutant
