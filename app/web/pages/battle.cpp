#include "app/web/pages/battle.hpp"

#include "app/reports/battle_setup.hpp"
#include "app/reports/map_picture.hpp"
#include "app/reports/narrative.hpp"
#include "app/reports/status.hpp"
#include "app/web/pages/pages.hpp"
#include "app/web/pages/parts.hpp"
#include "app/words/phrases.hpp"
#include "battle/lopsided.hpp"
#include "campaign/battles/result.hpp"

namespace adjutant {
namespace {

// Only when he asks, since it fights the battle many times.
// Fewer fights than the command line's, so that the page comes at once. It states its wider margin.
std::string forecast_html(Visit& visit, const Battle& battle) {
    Document forecast =
        visit.ask("battle forecast", {{{"battle", {reference_to(battle.id)}}, {"runs", {"1000"}}}}).document;
    forecast.blocks.erase(forecast.blocks.begin());
    return report_html(forecast);
}

std::string fight_forms(Visit& visit, const Battle& battle) {
    const auto fight = [&](bool quick, const std::string& label) {
        return Form(visit, "battle fight",
                    {{"battle", reference_to(battle.id)}, {"quick", quick ? "yes" : ""}})
            .then(address_of("battle", number_of(battle.id)))
            .button(label);
    };
    const bool lopsided =
        overwhelming_side(setup_of(visit.known(), battle), visit.known().rules->battle).has_value();
    return fight(false, "Fight it for me") +
           (lopsided ? fight(true, "It is lopsided: settle it by one roll") : "");
}

void add_open_battle(Filling& page, Visit& visit, const Battle& battle) {
    page.set("open", true);
    if (visit.known().map) page.set("plan", table_plan_svg(visit.view(), battle));
    if (!visit.query.text("forecast").empty()) page.set("forecast", forecast_html(visit, battle));
    if (!visit.seat.umpire) {
        Document forces = setup_report(visit.view(), battle);
        forces.blocks.erase(forces.blocks.begin());
        page.set("forces", as_html(forces));
        return;
    }
    page.set("fight", fight_forms(visit, battle));
    page.set("result", result_form(visit, battle));
    page.set("amendments", battle_amendments(visit, battle));
}

void add_past_battle(Filling& page, Visit& visit, const BattleRecord& record) {
    visit.session->read([&](const Archive& archive) {
        for (const auto& entry : archive.entries(record.last_result, record.last_result)) {
            Events events = entry.events;
            std::erase_if(events, [&](const Event& event) { return event.battle != record.id; });
            const Names names = archive.names();
            const auto fought = std::ranges::find(events, EventKind::battle_fought, &Event::kind);
            if (fought != events.end()) {
                page.set("replay", replay_html(*fought, names, visit.query.number("turn").value_or(0)));
                events.erase(fought);
            }
            page.set("story", as_html(narrate(events, names, Weight::news)));
        }
    });
}

}  // namespace

BattleRecord battle_asked_for(Visit& visit) {
    const auto battles = visit.session->reading([](const Archive& archive) { return archive.battles(); });
    if (visit.query.text("id").empty() && !battles.empty()) return battles.back();
    const auto found =
        std::ranges::find(battles, BattleId{visit.query.number("id").value_or(0)}, &BattleRecord::id);
    if (found == battles.end()) throw Failure("There is no such battle. Choose one on the Battles page.");
    return *found;
}

Response battle_page(Visit& visit) {
    const BattleRecord record = battle_asked_for(visit);
    const Campaign& known = visit.known();
    Filling page{{"id", number_of(record.id)},
                 {"name", record.name},
                 {"date", long_date(record.date)},
                 {"umpire", visit.seat.umpire},
                 {"standing", capitalised(battle_standing(known, record.stage, record.winner))}};
    const auto today = std::ranges::find(known.battles, record.id, &Battle::id);
    if (today != known.battles.end() && today->is_open()) {
        add_open_battle(page, visit, *today);
    } else {
        add_past_battle(page, visit, record);
    }
    if (visit.seat.umpire) {
        page.set("rename",
                 folded_away("Rename it", Form(visit, "battle rename", {{"battle", reference_to(record.id)}})
                                              .add({.name = "new-name", .label = "New name"})
                                              .button("Rename")));
    }
    return framed(visit, "battles", "The battle of " + record.name, web_template("battle", page));
}

Response set_up_page(Visit& visit) {
    const std::string battle = reference_to(battle_asked_for(visit).id);
    return {Status::ok, *visit.ask("battle export", {{{"battle", {battle}}, {"format", {"html"}}}}).contents};
}

}  // namespace adjutant
