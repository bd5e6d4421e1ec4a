#include "campaign/sightings.hpp"
#include "campaign/club/players.hpp"
#include "campaign/colours.hpp"
#include "campaign/columns.hpp"
#include "campaign/eyes.hpp"
#include "campaign/paper_map.hpp"
#include "campaign/parts.hpp"

namespace adjutant {
namespace {

// A side, or a player who knows only what has reached him and so must look out for his allies too.
struct Watcher {
    Side side;
    const ClubPlayer* player;
    std::vector<Sighting>& sightings;
    std::vector<DepotSighting>& depot_sightings;

    bool looks_out_for(const Formation& formation) const {
        return player != nullptr ? !player->commands(formation) : formation.side != side;
    }
    bool keeps(const Sighting& sighting) const { return player != nullptr || sighting.side != side; }
};

Sighting& sighting_for(std::vector<Sighting>& sightings, FormationId id) {
    const auto found = std::ranges::lower_bound(sightings, id, {}, &Sighting::formation);
    if (found != sightings.end() && found->formation == id) return *found;
    return *sightings.insert(found, Sighting{.formation = id});
}

void note_position(const Campaign& campaign, const Formation& formation, Sighting& sighting) {
    sighting.side = formation.side;
    sighting.name = formation.name;
    sighting.army = marches_by_army(campaign) ? formation.army : "";
    sighting.commander = formation.commander;
    sighting.detachment = formation.is_detachment();
    sighting.kind = formation.kind;
    sighting.colour = own_colour_of(campaign, formation);
    sighting.place = campaign.place_of(formation);
    sighting.square = formation.square;
    sighting.date = campaign.date;
    sighting.source.clear();
}

// A corps keeps its last known place. A detachment may have rejoined, so it is forgotten if it is seen to,
// or once its old square is in sight and the trail is cold.
bool is_forgotten(const Campaign& campaign, const Sighting& sighting, const Eyes& eyes) {
    constexpr int days_on_the_trail = 3;
    if (!sighting.detachment || !eyes.see(sighting.square)) return false;
    return sighting.in_sight
               ? campaign.find_formation(sighting.formation) == nullptr
               : turns_between(sighting.date, campaign.date, *campaign.rules) > days_on_the_trail;
}

void tell_of_sighting(const Watcher& watcher, const Sighting& sighting, Events& events) {
    Particulars about{.other = sighting.formation, .side = watcher.side, .text = sighting.place};
    if (watcher.player == nullptr) return events.tell(only(watcher.side), EventKind::enemy_sighted, about);
    about.earlier = watcher.player->name;
    events.confide(watcher.player->id, EventKind::player_sighted, about);
}

// Says whether an enemy has come into sight, or moved.
bool observe_formations(const Campaign& campaign, const Watcher& watcher, const Eyes& eyes, Events& events) {
    bool is_news = false;
    std::vector<FormationId> seen;
    for (const auto& other : campaign.formations) {
        if (!other.in_play() || !watcher.looks_out_for(other) || !eyes.see(other.square)) continue;
        Sighting& sighting = sighting_for(watcher.sightings, other.id);
        const bool is_enemy = other.side != watcher.side;
        if (is_enemy && (!sighting.in_sight || sighting.square != other.square)) is_news = true;
        note_position(campaign, other, sighting);
        if (is_enemy && !sighting.in_sight) tell_of_sighting(watcher, sighting, events);
        seen.push_back(other.id);
    }
    std::erase_if(watcher.sightings, [&](const Sighting& each) {
        return watcher.keeps(each) && is_forgotten(campaign, each, eyes);
    });
    std::ranges::sort(seen);
    for (auto& sighting : watcher.sightings) {
        if (watcher.keeps(sighting)) sighting.in_sight = std::ranges::binary_search(seen, sighting.formation);
    }
    return is_news;
}

void observe_depots(const Campaign& campaign, const Watcher& watcher, const Eyes& eyes) {
    std::erase_if(watcher.depot_sightings, [&](const DepotSighting& each) {
        return each.side != watcher.side && (!keeps_supply(campaign) || eyes.see(each.square));
    });
    if (!keeps_supply(campaign)) return;
    for (const auto& depot : campaign.depots) {
        if (depot.side != watcher.side && eyes.see(depot.square)) {
            insert_in_order(watcher.depot_sightings, {depot.side, depot.square}, std::identity{});
        }
    }
}

void observe_for(const Campaign& campaign, ClubPlayer& player, News& news, Events& events) {
    Knowledge& knowledge = *player.knowledge;
    const Eyes eyes(campaign, player.side, &player);
    const Watcher watcher{player.side, &player, knowledge.sightings, knowledge.depot_sightings};
    if (observe_formations(campaign, watcher, eyes, events)) news.add(player.id);
    observe_depots(campaign, watcher, eyes);
    for (const Objective& objective : campaign.objectives) {
        if (!eyes.see(objective.square)) continue;
        const auto believed = std::ranges::find(knowledge.objectives, objective.square, &Objective::square);
        (believed != knowledge.objectives.end() ? *believed : knowledge.objectives.emplace_back()) = {
            objective.square, objective.points, objective.holder};
    }
}

// "The Battle of Halle" was fought at Halle.
std::string field_of(const Battle& battle) {
    const auto words = split(battle.name, ' ');
    for (auto word = words.begin(); words.end() - word > 2; ++word) {
        if (is_word_for_a_battle(word[0]) && is_among(caseless(word[1]), "of at for near"))
            return joined(std::vector(word + 2, words.end()), " ");
    }
    return battle.name;
}

}  // namespace

bool News::reached(const Campaign& campaign, const Formation& formation) const {
    const ClubPlayer* player = player_of(campaign, formation);
    return player != nullptr && player->knowledge ? std::ranges::count(players_, player->id) > 0
                                                  : reached(formation.side);
}

News observe(Campaign& campaign, Events& events) {
    News news;
    if (!campaign.map) return news;
    for (const Side side : both_sides) {
        const Eyes eyes(campaign, side);
        const Watcher watcher{side, nullptr, campaign.sightings, campaign.depot_sightings};
        if (observe_formations(campaign, watcher, eyes, events)) news.add(side);
        observe_depots(campaign, watcher, eyes);
        for (auto& objective : campaign.objectives) {
            if (eyes.see(objective.square)) objective.believed_holder[index_of(side)] = objective.holder;
        }
    }
    for (ClubPlayer& player : campaign.club.players) {
        if (player.knowledge) observe_for(campaign, player, news, events);
    }
    return news;
}

bool is_watched(const Campaign& campaign, const Formation& formation) {
    if (campaign.battle_of(formation.id) != nullptr || formation.siege_days || formation.skirmished)
        return true;
    if (campaign.map) return Eyes(campaign, enemy_of(formation.side)).see(formation.square);
    return formation.marks.contact || enemies_in_one_place(campaign).contains(formation.id);
}

Sighting seen_in_full(const Campaign& campaign, const Formation& formation, const Battle* battle) {
    Sighting sighting{.formation = formation.id, .counted_on = campaign.date};
    note_position(campaign, formation, sighting);
    // On paper a corps' place is where it last came to rest, which its enemy has not seen.
    if (battle != nullptr && !campaign.map && !formation.is_for_a_town() && !formation.siege_days)
        sighting.place = field_of(*battle);
    for (const auto& brigade : formation.brigades) {
        if (battle == nullptr || battle->fields(brigade)) sighting.brigades.push_back(brigade);
    }
    return sighting;
}

Sighting position_of(const Campaign& campaign, const Formation& formation) {
    Sighting sighting{.formation = formation.id};
    note_position(campaign, formation, sighting);
    return sighting;
}

void record(Campaign& campaign, const Sighting& sighting) {
    record(campaign.sightings, sighting);
    const Battle* battle = campaign.battle_of(sighting.formation);
    for (ClubPlayer& player : campaign.club.players) {
        if (player.knowledge && battle != nullptr && takes_part_in(campaign, player, *battle))
            record(player.knowledge->sightings, sighting);
    }
}

void record(std::vector<Sighting>& sightings, Sighting sighting) {
    // A brigade that is seen here is no longer where it was seen before.
    for (auto& earlier : sightings) {
        std::erase_if(earlier.brigades, [&](const Brigade& brigade) {
            return std::ranges::count(sighting.brigades, brigade.id, &Brigade::id) > 0;
        });
    }
    Sighting& kept = sighting_for(sightings, sighting.formation);
    sighting.in_sight = kept.in_sight;
    kept = std::move(sighting);
}

void reveal(Campaign& campaign, const Formation& formation, FormationId scout, Events& events,
            const ClubPlayer* told) {
    const Side enemy = enemy_of(formation.side);
    const Sighting sighting = seen_in_full(campaign, formation, nullptr);
    record(campaign.sightings, sighting);
    for (ClubPlayer& player : campaign.club.players) {
        if (player.knowledge && player.side == enemy && (told == nullptr || told == &player) &&
            (scout == FormationId{} || player.commands(campaign.formation(scout))))
            record(player.knowledge->sightings, sighting);
    }
    events.tell(only(enemy), EventKind::enemy_counted,
                {.formation = scout,
                 .other = formation.id,
                 .side = enemy,
                 .count = formation.heads(),
                 .text = campaign.place_of(formation)});
    if (told != nullptr && told->knowledge) events.back().players = std::vector{told->id};
}

void show_siege(Formation& reported, const Formation& garrison) {
    reported.supply = garrison.supply;
    reported.siege_days = garrison.siege_days;
    reported.skirmished = garrison.skirmished;
}

Formation as_reported(const Sighting& sighting) {
    return {.id = sighting.formation,
            .side = sighting.side,
            .parent = sighting.detachment ? sighting.formation : FormationId{},
            .name = sighting.name,
            .army = sighting.army,
            .commander = sighting.commander,
            .place = sighting.place,
            .square = sighting.square,
            .reported = true,
            .brigades = sighting.brigades,
            .kind = sighting.kind};
}

}  // namespace adjutant
