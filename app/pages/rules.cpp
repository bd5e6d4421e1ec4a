#include "app/pages/house/pages.hpp"
#include "app/pages/pages.hpp"
#include "app/pages/parts.hpp"
#include "app/pages/rule_topics.hpp"
#include "app/pages/rule_trial.hpp"
#include "base/english.hpp"
#include "base/text.hpp"
#include "formats/names/own_words.hpp"
#include "formats/rules/rule_names.hpp"

namespace adjutant {
namespace {

Field value_field(const RuleSetting& setting, const std::string& label) {
    Field field{.name = "value",
                .label = label,
                .value = bare_value(setting.value),
                .least = setting.least,
                .most = setting.most,
                .quiet = true};
    if (setting.type == RuleType::number) field.kind = Field::stepper;
    if (setting.type == RuleType::flag || setting.type == RuleType::choice) {
        field.kind = Field::menu;
        field.options = plain_options(setting.type == RuleType::flag ? std::vector<std::string>{"yes", "no"}
                                                                     : setting.choices);
    }
    return field;
}

// Asked for by a rule's own form, to which a fault goes back; and then by the address, until the trial is
// over.
std::string trial_asked_for(PageRequest& request, const std::string& section) {
    const bool by_form = request.submitted && !request.submitted->typed.text("look").empty();
    if (!by_form && request.query.text("try").empty()) return "";
    if (!by_form)
        return rule_on_trial(request, section, request.query.text("try"), request.query.text("value"));
    try {
        // It may have been found by a search.
        const std::string key = request.submitted->typed.text("key");
        return rule_on_trial(request, section.empty() ? key.substr(0, key.rfind('.')) : section, key,
                             request.submitted->typed.text("value"));
    } catch (const Failure& failure) {
        request.submitted->refuse(failure);
        return "";
    }
}

void add_rule_form(TemplateContext& rule, PageRequest& request, const RuleSetting& setting) {
    const bool rounds = setting.key == "casualties.counted_in";
    Form form(request, "rules set", {{"key", setting.key}});
    form.add(value_field(setting, rule_label(setting)));
    if (rounds)
        form.add({.name = "men-per-figure",
                  .label = "Men to a figure"_own,
                  .hint = "Such as 20, to go between the two."});
    rule.set("open", form.came_back());
    rule.set("form",
             form.finish(web_template(
                 "rule_buttons", {{"rounds", rounds}, {"can_be_tried", setting.type != RuleType::word}})));
}

std::string rule_book_form(PageRequest& request, Fields about, const Field& book, const std::string& label) {
    Form form(request, "rules load", std::move(about));
    form.add(book);
    if (!request.known().rules->house.tables.empty())
        form.add({.kind = Field::ticks,
                  .name = "remove-tables",
                  .label = "Your house tables",
                  .options = {{"yes", "Remove those that these rules lack"}}});
    return form.button(label);
}

std::string rule_book_forms(PageRequest& request) {
    const Field built_in{.kind = Field::menu,
                         .name = "rules",
                         .label = "Rules",
                         .options = kind_of_campaign_field().options,
                         .hint = "This replaces all your changes."};
    const Field file{.kind = Field::file, .name = "rules-text", .label = "The rules file"};
    return folded_away("Change to a built-in set of rules",
                       rule_book_form(request, {}, built_in, "Change to these")) +
           folded_away("Load a file of your own rules",
                       rule_book_form(request, {{"from", "file"}}, file, "Load them"));
}

std::string house_modifier_form(PageRequest& request) {
    return Form(request, "rules set", {{"section", std::string(own_modifiers_section)}})
        .add({.name = "key", .label = "A modifier of your own", .hint = "Such as: Emperor in sight"})
        .add({.name = "value", .label = "Adds to the die", .value = "1", .hint = "0 takes it away again."})
        .button("Add the modifier");
}

// "standard" is empty unless the user has changed it.
TemplateContext rule_line(const RuleSetting& setting) {
    static const auto standard = rule_settings(standard_rules());
    const auto usual = std::ranges::find(standard, setting.key, &RuleSetting::key);
    const std::string section = section_of(setting);
    TemplateContext rule{{"label", rule_label(setting)},
                         {"section", section},
                         {"within", section_title(section)},
                         {"explanation", setting.type == RuleType::word || section == "calendar"
                                             ? setting.explanation
                                             : in_own_words(setting.explanation)},
                         {"value", bare_value(setting.value)}};
    if (usual == standard.end() || usual->value != setting.value)
        rule.set("standard", usual == standard.end() ? "none" : bare_value(usual->value));
    return rule;
}

bool answers_search(const RuleSetting& setting, const std::string& wanted) {
    TemplateContext rule = rule_line(setting);
    const std::string text = folded(
        joined({setting.key, rule.values["within"], rule.values["label"], rule.values["explanation"]}, " "));
    return std::ranges::all_of(split(folded(tidied(wanted)), ' '),
                               [&](const std::string& word) { return text.find(word) != std::string::npos; });
}

std::vector<std::string> sections_among(const std::vector<RuleSetting>& settings) {
    std::vector<std::string> sections;
    for (const auto& setting : settings) {
        const std::string section = section_of(setting);
        if (section != own_modifiers_section && std::ranges::count(sections, section) == 0)
            sections.push_back(section);
    }
    sections.emplace_back(own_modifiers_section);
    return sections;
}

// One section, or what a search has found.
Response some_rules_page(PageRequest& request, const std::vector<RuleSetting>& settings,
                         const std::string& section) {
    const std::string wanted = request.query.text("find");
    const std::string title =
        section.empty() ? "Rules about " + in_quotes(tidied(wanted)) : section_title(section);
    TemplateContext page{{"title", title}, {"find", wanted}, {"searched", section.empty()}};
    if (section == "house") page.set("tables", house_tables_html(request));
    if (request.seat.umpire) page.set("trial", trial_asked_for(request, section));
    // A part that is off is shown whole to one who asks for it.
    const bool is_off = !is_in_use(section + ".", request.known());
    for (const auto& setting : settings) {
        const bool in_use = is_in_use(setting.key, request.known());
        if (section.empty() ? !answers_search(setting, wanted)
                            : section_of(setting) != section || !(in_use || is_off))
            continue;
        TemplateContext rule = rule_line(setting);
        rule.set("unused", !in_use);
        if (request.seat.umpire) add_rule_form(rule, request, setting);
        page.add("rules", std::move(rule));
    }
    if (request.seat.umpire && section == own_modifiers_section)
        page.set("own_modifier", house_modifier_form(request));
    return framed(request, "rules", title, web_template("some_rules", page));
}

}  // namespace

Response rules_page(PageRequest& request) {
    const Campaign& known = request.known();
    const auto settings = rule_settings(*known.rules);
    const auto sections = sections_among(settings);
    if (const std::string asked = request.query.text("section"); std::ranges::count(sections, asked) > 0)
        return some_rules_page(request, settings, asked);
    if (!tidied(request.query.text("find")).empty()) return some_rules_page(request, settings, "");

    TemplateContext page = rules_for_sentences(settings);
    page.set("on_map", known.map != nullptr);
    const ReinforcementRules& replacements = known.rules->reinforcements;
    page.set("replaced", counted(1LL * replacements.per_move * replacements.moves_per_day, "tenth"));
    // These are real days, which a template would call turns.
    page.set("days", known.rules->calendar.turn_days == 1 ? "day" : "days");
    for (const house::Table& table : known.rules->house.tables)
        page.add("tables", {{"name", table.name}, {"off", table.is_off}});
    const bool wants_all = request.query.holds("find", "");
    page.set("wants_all", wants_all);
    for (const auto& section : sections) {
        if (wants_all || is_in_use(section + ".", known))
            page.add("sections", {{"section", section}, {"label", section_title(section)}});
    }
    for (const auto& setting : settings) {
        TemplateContext rule = rule_line(setting);
        if (rule.values.contains("standard") && is_in_use(setting.key, known))
            page.add("changes", std::move(rule));
    }
    if (request.seat.umpire) page.set("books", rule_book_forms(request));
    page.set("umpire", request.seat.umpire);
    return framed(request, "rules", "Rules", web_template("rules", page));
}

}  // namespace adjutant
