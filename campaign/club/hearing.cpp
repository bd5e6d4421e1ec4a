#include "campaign/club/hearing.hpp"
#include "base/text.hpp"
#include "campaign/club/knowledge.hpp"
#include "campaign/club/players.hpp"
#include "campaign/paper_map.hpp"
#include "campaign/small_war/sieges.hpp"

namespace adjutant {
namespace {

// From the umpire, or from outside the theatre of war.
bool is_for_a_whole_side(EventKind kind) {
    using enum EventKind;
    constexpr std::array kinds{note,           enemy_counted,   objective_awarded, no_main_depot,
                               player_left,    player_replaced, dispatch_captured, picture_added,
                               picture_removed};
    return std::ranges::count(kinds, kind) > 0 || is_house_event(kind) || kind == counter_set;
}

// Both sides know of these, but not every player.
bool is_of_a_siege(EventKind kind) {
    using enum EventKind;
    constexpr std::array kinds{siege_begun,  siege_goes_on,     siege_lifted,
                               assault_made, assault_withstood, town_fell};
    return std::ranges::count(kinds, kind) > 0;
}

// These name one party to an assault or an ambush, and not the place.
bool is_within_a_fray(EventKind kind) {
    using enum EventKind;
    constexpr std::array kinds{assault_scored, assault_rolled,  assault_casualty, assault_morale,
                               ambush_sprung,  ambush_casualty, ambush_failed,    ambush_succeeded};
    return std::ranges::count(kinds, kind) > 0;
}

std::vector<BattleId> battles_fought_by(const Campaign& campaign, const ClubPlayer& player) {
    std::vector<BattleId> ids;
    for (const Battle& battle : campaign.battles) {
        if (takes_part_in(campaign, player, battle)) ids.push_back(battle.id);
    }
    return ids;
}

class Listener {
public:
    Listener(const Campaign& campaign, const ClubPlayer& player, const Events& events)
        : campaign_(campaign),
          player_(player),
          own_(formations_commanded_by(campaign, player)),
          sight_(campaign, player.side, &player),
          reach_(reach_of(campaign, player)),
          battles_(battles_fought_by(campaign, player)) {
        battles_.insert(battles_.end(), player.battles.begin(), player.battles.end());
        // A whole day's play begins and ends its battles.
        for (const Event& event : events) {
            if (event.audience == Audience::everyone && commands(event.formation))
                battles_.push_back(event.battle);
            if (is_at_the_town(event)) towns_.push_back(event.subject);
        }
        for (const Event& event : events) {
            if (is_witness_to_fray(event)) in_frays_.insert(in_frays_.end(), {event.formation, event.other});
        }
    }

    bool hears(const Event& event) const {
        if (!event.is_known_to(Viewer(player_.side))) return false;
        const bool is_public = event.audience == Audience::everyone;
        if (is_public && event.battle != BattleId{}) return is_in(event.battle);
        if (is_of_a_siege(event.kind)) return has_witnessed(event.subject);
        if (is_within_a_fray(event.kind)) return std::ranges::count(in_frays_, event.formation) > 0;
        if (event.kind == EventKind::depot_besieged) return has_witnessed(event.subject);
        if (is_public && event.kind == EventKind::surrendered && has_witnessed(event.subject)) return true;
        if (event.formation != FormationId{})
            return commands(event.formation) || (is_public && watches(event.formation));
        if (is_public || is_for_a_whole_side(event.kind)) return true;
        return has_news_of(event);
    }

private:
    bool is_in(BattleId battle) const { return std::ranges::count(battles_, battle) > 0; }

    bool commands(FormationId id) const {
        return std::ranges::count(own_, id) > 0 ||
               (std::ranges::count(player_.formations, id) > 0 && campaign_.find_formation(id) == nullptr);
    }

    bool watches(FormationId id) const {
        const Formation* formation = campaign_.find_formation(id);
        const Battle* battle = campaign_.battle_of(id);
        return (battle != nullptr && is_in(battle->id)) ||
               (formation != nullptr && sight_.see(formation->square));
    }

    bool has_witnessed(const EventSubject& town) const {
        return std::ranges::any_of(towns_, [&](const EventSubject& each) {
            return campaign_.map ? each.square == town.square
                                 : folded(each.paper_place) == folded(town.paper_place);
        });
    }

