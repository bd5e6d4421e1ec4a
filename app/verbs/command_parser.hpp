// The one parser of what a person types: at a terminal, or as a command within a mend.
#pragma once

#include <memory>

#include "app/verbs/parameters.hpp"

namespace adjutant {

// These may go with any verb.
namespace arg {
inline constexpr Parameter file =
    Parameter{"file", option, {"FILE"}, "The campaign; otherwise the only one in this folder"}.with(
        abbreviated);
inline constexpr Parameter side{"side", option, {"SIDE"}, "Show only what this side may know"};
inline constexpr Parameter player{
    "player", option, {"NAME"}, "Act as this player, and show only what he may know"};
inline constexpr Parameter json = flag("json", "Print JSON, for a script");
inline constexpr Parameter verbose = flag("verbose", "Log each step to stderr");
}  // namespace arg

inline constexpr std::array common_parameters{arg::file, arg::side, arg::player, arg::json, arg::verbose};

class CommandParser {
public:
    // `verbs` must outlive it.
    explicit CommandParser(const std::vector<Verb>& verbs, const std::string& version = "",
                           const std::string& footer = "");
    ~CommandParser();

    struct Parsed {
        Call call;  // With no verb if none was given, or only help was asked for.
        Arguments common;
        std::string help;
        bool asked_for_help = false;
    };

    // Once only. No file is read. Throws a UsageError.
    Parsed parse(std::vector<std::string> words);

    // As far as it was understood: "adjutant battle".
    std::string command_so_far() const;

private:
    struct Library;
    std::unique_ptr<Library> library_;
};

// Words are parted by spaces. One in quotation marks of either kind may hold spaces, and that mark doubled.
std::vector<std::string> words_of_line(std::string_view line);
Call call_from_line(std::string_view line);

// As Arguments::add; but the value of a parameter that is a command is parsed too.
void add_typed(Arguments& arguments, const Parameter& parameter, const std::string& value);

}  // namespace adjutant
