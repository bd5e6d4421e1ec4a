#include "app/verbs/replies.hpp"
#include "app/verbs/verb_list.hpp"
#include "base/english.hpp"
#include "formats/rules/rule_names.hpp"

namespace adjutant::rules_verbs {
namespace {

Options every_rule(const View& view) {
    Options options;
    for (const RuleSetting& each : rule_settings(*view.known().rules))
        options.push_back({each.key, rule_in_words(each.key)});
    return options;
}

namespace arg {
using namespace adjutant::arg;
constexpr Parameter other_rules{"rules", option, type::rules, "These rules, rather than the campaign's",
                                "set of rules"};
constexpr Parameter rules{"rules", word, type::rules, "A file, or built-in rules such as stollen",
                          "set of rules"};
constexpr Parameter key{"key", word, {"KEY", every_rule}, "Such as supply.days_carried", "rule"};
constexpr Parameter value{"value", word, type::text, "Its new value"};
constexpr Parameter men_per_figure{"men-per-figure", option, type::number,
                                   "With a change between men and figures: 20, for 1 figure = 20 men",
                                   "number of men to a figure"};
constexpr Parameter remove_tables = flag("remove-tables", "Remove the house tables that those rules lack");
}  // namespace arg

Reply change_rules(Session& session, const std::function<ChangeRules(const Rules&)>& change) {
    const auto plan = [&](const Archive& archive) { return change(*archive.view().known().rules); };
    const Done done = session.perform_as_umpire(plan);
    Reply reply = reply_to(done);
    if (done.after.known().rules->strength.men_per_figure == 0 &&
        std::ranges::count(done.events, EventKind::strength_assumed, &Event::kind) > 0)
        reply.document.hint({session.is_dry_run() ? "For a scale of your own, add"
                                                  : "For a scale of your own, undo this and add",
                             "",
                             {{"men-per-figure", "20"}}},
                            Part::aside);
    return reply;
}

Reply show_rules(Session& session, const Arguments& arguments) {
    const Rules rules =
        arguments.has(arg::rules)
            ? rules_in(arguments, arg::other_rules, standard_rules())
            : session.reading([](const Archive& archive) { return *archive.view().known().rules; });
    if (session.options().json && !arguments.has(arg::output))
        return {.json = rules_json(rule_settings(rules))};
    return deliver(session, arguments, rules_as_toml(rules), "the rules");
}

Reply set_rule(Session& session, const Arguments& arguments) {
    return change_rules(session, [&](const Rules& rules) {
        Rules changed = with_rules(rules, {{arguments.text(arg::key), arguments.text(arg::value)}});
        if (const auto scale = arguments.number(arg::men_per_figure, 0, most_men))
            changed.strength.men_per_figure = *scale;
        return ChangeRules{Shared(changed), rule_differences(rules, changed)};
    });
}

void require_every_table(const Rules& present, const Rules& book) {
    std::vector<std::string> lacking;
    for (const house::Table& table : present.house.tables) {
        if (std::ranges::count(book.house.tables, table.name, &house::Table::name) == 0)
            lacking.push_back(in_quotes(table.name));
    }
    if (lacking.empty()) return;
    throw Failure("Those rules lack " +
                      std::string(lacking.size() == 1 ? "your house table " : "your house tables ") +
                      listed(lacking) +
                      ". Nothing was changed. To keep your tables, change only the settings that you want, "
                      "one at a time.",
                  {{"Or remove them", "", {{"remove-tables", ""}}}});
}

Reply load(Session& session, const Arguments& arguments) {
    return change_rules(session, [&](const Rules& present) {
        const Rules book = rules_in(arguments, arg::rules, standard_rules_for(present));
        if (!arguments.has(arg::remove_tables) && !session.is_dry_run())
            blaming(arg::remove_tables, [&] { require_every_table(present, book); });
        return loading(present, book);
    });
}

}  // namespace

Verbs declared() {
    using enum Effect;
    using enum Access;
    return {
        Verb("rules show", "Show every rule with its explanation, as a file that can be edited and loaded",
             shows, either_side, shown_on("rules"), show_rules, {arg::other_rules, arg::output})
            .fetched_as("rules.toml"),
        Verb("rules set", "Change one rule, from today", changes, umpire_behind_fog, form_on("rules"),
             set_rule, {arg::key, arg::value, arg::men_per_figure, arg::dry_run}),
        Verb("rules load", "Change to a file of rules, from today; what it does not name is as standard",
             changes, umpire_behind_fog, form_on("rules"), load,
             {arg::rules, arg::remove_tables, arg::dry_run}),
    };
}

}  // namespace adjutant::rules_verbs
