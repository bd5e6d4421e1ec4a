// One day's commands, each to be changed or removed, or to have another put in before it.
#include "app/pages/note_form.hpp"
#include "app/pages/pages.hpp"
#include "app/reports/command_words.hpp"
#include "base/english.hpp"
#include "formats/names/own_words.hpp"

namespace adjutant {
namespace {

TemplateContext command_to_mend(const Journal& journal, const JournalEntry& entry, Viewer viewer) {
    const std::string number = std::to_string(entry.number);
    TemplateContext row{{"number", number}, {"words", capitalised(command_in_words(journal, entry, viewer))}};
    const auto offer = [&](const std::string& label, const std::string& address) {
        row.add("choices", {{"label", label}, {"address", address}});
    };
    const auto mend = [&](const char* how) {
        return address_of("mend-command", {{"number", number}, {"how", how}});
    };
    bool is_result = false;
    for (const Event& event : entry.events) {
        if (!gives_a_verdict(event.kind)) continue;
        is_result = true;
        offer("Correct the result", address_of("correct", {{"id", std::to_string(number_of(event.battle))},
                                                           {"on", iso_date(entry.date)}}));
    }
    const bool is_mend = std::ranges::count(entry.events, EventKind::mended, &Event::kind) > 0;
    if (!is_mend) {
        if (!is_result && entry.verb != "advance" && entry.verb != "play") offer("Change", mend("with"));
        offer("Remove", mend("remove"));
    }
    offer("Put one in before", mend("before"));
    return row;
}

}  // namespace

Response mend_day_page(PageRequest& request) {
    const int today = request.known().day;
    const int day = std::clamp(request.query.number("day").value_or(today), 1, today);
    TemplateContext page{{"day", day}};
    Date date;
    bool is_latest_of_its_date = false;
    bool has_moved_on = false;
    int later_phases = 0;
    request.session->store().read([&](const Journal& journal) {
        const Chronicle chronicle(journal);
        const auto morning = chronicle.morning_of_day(day);
        if (!morning) throw Failure("The campaign has had no such day. Choose one in the diary."_own);
        const auto next = chronicle.morning_of_day(day + 1);
        date = morning->date;
        const auto& phases = chronicle.phases();
        const Phase& phase = *std::prev(std::ranges::upper_bound(phases, day, {}, &Phase::first_day));
        later_phases = phases.back().number - phase.number;
        is_latest_of_its_date = journal.command_that_began(date) == morning->command;
        has_moved_on = journal.next_to_undo() > morning->command;
        for (const auto& entry : journal.entries(morning->command + 1, next ? next->command : journal.head(),
                                                 Accounts::left_out)) {
            // A solo player is not to see what he did not see at the time.
            const bool is_hidden =
                request.seat.viewer.side && known_to(request.seat.viewer, entry.events).empty();
            if (!entry.verb.empty() && !is_hidden)
                page.add("commands", command_to_mend(journal, entry, request.seat.viewer));
        }
    });
    page.set("date", long_date(date));
    if (is_latest_of_its_date && day < today) {
        page.set("note", new_note_form(request, "A note for this day"_own,
                                       address_of("diary", {{"day", std::to_string(day)}}),
                                       {{"on", iso_date(date)}}));
    }
    if (is_latest_of_its_date && has_moved_on) {
        if (later_phases > 0) page.set("later_phases", counted(later_phases, "later phase"));
        page.set("undo", Form(request, "undo",
                              {{"to", iso_date(date)},
                               {"words", "everything since the morning of " + long_date(date)}})
                             .then("today")
                             .button("Undo to this morning", later_phases > 0 ? "grave" : "plain",
                                     "The later phases will be undone too. Redo can bring them back."));
    }
    request.way_out = {address_of("diary", {{"day", std::to_string(day)}}), "Back to the diary"};
    return framed(request, "diary", "Mend " + long_date(date), web_template("mend_day", page));
}

}  // namespace adjutant
