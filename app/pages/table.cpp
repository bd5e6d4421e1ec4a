#include <fmt/core.h>

#include "app/pages/battle.hpp"
#include "app/pages/house_panels.hpp"
#include "app/pages/pages.hpp"
#include "app/pages/parts.hpp"
#include "app/pages/photographs.hpp"
#include "app/pages/table_forms.hpp"
#include "app/pictures/livery.hpp"
#include "app/reports/photographs.hpp"
#include "app/reports/table_reports.hpp"
#include "app/words/phrases.hpp"
#include "battle/fight/commander.hpp"
#include "campaign/battles/at_table.hpp"
#include "campaign/battles/result.hpp"

namespace adjutant {
namespace {

TemplateContext brigade_tile(const TableScene& scene, int who) {
    const Combatant& brigade = scene.table.brigades[who];
    const bool chips = scene.rules.morale.system == MoraleSystem::stollen;
    const int turn = scene.table.turn;
    return {{"address", scene.address(who)},
            {"brigade", scene.request.known().brigade(brigade.id).name},
            {"in_full", scene.telling.name(brigade.id)},
            {"arm", name_of(brigade.troops.arm)},
            {"class", name_of(brigade.troops.troop_class)},
            {"token", brigade.troops.casualties()},
            {"unhurt", brigade.troops.casualties() == 0},
            {"chip", chips ? colour_of(brigade.nerve.chip_shown()) : name_of(brigade.troops.state)},
            {"state", chips ? chip_words(brigade.nerve.chip_shown()) : state_words(brigade.troops.state)},
            {"plight", brigade.left_table               ? "gone"
                       : gives_an_action(brigade, turn) ? ""
                                                        : morale_words(brigade)},
            {"remarks", remarks_on(brigade, turn, scene.rules)},
            {"away", !brigade.on_table(turn)},
            {"owes", test_owed_by(scene.table, who).has_value()}};
}

// With more than these on the table, a corps is folded into a list until it is drawn or tapped.
constexpr int brigades_at_a_glance = 12;

TemplateContext corps_at_table(const TableScene& scene, const SetupCorps& corps, bool is_up) {
    const Formation& formation = scene.request.known().formation(corps.id);
    const bool is_late = corps.arrives > scene.table.turn;
    TemplateContext group{{"name", formation.name},
                          {"commander", formation.commander},
                          {"colours", livery_class(scene.request.known(), formation)},
                          {"is_up", is_up},
                          {"folds", scene.table.size() > brigades_at_a_glance},
                          {"late", is_late ? fmt::format("Arrives on turn {}", corps.arrives) : ""}};
    for (const SetupBrigade& each : corps.brigades)
        group.add("tiles", brigade_tile(scene, *scene.table.find(each.id)));
    group.set("in_brief", web_template("corps_in_brief", group));
    return group;
}

void add_sides(TemplateContext& page, const TableScene& scene, FormationId up) {
    const Campaign& known = scene.request.known();
    const Setup setup = setup_of(known, scene.battle);
    for (const Role role : every<Role>()) {
        TemplateContext side = side_heading(known, side_in(role, scene.battle));
        side.set("flag", side_flag(scene.request, side_in(role, scene.battle)));
        for (const SetupCorps& corps : setup.corps) {
            if (corps.role == role) side.add("corps", corps_at_table(scene, corps, corps.id == up));
        }
        page.add("sides", std::move(side));
    }
}

// With no brigade in hand, even if one owes a test.
std::string whole_table(const TableScene& scene) { return scene.address() + "&brigade=0"; }

// Gives the corps that is up, if he has drawn one.
FormationId add_draw(TemplateContext& page, const TableScene& scene, const std::vector<DrawnCorps>& order) {
    const Campaign& known = scene.request.known();
    const int count = static_cast<int>(order.size());
    const int drawn = std::min(scene.drawn, count);
    if (drawn < count) {
        TableScene next = scene;
        next.drawn = drawn + 1;
        page.set("draw_next", whole_table(next));
    }
    if (drawn <= 0) return {};
    const DrawnCorps& up = order[drawn - 1];
    const Formation& formation = known.formation(up.id);
    TemplateContext card = side_heading(known, formation.side);
    card.set("colours", livery_class(known, formation));
    card.set("name", label_of(known, formation));
    card.set("commander", formation.commander);
    card.set("actions", actions_words(up, known));
    card.set("place", fmt::format("{} of {}", drawn, count));
    page.add("up", std::move(card));
    return up.id;
}

// The one that he tapped, which is none for 0; or else the rout that is spreading, or the next that owes a
// test.
std::optional<int> brigade_in_hand(const TableScene& scene) {
    if (const auto tapped = scene.request.query.number("brigade"))
        return scene.table.find(BrigadeId{*tapped});
    if (const auto routed = scene.table.chain.awaiting_friends()) return routed;
    const auto owed = tests_owed(scene.table);
    return owed.empty() ? std::nullopt : std::optional(owed.front().who);
}

bool is_anything_owed(const TableScene& scene) {
    return !tests_owed(scene.table).empty() || !scene.table.chain.is_over();
}

// Each fold and each picture is one more thing to tap, so where there are several they share a fold.
std::string tables_and_photographs(const TableScene& scene) {
    PageRequest& request = scene.request;
    const std::string house = at_table_house_forms(request, scene.battle.id, {}, scene.address());
    std::string photographs = battle_photographs(request, scene.battle.id, scene.table.turn);
    const Photographs taken = request.session->reading([&](const Archive& archive) {
        return photographs_of(archive, PictureOf::battle, number_of(scene.battle.id));
    });
    if (house.empty() && taken.empty()) return photographs;
    return web_template(
        "table_extras",
        {{"house", house}, {"photographs", photographs}, {"open", request.submitted.has_value()}});
}

std::string end_turn_form(const TableScene& scene, bool is_drawing) {
    const bool owed = is_anything_owed(scene);
    return Form(scene.request, "table end-turn",
                {{"battle", reference_to(scene.battle.id)}, {"waive", owed ? "yes" : ""}})
        .then(scene.address())
        .button(owed ? "Waive, and end the turn" : "End the turn", owed || is_drawing ? "plain" : "main");
}

}  // namespace

Response table_page(PageRequest& request) {
    const Campaign& known = request.known();
    const BattleRecord record = battle_asked_for(request);
    if (record.stage != BattleStage::open) return redirect_to(address_of("battle", number_of(record.id)));
    const Battle& battle = known.battle(record.id);
    const BattleRules& rules = known.rules->battle;
    TableScene scene{request, battle, rules, table_of(known, battle),
                     table_names(known, battle, Names(request.view()))};
    if (request.query.number("turn") == scene.table.turn)
        scene.drawn = std::max(0, request.query.number("drawn").value_or(0));
    const bool night = is_nightfall(scene.table, rules);
    const auto owed = tests_owed(scene.table).size();
    TemplateContext page{{"id", number_of(battle.id)},
                         {"battle", battle_title(battle.name)},
                         {"turn", capitalised(turn_words(scene.table, rules))},
                         {"owed", owed == 0 ? "" : counted(static_cast<int>(owed), "test") + " owed"},
                         {"night", night}};
    if (const auto routed = scene.table.chain.awaiting_friends()) {
        page.set("routed", scene.telling.name(scene.table.brigades[*routed].id));
    } else {
        page.set("is_settled", !is_anything_owed(scene));
    }
    const auto chosen = brigade_in_hand(scene);
    const auto order = draw_of_commanders(known, battle);
    const bool is_drawing = scene.drawn > 0 && scene.drawn < std::ssize(order);
    page.set("drawing", is_drawing);
    add_sides(page, scene, add_draw(page, scene, order));
    if (chosen) {
        TemplateContext hand = brigade_tile(scene, *chosen);
        const bool spreads = scene.table.chain.awaiting_friends() == chosen;
        hand.set("friends", spreads ? friends_form(scene, *chosen) : "");
        hand.set("deeds", spreads
                              ? ""
                              : brigade_deeds(scene, *chosen) +
                                    at_table_house_forms(request, battle.id, scene.table.brigades[*chosen].id,
                                                         scene.address()));
        page.set("put_down", whole_table(scene));
        page.add("hand", std::move(hand));
    }
    page.set("owed_sheet", owed_sheet(request));
    if (!chosen) page.set("extras", tables_and_photographs(scene));
    if (!night) page.set("end_turn", end_turn_form(scene, is_drawing));
    request.way_out = {address_of("battle", number_of(battle.id)), "Leave the table"};
    return framed(request, "battles", "At the table", web_template("table", page));
}

}  // namespace adjutant
