#include "app/pages/table_forms.hpp"

#include <fmt/core.h>

#include "app/pages/dice_pad.hpp"
#include "app/pages/requests/form_calls.hpp"
#include "app/reports/table_reports.hpp"
#include "app/verbs/table_arguments.hpp"
#include "app/words/phrases.hpp"
#include "app/words/strength_words.hpp"
#include "battle/steps.hpp"
#include "campaign/battles/at_table.hpp"
#include "formats/names/own_words.hpp"

namespace adjutant {
namespace {

Field nearness(const std::string& name, const std::string& label, const std::string& closest, int close,
               int furthest) {
    const std::string within = std::to_string(furthest);
    return {Field::menu,
            name,
            label,
            within,
            {{std::to_string(close), closest}, {within, "Within " + within + "″"}, {"", "Neither"}}};
}

std::vector<Field> situation_fields(const BattleRules& rules, TestFor why) {
    const MoraleDistances& inches = rules.morale.distances;
    std::vector<Field> fields;
    Options ticks;
    if (is_1813(rules.morale.system)) {
        fields = {
            nearness("general", "A general", "In contact", inches.general_in_contact, inches.no_general),
            nearness("support", "A supporting brigade"_own, fmt::format("Within {}″", inches.support),
                     inches.support, inches.no_support)};
        ticks = {{"cover", "In a garrison or woods"},
                 {fmt::format("enemy={}", inches.far_from_enemy),
                  fmt::format("Enemy {}″ or more away", inches.far_from_enemy)},
                 {"rout-nearby", fmt::format("A friend in rout within {}″", inches.rout)},
                 {"routed-through", "Routed through"}};
    }
    for (const auto& modifier : rules.house_modifiers)
        ticks.push_back({"modifier=" + modifier.name, modifier.name});
    if (!ticks.empty())
        fields.push_back({Field::ticks, "choice:applies", "What else applies",
                          why == TestFor::rout_nearby ? "rout-nearby" : "", ticks});
    return fields;
}

std::string loss_forms(const TableScene& scene, int who) {
    const auto loss = [&](const std::string& of, const std::string& label) {
        Fields about = scene.about("brigade", who);
        about.pairs.emplace_back(of, "1");
        return Form(scene.request, "table hit", about).then(scene.address(who)).button(label);
    };
    const Troops& troops = scene.table.brigades[who].troops;
    const int tenth = troops.strength().tenth();
    std::string html;
    if (troops.counted_in == Counting::tenths) {
        html = loss("casualties", "Take a casualty");
    } else if (tenth > 1) {
        html = loss("casualties", "Take a casualty: " + heads_words(tenth, troops.counted_in));
    }
    if (troops.figures > 0) html += loss("figures", "Lose a figure"_own);
    if (troops.counted_in == Counting::men) {
        html += Form(scene.request, "table hit", scene.about("brigade", who))
                    .then(scene.address(who))
                    .add({.name = "men", .label = "Men lost"})
                    .button("Note them");
    }
    return "<div class=\"inline\">" + html + "</div>";
}

std::string ruling_forms(const TableScene& scene, int who) {
    const Fields about = scene.about("brigade", who);
    const bool chips = scene.rules.morale.system == MoraleSystem::stollen;
    std::string html = Form(scene.request, "table set", about)
                           .then(scene.address())
                           .add({Field::menu, "state", "Its state", "",
                                 chips ? options_of<Chip>() : options_of<MoraleState>()})
                           .button("Make it so");
    if (test_owed_by(scene.table, who))
        html += Form(scene.request, "table waive", about).then(scene.address()).button("Let it off the test");
    html += Form(scene.request, "table leave", about).then(scene.address()).button("It has left the table");
    return folded_away("Overrule", html);
}

std::string test_form(const TableScene& scene, int who) {
    const Combatant& brigade = scene.table.brigades[who];
    const bool generals_rally = may_be_rallied(brigade, scene.table.turn, scene.rules.morale.stollen);
    if (!generals_rally && !rolls_for_morale(brigade, scene.rules)) return "";
    const TestFor why = generals_rally ? TestFor::rally : reason_for_test(scene.table, who);
    Fields about = scene.about("brigade", who);
    about.pairs.emplace_back("for", name_of(why));
    RollingForm form(scene, "table test", about, situation_fields(scene.rules, why));
    const Surroundings situation =
        situation_given(arguments_from(verb_named("table test"), form.shown()), scene.rules);
    form.rehearse(TakeTest{brigade.id, why, situation});
    Document odds = test_odds_report(test_odds(brigade, why, situation, scene.rules),
                                     attempt_for(brigade, why, situation, scene.rules), scene.rules);
    // The score that he needs comes first.
    std::ranges::stable_partition(
        odds.blocks, [](const Block& block) { return std::holds_alternative<Paragraph>(block); });
    const std::string html = form.html(odds);
    const bool is_due = generals_rally || test_owed_by(scene.table, who);
    return is_due ? web_template("test_due", {{"why", reason_words(why)}, {"form", html}})
                  : folded_away("Test its morale", html);
}

}  // namespace

Fields TableScene::about(const std::string& role, int who) const {
    return {{"battle", reference_to(battle.id)}, {role, reference_to(table.brigades[who].id)}};
}

std::string TableScene::address(std::optional<int> who) const {
    Fields query{{"id", std::to_string(number_of(battle.id))}};
    if (drawn > 0) {
        query.pairs.insert(query.pairs.end(),
                           {{"turn", std::to_string(table.turn)}, {"drawn", std::to_string(drawn)}});
    }
    if (who) query.pairs.emplace_back("brigade", std::to_string(number_of(table.brigades[*who].id)));
    return address_of("table", query);
}

std::string friends_form(const TableScene& scene, int routed) {
    const Campaign& known = scene.request.known();
    Options friends;
    Options of_other_corps;
    for (int who = 0; who < scene.table.size(); ++who) {
        const BrigadeId id = scene.table.brigades[who].id;
        if (!feels_rout_of(scene.table, who, routed)) continue;
        const bool is_of_its_corps =
            known.formation_of(id).id == known.formation_of(scene.table.brigades[routed].id).id;
        (is_of_its_corps ? friends : of_other_corps).push_back({reference_to(id), scene.telling.name(id)});
    }
    if (friends.empty()) std::swap(friends, of_other_corps);
    const Fields battle{{"battle", reference_to(scene.battle.id)}};
    Fields nobody = battle;
    nobody.pairs.emplace_back("friends", "nobody");
    Form form(scene.request, "table near", battle);
    form.then(scene.address())
        .add({Field::ticks, "friends",
              fmt::format("Which friends are within {}″ of it?", scene.rules.morale.distances.rout), "",
              friends});
    if (!of_other_corps.empty()) {
        const std::string others = "Friends in other corps(pl)"_own;
        form.markup(folded_away(others, form.html_of({.kind = Field::ticks,
                                                      .name = "friends",
                                                      .label = others,
                                                      .options = of_other_corps,
                                                      .quiet = true})));
    }
    return form.button("These must test", "main") +
           Form(scene.request, "table near", nobody).then(scene.address()).button("Nobody is so near");
}

std::string brigade_deeds(const TableScene& scene, int who) {
    if (!scene.table.brigades[who].on_table(scene.table.turn)) return ruling_forms(scene, who);
    const std::string test = test_form(scene, who);
    const std::string others = fire_form(scene, who) + charge_form(scene, who) + ruling_forms(scene, who);
    if (!test_owed_by(scene.table, who)) return loss_forms(scene, who) + test + others;
    return test + loss_forms(scene, who) + folded_away("Something else", others);
}

}  // namespace adjutant
