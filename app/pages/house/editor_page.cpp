#include <fmt/core.h>

#include "app/pages/house/pages.hpp"
#include "app/pages/house/table_editor.hpp"
#include "app/reports/house_card.hpp"
#include "app/reports/narrative.hpp"
#include "base/english.hpp"
#include "campaign/command.hpp"
#include "campaign/refusal.hpp"
#include "formats/house/chains.hpp"
#include "formats/house/check.hpp"
#include "formats/house/house_file.hpp"
#include "formats/house/words.hpp"

namespace adjutant {
namespace {

house::Edited edited_by(const Campaign& campaign, bool is_counter, const std::string& was,
                        const Fields& sent) {
    return is_counter ? house::edited_counter(campaign, was, sent) : house::edited_table(campaign, was, sent);
}

Document trial_of_table(const View& view, Rules rules, const std::string& name) {
    constexpr std::size_t most_lines = 12;
    rules.house.dice = house::WhoRolls::program;
    for (house::Table& each : rules.house.tables) each.is_off = each.is_off && each.name != name;
    Campaign campaign = view.known();
    // The true dice would tell him what is to come.
    campaign.seed = ~campaign.seed;
    campaign.rules = Shared(std::move(rules));
    campaign.house.queue.clear();
    Events events;
    try {
        carry_out(campaign, RollHouseTable{name}, events);
        house::take_defaults(campaign, events);
    } catch (const Refusal&) {
        return {{Paragraph{"There is nothing to try it on yet."}}};
    }
    Document told = narrate(known_to(view.viewer(), events), Names(view));
    if (told.blocks.empty()) told.say("Nothing, this time.");
    for (Block& block : told.blocks) {
        auto* item = std::get_if<Item>(&block);
        if (item == nullptr || item->clauses.size() <= most_lines / 4) continue;
        const std::size_t more = item->clauses.size() - most_lines / 4;
        item->clauses.resize(most_lines / 4);
        item->clauses.push_back(fmt::format("and {} more", more));
    }
    const std::size_t lines = told.blocks.size();
    if (lines <= most_lines) return told;
    told.blocks.resize(most_lines);
    told.say(fmt::format("And {} more.", lines - most_lines));
    return told;
}

TemplateContext reading_back(const PageRequest& request, const house::Edited& edited, bool is_counter) {
    const std::size_t faults = edited.controls.faults().size();
    TemplateContext card{
        {"name", edited.name},
        {"faults", faults == 0 ? "" : counted(std::ssize(edited.controls.faults()), "thing")}};
    if (is_counter) {
        card.set("card", report_html({{Paragraph{house::counter_words(*edited.book.counter(edited.name))}}}));
        return card;
    }
    Rules rules = *request.known().rules;
    rules.house = edited.book;
    const house::Table& table = edited.book.tables[edited.place];
    Document words = house_card(table, rules);
    for (std::string& caution : house::cautions_about(table, rules)) words.warn(std::move(caution));
    card.set("card", report_html(words));
    card.set("trial_title", table.when == house::Moment::after_battle
                                ? "What it would have done after your last battle"
                                : "What it would do now");
    if (faults == 0) card.set("trial", report_html(trial_of_table(request.view(), rules, table.name)));
    return card;
}

}  // namespace

Response house_editor_page(PageRequest& request) {
    const bool is_counter = request.query.holds("of", "counter");
    const std::string was = request.query.text("name");
    Form form(request, "house add", {{"editor", is_counter ? "counter" : "table"}, {"replacing", was}});
    const house::Edited edited =
        edited_by(request.known(), is_counter, was, form.came_back() ? request.submitted->typed : Fields{});
    // They are marked where they are.
    if (form.came_back() && !edited.controls.faults().empty() && request.submitted->status == Status::refused)
        request.submitted->shown = true;
    TemplateContext page = reading_back(request, edited, is_counter);
    const std::string title =
        fmt::format("{} a {}", was.empty() ? "Make" : "Change", is_counter ? "counter" : "table");
    page.set("title", title);
    // Undo here would seem to be of the form, and would take back a move of the campaign.
    request.undo_within_page = "";
    request.way_out = {"rules?section=house", "Back to your tables"};
    page.set("form", form.then("rules?section=house")
                         .markup(web_template("house_first", {}) + edited.controls.html())
                         .finish(web_template("house_save", {})));
    return framed(request, "rules", title, web_template("house_editor", page));
}

Fields with_edited_tables(const Seat& seat, Fields form) {
    if (form.text("editor").empty() || !seat.umpire) return form;
    const bool is_counter = form.holds("editor", "counter");
    const house::Edited edited = seat.session().reading([&](const Archive& archive) {
        return edited_by(archive.view().known(), is_counter, form.text("replacing"), form);
    });
    if (!edited.controls.faults().empty()) throw Failure(edited.controls.faults().front());
    house::Book made = house::all_needed_by(edited.book, is_counter ? "" : edited.name);
    // What it only refers to stays as it is.
    std::erase_if(made.tables, [&](const house::Table& each) { return each.name != edited.name; });
    if (is_counter) made.counters = {*edited.book.counter(edited.name)};
    return {{"tables-text", house::book_as_toml(made)},
            {"replacing", form.text("replacing")},
            {"stamp", form.text("stamp")}};
}

}  // namespace adjutant
