// Who won and who was hurt: the one form that records a result, corrects it and mends it.
#include "app/pages/battle.hpp"
#include "app/pages/parts.hpp"
#include "app/reports/status.hpp"
#include "app/words/phrases.hpp"
#include "app/words/strength_words.hpp"
#include "base/text.hpp"
#include "campaign/battles/at_table.hpp"
#include "formats/names/own_words.hpp"

namespace adjutant {
namespace {

// In the order of Verdict.
Options verdicts_of(const Campaign& known, const Battle& battle) {
    Options verdicts;
    for (const Side side : {battle.attacker, enemy_of(battle.attacker)})
        verdicts.push_back({"winner=" + known.side_name(side), known.side_name(side) + " victory"});
    verdicts.insert(verdicts.end(), {{"draw", "Draw"}, {"continues", "It goes on tomorrow"_own}});
    return verdicts;
}

std::string holder_field(const std::string& objective) { return "choice:holder of " + in_quotes(objective); }

std::string holder_choice(const Campaign& known, const std::string& objective, Side side) {
    return "holds=" + objective + "=" + known.side_name(side);
}

// Disorder ends with the battle.
MoraleState state_at_nightfall(const Brigade& brigade) {
    return brigade.state == MoraleState::disordered ? MoraleState::steady : brigade.state;
}

// A token shows all that a brigade has ever lost. Men and figures are counted for this battle alone.
int not_counted_for(const Brigade& began) { return began.counted_in == Counting::tenths ? 0 : began.lost; }

// `brigade` has whatever was noted of it at the table.
TemplateContext result_row(Form& form, const Campaign& known, const Formation& formation,
                           const Brigade& brigade, const Fields& filled) {
    const std::string id = reference_to(brigade.id);
    const std::string lost = filled.text("casualties:" + id);
    const Brigade& began = known.brigade(brigade.id);
    const bool exact = brigade.counted_in != Counting::tenths;
    Options states;
    for (const auto& [parameter, state] : {std::pair{"steady=", MoraleState::steady},
                                           {"shaken=", MoraleState::shaken},
                                           {"routed=", MoraleState::rout}}) {
        states.push_back(
            {state == state_at_nightfall(brigade) ? "" : parameter + id, capitalised(state_words(state))});
    }
    states.push_back({"captured=" + id, "Captured"});
    const std::string whose = formation.name + ", " + brigade.name;
    const std::string stepper =
        form.html_of({.kind = Field::stepper,
                      .name = "casualties:" + id,
                      .label = whose + (exact ? ": " + unit_words(brigade.counted_in) + " lost in this battle"
                                              : ": token at nightfall"),
                      .value = lost.empty() ? std::to_string(brigade.lost - not_counted_for(began)) : lost,
                      .least = began.lost - not_counted_for(began),
                      .most = brigade.full() - not_counted_for(began),
                      .quiet = true});
    const std::string state = form.html_of({.kind = Field::radios,
                                            .name = "choice:" + id,
                                            .label = whose + ": state",
                                            .value = filled.text("choice:" + id),
                                            .options = states,
                                            .quiet = true});
    return {{"brigade", brigade.name},
            {"began", exact            ? heads_present_words(began)
                      : began.lost > 0 ? std::to_string(began.lost)
                                       : ""},
            {"stepper", stepper},
            {"state", state},
            {"open", (stepper + state).find("class=\"fault\"") != std::string::npos}};
}

TemplateContext side_of_result(Form& form, const Campaign& known, const Battle& battle, Side side,
                               const Fields& filled) {
    TemplateContext army = side_heading(known, side);
    for (const auto& formation : known.formations) {
        if (formation.side != side || battle.engagement(formation.id) == nullptr) continue;
        TemplateContext corps{{"name", with_commander(formation)}};
        const Brigade* previous = nullptr;
        for (const auto& brigade : formation.brigades) {
            if (!battle.fields(brigade)) continue;
            TemplateContext row =
                result_row(form, known, formation, as_it_stands(known, battle, brigade.id), filled);
            row.set("division", division_heading(brigade, std::exchange(previous, &brigade)));
            if (!row.values.at("open").empty()) corps.set("at_fault", true);
            corps.add("brigades", std::move(row));
        }
        army.add("corps", std::move(corps));
    }
    return army;
}

TemplateContext result_fields(Form& form, const Campaign& known, const Battle& battle, const Fields& filled) {
    const Counting unit = known.rules->counted_in;
    TemplateContext sheet{{"ending", ending_fields(form, known, battle, filled)},
                          {"unit", unit == Counting::tenths ? "" : unit_words(unit)},
                          {"in_men", unit == Counting::men}};
    for (const Side side : {battle.attacker, enemy_of(battle.attacker)})
        sheet.add("sides", side_of_result(form, known, battle, side, filled));
    return sheet;
}

// Every brigade on the field, with the loss that it had when any capture came.
std::vector<Brigade> brigades_after(const Campaign& known, const RecordResult& result) {
    const Battle& battle = known.battle(result.battle);
    std::vector<Brigade> brigades;
    for (const SetupCorps& corps : setup_of(known, battle).corps) {
        for (const SetupBrigade& each : corps.brigades) {
            Brigade& brigade = brigades.emplace_back(as_it_stands(known, battle, each.id));
            const auto named = std::ranges::find(result.outcome.brigades, each.id, &BrigadeOutcome::id);
            if (named == result.outcome.brigades.end()) continue;
            brigade.lost = named->lost;
            brigade.state = named->state;
            brigade.captured = named->captured;
        }
    }
    return brigades;
}

}  // namespace

std::string ending_fields(Form& form, const Campaign& known, const Battle& battle, const Fields& filled) {
    const auto menu = [&](const std::string& name, const std::string& label, const Options& options) {
        return form.html_of({Field::menu, name, label, filled.text(name), options});
    };
    TemplateContext ending;
    for (const BattleObjective& objective : battle.score.objectives) {
        Options holders{{"", "Neither"}};
        for (const Side side : both_sides)
            holders.push_back({holder_choice(known, objective.name, side), known.side_name(side)});
        ending.add("objectives", {{"field", menu(holder_field(objective.name), objective.name, holders)}});
    }
    ending.set("verdict", form.html_of({.kind = Field::radios,
                                        .name = "choice:verdict",
                                        .label = "Who won?",
                                        .value = filled.text("choice:verdict"),
                                        .options = verdicts_of(known, battle),
                                        .quiet = true}));
    Options margins = options_of<Margin>();
    margins.insert(margins.begin(), {"", "not given"});
    ending.set("margin", menu("margin", "The margin", margins));
    return web_template("ending", ending);
}

Fields fields_of_result(const Campaign& known, const RecordResult& result) {
    const Battle& battle = known.battle(result.battle);
    Fields fields{{"choice:verdict", verdicts_of(known, battle)[index_of(result.outcome.verdict)].value}};
    if (known.rules->counted_in != Counting::tenths) fields.pairs.emplace_back("losses", "today");
    for (const auto& [objective, holder] : result.score.objectives) {
        if (holder)
            fields.pairs.emplace_back(holder_field(objective), holder_choice(known, objective, *holder));
    }
    if (result.score.margin) fields.pairs.emplace_back("margin", name_of(*result.score.margin));
    for (const Brigade& brigade : brigades_after(known, result)) {
        const std::string id = reference_to(brigade.id);
        const char* state = brigade.state == MoraleState::rout     ? "routed="
                            : brigade.state == MoraleState::shaken ? "shaken="
                                                                   : "steady=";
        const bool is_unchanged =
            state_at_nightfall(brigade) == state_at_nightfall(as_it_stands(known, battle, brigade.id));
        fields.pairs.emplace_back("casualties:" + id,
                                  std::to_string(brigade.lost - not_counted_for(known.brigade(brigade.id))));
        fields.pairs.emplace_back("choice:" + id, brigade.captured ? "captured=" + id
                                                  : is_unchanged   ? ""
                                                                   : state + id);
    }
    return fields;
}

void add_result_fields(Form& form, const Campaign& known, const Battle& battle) {
    TemplateContext sheet = result_fields(form, known, battle, {});
    sheet.set("correcting", true);
    form.markup(web_template("result", sheet));
}

std::string result_form(PageRequest& request, const Battle& battle) {
    Form form(request, "battle result", {{"battle", reference_to(battle.id)}});
    const auto undone = undone_result(request, battle.id);
    const Fields filled = undone ? fields_of_result(request.known(), *undone) : Fields{};
    form.markup(web_template("result", result_fields(form, request.known(), battle, filled)));
    return form.then("today").button("Record the result", "main large");
}

}  // namespace adjutant
