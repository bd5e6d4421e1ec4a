#include "app/pages/battle.hpp"

#include <fmt/core.h>

#include "app/pages/forecast.hpp"
#include "app/pages/house_panels.hpp"
#include "app/pages/page_to_print.hpp"
#include "app/pages/pages.hpp"
#include "app/pages/parts.hpp"
#include "app/pages/photographs.hpp"
#include "app/pictures/map_picture.hpp"
#include "app/reports/battle_setup.hpp"
#include "app/reports/status.hpp"
#include "app/reports/table_reports.hpp"
#include "app/words/phrases.hpp"
#include "app/words/score_words.hpp"
#include "base/calendar_words.hpp"
#include "battle/lopsided.hpp"
#include "campaign/battles/result.hpp"
#include "campaign/house/play.hpp"

namespace adjutant {
namespace {

std::string fight_forms(PageRequest& request, const Battle& battle) {
    const auto fight = [&](bool quick, const std::string& label) {
        return Form(request, "battle fight",
                    {{"battle", reference_to(battle.id)}, {"quick", quick ? "yes" : ""}})
            .then(address_of("battle", number_of(battle.id)))
            .button(label);
    };
    const bool lopsided =
        overwhelming_side(setup_of(request.known(), battle), request.known().rules->battle).has_value();
    return fight(false, "Fight it for me") +
           (lopsided ? fight(true, "It is lopsided: settle it by one roll") : "");
}

TemplateContext side_engaged(const Campaign& known, const Battle& battle, Side side) {
    std::vector<std::string> corps;
    for (const auto& [id, arrives, withdrawn] : battle.engaged) {
        const Formation* formation = known.find_formation(id);
        if (formation != nullptr && formation->side == side && !withdrawn)
            corps.push_back(formation->name + (arrives > 1 ? fmt::format(" (turn {})", arrives) : ""));
    }
    TemplateContext line = side_heading(known, side);
    line.set("role", side == battle.attacker ? "attacking" : "defending");
    line.set("corps", joined(corps, ", "));
    return line;
}

void add_open_battle(TemplateContext& page, PageRequest& request, const Battle& battle) {
    page.set("open", true);
    page.set("has_folds", true);
    for (const Side side : {battle.attacker, enemy_of(battle.attacker)})
        page.add("sides", side_engaged(request.known(), battle, side));
    page.set("objectives", joined(objective_names(battle.score), ", "));
    if (battle.table)
        page.set("left_at", capitalised(turn_words(*battle.table, request.known().rules->battle)));
    if (request.known().map) page.set("plan", table_plan_svg(request.view(), battle));
    if (!request.query.text("forecast").empty()) page.set("forecast", forecast_html(request, battle));
    if (!request.seat.umpire) {
        page.set("forces", report_html(setup_report(request.view(), battle)));
        return;
    }
    // What is owed may change who takes the field.
    if (house::is_anything_owed(request.known())) return;
    page.set("changes", changes_before_printing(request, battle));
    page.set("fight", fight_forms(request, battle));
    page.set("result", result_form(request, battle));
    page.set("amendments", battle_amendments(request, battle));
}

std::string dates_of(const BattleRecord& record) {
    if (!record.dated.empty()) return record.dated;
    const std::string last = long_date(calendar_in_use().after(record.date, record.days - 1));
    return record.days == 1 ? last
                            : day_and_month(record.date) + (record.days == 2 ? " and " : " to ") + last;
}

}  // namespace

BattleRecord battle_asked_for(PageRequest& request) {
    const auto battles = request.session->reading([&](const Archive& archive) {
        return request.query.text("id").empty()
                   ? archive.latest_battles(1)
                   : archive.battles({BattleId{request.query.number("id").value_or(0)}});
    });
    if (battles.empty()) throw Failure("There is no such battle. Choose one on the Battles page.");
    return battles.back();
}

Response battle_page(PageRequest& request) {
    const BattleRecord record = battle_asked_for(request);
    const Campaign& known = request.known();
    const PastDays past = past_days(request, record);
    TemplateContext page{{"id", number_of(record.id)},       {"title", battle_title(record.name)},
                         {"date", dates_of(record)},         {"umpire", request.seat.umpire},
                         {"has_folds", request.seat.umpire}, {"past_days", past.html}};
    if (!past.ending_unseen) page.set("standing", capitalised(battle_standing(record)));
    page.set("owed", owed_sheet(request));
    if (!past.ending_unseen) page.set("house", battle_house_panel(request, record));
    const auto today = std::ranges::find(known.battles, record.id, &Battle::id);
    if (today != known.battles.end() && today->is_open()) {
        add_open_battle(page, request, *today);
    } else {
        page.set("set_up", past.has_set_up);
    }
    if (request.seat.umpire) {
        page.set("rename",
                 folded_away("Rename it",
                             Form(request, "battle rename", {{"battle", reference_to(record.id)}})
                                 .add({.name = "new-name",
                                       .label = "New name",
                                       .hint = "The diary keeps the name that it had at the time. To correct "
                                               "a slip there too, mend the day on which it was declared."})
                                 .button("Rename")));
    }
    page.set("photographs", battle_photographs(request, record.id));
    return framed(request, "battles", "The " + battle_title(record.name), web_template("battle", page));
}

Response set_up_page(PageRequest& request) {
    const BattleId id = battle_asked_for(request).id;
    const std::string battle = reference_to(id);
    Session session({.file = request.seat.file, .viewer = request.seat.viewer_name, .is_served = true});
    return page_to_print(
        *run_verb(verb_named("battle export"), {{{"battle", {battle}}, {"format", {"html"}}}}, session)
             .contents,
        address_of("battle", number_of(id)));
}

}  // namespace adjutant
