#include "app/pages/verb_form.hpp"

#include "app/pages/parts.hpp"
#include "base/english.hpp"
#include "base/text.hpp"
#include "formats/names/lookup.hpp"
#include "formats/names/own_words.hpp"

namespace adjutant {
namespace {

bool is_listed(const Parameter& parameter) {
    return (parameter.type.choices != nullptr && !parameter.type.only_suggests) ||
           !parameter.type.fixed_values().empty();
}

bool is_paired(const Parameter& parameter) { return parameter.type.is_pair && is_listed(parameter); }

// The one of its choices that a name stands for; or the name itself, if it is an army's or is not known.
std::string choice_named(const Parameter& parameter, const View& view, const std::string& name) try {
    if (parameter.type.choices == corps_choices) return reference_to(formation_named(view, name));
    if (parameter.type.choices == brigade_choices) return reference_to(brigade_named(view, name));
    return parameter.type.choices == side_choices ? view.known().side_name(side_named(view.known(), name))
                                                  : name;
} catch (const Failure&) {
    return name;
}

// What was first typed may be none of them.
Options with_those_typed(Options choices, const Field& field, const Fields& values) {
    for (const auto& [name, value] : values.pairs) {
        const bool is_its_pair = name.starts_with(field.name + ":");
        const std::string typed = is_its_pair ? name.substr(field.name.size() + 1) : value;
        if ((is_its_pair || name == field.name) && !value.empty() &&
            std::ranges::count(choices, typed, &Option::value) == 0)
            choices.insert(choices.begin(), {typed, typed});
    }
    return choices;
}

Field field_for(const Parameter& parameter, const View& view, const Fields& values,
                const std::string& prefix) {
    const ValueType& type = parameter.type;
    Field field{.name = prefix + std::string(parameter.name),
                .label = in_own_words(capitalised(parameter.label())),
                .options = type.choices != nullptr ? type.choices(view) : plain_options(type.fixed_values()),
                .hint = in_own_words(std::string(parameter.help))};
    if (parameter.form == Parameter::toggle)
        return {.kind = Field::ticks,
                .name = field.name,
                .label = field.label,
                .options = {{"yes", field.hint}},
                .quiet = true};
    if (type.kind == ValueType::path) {
        return {.kind = Field::file,
                .name = std::string(parameter.name) + "-text",
                .label = field.label,
                .file_kind = type.file};
    }
    if (type.takes_an_army) std::ranges::move(army_choices(view), std::back_inserter(field.options));
    if (is_listed(parameter)) {
        field.kind = parameter.takes_several() ? Field::ticks : Field::menu;
        field.options = with_those_typed(std::move(field.options), field, values);
        if (field.kind == Field::menu && !parameter.is_required())
            field.options.insert(field.options.begin(), {"", "—"});
        // Its help tells how to type a name.
        if (parameter.is_required()) field.hint.clear();
    } else if (type.kind == ValueType::paragraphs || parameter.takes_several()) {
        field.kind = Field::lines;
        if (type.kind == ValueType::text) field.hint += ". One to a line.";
    }
    return field;
}

// The flag that its menu ends with, if any. The parameter is one of the verb's own.
const Parameter* last_choice_of(const Verb& verb, const Parameter& parameter) {
    const Parameter* next = &parameter + 1;
    return &parameter != &verb.parameters.back() && next->is(Parameter::last_choice) ? next : nullptr;
}

Field ending_with(Field menu, const Parameter& last) {
    menu.options.erase(menu.options.begin());
    for (Option& option : menu.options) option.value = menu.name + "=" + option.value;
    menu.options.push_back({std::string(last.name), std::string(last.help)});
    return {Field::menu, "choice:" + menu.name, menu.label, "", menu.options};
}

// On the page of one corps.
void narrow_to(const Formation& corps, const View& view, const Parameter& parameter, Field& field) {
    if (parameter.type.choices == brigade_choices)
        field.options = parameter.type.takes_a_division ? brigade_and_division_options(view.known(), corps)
                                                        : brigade_options(corps);
    if (parameter.type.choices != corps_choices) return;
    field.options.clear();
    for (const Formation* other : own_formations(view, corps.side)) {
        if (other->id != corps.id) field.options.push_back({reference_to(other->id), other->name});
    }
}

bool has_a_field(const Parameter& parameter, const Campaign& campaign, const Fields& fixed) {
    if (parameter.type.kind == ValueType::path)
        return parameter.is_required() && parameter.type.file != nullptr;
    if (parameter.is(Parameter::not_on_forms) || parameter.is(Parameter::last_choice) ||
        !fixed.text(parameter.name).empty())
        return false;
    return parameter.applies == nullptr || parameter.applies(campaign);
}

}  // namespace

Fields fields_of(const Verb& verb, const Arguments& arguments, const View& view) {
    Fields fields;
    for (const Parameter& parameter : verb.parameters) {
        const std::string name(parameter.name);
        const auto& values = arguments.all(parameter);
        if (const Parameter* last = last_choice_of(verb, parameter)) {
            fields.pairs.emplace_back("choice:" + name,
                                      values.empty()
                                          ? std::string(last->name)
                                          : name + "=" + choice_named(parameter, view, values.front()));
        } else if (values.empty()) {
            continue;
        } else if (parameter.form == Parameter::toggle) {
            fields.pairs.emplace_back(name, "yes");
        } else if (!is_listed(parameter)) {
            fields.pairs.emplace_back(name,
                                      joined(values, parameter.type.kind == ValueType::text ? "\n" : " "));
        } else {
            for (const std::string& value : values) {
                const std::size_t sign = is_paired(parameter) ? value.rfind('=') : std::string::npos;
                const std::string chosen = choice_named(parameter, view, value.substr(0, sign));
                fields.pairs.push_back(sign == std::string::npos
                                           ? std::pair(name, chosen)
                                           : std::pair(joined({name, chosen}, ":"), value.substr(sign + 1)));
            }
        }
    }
    return fields;
}

bool add_verb_fields(Form& form, const Verb& verb, const View& view, const FieldSetting& setting) {
    for (const Parameter& parameter : verb.parameters) {
        if (!has_a_field(parameter, view.known(), setting.fixed)) continue;
        Field field = field_for(parameter, view, setting.values, setting.prefix);
        if (setting.corps != nullptr) narrow_to(*setting.corps, view, parameter, field);
        if (field.kind == Field::menu && field.options.empty()) return false;
        if (const Parameter* last = last_choice_of(verb, parameter)) field = ending_with(field, *last);
        std::string html = is_paired(parameter) ? "" : form.html_of(field);
        for (const auto& [subject, label] : is_paired(parameter) ? field.options : Options{})
            html += form.html_of({.name = field.name + ":" + subject, .label = label});
        // Such a list is long, and seldom wanted.
        const bool folds = parameter.form == Parameter::repeated && is_listed(parameter) &&
                           std::ranges::none_of(setting.values.pairs, [&](const auto& pair) {
                               return pair.first.starts_with(field.name) && !pair.second.empty();
                           });
        form.markup(folds ? folded_away(field.label, html) : html);
    }
    return true;
}

std::string declared_forms(PageRequest& request, std::string_view route, const Formation* corps) {
    std::string html;
    for (const Verb& verb : verbs()) {
        if (verb.page.route != route || verb.page.title.empty() || !request.seat.may_use(verb) ||
            !verb.applies_to(request.known()))
            continue;
        Fields subject;
        if (corps != nullptr && verb.parameters.front().type.choices == corps_choices)
            subject.pairs.emplace_back(verb.parameters.front().name, reference_to(corps->id));
        Form form(request, verb.name, subject);
        const std::string title = in_own_words(std::string(verb.page.title));
        if (add_verb_fields(form, verb, request.view(), {.fixed = subject, .corps = corps}))
            html += folded_away(title, form.button(title, verb.consequence.empty() ? "plain" : "grave"));
    }
    return html;
}

}  // namespace adjutant
