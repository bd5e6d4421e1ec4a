#include "campaign/club/knowledge.hpp"
#include "campaign/club/players.hpp"
#include "campaign/counting.hpp"
#include "campaign/pace.hpp"
#include "campaign/sightings.hpp"
#include "campaign/supply/depots.hpp"

namespace adjutant {
namespace {

KnownDepot as_known_today(const Campaign& campaign, const ClubPlayer& player, const Depot& depot) {
    return {depot, campaign.date,
            campaign.map && std::ranges::any_of(campaign.formations, [&](const Formation& each) {
                return garrisons(each, depot) && !player.commands(each);
            })};
}

Knowledge first_briefing(const Campaign& campaign, const ClubPlayer& player) {
    Knowledge knowledge;
    for (const Sighting& sighting : campaign.sightings) {
        if (sighting.side != player.side) knowledge.sightings.emplace_back(sighting).in_sight = false;
    }
    for (const Formation& ally : campaign.formations) {
        if (ally.side == player.side && ally.in_play())
            record(knowledge.sightings, position_of(campaign, ally));
    }
    for (const DepotSighting& sighting : campaign.depot_sightings) {
        if (sighting.side != player.side) knowledge.depot_sightings.push_back(sighting);
    }
    for (const Depot& depot : campaign.depots) {
        if (depot.side == player.side) knowledge.depots.push_back(as_known_today(campaign, player, depot));
    }
    for (const Objective& objective : campaign.objectives)
        knowledge.objectives.push_back(
            {objective.square, objective.points, objective.believed_holder[index_of(player.side)]});
    return knowledge;
}

void hear_from_depots(const Campaign& campaign, ClubPlayer& player) {
    auto& depots = player.knowledge->depots;
    const Eyes reach = reach_of(campaign, player);
    const auto has_news_of = [&](const Depot& depot) {
        return campaign.map ? reach.see(depot.square) : is_in_touch_with(campaign, player, depot);
    };
    std::erase_if(depots, [&](const KnownDepot& each) { return has_news_of(each.depot); });
    for (const Depot& depot : campaign.depots) {
        if (depot.side != player.side || !has_news_of(depot)) continue;
        std::erase_if(depots, [&](const KnownDepot& each) { return each.depot.id == depot.id; });
        KnownDepot known = as_known_today(campaign, player, depot);
        known.guarded = known.guarded || std::ranges::count(campaign.club.guarded, depot.id) > 0;
        insert_in_order(depots, std::move(known), [](const KnownDepot& each) { return each.depot.id; });
    }
}

}  // namespace

const Knowledge* knowledge_guiding(const Campaign& campaign, const Formation& formation) {
    const ClubPlayer* player = player_of(campaign, formation);
    return player != nullptr && player->knowledge ? &*player->knowledge : nullptr;
}

const std::vector<Sighting>& sightings_guiding(const Campaign& campaign, const Formation& formation) {
    const Knowledge* knowledge = knowledge_guiding(campaign, formation);
    return knowledge != nullptr ? knowledge->sightings : campaign.sightings;
}

bool knows_where(const Campaign& campaign, const Formation& formation, const Formation& other) {
    const ClubPlayer* player = player_of(campaign, formation);
    return player == nullptr || !player->knowledge || Eyes(campaign, player->side, player).see(other.square);
}

Eyes reach_of(const Campaign& campaign, const ClubPlayer& player) {
    const Rules& rules = *campaign.rules;
    return {campaign, player.side, &player,
            std::max(rules.march.sight, rules.depots.reach_hours / usual_pace(campaign).road_hours)};
}

std::vector<FormationId> formations_commanded_by(const Campaign& campaign, const ClubPlayer& player) {
    std::vector<FormationId> ids;
    for (const Formation& formation : campaign.formations) {
        if (formation.side == player.side && player.commands(formation)) ids.push_back(formation.id);
    }
    return ids;
}

bool is_in_touch_with(const Campaign& campaign, const ClubPlayer& player, const Depot& depot) {
    if (campaign.map) return reach_of(campaign, player).see(depot.square);
    bool allies_draw = false;
    for (const Formation& formation : campaign.formations) {
        if (formation.marks.depot != depot.id) continue;
        if (player.commands(formation)) return true;
        allies_draw = true;
    }
    return !allies_draw;
}

void brief_players(Campaign& campaign) {
    for (ClubPlayer& player : campaign.club.players) {
        if (!campaign.rules->players.dispatches || player.has_left()) {
            player.knowledge.reset();
            continue;
        }
        // A view does not say what a player's allies know.
        if (!player.knowledge && campaign.partial) continue;
        if (!player.knowledge) player.knowledge = first_briefing(campaign, player);
        const auto own = formations_commanded_by(campaign, player);
        std::erase_if(player.knowledge->sightings,
                      [&](const Sighting& each) { return std::ranges::count(own, each.formation) > 0; });
        for (Sighting& sighting : player.knowledge->sightings) {
            for (Brigade& brigade : sighting.brigades) recount(brigade, *campaign.rules);
        }
        hear_from_depots(campaign, player);
    }
}

}  // namespace adjutant
