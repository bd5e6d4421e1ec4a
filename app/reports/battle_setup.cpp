#include "app/reports/battle_setup.hpp"

#include <utility>

#include <fmt/core.h>

#include "app/document/markup.hpp"
#include "app/document/template_context.hpp"
#include "app/pictures/livery.hpp"
#include "app/pictures/map_picture.hpp"
#include "app/reports/house_report.hpp"
#include "app/reports/morale_chart.hpp"
#include "app/reports/photographs.hpp"
#include "app/reports/status.hpp"
#include "app/words/phrases.hpp"
#include "app/words/score_words.hpp"
#include "app/words/strength_words.hpp"
#include "base/text.hpp"
#include "battle/morale.hpp"
#include "campaign/battles/at_table.hpp"
#include "campaign/battles/result.hpp"
#include "formats/names/own_words.hpp"

namespace adjutant {
namespace {

struct CorpsOnField {
    const Formation* formation = nullptr;
    std::string title;
    std::string arrival;
    std::vector<Brigade> brigades;
};

struct SideOnField {
    std::string name;
    std::string title;
    std::string strength;
    std::vector<CorpsOnField> corps;
};

// One that is on a road comes from the town at its far end.
Square origin_of(const Map& map, const Battle& battle, Square square) {
    if (!map.is_on_a_link(square)) return square;
    const auto road = map.places_of_link(square.row);
    return std::max(road.front(), road.back(), [&](Square one, Square other) {
        return map.distance(one, battle.centre) < map.distance(other, battle.centre);
    });
}

std::string arrival_words(const Campaign& campaign, const Battle& battle, const Formation& formation,
                          int turn) {
    const std::string arrives = fmt::format("arrives on turn {}", turn);
    if (!campaign.map) return turn > 1 ? arrives : "starts on the table";
    const std::string square = campaign.map->reference(formation.square);
    const bool is_whole_table = campaign.rules->field.reach == 0;
    if (is_whole_table && formation.square != battle.centre)
        return arrives + " from " +
               campaign.map->reference(origin_of(*campaign.map, battle, formation.square));
    if (turn > 1) return is_whole_table ? arrives : arrives + " from " + square;
    return (campaign.map->has_links() ? "starts at " : "starts in ") + square;
}

SideOnField side_on_field(const View& view, const Battle& battle, Role role) {
    const Campaign& campaign = view.known();
    SideOnField side{campaign.side_name(side_in(role, battle))};
    long long heads = 0;
    long long guns = 0;
    for (const auto& setup : setup_of(campaign, battle).corps) {
        if (setup.role != role) continue;
        const Formation& formation = campaign.formation(setup.id);
        CorpsOnField corps{&formation, with_commander(formation),
                           arrival_words(campaign, battle, formation, setup.arrives)};
        for (const auto& brigade : formation.brigades) {
            if (!battle.fields(brigade)) continue;
            corps.brigades.push_back(as_it_begins(with_counters(view, brigade), campaign.rules->battle));
            heads += brigade.heads();
            guns += brigade.guns();
        }
        side.corps.push_back(std::move(corps));
    }
    side.title = fmt::format("{}, {}", side.name, role == Role::attacker ? "attacking" : "defending");
    side.strength =
        heads_words(heads, campaign.rules->counted_in) + (guns > 0 ? ", " + counted(guns, "gun") : "");
    return side;
}

std::string title_of(const Battle& battle) {
    return capitalised(battle_title(battle.name)) +
           (battle.day > 1 ? fmt::format(", day {}", battle.day) : "");
}

std::string date_of(const Battle& battle, const std::string& by_the_calendar) {
    return battle.dated.empty() ? by_the_calendar : battle.dated;
}

std::string grades_of(const Brigade& brigade) {
    return fmt::format("{}/{}", name_of(brigade.firing), name_of(brigade.skirmish));
}

// Which of our columns mean anything under the umpire's rules.
struct Columns {
    explicit Columns(const Rules& rules)
        : unit(rules.counted_in),
          exact(unit != Counting::tenths),
          morale(rules.battle.morale.system != MoraleSystem::none),
          token(morale || !exact) {}

