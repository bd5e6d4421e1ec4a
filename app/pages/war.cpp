// The war so far: every phase, and the way to the next.
#include "app/blog/articles.hpp"
#include "app/pages/form.hpp"
#include "app/pages/pages.hpp"
#include "app/pages/verb_form.hpp"
#include "base/english.hpp"

namespace adjutant {
namespace {

constexpr int phases_on_a_page = 5;
constexpr int most_days_told = 200;  // Of each.

std::string counters_that_go_on(const Campaign& known) {
    std::vector<std::string> names;
    for (const house::Counter& counter : known.rules->house.counters) {
        if (counter.of == house::Scope::side && !counter.restarts && !counter.wins_at)
            names.push_back(counter.name);
    }
    if (names.empty()) return "";
    return as_html({{Paragraph{"Each side keeps its " + listed(names) +
                               ". Under Rules, a counter can be made to start afresh."}}});
}

std::string old_armies_form(PageRequest& request, const Options& armies) {
    return Form(request, "phase", {{"of", "old armies"}})
        .then("today")
        .add({Field::menu, "armies", request.known().map ? "The armies and map of" : "The armies of",
              armies.back().value, armies})
        .add({Field::radios,
              "as-they-ended",
              "They begin where they stood",
              "",
              {{"", "Fresh, at full strength"}, {"yes", "As they ended"}}})
        .add({.name = "title", .label = "Its title", .hint = "It may be left empty."})
        .add({.name = "start",
              .label = "Its first day",
              .hint = "Leave it empty to go on from the day that phase reached."})
        .markup(counters_that_go_on(request.known()))
        .button("Begin the phase", "grave");
}

// It goes in just before the next phase began.
std::string address_to_award(const Phase& past) {
    return address_of(
        "mend-command",
        {{"number", std::to_string(past.last_command + 1)}, {"how", "before"}, {"verb", "victory"}});
}

}  // namespace

Response war_page(PageRequest& request) {
    std::vector<PhaseRecord> records;
    Options armies;
    TemplateContext page;
    request.session->read([&](const Archive& archive) {
        const auto& phases = archive.phases();
        const int all = phases.back().number;
        const int last = std::clamp(request.query.number("to").value_or(all), 1, all);
        const int earlier = std::max(0, last - phases_on_a_page);
        records = records_of(archive, std::span(phases).first(last).subspan(earlier), most_days_told);
        page.set("earlier", earlier > 0 ? std::to_string(earlier) : "");
        page.set("later", last < all ? std::to_string(last + phases_on_a_page) : "");
        for (const Phase& phase : phases)
            armies.push_back(
                {std::to_string(phase.number), phase_title({.phase = phase, .title = phase.title})});
    });
    for (const Side side : both_sides) {
        if (request.seat.viewer.is_umpire())
            page.add("readers",
                     {{"side", side == Side::first ? 1 : 2}, {"reader", request.known().side_name(side)}});
    }
    for (const PhaseRecord& record : records) {
        const bool is_present = record.phase.number == request.known().phase;
        const bool is_umpire = request.seat.umpire;
        page.add(
            "phases",
            {{"number", record.phase.number},
             {"title", phase_title(record)},
             {"first_day", record.phase.first_day},
             {"present", is_present && !record.decision},
             {"victory", is_umpire && is_present ? declared_forms(request, "war") : ""},
             {"award", is_umpire && !is_present && !record.decision ? address_to_award(record.phase) : ""},
             {"on_map", record.on_map},
             {"brief", as_html(phase_in_brief(record))}});
    }
    if (request.seat.umpire) page.set("next", old_armies_form(request, armies));
    return framed(request, "diary", "The war so far", web_template("war", page));
}

}  // namespace adjutant
