#include "app/reports/archive.hpp"

#include <fmt/core.h>

#include <set>
#include <sstream>

#include <map>
#include "base/calendar_words.hpp"
#include "base/english.hpp"
#include "base/failure.hpp"
#include "base/text.hpp"
#include "base/typed.hpp"
#include "campaign/battles/account.hpp"
#include "campaign/columns.hpp"
#include "campaign/deeds/deed.hpp"
#include "formats/names/lookup.hpp"
#include "persistence/pictures.hpp"

namespace adjutant {
namespace {

struct IdsInEvents {
    explicit IdsInEvents(const Events& events) {
        for (const Event& event : events) {
            formations.insert({event.formation, event.other});
            brigades.insert(event.brigade);
            battles.insert(event.battle);
            if (event.incident) brigades.insert({event.incident->who, event.incident->other});
            if (!event.account) continue;
            for (const auto& corps : event.account->corps) formations.insert(corps.id);
            for (const auto& brigade : event.account->brigades) brigades.insert(brigade.id);
        }
        formations.erase(FormationId{});
        brigades.erase(BrigadeId{});
        battles.erase(BattleId{});
    }

    std::set<FormationId> formations;
    std::set<BrigadeId> brigades;
    std::set<BattleId> battles;
};

template <class IsKnown>
void learn_armies(Names& names, const View& view, const std::vector<PastCorps>& armies, IsKnown is_known) {
    const Shared<Map>& map = view.known().map;
    for (const PastCorps& corps : armies) {
        if (!is_known(FormationId{corps.id})) continue;
        const bool is_on_the_map = corps.place.empty() && map && map->contains(corps.square);
        names.learn(corps.id, corps.name, corps.side);
        names.learn(FormationId{corps.id},
                    {corps.army, is_on_the_map ? map->place_name(corps.square) : corps.place});
    }
}

}  // namespace

std::optional<std::string> Archive::picture(const std::string& id) const {
    return album().shows(id) ? picture_with_id(journal_.connection(), id) : std::nullopt;
}

StandingAlone Archive::standing_alone(std::ostream& file) const {
    return {file, [this](const std::string& id) { return picture(id); }};
}

std::string Archive::standing_alone(std::string_view markup) const {
    std::ostringstream file;
    standing_alone(file).write(markup);
    return std::move(file).str();
}

std::vector<JournalEntry> Archive::events_of(BrigadeId id, const std::vector<BrigadeState>& states) const {
    auto entries = chronicle_.events_of(id, states);
    for (auto& entry : entries) entry.events = known_to(view_.viewer(), std::move(entry.events));
    return entries;
}

std::vector<PastName> Archive::own_last_names() const {
    auto names = chronicle_.last_names(Seen::truly);
    std::erase_if(names, [&](const PastName& each) { return as_known(each.id) != Seen::truly; });
    return names;
}

Archive Archive::as_read_by(const ClubPlayer& player) const {
    if (view_.side())
        throw Failure("Only the umpire may have every player's report. Ask him, or name nobody.");
    return {journal_, Viewer(player.side, player.id)};
}

Events known_to(Viewer viewer, Events events) {
    std::erase_if(events, [&](const Event& event) { return !event.is_known_to(viewer); });
    return events;
}

int Archive::command_that_began(Date date) const {
    if (const auto command = journal_.command_that_began(date)) return *command;
    throw Failure(fmt::format(
        "The campaign has had no {}. It began on {}, and today is {}. Give one of the days that its diary "
        "shows.",
        long_date(date), long_date(journal_.entries(1, 1).at(0).date), long_date(view_.known().date)));
}

ExpectedDates Archive::days_played(bool in_this_phase) const {
    return [this, in_this_phase] {
        const int first_command = in_this_phase ? phases().back().first_command : 0;
        std::vector<DateRange> runs;
        for (const Morning& morning : mornings_between(std::nullopt, std::nullopt)) {
            if (morning.command < first_command) continue;
            if (runs.empty() || morning.date != calendar_in_use().after(runs.back().last, 1))
                runs.push_back({morning.date});
            runs.back().last = morning.date;
        }
        return runs;
    };
}

Names Archive::names_after(int command, const Events& events) const {
    Names names(view_.side(),
                {chronicle_.name_after(command, Side::first), chronicle_.name_after(command, Side::second)});
    const auto learn_all = [&](const auto& ids) {
        for (const auto id : ids) {
            if (auto past = chronicle_.name_after(command, id, as_known(number_of(id)))) {
                names.learn(past->id, std::move(past->name), past->side);
            } else {
                // The enemy across the table of an open battle is in the view, but not yet among the
                // sightings.
                names.learn(number_of(id), Names(view_));
            }
        }
    };
    const IdsInEvents mentions(events);
    learn_all(mentions.formations);
    learn_all(mentions.brigades);
    if (marches_by_army(view_.known()) && !mentions.formations.empty() &&
        !std::ranges::all_of(events, is_table_event)) {
        const int posted = tells_of_a_withdrawal(events) ? command - 1 : command;
        learn_armies(names, view_, chronicle_.armies_after(posted, Seen::truly), [&](FormationId id) {
            // A player who has his news by dispatch knows only his own.
            const Formation* now = view_.known().find_formation(id);
            return view_.shows(side_of_id(number_of(id))) &&
                   (view_.knowledge() == nullptr || (now != nullptr && view_.commands(*now)));
        });
        if (view_.side()) {
            learn_armies(
                names, view_, chronicle_.armies_after(command, Seen::by_the_enemy),
                [&](FormationId id) { return !names.may_show(id) && mentions.formations.contains(id); });
        }
    }
    for (const BattleId id : mentions.battles) {
        if (auto name = chronicle_.name_after(command, id)) names.learn(id, std::move(*name));
    }
    return names;
}

std::vector<BattleRecord> Archive::battles(const std::vector<BattleId>& ids) const {
    std::vector<BattleRecord> records;
    // A player knows of those that he was in when last they were heard of.
    std::map<BattleId, bool> is_known;
    for (const auto& entry : chronicle_.battle_milestones(ids)) {
        for (const auto& event : entry.events) {
            follow_battles(records, event, entry.date, entry.number);
            if (event.kind != EventKind::battle_renamed)
                is_known[event.battle] = event.is_known_to(view_.viewer());
        }
    }
    std::erase_if(records, [&](const BattleRecord& record) {
        const bool is_todays = std::ranges::count(view_.known().battles, record.id, &Battle::id) > 0;
        return view_.viewer().is_player() && !is_todays &&
               (!is_known[record.id] || record.stage == BattleStage::open);
    });
    // Within a mend, today's battles need not be those that were stored.
    for (const Battle& battle : view_.known().battles) {
        if (std::ranges::count(ids, battle.id) == 0) continue;
        auto record = std::ranges::find(records, battle.id, &BattleRecord::id);
        if (record == records.end())
            record = records.insert(
                record, {battle.id, battle.name, view_.known().date, battle.day, battle.attacker});
        if (battle.is_open()) record->stage = BattleStage::open;
        record->score = battle.score;
    }
    const int head_now = head();
    // A new phase ends a battle that would have gone on.
    for (auto& record : records) {
        if (std::ranges::count(view_.known().battles, record.id, &Battle::id) == 0)
            record.stage = BattleStage::over;
        const int then = record.stage == BattleStage::open ? head_now : record.last_result;
        for (const Side side : both_sides) record.sides[index_of(side)] = chronicle_.name_after(then, side);
    }
    return records;
}

std::vector<BattleId> Archive::with_todays(std::vector<BattleId> ids) const {
    std::ranges::transform(view_.known().battles, std::back_inserter(ids), &Battle::id);
    return ids;
}

std::vector<BattleRecord> Archive::battles_between(int first_command, int last_command) const {
    const auto ids = chronicle_.battles_declared(first_command, last_command);
    return battles(last_command < head() ? ids : with_todays(ids));
}

std::vector<BattleRecord> Archive::latest_battles(int count) const {
    // Some may have been cancelled, or be unknown to the reader.
    for (int most = count;; most *= 4) {
        const auto ids = chronicle_.battles_declared(1, head(), most);
        auto records = battles(with_todays(ids));
        if (std::ssize(records) >= count || std::ssize(ids) < most) return records;
    }
}

BattleRecord Archive::battle_named(std::string_view typed) const {
    constexpr int likeliest = 3;
    const auto number = typed.starts_with('#') ? whole_number(typed.substr(1)) : std::nullopt;
    const auto few = number ? battles({BattleId{*number}}) : latest_battles(likeliest);
    const auto fits = [&](const BattleRecord& each) {
        return number || caseless(each.name) == caseless(typed);
    };
    return battle_among(std::ranges::any_of(few, fits) ? few : battles(), typed);
}

Phase Archive::phase(int number) const {
    const auto& all = phases();
    const auto found = std::ranges::find(all, number, &Phase::number);
    if (found != all.end()) return *found;
    throw Failure(fmt::format("There is no phase {}: the campaign has had {}.", number,
                              counted(std::ssize(all), "phase")),
                  {{"See them all", "phase list"}})
        .over(std::to_string(number));
}

void Archive::as_phase_ended(const Phase& phase, const std::function<void(const Archive&)>& look) const {
    if (phase.last_command >= head()) return look(*this);
    const Journal past = journal_.as_of(phase.last_command, journal_.after(phase.last_command));
    look(Archive(past, view_.viewer()));
}

View Archive::view_in_phase_on(Date date) const {
    const int first = phases().back().first_command;
    View beginning = view_after(first);
    if (date == beginning.known().date) return beginning;
    if (const auto command = journal_.command_that_began(date); command > first) return view_after(*command);
    throw Failure(fmt::format("That phase had no {}. Give a day from {} to {}.", long_date(date),
                              long_date(beginning.known().date), long_date(view_.known().date)));
}

std::vector<JournalEntry> Archive::events_between(int first, int last,
                                                  const std::vector<EventKind>& kinds) const {
    auto entries = chronicle_.events_between(first, last, kinds);
    for (auto& entry : entries) entry.events = known_to(view_.viewer(), std::move(entry.events));
    return entries;
}

Events Archive::battle_events_of(FormationId formation, int most_joined) const {
    return known_to(view_.viewer(), chronicle_.battle_events_of(formation, most_joined));
}

void Archive::for_each_of_last(int count, const std::function<void(const JournalEntry&)>& look) const {
    constexpr int read_at_once = 200;
    // A side's must not depend on how many commands it knows nothing of, so the search goes ever further
    // back.
    int first = count < head() ? head() + 1 : 1;
    for (int wanted = count; first > 1 && wanted > 0;) {
        const int last = first - 1;
        first = std::max(1, first - std::min(wanted, read_at_once));
        wanted -= static_cast<int>(entries(first, last, Accounts::left_out).size());
    }
    for (; first <= head(); first += read_at_once) {
        for (const auto& entry : entries(first, first + read_at_once - 1, Accounts::left_out)) look(entry);
    }
}

std::vector<JournalEntry> Archive::entries(int first, int last, Accounts accounts) const {
    auto entries = journal_.entries(first, std::min(last, head()), accounts);
    std::erase_if(entries, [](const JournalEntry& removed) { return removed.line.empty(); });
    if (!view_.side()) return entries;
    for (auto& entry : entries) {
        entry.line.clear();
        entry.events = known_to(view_.viewer(), std::move(entry.events));
    }
    std::erase_if(entries, [](const JournalEntry& entry) { return entry.events.empty(); });
    return entries;
}

}  // namespace adjutant