    std::string key() const {
        std::vector<std::string> sentences;
        if (exact)
            sentences.push_back("Lost is the " + unit_words(unit) + " that it has lost before today."_own);
        if (token)
            sentences.emplace_back(exact ? "Token is that, in tenths."
                                         : "Token is the casualties that it brings.");
        if (morale)
            sentences.emplace_back(
                "Morale is its modifier for class, token and state as it starts. F/S is its firing and "
                "skirmish grades.");
        return joined(sentences, " ");
    }

    Counting unit;
    bool exact;
    bool morale;
    bool token;
};

// Empty if the umpire does not count figures.
std::string figures_to_put_out(const Brigade& brigade) {
    if (brigade.figures == 0) return "";
    const int present = brigade.figures - brigade.strength().lost_out_of(brigade.figures);
    return present == brigade.figures ? "put out " + heads_words(present, Counting::figures)
                                      : fmt::format("put out {} of {}", with_commas(present),
                                                    heads_words(brigade.figures, Counting::figures));
}

std::string particulars_of(const Brigade& brigade) {
    std::vector<std::string> parts{std::string(name_of(brigade.arm))};
    if (brigade.full_men > 0) parts.push_back(counted(brigade.men(), "man"));
    if (brigade.full_guns > 0) parts.push_back(counted(brigade.guns(), "gun"));
    std::ranges::copy(own_details(brigade), std::back_inserter(parts));
    return joined(parts, ", ");
}

TemplateContext side_context(const SideOnField& side, const Campaign& campaign, const Archive& archive) {
    const BattleRules& rules = campaign.rules->battle;
    TemplateContext context{{"heading", side.title}, {"strength", side.strength}};
    for (const auto& corps : side.corps) {
        const auto flag = flag_of(archive, *corps.formation);
        TemplateContext group{{"heading", corps.title},
                              {"arrival", corps.arrival},
                              {"colours", livery_class(campaign, *corps.formation)},
                              {"own_flag", flag && flag->of != PictureOf::side_flag ? flag->id : ""}};
        const Brigade* previous = nullptr;
        for (const auto& brigade : corps.brigades) {
            group.add("brigades",
                      {{"division", division_heading(brigade, std::exchange(previous, &brigade))},
                       {"name", brigade.name},
                       {"state", brigade.state == MoraleState::steady ? "" : state_words(brigade.state)},
                       {"particulars", particulars_of(brigade)},
                       {"put_out", figures_to_put_out(brigade)},
                       {"class", name_of(brigade.troop_class)},
                       {"grades", grades_of(brigade)},
                       {"lost", with_commas(brigade.lost)},
                       {"token", brigade.casualties()},
                       {"morale", with_sign(standing_modifier(brigade, rules))}});
        }
        context.add("corps", std::move(group));
    }
    return context;
}

// A table for each division, with anything more that is to be said of its brigades below it.
void add_brigades_on_field(Document& report, const std::vector<Brigade>& brigades, const Rules& rules) {
    const Columns shown(rules);
    Table table;
    Document remarks;
    const auto finish_table = [&] {
        if (!table.rows.empty()) report.add(std::exchange(table, {}));
        report.append(std::exchange(remarks, {}));
    };
    const Brigade* previous = nullptr;
    for (const auto& brigade : brigades) {
        if (const std::string division = division_heading(brigade, std::exchange(previous, &brigade));
            !division.empty()) {
            finish_table();
            report.heading(division, 4);
        }
        auto& row = table.rows.emplace_back();
        const auto cell = [&](TableColumn column, std::string_view text) {
            if (table.rows.size() == 1) table.columns.push_back(std::move(column));
            row.emplace_back(text);
        };
        cell({"Brigade"_own, false, 16}, brigade.name);
        cell({"Arm", false, 9}, name_of(brigade.arm));
        cell({"Class"}, name_of(brigade.troop_class));
        if (shown.morale) cell({"F/S"}, grades_of(brigade));
        cell({heads_heading(shown.unit), true, shown.unit == Counting::figures ? 0 : 6},
             with_commas(brigade.heads()));
        if (std::ranges::any_of(brigades, &Brigade::full_guns) || !shown.exact)
            cell({"Guns", true}, brigade.full_guns > 0 ? with_commas(brigade.guns()) : "");
        if (shown.exact) cell({"Lost", true}, with_commas(brigade.lost));
        if (shown.token) cell({"Token", true}, std::to_string(brigade.casualties()));
        cell({"State"}, condition_of(brigade));
        if (shown.morale) cell({"Morale", true}, with_sign(standing_modifier(brigade, rules.battle)));

        Item remark{brigade.name, own_details(brigade)};
        if (brigade.figures > 0 && shown.unit != Counting::figures)
            remark.clauses.insert(remark.clauses.begin(), figures_to_put_out(brigade));
        if (!remark.clauses.empty()) remarks.add(std::move(remark));
    }
    finish_table();
}

}  // namespace

Document setup_report(const View& view, const Battle& battle) {
    const Campaign& campaign = view.known();
    const Columns shown(*campaign.rules);
    Document report;
    report.heading(fmt::format("{}, {}", title_of(battle), date_of(battle, long_date(campaign.date))));
    if (!battle.score.objectives.empty()) report.add(Item{"Objectives", objective_names(battle.score)});
    report.say((shown.unit == Counting::figures ? "Figures is how many to put out. "_own : "") + shown.key());
    for (const Role role : every<Role>()) {
        const SideOnField side = side_on_field(view, battle, role);
        report.heading(side.title + ": " + side.strength, 2);
        for (const auto& corps : side.corps) {
            report.heading(corps.title + " " + corps.arrival, 3);
            add_brigades_on_field(report, corps.brigades, *campaign.rules);
        }
    }
    report.append(briefing_report(view, battle));
    report.append(morale_chart(campaign.rules->battle));
    return report;
}

std::string setup_page(const View& view, const Battle& battle, const Archive& archive) {
    const Campaign& campaign = view.known();
    const BattleRules& rules = campaign.rules->battle;
    const Columns shown(*campaign.rules);
    TemplateContext page{
        {"title", title_of(battle)},
        {"date", date_of(battle, date_as_heading(campaign.date))},
        {"id", number_of(battle.id)},
        {"turns", shown.morale ? counted(rules.turns, "turn") : ""},
        {"liveries", livery_css(colours_worn(campaign))},
        {"key", shown.key()},
        {"unit", shown.exact ? unit_words(shown.unit) : ""},
        {"with_morale", shown.morale},
        {"with_token", shown.token},
        {"columns", 4 + (shown.morale ? 2 : 0) + (shown.token ? 1 : 0) + (shown.exact ? 1 : 0)},
        {"briefing", as_html(briefing_report(view, battle))},
        {"chart", as_html(morale_chart(rules))},
        {"plan", campaign.map ? table_plan_svg(view, battle) : ""}};
    for (const Role role : every<Role>()) {
        const SideOnField side = side_on_field(view, battle, role);
        page.set(std::string(name_of(role)), side.name);
        TemplateContext context = side_context(side, campaign, archive);
        const Side whose = side_in(role, battle);
        context.set("colours", whose == Side::first ? "first" : "second");
        context.set("flag",
                    id_of(archive.album().flag_of(PictureOf::side_flag, whose, campaign.side_name(whose))));
        page.add("sides", std::move(context));
    }
    for (const BattleObjective& each : battle.score.objectives) page.add("objectives", {{"name", each.name}});
    return rendered("app/reports/setup.mustache", page);
}

Document battle_list(const std::vector<BattleRecord>& battles) {
    Document report;
    Table table{{{"#", true}, {"Date", true}, {"Battle"}, {"Days"_own, true}, {"Attacker"}, {"Result"}}};
    for (const auto& battle : battles) {
        table.rows.push_back({std::to_string(number_of(battle.id)),
                              battle.dated.empty() ? long_date(battle.date) : battle.dated, battle.name,
                              std::to_string(battle.days), battle.sides[index_of(battle.attacker)],
                              battle_standing(battle)});
    }
    report.add(battles.empty() ? Block(Paragraph{"No battle has been declared."}) : Block(std::move(table)));
    return report;
}

}  // namespace adjutant
