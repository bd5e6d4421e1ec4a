#include "app/web/pages/visit.hpp"

#include <fmt/core.h>

#include "app/web/pages/form.hpp"
#include "app/web/rewording.hpp"
#include "app/words/wording.hpp"
#include "campaign/text.hpp"

namespace adjutant {
namespace {

// A command as a player would speak of it, by the weightiest thing that he saw it cause.
std::string command_in_words(const JournalEntry& entry, const View& view) {
    constexpr int longest = 110;
    if (entry.line.starts_with("advance") || entry.line.starts_with("play")) {
        const bool ended = std::ranges::count(entry.events, EventKind::day_began, &Event::kind) > 0;
        return (ended ? "the end of " : "the march of ") + long_date(entry.date);
    }
    const Events events = known_to(view.side(), entry.events);
    const auto weight = [](const Event& event) { return wording_of(event.kind).weight; };
    if (events.empty()) return view.side() ? "the last command" : entry.line;
    Names names(view);
    for (const auto& event : events) {
        if (event.kind == EventKind::battle_declared) names.learn(event.battle, event.text);
    }
    const std::string words = tidied(sentence_of(*std::ranges::max_element(events, {}, weight), names));
    return display_width(words) > longest ? std::string(fitting(words, longest)) + "…" : words;
}

std::string retrace_form(Visit& visit, const std::string& verb, const std::string& words) {
    return Form(visit, verb)
        .then(visit.page == "table" || visit.page == "corps" || visit.page == "rules" ? "" : "today")
        .finish(web_template("undo", {{"undo", verb == "undo"}, {"words", words}}));
}

}  // namespace

void Visit::open_campaign() {
    session.emplace(seat.session());
    session->store().read([&](const Journal& journal) {
        seen.emplace(journal.present(), seat.side);
        stamp = stamp_of(journal, seat);
        if (!seat.umpire) return;
        const int head = journal.head();
        if (head > 1) undo_words = command_in_words(journal.entries(head, head).at(0), *seen);
        if (head < journal.last())
            redo_words = command_in_words(journal.entries(head + 1, head + 1).at(0), *seen);
    });
}

Reply Visit::ask(std::string_view verb_name, const Arguments& arguments) {
    const Verb& verb = verb_named(verb_name);
    if (!seat.may_use(verb)) throw TurnedAway(Status::forbidden, "Only the umpire may ask that.");
    if (verb.access != Access::umpire && session) return run_verb(verb, arguments, *session);
    Session umpire = seat.session_for(verb);
    return run_verb(verb, arguments, umpire);
}

std::string web_template(std::string_view name, const Filling& filling) {
    return rendered(fmt::format("app/web/templates/{}.mustache", name), filling);
}

std::string report_html(const Document& report) { return as_html(for_the_browser(report), 1); }

Response framed(Visit& visit, std::string_view tab, const std::string& title, const std::string& body) {
    Filling page{{"title", title}, {"body", body}, {"tab", tab}, {"reply", visit.reply_html}};
    if (visit.slip && !visit.slip->shown) page.set("fault", visit.slip->message);
    if (!visit.seen) return {Status::ok, web_template("frame", page)};
    const Campaign& known = visit.known();
    page.set("campaign", known.title.empty() ? "Campaign" : known.title);
    page.set("seat",
             visit.seat.side ? visit.seat.side_name + (visit.seat.umpire ? ", solo" : " side") : "Umpire");
    page.set("stamp", visit.stamp);
    for (const auto& [name, label] : {std::pair{"today", "Today"},
                                      {"corps", "Corps"},
                                      {"battles", "Battles"},
                                      {"diary", "Diary"},
                                      {"rules", "Rules"},
                                      {"campaign", "Campaign"}}) {
        page.add("tabs", {{"address", name}, {"label", label}, {"current", tab == name}});
    }
    if (visit.seat.umpire) page.set("undo", retrace_form(visit, "undo", visit.undo_words));
    if (!visit.redo_words.empty()) page.set("redo", retrace_form(visit, "redo", visit.redo_words));
    return {Status::ok, web_template("frame", page)};
}

}  // namespace adjutant