    bool is_at_the_town(const Event& event) const {
        // A garrison that has lost its town sees nothing there by now.
        if (event.kind == EventKind::surrendered || event.kind == EventKind::turned_guerrilla)
            return commands(event.formation);
        if (!is_of_a_siege(event.kind)) return false;
        if (commands(event.formation) || commands(event.other)) return true;
        const Formation* other = campaign_.find_formation(event.other);
        if (!campaign_.map) {
            return std::ranges::any_of(campaign_.formations, [&](const Formation& each) {
                return player_.commands(each) && each.in_play() &&
                       (is_same_place(each.place, event.subject.paper_place) ||
                        (other != nullptr && lays_siege_to(campaign_, each, *other)));
            });
        }
        return is_on_the_map(event.subject) && sight_.see(*event.subject.square);
    }

    bool is_witness_to_fray(const Event& event) const {
        if (event.kind == EventKind::assault_made) return has_witnessed(event.subject);
        return event.kind == EventKind::ambush_sprung &&
               (commands(event.formation) || commands(event.other) || watches(event.formation));
    }

    // A later step of the same command may have changed the map.
    bool is_on_the_map(const EventSubject& subject) const {
        return campaign_.map && subject.square && campaign_.map->contains(*subject.square);
    }

    bool has_news_of(const Event& event) const {
        const EventSubject& subject = event.subject;
        if (std::ranges::any_of(subject.formations, [&](FormationId id) { return commands(id); }))
            return true;
        if (is_on_the_map(subject)) {
            return event.kind == EventKind::objective_lost ? sight_.see(*subject.square)
                                                           : reach_.see(*subject.square);
        }
        if (campaign_.map || !subject.square) return false;
        const auto depot = std::ranges::find(campaign_.depots, subject.depot, &Depot::id);
        return depot == campaign_.depots.end() || is_in_touch_with(campaign_, player_, *depot);
    }

    const Campaign& campaign_;
    const ClubPlayer& player_;
    std::vector<FormationId> own_;
    Eyes sight_;
    Eyes reach_;
    std::vector<BattleId> battles_;
    std::vector<EventSubject> towns_;  // Whose sieges the player is in, or sees.
    std::vector<FormationId>
        in_frays_;  // The parties to the assaults and ambushes that the player is in, or sees.
};

void take_note(Knowledge& knowledge, const Event& heard) {
    if (heard.kind == EventKind::surrendered || heard.kind == EventKind::wiped_out)
        std::erase_if(knowledge.sightings,
                      [&](const Sighting& each) { return each.formation == heard.formation; });
    if (heard.kind != EventKind::objective_awarded) return;
    for (Objective& objective : knowledge.objectives) {
        if (objective.square == heard.subject.square) objective.holder = heard.side;
    }
}

void address_events(Campaign& campaign, Events& events) {
    std::vector<std::pair<ClubPlayer*, Listener>> listeners;
    for (ClubPlayer& player : campaign.club.players) {
        if (player.knowledge) listeners.emplace_back(&player, Listener(campaign, player, events));
    }
    for (Event& event : events) {
        if (listeners.empty() || event.players || event.audience == Audience::umpire) continue;
        std::vector<PlayerId> hearers;
        for (const auto& [player, listener] : listeners) {
            if (!listener.hears(event)) continue;
            hearers.push_back(player->id);
            take_note(*player->knowledge, event);
        }
        // What all may hear stays open to a player who joins later.
        const bool is_open = event.audience == Audience::everyone && event.battle == BattleId{} &&
                             event.formation == FormationId{} && !is_of_a_siege(event.kind);
        if (!is_open) event.players = std::move(hearers);
    }
}

}  // namespace

void address_to_players(Campaign& campaign, Events& events) {
    address_events(campaign, events);
    for (Event& event : events) event.subject = {};
    for (ClubPlayer& player : campaign.club.players) {
        player.formations = formations_commanded_by(campaign, player);
        player.battles = player.knowledge ? battles_fought_by(campaign, player) : std::vector<BattleId>{};
    }
}

}  // namespace adjutant
