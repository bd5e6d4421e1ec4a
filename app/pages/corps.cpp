#include <fmt/core.h>

#include <utility>

#include "app/pages/actions.hpp"
#include "app/pages/assault_forms.hpp"
#include "app/pages/corps_battles.hpp"
#include "app/pages/corps_forms.hpp"
#include "app/pages/house_panels.hpp"
#include "app/pages/pages.hpp"
#include "app/pages/parts.hpp"
#include "app/pages/photographs.hpp"
#include "app/pages/strength_chart.hpp"
#include "app/pictures/livery.hpp"
#include "app/reports/club_reports.hpp"
#include "app/reports/house_report.hpp"
#include "app/reports/photographs.hpp"
#include "app/reports/reinforcements.hpp"
#include "app/reports/status.hpp"
#include "app/reports/stock_book.hpp"
#include "app/words/phrases.hpp"
#include "app/words/small_war_words.hpp"
#include "app/words/strength_words.hpp"
#include "base/text.hpp"
#include "campaign/casualties.hpp"
#include "campaign/consolidation.hpp"
#include "campaign/parts.hpp"
#include "formats/names/own_words.hpp"

namespace adjutant {
namespace {

void add_brigades(TemplateContext& context, const Formation& formation, const View& view) {
    const Rules& rules = *view.known().rules;
    const bool exact = rules.counted_in != Counting::tenths;
    context.set("exact", exact);
    context.set("has_tokens", has_tokens(rules));
    const Brigade* previous = nullptr;
    for (const auto& brigade : formation.brigades) {
        context.add("brigades",
                    {{"brigade", brigade.name},
                     {"brigade_id", number_of(brigade.id)},
                     {"division", division_heading(brigade, std::exchange(previous, &brigade))},
                     {"own", joined(own_details(with_counters(view, brigade)), ", ")},
                     {"arm", name_of(brigade.arm)},
                     {"class", name_of(brigade.troop_class)},
                     {"present", exact ? "" : with_commas(brigade.men())},
                     {"guns", brigade.full_guns > 0 ? counted(brigade.guns(), "gun") : ""},
                     {"condition", condition_of(brigade) == "steady" ? "" : condition_of(brigade)},
                     {"token", token_html(brigade, rules)}});
    }
}

std::string stock_book_html(std::vector<StockEntry> book, Side side) {
    std::erase_if(book, [&](const StockEntry& entry) { return entry.side != side; });
    return folded_away("Where the stock went this week", book.empty() ? "" : as_html(stock_report(book), 2));
}

Response every_corps_page(PageRequest& request) {
    const View& view = request.view();
    const Outlook outlook = look_ahead(view, ration_horizon(*request.known().rules));
    const auto book = request.session->reading(
        [](const Archive& archive) { return stock_book(archive, days_in_stock_book); });
    TemplateContext page{{"key", token_key_html(*request.known().rules)}};
    for (const Side side : both_sides) {
        if (!view.shows(side)) continue;
        TemplateContext army = side_heading(request.known(), side);
        army.set("flag", side_flag(request, side));
        for (const Formation* formation : own_formations(view, side)) {
            TemplateContext card = corps_line(view, *formation, outlook);
            card.set("colours", livery_class(view.known(), *formation));
            add_brigades(card, *formation, view);
            army.add("corps", std::move(card));
        }
        if (keeps_supply(request.known())) {
            army.set("has_depots", true);
            army.set("depots", as_html(depots_report(view, side)));
            army.set("forms", stock_book_html(book, side) + depot_forms(request, side));
        }
        army.set("new_corps", side_forms(request, side));
        page.add("sides", std::move(army));
    }
    page.set("allies", as_html(allies_report(view)));
    if (view.side()) page.set("enemy", as_html(enemy_report(view)));
    if (std::ranges::any_of(could_consolidate(request.known()),
                            [&](FormationId id) { return view.commands(request.known().formation(id)); }))
        page.set("consolidate",
                 Form(request, "consolidate", {{"all", "yes"}}).button("Consolidate every corps"_own));
    return framed(request, "corps", "Corps(pl)"_own, web_template("every_corps", page));
}

Field receiver_field(const Formation& formation, BrigadeId chosen) {
    Options receivers{{"", "The one with the most"}};
    for (const auto& brigade : formation.brigades) {
        if (brigade.arm == Arm::infantry && !brigade.captured)
            receivers.push_back({reference_to(brigade.id), brigade.name});
    }
    return {Field::menu, "into", "The brigade that takes them"_own, reference_to(chosen), receivers};
}

// The choice and the button are one form, so the brigade that it shows is the one that takes them.
std::string consolidation_html(PageRequest& request, const Formation& formation) {
    const Rules& rules = *request.known().rules;
    Form form(request, "consolidate", {{"corps", reference_to(formation.id)}});
    const std::string shown =
        form.came_back() ? request.submitted->typed.text("into") : "#" + request.query.text("into");
    const auto receiver = std::ranges::find(formation.brigades, shown,
                                            [](const Brigade& each) { return reference_to(each.id); });
    const BrigadeId into = receiver == formation.brigades.end() ? BrigadeId{} : receiver->id;
    TemplateContext part;
    try {
        const Done done = try_consolidation(request.view(), formation.id, into);
        for (const auto& event : done.events) {
            if (event.kind != EventKind::consolidated) continue;
            part.add("moves", {{"brigade", done.names.of(event.brigade)},
                               {"before", token_html(done.before.known().brigade(event.brigade), rules)},
                               {"after", token_html(done.after.known().brigade(event.brigade), rules)}});
        }
    } catch (const Failure& failure) {
        part.set("refusal", failure.what());
        if (into == BrigadeId{})
            return web_template("consolidation", part) + actions_html(request, failure.actions);
    }
    if (replaceable_loss(formation, rules) == 0) return web_template("consolidation", part);
    return form.then(address_of("corps", number_of(formation.id)))
        .markup(web_template("consolidation", part))
        .add(receiver_field(formation, into))
        .finish(web_template("consolidation_buttons", {}));
}

// The report's sentences, and its table as leaves of a calendar.
void add_calendar(TemplateContext& page, const View& view, const Formation& formation,
                  const Outlook& outlook) {
    if (!outlook.contains(formation.id) || !has_replacements(view.known())) return;
    Document words = reinforcements_report(view, outlook, {formation.id});
    std::erase_if(words.blocks, [](const Block& block) { return !std::holds_alternative<Paragraph>(block); });
    page.set("reinforcements", report_html(words));
    for (const Replacement& replacement : outlook.at(formation.id).replacements) {
        Brigade after = view.known().brigade(replacement.brigade);
        after.lost = after.counted_in == Counting::tenths ? replacement.casualties : replacement.lost_after;
        page.add("nights",
                 {{"weekday", calendar_in_use().has_turns() ? "" : weekday(replacement.date).substr(0, 3)},
                  {"date", day_and_month(replacement.date)},
                  {"brigade", after.name},
                  {"strength", heads_words(after.heads(), after.counted_in)}});
    }
}

}  // namespace

Response corps_page(PageRequest& request) {
    if (request.query.text("id").empty()) return every_corps_page(request);
    const View& view = request.view();
    const Campaign& known = request.known();
    const Formation& formation = formation_asked_for(view, request.query.text("id"));
    const Outlook outlook = look_ahead(view);
    TemplateContext page = corps_line(view, formation, outlook);
    page.values.merge(side_heading(known, formation.side).values);
    page.set("quality", name_of(formation.quality));
    page.set("army", formation.is_detachment() ? "detached from " + known.formation(formation.parent).name
                                               : formation.army);
    page.set("key", token_key_html(*request.known().rules));
    add_brigades(page, formation, view);
    add_calendar(page, view, formation, outlook);
    page.set("keeps_supply", keeps_supply(known));
    if (allows_consolidation(known)) page.set("consolidation", consolidation_html(request, formation));
    page.set("chart", request.session->reading(
                          [&](const Archive& archive) { return strength_chart(archive, formation); }));
    page.set("kind", capitalised(joined(kind_words(formation, *known.rules), "; ")));
    page.set("assault", assault_forms(request, formation));
    page.set("garrison", garrison_offer(request, formation));
    page.set("battles", request.session->reading(
                            [&](const Archive& archive) { return battles_of_corps(archive, formation); }));
    page.set("portrait", id_of(request.session->reading(
                             [&](const Archive& archive) { return portrait_of(archive, formation); })));
    page.set(
        "flag",
        id_of(request.session->reading([&](const Archive& archive) { return flag_of(archive, formation); })));
    page.set("photographs", corps_photographs(request, formation));
    page.set("owed", owed_sheet(request));
    page.set("house", corps_house_panel(request, formation));
    page.set("dispositions", corps_dispositions(request, formation));
    page.set("corrections", folded_away(request.seat.umpire ? "The umpire's corrections" : "Other changes",
                                        corps_corrections(request, formation)));
    return framed(request, "corps", label_of(known, formation), web_template("corps", page));
}

}  // namespace adjutant
