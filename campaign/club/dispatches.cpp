#include "campaign/club/dispatches.hpp"
#include <deque>
#include <utility>
#include "campaign/club/players.hpp"
#include "campaign/pace.hpp"
#include "campaign/parts.hpp"
#include "campaign/refusal.hpp"
#include "campaign/sightings.hpp"

namespace adjutant {
namespace {

std::optional<int> fewest_steps(const Map& map, const MarchRules& rules, Square from, Square to,
                                bool by_road) {
    std::vector<int> steps(map.size(), -1);
    steps[map.index(from)] = 0;
    for (std::deque<Square> reached{from}; !reached.empty(); reached.pop_front()) {
        const int so_far = steps[map.index(reached.front())];
        if (reached.front() == to) return so_far;
        for (const Way& way : map.ways_from(reached.front())) {
            if (steps[map.index(way.to)] >= 0 || !way.hours(rules) || (by_road && !way.road)) continue;
            steps[map.index(way.to)] = so_far + 1;
            reached.push_back(way.to);
        }
    }
    return std::nullopt;
}

// One that is yet to join is found where it will come on.
const Formation* headquarters_of(const Campaign& campaign, const ClubPlayer& player) {
    const Formation* expected = nullptr;
    for (const Formation& formation : campaign.formations) {
        if (!player.commands(formation) || formation.surrendered) continue;
        if (formation.in_play()) return &formation;
        if (expected == nullptr) expected = &formation;
    }
    return expected;
}

std::vector<Sighting> sightings_to_enclose(const Campaign& campaign, const ClubPlayer& writer) {
    std::vector<Sighting> enclosed = writer.knowledge->sightings;
    std::erase_if(enclosed, [&](const Sighting& each) { return each.side == writer.side; });
    for (const Formation& formation : campaign.formations) {
        if (writer.commands(formation) && formation.in_play())
            record(enclosed, position_of(campaign, formation));
    }
    for (Sighting& sighting : enclosed) {
        sighting.in_sight = false;
        sighting.source = writer.name;
    }
    return enclosed;
}

// Old news never displaces newer. Within one day, a dispatch is the later only if it was written after the
// march, and even then its reader may have seen the enemy after its writer's did.
bool is_later_news(const Sighting& told, const Sighting& had, const Dispatch& dispatch, Side writers) {
    if (had.in_sight) return false;
    if (told.date != had.date) return told.date > had.date;
    return had.place.empty() || had.place == told.place ||
           (dispatch.after_march && (told.side == writers || !had.source.empty()));
}

void learn_from(std::vector<Sighting>& known, const Sighting& told, const Dispatch& dispatch, Side writers) {
    const auto had = std::ranges::find(known, told.formation, &Sighting::formation);
    if (had == known.end()) return record(known, told);
    Sighting best = is_later_news(told, *had, dispatch, writers) ? told : *had;
    const Sighting& counted = told.counted_on > had->counted_on ? told : *had;
    best.counted_on = counted.counted_on;
    best.brigades = counted.brigades;
    record(known, std::move(best));
}

void set_out_messenger(const Campaign& campaign, Dispatch& dispatch, std::optional<int> days,
                       Events& events) {
    Particulars about = particulars_of(campaign, dispatch);
    const Formation* from = headquarters_of(campaign, *find_player(campaign, dispatch.writer));
    const Formation* to = headquarters_of(campaign, *find_player(campaign, dispatch.reader));
    if (!days && campaign.map && from != nullptr && to != nullptr) {
        const int daily = campaign.rules->players.messenger_places;
        about.count = places_to_ride(*campaign.map, usual_pace(campaign), from->square, to->square);
        if (about.count < Map::unjoined) days = std::max(1, (about.count + daily - 1) / daily);
    }
    if (!days) return events.tell(Audience::umpire, EventKind::messenger_waits, about);
    dispatch.due = turns_on(campaign, *days);
    about.after = dispatch.due->serial;
    events.tell(Audience::umpire, EventKind::messenger_rides, about);
}

void hand_to_the_enemy(Campaign& campaign, const Dispatch& dispatch, Events& events) {
    const Side enemy = enemy_of(find_player(campaign, dispatch.writer)->side);
    const ClubPlayer* finder = find_player(campaign, *dispatch.captor);
    Particulars about = particulars_of(campaign, dispatch);
    about.side = enemy;
    events.tell(only(enemy), EventKind::dispatch_captured, about);
    if (finder != nullptr && finder->knowledge) events.back().players = std::vector{finder->id};

    for (const Sighting& told : dispatch.enclosed) {
        if (told.side == enemy) continue;
        learn_from(campaign.sightings, told, dispatch, told.side);
        for (ClubPlayer& player : campaign.club.players) {
            if (player.side == enemy && player.knowledge && (finder == nullptr || finder == &player))
                learn_from(player.knowledge->sightings, told, dispatch, told.side);
        }
    }
    // A side keeps no record of its sources.
    for (Sighting& sighting : campaign.sightings) sighting.source.clear();
}

// Whether they are on the road or off it, in order of number.
std::vector<Dispatch*> dispatches_between(Club& club, PlayerId writer, PlayerId reader,
                                          std::optional<Date> sent) {
    std::vector<Dispatch*> found;
    for (auto* list : {&club.dispatches, &club.off_the_road}) {
        for (Dispatch& each : *list) {
            if (each.writer == writer && each.reader == reader && sent.value_or(each.sent) == each.sent)
                found.push_back(&each);
        }
    }
    std::ranges::sort(found, {}, &Dispatch::number);
    return found;
}

// Puts each in the list where it now belongs.
void sort_dispatches(Club& club) {
    auto all = std::exchange(club.dispatches, {});
    std::ranges::move(std::exchange(club.off_the_road, {}), std::back_inserter(all));
    std::ranges::sort(all, {}, &Dispatch::number);
    for (Dispatch& each : all) club.list_for(each).push_back(std::move(each));
}

// Its writer must not learn from a refusal that it has been waylaid.
bool can_be_recalled(const Dispatch& dispatch) { return !dispatch.recalled && dispatch.due != dispatch.sent; }

void recall(const Campaign& campaign, Dispatch& dispatch, Events& events) {
    dispatch.recalled = true;
    events.confide(dispatch.writer, EventKind::dispatch_recalled, particulars_of(campaign, dispatch));
}

// The one that says the same, or else the first that `command` corrects, or that was called back. Null if it
// needs a new messenger.
Dispatch* same_or_corrected(Campaign& campaign, const Dispatch& written, const SendDispatch& command,
                            Events& events) {
    const auto todays = dispatches_between(campaign.club, written.writer, written.reader, written.sent);
    const auto same = std::ranges::find(todays, written.text, &Dispatch::text);
    Dispatch* earlier = same != todays.end() ? *same : nullptr;
    const auto is_in_the_letter = [&](const Dispatch* each) {
        return std::ranges::count(command.letter, each->text) > 0;
    };
    for (Dispatch* each : todays) {
        if (command.letter.empty() || !can_be_recalled(*each) || is_in_the_letter(each)) continue;
        // A later one of this e-mail's may yet take its messenger.
        if (earlier != nullptr && written.text != command.letter.back()) break;
        recall(campaign, *each, events);
        if (earlier == nullptr) earlier = each;
    }
    for (Dispatch* each : todays) {
        if (earlier == nullptr && each->recalled && !is_in_the_letter(each)) earlier = each;
    }
    return earlier;
}

int next_number(const Club& club) {
    const auto last_of = [](const std::vector<Dispatch>& list) {
        return list.empty() ? 0 : list.back().number;
    };
    return std::max(last_of(club.dispatches), last_of(club.off_the_road)) + 1;
}

void recall_todays(Campaign& campaign, const WaylayMessenger& command, const std::vector<Dispatch*>& sent,
                   Events& events) {
    const std::size_t told = events.size();
    for (Dispatch* each : sent) {
        if (each->sent == campaign.date && can_be_recalled(*each) &&
            (command.text.empty() || each->text == command.text))
            recall(campaign, *each, events);
    }
    // A player's view has no messengers.
    if (events.size() == told && !campaign.partial)
        throw Refusal(RefusalKind::nothing_to_recall, {.text = command.reader});
}

void waylay(Campaign& campaign, const WaylayMessenger& command, std::vector<Dispatch*> sent, Events& events) {
    std::erase_if(sent, [](const Dispatch* each) { return each->recalled; });
    if (!command.is_only_one || sent.size() > 1)
        std::erase_if(sent, [&](const Dispatch* each) { return each->text != command.text; });
    if (sent.empty()) throw Refusal(RefusalKind::no_such_dispatch);
    Dispatch& dispatch = *sent.front();
    if (dispatch.ended) return;

    Particulars about = particulars_of(campaign, dispatch);
    if (command.mishap == Mishap::delayed) {
        dispatch.due = dispatch.due.value_or(campaign.date) + campaign.rules->calendar.days_in(command.days);
        about.after = dispatch.due->serial;
        return events.tell(Audience::umpire, EventKind::dispatch_delayed, about);
    }
    dispatch.ended = true;
    if (command.mishap == Mishap::lost) return events.tell(Audience::umpire, EventKind::dispatch_lost, about);
    const ClubPlayer* finder =
        player_to_tell(campaign, enemy_of(find_player(campaign, dispatch.writer)->side), command.captor);
    dispatch.captor = finder != nullptr ? finder->id : PlayerId{};
    hand_to_the_enemy(campaign, dispatch, events);
}

}  // namespace

int places_to_ride(const Map& map, const MarchRules& rules, Square from, Square to) {
    for (const bool by_road : {true, false}) {
        if (const auto steps = fewest_steps(map, rules, from, to, by_road)) return *steps;
    }
    // One horseman can cross where a corps cannot.
    return map.steps_between(from, to);
}

Particulars particulars_of(const Campaign& campaign, const Dispatch& dispatch) {
    return {.before = dispatch.with_positions ? 1 : 0,
            .after = dispatch.sent.serial,
            .earlier = find_player(campaign, dispatch.writer)->name + "\t" +
                       find_player(campaign, dispatch.reader)->name,
            .text = dispatch.text};
}

void carry_out(Campaign& campaign, const SendDispatch& command, Events& events) {
    const ClubPlayer& reader = player_called(campaign, command.reader);
    if (command.writer.empty())
        return events.confide(reader.id, EventKind::umpire_wrote,
                              {.earlier = reader.name, .text = command.text});
    const ClubPlayer& writer = player_called(campaign, command.writer);
    if (writer.side != reader.side || writer.id == reader.id)
        throw Refusal(RefusalKind::not_an_ally, {.text = reader.name});

    Dispatch dispatch{.writer = writer.id, .reader = reader.id, .sent = campaign.date, .text = command.text};
    dispatch.with_positions = command.with_positions && writer.knowledge;
    const Particulars about = particulars_of(campaign, dispatch);
    Dispatch* earlier = same_or_corrected(campaign, dispatch, command, events);
    const bool is_news =
        earlier == nullptr || earlier->recalled || earlier->with_positions != dispatch.with_positions;
    if (is_news) events.confide(writer.id, EventKind::dispatch_sent, about);
    if (is_news && !writer.knowledge) events.confide(reader.id, EventKind::dispatch_read, about);
    // How far it has to go would tell the writer where the reader is.
    if (campaign.partial) return;

    if (dispatch.with_positions) dispatch.enclosed = sightings_to_enclose(campaign, writer);
    dispatch.after_march = campaign.marched;
    dispatch.number = earlier != nullptr ? earlier->number : next_number(campaign.club);
    if (earlier != nullptr) {
        dispatch.due = earlier->due;
        dispatch.ended = earlier->ended;
        dispatch.captor = earlier->captor;
    }
    if (!writer.knowledge) {
        dispatch.due = dispatch.sent;
        dispatch.ended = true;
    } else if (dispatch.captor) {
        if (earlier->text != dispatch.text || earlier->with_positions != dispatch.with_positions)
            hand_to_the_enemy(campaign, dispatch, events);
    } else if (dispatch.ended) {
        if (is_news) events.tell(Audience::umpire, EventKind::dispatch_lost, about);
    } else if (earlier == nullptr || command.days) {
        set_out_messenger(campaign, dispatch, command.days, events);
    }
    (earlier != nullptr ? *earlier : campaign.club.dispatches.emplace_back()) = std::move(dispatch);
    sort_dispatches(campaign.club);
}

void carry_out(Campaign& campaign, const WaylayMessenger& command, Events& events) {
    const auto sent = dispatches_between(campaign.club, player_called(campaign, command.writer).id,
                                         player_called(campaign, command.reader).id, command.sent);
    if (command.mishap == Mishap::recalled) {
        recall_todays(campaign, command, sent, events);
    } else {
        waylay(campaign, command, sent, events);
    }
    sort_dispatches(campaign.club);
}

void deliver_dispatches(Campaign& campaign, Events& events) {
    const auto is_due = [&](const Dispatch& each) { return each.due && *each.due <= campaign.date; };
    for (const Dispatch& dispatch : campaign.club.dispatches) {
        if (!is_due(dispatch)) continue;
        events.confide(dispatch.reader, EventKind::dispatch_read, particulars_of(campaign, dispatch));
        ClubPlayer& reader = *std::ranges::find(campaign.club.players, dispatch.reader, &ClubPlayer::id);
        for (const Sighting& told : dispatch.enclosed) {
            if (reader.knowledge) learn_from(reader.knowledge->sightings, told, dispatch, reader.side);
        }
    }
    std::erase_if(campaign.club.dispatches, is_due);
    campaign.club.off_the_road.clear();
}

}  // namespace adjutant
