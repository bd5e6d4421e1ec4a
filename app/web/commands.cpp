#include "app/web/commands.hpp"

#include <fmt/core.h>

#include "app/verbs/replies.hpp"
#include "app/web/http.hpp"
#include "campaign/text.hpp"
#include "persistence/scenario_file.hpp"

namespace adjutant {
namespace {

// A new verb is closed to forms until it is listed here.
constexpr std::string_view offered =
    "add brigade,add corps,advance,battle amend,battle cancel,battle declare,battle fight,battle rename,"
    "battle result,check,consolidate,depot capture,depot close,depot draw,depot open,depot set,depot shift,"
    "detach,disband,limit,mark,new,note,order,orders,phase,redo,rejoin,rename,retreat,reveal,rules load,"
    "rules set,set,surrender,title,transfer,undo,"
    "table end-turn,table hit,table leave,table melee,table near,table set,table shoot,table skirmish,table "
    "test,table waive";

constexpr std::string_view program_name = " adjutant ";

// Where a message begins to quote a command line, if it does.
std::size_t typed_command_in(std::string_view message) {
    const std::size_t at = message.find(program_name);
    const auto follows = [&](const Verb& verb) {
        return message.substr(at + program_name.size()).starts_with(split(verb.name, ' ').front());
    };
    return at != std::string::npos && std::ranges::any_of(verbs(), follows) ? at : std::string::npos;
}

bool names_a_file(const Parameter& parameter) {
    return parameter.file != nullptr || parameter.value_name.find("FILE") != std::string::npos ||
           parameter.value_name.find("PATH") != std::string::npos;
}

void require_built_in(const Parameter& parameter, const std::string& value) {
    if (parameter.name == "rules" && std::ranges::count(built_in_rules(), value) > 0) return;
    if (parameter.name != "scenario") throw TurnedAway(Status::forbidden, "A form cannot name a file.");
    built_in_scenario_text(value);
}

const Parameter* parameter_named(const Verb& verb, std::string_view name) {
    const auto found = std::ranges::find(verb.parameters, name, &Parameter::name);
    return found == verb.parameters.end() ? nullptr : &*found;
}

std::pair<std::string, std::string> parameter_and_value(const std::string& name, const std::string& value) {
    const std::size_t colon = name.find(':');
    if (colon == std::string::npos) return {name, value};
    if (!name.starts_with("choice:")) return {name.substr(0, colon), name.substr(colon + 1) + "=" + value};
    const std::size_t sign = value.find('=');
    return {value.substr(0, sign), sign == std::string::npos ? "yes" : value.substr(sign + 1)};
}

void add_file(Arguments& arguments, const Parameter& parameter, const std::string& text) {
    const std::string name = "The " + parameter.name;
    arguments.values[parameter.name] = {"from the page"};
    arguments.files[parameter.name] =
        as_text_file(name, text, parameter.file != nullptr ? *parameter.file : typed_file);
}

std::string_view page_instead_of(std::string_view command) {
    if (command.starts_with("battle")) return "the battle's page";
    if (command.starts_with("table")) return "the page At the table";
    if (command.starts_with("undo")) return "Undo, at the top of the page";
    if (command.starts_with("rules")) return "the Rules page";
    if (command.starts_with("diary")) return "the Diary";
    if (command.starts_with("new") || command.starts_with("check") || command.starts_with("restore"))
        return "the Campaign page";
    return "the corps' page";
}

}  // namespace

const Verb& verb_for(const Seat& seat, const std::string& name) {
    if (std::ranges::count(split(offered, ','), name) == 0)
        throw TurnedAway(Status::bad_request, "No page has such a form.");
    const Verb& verb = verb_named(name);
    if (!seat.may_use(verb)) throw TurnedAway(Status::forbidden, "Only the umpire may do that.");
    return verb;
}

Arguments arguments_from(const Verb& verb, const Fields& form) {
    constexpr std::string_view contents = "-text";
    Arguments arguments;
    for (const auto& [field, typed] : form.pairs) {
        if (typed.find_first_not_of(" \t\r\n") == std::string::npos) continue;
        const bool is_file = field.ends_with(contents);
        const auto [name, value] =
            parameter_and_value(field.substr(0, field.size() - (is_file ? contents.size() : 0)), typed);
        const Parameter* parameter = parameter_named(verb, name);
        if (parameter == nullptr) continue;
        const bool takes_text = parameter->file != nullptr || name == "rules" || name == "scenario";
        if (is_file && takes_text) {
            add_file(arguments, *parameter, typed);
            continue;
        }
        if (arguments.has(name) && parameter->form != Parameter::words &&
            parameter->form < Parameter::repeated)
            throw UsageError(fmt::format("The {} is given twice. Give it once.", name));
        if (names_a_file(*parameter)) require_built_in(*parameter, value);
        arguments.values[name].push_back(value);
    }
    return arguments;
}

Reply run_form(const Seat& seat, const std::string& verb_name, const Fields& form) {
    const Verb& verb = verb_for(seat, verb_name);
    const auto require_current = [&](const Journal& journal) {
        if (stamp_of(journal, seat) != form.text("stamp")) throw OutOfDate();
    };
    Session session = seat.session_for(verb);
    // On a paper map nothing else says whose a new depot is.
    if (verb.name == "depot open" && !seat.side) session = Session({seat.file, form.text("whose")});
    // Once now, so that a stale form is not faulted for something else, and again under the write lock.
    session.store().read(require_current);
    session.require_first(require_current);
    Arguments arguments = arguments_from(verb, form);
    if (!form.text("section").empty() && arguments.has("key"))
        arguments.values["key"] = {form.text("section") + "." + arguments.text("key")};
    for (const auto& parameter : verb.parameters) {
        const bool needed = parameter.form == Parameter::word || parameter.form == Parameter::words;
        if (needed && !arguments.has(parameter.name))
            throw UsageError(fmt::format("The {} is missing. Fill it in, and try again.", parameter.name));
    }
    return run_verb(verb, arguments, session);
}

std::string for_the_browser(std::string message) {
    if (message.starts_with("Give exactly one of --winner")) return "Say who holds the ground.";
    if (message.starts_with("A battle needs both"))
        return "Mark at least one corps that attacks, and one that defends.";
    const std::size_t at = typed_command_in(message);
    if (at == std::string::npos) return message;
    return fmt::format("{} {}.", message.substr(0, message.find_last_not_of(':', at - 1) + 1),
                       page_instead_of(std::string_view(message).substr(at + program_name.size())));
}

Document for_the_browser(Document reply) {
    std::erase_if(reply.blocks, [](const Block& block) {
        const auto* paragraph = std::get_if<Paragraph>(&block);
        return paragraph != nullptr &&
               (paragraph->text == dry_run_words || typed_command_in(paragraph->text) != std::string::npos);
    });
    for (auto& block : reply.blocks) {
        auto* table = std::get_if<Table>(&block);
        if (table == nullptr) continue;
        for (auto& row : table->rows) {
            for (std::size_t i = 1; i < row.size(); ++i) {
                if (const auto at = row[i].find(" -> "); at != std::string::npos)
                    row[i].replace(at, 4, " → ");
            }
        }
    }
    return reply;
}

}  // namespace adjutant
