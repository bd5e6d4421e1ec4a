#include "app/pages/abridged.hpp"
#include "app/pages/actions.hpp"
#include "app/pages/club_panels.hpp"
#include "app/pages/corps_forms.hpp"
#include "app/pages/house_panels.hpp"
#include "app/pages/letter_form.hpp"
#include "app/pages/map_panel.hpp"
#include "app/pages/marchers.hpp"
#include "app/pages/orders.hpp"
#include "app/pages/pages.hpp"
#include "app/pages/parts.hpp"
#include "app/pages/questions.hpp"
#include "app/pages/today/panels.hpp"
#include "app/reports/house_report.hpp"
#include "app/reports/victory_report.hpp"
#include "base/english.hpp"
#include "campaign/house/play.hpp"
#include "campaign/parts.hpp"
#include "formats/names/own_words.hpp"

namespace adjutant {
namespace {

constexpr int words_of_preview = 130;

std::string both_sides_play_form(PageRequest& request) {
    if (!request.known().map || request.seat.viewer.side) return "";
    return folded_away("Let the program play both sides",
                       Form(request, "play")
                           .then("today")
                           .add({.kind = Field::stepper,
                                 .name = "days",
                                 .label = "Days"_own,
                                 .value = "1",
                                 .hint = "It fights the battles too. Each day can be undone."_own,
                                 .least = 1,
                                 .most = 100})
                           .button("Play"));
}

// All that stands beside the map while no corps is being given its orders.
void add_days_business(TemplateContext& page, PageRequest& request, const Outlook& outlook) {
    const auto recent =
        request.session->reading([](const Archive& archive) { return recent_days(archive, 2); });
    page.set("questions", open_questions(request, recent));
    page.set("attention", matters_html(request, outlook));
    page.set("news", news_html(request, recent));
    page.set("post", dispatches_panel(request));
    page.set("victory", as_html(victory_report(request.view())));
    page.set("folds", on_demand_forms(request) + daily_forms(request) +
                          (is_string_of_battles(request.known())
                               ? ""
                               : folded_away("Paste a sheet of orders",
                                             letter_form(request, "A line for each corps"_own))) +
                          both_sides_play_form(request));
}

// Battles and warnings first, since they are what the user might yet want to avoid.
void add_days_preview(TemplateContext& page, const Reply& reply) {
    Document grave;
    Document rest;
    for (const Battle& battle : reply.after->known().battles) {
        if (battle.is_open()) page.add("battles", {{"battle", battle_title(battle.name)}});
    }
    const Document report = reply.document.without(Part::title).without(Part::aside);
    for (const Block& block : report.blocks) {
        const auto* item = std::get_if<Item>(&block);
        const auto* paragraph = std::get_if<Paragraph>(&block);
        ((item != nullptr && item->warning) || (paragraph != nullptr && paragraph->warning) ? grave : rest)
            .add(block);
    }
    int words = words_of_preview;
    page.set("warnings", abridged_html(grave, words));
    page.set("preview", abridged_html(rest, words));
}

}  // namespace

Response today_page(PageRequest& request) {
    if (const auto address = march_to_be_seen(request)) return redirect_to(*address);
    const Campaign& known = request.known();
    const Outlook outlook = look_ahead(request.view(), ration_horizon(*known.rules));
    const std::string asked = request.query.text("corps");
    const Formation* chosen = asked.empty() ? nullptr : &formation_asked_for(request.view(), asked);
    const OrdersPanel orders = chosen != nullptr ? orders_panel(request, *chosen) : OrdersPanel{};
    const Battle* battle = known.first_open_battle();
    TemplateContext page{{"date", date_as_heading(known.date)},
                         {"calendar", known.rules->calendar.kept()},
                         {"string", is_string_of_battles(known)},
                         {"fought", !known.battles.empty()},
                         {"day", known.phase_day()},
                         {"umpire", request.seat.umpire},
                         {"over", known.decision.has_value()},
                         {"waits", battle != nullptr || house::is_anything_owed(known)},
                         {"orders", orders.html},
                         {"corps", corps_list_html(request.view(), outlook, chosen)},
                         {"counters", as_html(counters_for_today(request.view()))},
                         {"owed", owed_sheet(request)},
                         {"club", club_notice(request)}};
    page.set("round", round_of_orders(request.view()));
    if (battle != nullptr) {
        page.set("battle", battle_title(battle->name));
        page.set("battle_id", number_of(battle->id));
    }
    if (known.map) page.set("map", chosen != nullptr ? orders.map : map_to_choose_from(request));
    if (chosen == nullptr) {
        add_days_business(page, request, outlook);
    } else {
        request.way_out = {"today", "Back to today"_own};
    }
    return framed(request, "today", capitalised(long_date(known.date)), web_template("today", page));
}

Response end_of_day_page(PageRequest& request) {
    TemplateContext page{{"date", long_date(request.known().date)}, {"solo", request.seat.is_solo()}};
    try {
        add_days_preview(page, request.ask("advance", Arguments().add(arg::dry_run)));
        page.set("confirm", Form(request, "advance")
                                .then(is_umpiring_a_club(request) ? "players" : "today")
                                .button(is_string_of_battles(request.known()) ? "On to the next battle"
                                                                              : "End the day"_own,
                                        "main"));
        page.set("club", club_notice(request));
    } catch (const Failure& failure) {
        page.set("refusal", failure.what());
        page.set("remedies", actions_html(request, failure.actions));
    }
    if (!request.seat.is_solo()) {
        page.set("several",
                 folded_away("Let several days pass"_own, Form(request, "advance", {{"several", "yes"}})
                                                              .then("today")
                                                              .add({.kind = Field::stepper,
                                                                    .name = "days",
                                                                    .label = "Days"_own,
                                                                    .value = "2",
                                                                    .hint = "It stops early at a battle.",
                                                                    .least = 1,
                                                                    .most = 365})
                                                              .button("Let them pass")) +
                     (request.known().rules->calendar.kept()
                          ? folded_away("Go on to a date", Form(request, "advance", {{"until", "yes"}})
                                                               .then("today")
                                                               .add({.name = "to",
                                                                     .label = "The date",
                                                                     .hint = "It stops early at a battle."})
                                                               .button("Go on to it"))
                          : ""));
    }
    return framed(request, "today", "End the day"_own, web_template("end_day", page));
}

}  // namespace adjutant
