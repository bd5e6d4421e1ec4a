#include "app/verbs/command_parser.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "app/verbs/replies.hpp"
#include "app/verbs/verb_list.hpp"
#include "base/text.hpp"

namespace adjutant {
namespace {

// The library would take "[Old, Guard]" for a list of two, so such a word travels with a mark after it.
constexpr char not_a_list = '\x1f';

// Every value is taken as text and read by the verb, since the library would read 010 as 8.
CLI::Option* add_parameter(CLI::App& command, const Parameter& parameter) {
    const std::string name =
        parameter.is_positional() ? parameter.placeholder() : joined(parameter.flags(), ",");
    std::string help(parameter.help);
    if (parameter.form == Parameter::toggle) return command.add_flag(name)->description(help);
    if (const auto values = parameter.type.fixed_values(); parameter.is_positional() && !values.empty())
        help += ": " + listed(values, "or");
    CLI::Option* option = command.add_option(name)->description(help)->type_name(
        parameter.is_positional() ? "" : parameter.placeholder());
    if (parameter.form == Parameter::words || parameter.form == Parameter::list)
        option->expected(1, -1)->allow_extra_args();
    if (parameter.takes_several()) option->take_all();
    if (parameter.type.placeholder.starts_with('[')) option->expected(0, 1);
    return option->required(parameter.is_required());
}

using ParameterOptions = std::vector<std::pair<const Parameter*, CLI::Option*>>;

Arguments arguments_in(const ParameterOptions& options) {
    Arguments arguments;
    for (const auto& [parameter, option] : options) {
        for (std::string word : option->results()) {
            if (word.ends_with(not_a_list)) word.pop_back();
            // A script may name its campaign again.
            if (std::ranges::count(common_parameters, parameter->name, &Parameter::name) > 0)
                arguments.erase(*parameter);
            add_typed(arguments, *parameter, word);
        }
    }
    return arguments;
}

ViewerName author_in(const Arguments& common) {
    if (common.has(arg::side) && common.has(arg::player))
        throw UsageError("A player has his own side. Give --side or --player, not both.");
    for (const Parameter& each : {arg::side, arg::player}) {
        if (common.has(each) && tidied(common.text(each)).empty())
            throw UsageError(fmt::format("--{0} needs the name of a {0}.", each.name));
    }
    return {common.text(arg::side), common.text(arg::player)};
}

}  // namespace

std::vector<std::string> words_of_line(std::string_view line) {
    std::vector<std::string> words;
    bool in_word = false;
    char mark = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char letter = line[at];
        const bool is_space = mark == 0 && std::string_view(" \t\r\n").find(letter) != std::string_view::npos;
        if (!std::exchange(in_word, !is_space) && !is_space) words.emplace_back();
        if (is_space) continue;
        std::string& word = words.back();
        // The mark within d'Erlon opens nothing.
        if (mark == 0 && (letter == '"' || (letter == '\'' && (word.empty() || word.back() == '=')))) {
            mark = letter;
        } else if (letter == mark && !line.substr(at + 1).starts_with(mark)) {
            mark = 0;
        } else {
            word += letter;
            at += letter == mark ? 1 : 0;
        }
    }
    if (mark != 0)
        throw UsageError(
            fmt::format("A quotation mark is not closed in {}. Close it, and try again.", in_quotes(line)));
    return words;
}

struct CommandParser::Library {
    struct Entry {
        const Verb* verb;
        CLI::App* command;
        ParameterOptions options;
    };

    void add(const Verb& verb) {
        const auto words = split(verb.name, ' ');
        CLI::App*& group = groups[words.front()];
        if (group == nullptr) group = app.add_subcommand(words.front())->require_subcommand(0, 1);
        CLI::App* command = words.size() == 1 ? group : group->add_subcommand(words.back());
        command->description(std::string(verb.summary));
        if (words.size() > 1) {
            const bool is_first = group->get_subcommands({}).size() == 1;
            const std::string before = group->get_description();
            group->description(before + (before.empty() ? "" : is_first ? "; or " : ", ") + words.back());
        }
        if (verb.access != Access::umpire)
            command->footer(
                "With --side SIDE or --player NAME it shows only what that side or player may know.");
        Entry& entry = commands.emplace_back(Entry{&verb, command});
        for (const Parameter& each : verb.parameters)
            entry.options.emplace_back(&each, add_parameter(*command, each));
    }

