#include "app/verbs/replies.hpp"
#include "app/verbs/verb_list.hpp"
#include "campaign/command.hpp"

namespace adjutant {
namespace {

using enum Parameter::Form;

Reply change_rules(Session& session, const std::function<Rules(const Rules&)>& change) {
    return reply_to(session.perform([&](const Archive& archive) {
        const Rules& before = *archive.view().known().rules;
        const Rules after = change(before);
        return ChangeRules{Shared<Rules>(after), rule_differences(before, after)};
    }));
}

Reply show_rules(Session& session, const Arguments& arguments) {
    const Rules rules =
        arguments.has("rules")
            ? load_rules(arguments.text("rules"))
            : session.reading([](const Archive& archive) { return *archive.view().known().rules; });
    if (session.options().json && !arguments.has("output")) return {.json = rules_json(rule_settings(rules))};
    return deliver(session, arguments, rules_as_toml(rules), "the rules");
}

Reply set_rule(Session& session, const Arguments& arguments) {
    return change_rules(session, [&](const Rules& rules) {
        return with_rules(rules, {{arguments.text("key"), arguments.text("value")}});
    });
}

Reply load(Session& session, const Arguments& arguments) {
    return change_rules(session, [&](const Rules&) {
        return arguments.files.contains("rules") ? read_rules(arguments.files.at("rules"))
                                                 : load_rules(arguments.text("rules"));
    });
}

}  // namespace

std::vector<Verb> rules_verbs() {
    return {
        {"rules show",
         "Show every rule with its explanation, as a file that can be edited and loaded",
         Access::either_side,
         {{"rules", option, "NAME_OR_PATH", "These rules, rather than the campaign's"}, output_parameter()},
         show_rules},
        {"rules set",
         "Change one rule, from today",
         Access::umpire,
         {{"key", word, "KEY", "Such as supply.days_carried"}, {"value", word, "VALUE", "Its new value"}},
         set_rule},
        {"rules load",
         "Change to a file of rules, from today; what it does not name is as standard",
         Access::umpire,
         {{"rules", word, "FILE", "A file, or built-in rules such as stollen"}},
         load},
    };
}

}  // namespace adjutant
