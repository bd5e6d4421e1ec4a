#include "campaign/night.hpp"

#include <map>

#include "campaign/casualties.hpp"
#include "campaign/consolidation.hpp"
#include "campaign/supply/depots.hpp"
#include "campaign/supply/rations.hpp"

namespace adjutant {
namespace {

EventKind kind_of_day(const Standing& standing) {
    if (!standing.fed) return EventKind::unrested_hungry;
    if (standing.fought) return EventKind::unrested_fought;
    if (standing.moved) return EventKind::unrested_marched;
    return standing.contact ? EventKind::unrested_contact : EventKind::rested;
}

void eat(const Campaign& campaign, Formation& formation, const Standing& standing, Events& events) {
    for (const auto& [depot, days] : standing.draws) {
        if (depot == DepotId{}) continue;
        events.tell(formation, EventKind::drew_supply, {.count = days, .text = campaign.depot(depot).name});
    }
    if (standing.may_draw() && standing.fed && standing.supply_after < campaign.rules->supply.days_carried &&
        campaign.rules->supply.count_days) {
        events.tell(
            formation, EventKind::no_source,
            {.before = standing.source.limit ? 1 : 0, .count = static_cast<int>(standing.source.kind)});
    }
    events.tell(formation, kind_of_day(standing),
                {.before = formation.supply,
                 .after = standing.supply_after,
                 .count = campaign.rules->supply.count_days ? 1 : 0});
    formation.supply = standing.supply_after;
    if (!standing.fed) suffer_attrition(formation, *campaign.rules, events);
}

void rally(Formation& formation, Events& events) {
    for (auto& brigade : formation.brigades) {
        if (brigade.state == MoraleState::steady || brigade.captured) continue;
        events.tell(formation, EventKind::rallied,
                    {.brigade = brigade.id, .before = static_cast<int>(brigade.state)});
        brigade.state = MoraleState::steady;
    }
}

void recover(const std::vector<Formation*>& resting, const Rules& rules, Events& events) {
    std::vector<Formation*> corps;
    std::map<FormationId, std::vector<Formation*>> sharing;
    for (Formation* formation : resting) {
        rally(*formation, events);
        if (!formation->is_detachment()) corps.push_back(formation);
        sharing[formation->corps()].push_back(formation);
    }
    if (rules.consolidation.when == WhenToConsolidate::every_rest) consolidate(corps, corps, rules, events);
    for (const auto& [id, formations] : sharing) take_replacements(formations, rules, events);
}

}  // namespace

void pass_night(Campaign& campaign, std::vector<DayFacts> facts, Events& events) {
    campaign.depots = depots_after_work(campaign, events);
    const auto today =
        deal_rations(campaign.formations, std::move(facts), campaign.depots, campaign.rules->supply);
    std::vector<Formation*> resting;
    for (std::size_t i = 0; i < today.size(); ++i) {
        Formation& formation = campaign.formations[i];
        if (!formation.in_play() || formation.reported) continue;
        eat(campaign, formation, today[i], events);
        if (today[i].resting()) resting.push_back(&formation);
    }
    recover(resting, *campaign.rules, events);
    finish_opening_depots(campaign, events);
}

}  // namespace adjutant