    std::string explained(const CLI::ParseError& error) const {
        if (app.get_subcommands().empty() && !app.remaining().empty()) {
            std::vector<std::string> names;
            names.reserve(commands.size());
            for (const Entry& entry : commands) names.push_back(split(entry.verb->name, ' ').front());
            const std::string typed = app.remaining().front();
            return fmt::format("There is no command {}. Did you mean {}?", in_quotes(typed),
                               names[nearest(typed, names)]);
        }
        if (dynamic_cast<const CLI::ExtrasError*>(&error) == nullptr) return error.what();
        return fmt::format(
            "{}\nPut quotation marks round a name that has spaces, and write a pair with none, as in "
            "Landwehr=4.",
            error.what());
    }

    CLI::App app{"Adjutant keeps the books of a tabletop Napoleonic campaign.", "adjutant"};
    ParameterOptions common;
    std::map<std::string, CLI::App*> groups;
    std::vector<Entry> commands;
};

CommandParser::CommandParser(const std::vector<Verb>& verbs, const std::string& version,
                             const std::string& footer)
    : library_(std::make_unique<Library>()) {
    CLI::App& app = library_->app;
    app.fallthrough()->allow_windows_style_options(false)->require_subcommand(0, 1);
    app.set_version_flag("--version", version);
    for (const Parameter& each : common_parameters)
        library_->common.emplace_back(&each, add_parameter(app, each));
    for (const Verb& verb : verbs) library_->add(verb);
    app.footer(footer);
}

CommandParser::~CommandParser() = default;

CommandParser::Parsed CommandParser::parse(std::vector<std::string> words) {
    CLI::App& app = library_->app;
    std::ranges::reverse(words);
    for (auto& word : words) {
        if (word.ends_with(']')) word += not_a_list;
    }
    try {
        app.parse(words);
    } catch (const CLI::Success& success) {
        std::ostringstream out;
        app.exit(success, out);
        return {.help = out.str(), .asked_for_help = true};
    } catch (const CLI::ParseError& error) {
        throw UsageError(library_->explained(error));
    }
    // From the last, since "phase list" comes after "phase".
    const auto& commands = library_->commands;
    const auto chosen = std::find_if(commands.rbegin(), commands.rend(),
                                     [](const auto& entry) { return entry.command->parsed(); });
    if (chosen == commands.rend()) return {.help = app.help()};
    const Arguments common = arguments_in(library_->common);
    return {{chosen->verb, arguments_in(chosen->options), author_in(common)}, common};
}

std::string CommandParser::command_so_far() const {
    std::string words = "adjutant";
    for (const CLI::App* command = &library_->app; !command->get_subcommands().empty();) {
        command = command->get_subcommands().front();
        words += " " + command->get_name();
    }
    return words;
}

Call call_from_line(std::string_view line) {
    auto words = words_of_line(line);
    if (!words.empty() && words.front() == "adjutant") words.erase(words.begin());
    auto parsed = CommandParser(verbs()).parse(std::move(words));
    if (parsed.asked_for_help)
        throw UsageError("A command within a mend cannot ask for help. Ask for that by itself.");
    if (parsed.call.verb == nullptr)
        throw UsageError("No command is given. Write one as the log shows them.");
    if (parsed.common.has(arg::file))
        throw UsageError("A command within a mend cannot name a campaign. Leave that out.");
    return std::move(parsed.call);
}

void add_typed(Arguments& arguments, const Parameter& parameter, const std::string& value) {
    arguments.add(parameter, value);
    if (parameter.type.kind != ValueType::command) return;
    const std::size_t sign = parameter.type.is_pair ? value.find('=') : std::string::npos;
    if (parameter.type.is_pair && sign == std::string::npos)
        throw UsageError(fmt::format("{} has no \"=\". Write it as in \"14=advance\".", in_quotes(value)));
    arguments.calls.push_back({parameter.name, parameter.type.is_pair ? value.substr(0, sign) : "",
                               blaming(parameter, [&] { return call_from_line(value.substr(sign + 1)); })});
}

}  // namespace adjutant
