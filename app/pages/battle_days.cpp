// The days of a battle that have been fought, each with its losses, and a turn at a time if the program
// fought it.
#include <fmt/core.h>

#include "app/pages/battle.hpp"
#include "app/pages/photographs.hpp"
#include "app/reports/battle_account.hpp"
#include "app/reports/narrative.hpp"
#include "app/reports/table_picture.hpp"
#include "base/calendar_words.hpp"

namespace adjutant {
namespace {

struct FoughtDay {
    Date date;
    Events events;
    int result = 0;  // The command that gave it.

    std::vector<FormationId> corps() const {
        std::vector<FormationId> ids;
        for (const Event& event : events) {
            if (std::ranges::count(ids, event.formation) == 0) ids.push_back(event.formation);
        }
        return ids;
    }

    const Event* find(EventKind kind) const {
        const auto found = std::ranges::find(events, kind, &Event::kind);
        return found == events.end() ? nullptr : &*found;
    }
};

std::vector<FoughtDay> days_fought(const Archive& archive, const BattleRecord& record) {
    if (record.last_result == 0) return {};
    std::vector<FoughtDay> days{{record.date}};
    for (JournalEntry& entry : archive.entries(record.declared_in, record.last_result)) {
        for (Event& event : entry.events) {
            if (event.battle != record.id) continue;
            if (gives_a_verdict(event.kind)) days.back().result = entry.number;
            if (event.kind == EventKind::battle_reopened) {
                days.push_back({calendar_in_use().after(days.back().date, 1)});
            } else if (event.kind != EventKind::battle_declared) {
                days.back().events.push_back(std::move(event));
            }
        }
    }
    std::erase_if(days, [](const FoughtDay& day) { return day.result == 0; });
    return days;
}

// The diary says of an undecided day that the battle goes on tomorrow. Here it is known whether it did.
// `ended` is null unless this was its last day.
Document story_of_day(const FoughtDay& day, const Names& names, const BattleRecord* ended) {
    Document story;
    if (day.find(EventKind::battle_adjourned) != nullptr) {
        const std::string sequel =
            ended == nullptr ? ""
            : ended->winner ? " Only the " + names.of(*ended->winner) + " side could fight on, so it has won."
                            : " It was not fought again, so it stands as drawn.";
        story.say("Night left it undecided." + sequel);
    }
    Events events = day.events;
    // Today asks for a retreat, for as long as one is wanted.
    std::erase_if(events, [](const Event& event) {
        using enum EventKind;
        return event.kind == battle_adjourned || event.kind == retreat_wanted ||
               event.kind == contact_wanted || is_house_event(event.kind);
    });
    std::ranges::stable_partition(events, gives_a_verdict, &Event::kind);
    story.append(narrate(events, names, Weight::news));
    return story;
}

// Gives whether he has watched it to the end.
bool add_replay(TemplateContext& day, const Event& fought, const Names& names, const Campaign& known,
                int turn_asked) {
    const Account account = sound_account(fought);
    const Side attacker = fought.side.value_or(Side{});
    const int turns = static_cast<int>(account.pictures.size()) - 1;
    const int turn = std::clamp(turn_asked, 0, turns);
    day.add("replay",
            {{"turn", turn},
             {"turns", turns},
             {"deployed", turn == 0},
             {"picture", table_svg({account, attacker, names, known}, turn)},
             {"corrected", as_html(correction_notice(fought))},
             {"opening", opening_words(account, names)},
             {"turn_story", turn == 0 ? "" : as_html(turn_in_brief(account, turn, names))},
             {"nightfall", turn < turns ? "" : as_html(nightfall_report(account, attacker, names))}});
    return turn == turns;
}

}  // namespace

PastDays past_days(PageRequest& request, const BattleRecord& record) {
    return request.session->reading([&](const Archive& archive) {
        const auto days = days_fought(archive, record);
        const int count = static_cast<int>(days.size());
        const int watched =
            request.query.number("day").value_or(record.stage == BattleStage::open ? 0 : count);
        PastDays past;
        for (int number = 1; number <= count; ++number) {
            const FoughtDay& day = days[number - 1];
            const Names names = archive.names_after(day.result, day.events);
            const bool was_last = number == count && record.stage == BattleStage::over;
            TemplateContext part{
                {"id", number_of(record.id)},
                {"day", number},
                {"title", record.days > 1 ? fmt::format("Day {}: {}", number, long_date(day.date)) : ""},
                {"story", as_html(story_of_day(day, names, was_last ? &record : nullptr))}};
            if (const Event* fought = day.find(EventKind::battle_fought);
                fought != nullptr && number == watched) {
                past.ending_unseen = !add_replay(part, *fought, names, request.known(),
                                                 request.query.number("turn").value_or(0));
                part.set("flags", flags_in_battle(archive, day.corps(), day.result));
                part.set("unseen", past.ending_unseen);
                if (past.ending_unseen && day.result == archive.head())
                    request.undo_words = "the result of the " + battle_title(record.name);
            } else {
                part.set("to_watch", fought != nullptr);
            }
            if (request.seat.umpire)
                part.set("correct", address_of("correct", {{"id", std::to_string(number_of(record.id))},
                                                           {"on", iso_date(day.date)}}));
            past.html += web_template("battle_day", part);
        }
        past.has_set_up =
            count > 0 && std::ranges::count(archive.view_after(record.last_result - 1).known().battles,
                                            record.id, &Battle::id) > 0;
        return past;
    });
}

}  // namespace adjutant
