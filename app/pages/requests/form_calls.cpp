#include "app/pages/requests/form_calls.hpp"

#include "app/pages/requests/http.hpp"
#include "app/session/call.hpp"
#include "app/verbs/command_parser.hpp"
#include "app/verbs/roster_arguments.hpp"
#include "app/words/wording.hpp"
#include "base/text.hpp"
#include "campaign/house/play.hpp"
#include "formats/typed_troops.hpp"

namespace adjutant {
namespace {

bool is_blank(const std::string& typed) { return typed.find_first_not_of(" \t\r\n") == std::string::npos; }

bool strip_ending(std::string& name, std::string_view ending) {
    if (!name.ends_with(ending)) return false;
    name.resize(name.size() - ending.size());
    return true;
}

// One field, with its shape taken apart.
struct FormValue {
    FormValue(std::string field, const std::string& typed) : name(std::move(field)), value(typed) {
        is_file = strip_ending(name, "-text");
        is_form = strip_ending(name, "-form");
        const std::size_t colon = name.find(':');
        if (name.starts_with("choice:")) {
            const std::size_t sign = typed.find('=');
            name = typed.substr(0, sign);
            value = sign == std::string::npos ? "yes" : typed.substr(sign + 1);
        } else if (colon != std::string::npos) {
            subject = name.substr(colon + 1);
            name.resize(colon);
        }
    }

    std::string with_subject(const std::string& text) const {
        return subject.empty() ? text : subject + "=" + text;
    }

    std::string name;
    std::string subject;
    std::string value;
    bool is_file = false;
    bool is_form = false;
};

// The umpire's form may be for a player; or for a side, where nothing else says whose it is.
ViewerName author_named(const Verb& verb, const Fields& form) {
    if (!form.text("as").empty()) return {.player = form.text("as")};
    return {verb.access == Access::umpire ? "" : form.text("whose")};
}

// Within a mend a form may name a file, since only one that the journal has kept will be found.
Arguments read_form(const Verb& verb, const Fields& form, bool is_within_mend);

void add_nested_form(Arguments& arguments, const Parameter& parameter, const FormValue& given) {
    const Fields form = Fields::decoded(given.value);
    const Verb& verb = verb_named(form.text("do"));
    Call call{&verb, read_form(verb, form, true), author_named(verb, form)};
    arguments.add(parameter, given.with_subject(line_of(verb, call.arguments, call.author)));
    arguments.calls.push_back({parameter.name, given.subject, std::move(call)});
}

void add_value(Arguments& arguments, const Parameter& parameter, const FormValue& given,
               bool is_within_mend) {
    const ValueType& type = parameter.type;
    if (given.is_form && type.kind == ValueType::command && !is_within_mend)
        return add_nested_form(arguments, parameter, given);
    if (given.is_file && type.file != nullptr) {
        arguments.erase(parameter);
        arguments.add(parameter, "from the page");
        arguments.files[given.name] = as_text_file("The " + parameter.label(), given.value, *type.file);
        return;
    }
    if (type.kind == ValueType::path && !is_within_mend &&
        (type.is_built_in == nullptr || !type.is_built_in(given.value)))
        throw HttpError(Status::forbidden, "A form cannot name a file.");
    if (!parameter.takes_several() || type.kind != ValueType::text)
        return add_typed(arguments, parameter, given.with_subject(given.value));
    for (const std::string& line : split(given.value, '\n')) {
        if (!is_blank(line)) arguments.add(parameter, given.with_subject(tidied(line)));
    }
}

Arguments read_form(const Verb& verb, const Fields& form, bool is_within_mend) {
    Arguments arguments;
    for (const auto& [field, typed] : form.pairs) {
        FormValue given(field, typed);
        const Parameter* parameter = verb.parameter(given.name);
        if (is_blank(typed) && (parameter == nullptr || !parameter->is(Parameter::may_be_blank))) continue;
        if (parameter != nullptr && parameter->type.kind == ValueType::losses &&
            form.holds("losses", "today"))
            given.value = as_todays_loss(typed);
        if (given.is_file && given.name == scenarios_roster.name) {
            arguments.files[given.name] = blaming(scenarios_roster, [&] {
                return as_text_file("The scenario's roster", given.value, spreadsheet_file);
            });
        } else if (parameter != nullptr) {
            blaming(*parameter, [&] { add_value(arguments, *parameter, given, is_within_mend); });
        }
    }
    return arguments;
}

}  // namespace

Arguments arguments_from(const Verb& verb, const Fields& form) { return read_form(verb, form, false); }

Reply run_form(const Seat& seat, const std::string& verb_name, const Fields& form) {
    // A solo player's day ends with the enemy's orders, in one command.
    const bool enemy_plays = seat.is_solo() && verb_name == "advance";
    const auto verb = std::ranges::find(verbs(), enemy_plays ? "play" : verb_name, &Verb::name);
    if (verb == verbs().end() || !verb->page.has_form)
        throw HttpError(Status::bad_request, "No page has such a form.");
    if (!seat.may_use(*verb) ||
        (!seat.umpire && verb->is_given(Parameter::umpires, arguments_from(*verb, form))))
        throw HttpError(Status::forbidden, "Only the umpire may do that.");
    Session session = enemy_plays               ? Session(seat.options_as({seat.opponent}))
                      : seat.viewer.is_umpire() ? Session(seat.options_as(author_named(*verb, form)))
                                                : seat.session_for(*verb);
    if (verb->effect == Effect::shows) session.store().take_turns();
    const auto require_current = [&](const Journal& journal) {
        if (stamp_of(journal, seat) != form.text("stamp")) throw OutOfDate();
        // The program's play would take the defaults for his dice.
        if (enemy_plays)
            refusing_in_words(View(journal.present(), seat.viewer),
                              [&] { house::require_nothing_owed(journal.present()); });
    };
    // Once now, so that a stale form is not faulted for something else, and again under the write lock.
    session.store().read(require_current);
    session.require_first(require_current);
    Arguments arguments =
        arguments_from(*verb, enemy_plays ? Fields{{"days", "1"}, {"secret", "yes"}} : form);
    // A modifier of the umpire's own is named without its section of the rules.
    if (const auto key = arguments.values.find("key");
        key != arguments.values.end() && !form.text("section").empty())
        key->second.front().insert(0, form.text("section") + ".");
    return run_verb(*verb, arguments, session);
}

}  // namespace adjutant
