#include "app/verbs/replies.hpp"
#include "app/verbs/verb_list.hpp"
#include "base/text.hpp"
#include "formats/names/lookup.hpp"
#include "formats/scenario/colourings.hpp"

namespace adjutant::colour_verbs {
namespace {

constexpr std::string_view usual = "usual";

Options wearers(const View& view) {
    Options options = side_choices(view);
    std::ranges::move(army_choices(view), std::back_inserter(options));
    std::ranges::move(corps_choices(view), std::back_inserter(options));
    return options;
}

Options colour_names(const View&) {
    Options options;
    for (const NamedColour& each : named_colours)
        options.push_back({std::string(each.name), std::string(each.name)});
    options.push_back({std::string(usual), std::string(usual)});
    return options;
}

namespace arg {
using namespace adjutant::arg;
constexpr Parameter wearer{
    "name", word, {"NAME", wearers}, "A side, an army or a corps", "side, army or corps"};
constexpr Parameter colour{"colour", word, ValueType{"COLOUR", colour_names}.or_any(),
                           "A name, such as purple; '#64308a'; or usual"};
}  // namespace arg

Command set_colour(const Archive& archive, const Arguments& arguments) {
    SetColour command;
    const std::string name = arguments.text(arg::wearer);
    std::visit(
        [&]<class Named>(const Named& named) {
            if constexpr (std::is_assignable_v<decltype(command.wearer)&, Named>) {
                command.wearer = named;
            } else {
                throw Failure("A brigade wears the colour of its corps. Name a side, an army or a corps.")
                    .over(name);
            }
        },
        anything_named(archive.view(), name));
    if (const std::string typed = arguments.text(arg::colour); caseless(tidied(typed)) != usual)
        command.colour = parse_colour(typed);
    return command;
}

}  // namespace

Verbs declared() {
    return {Verb("colour", "Give a side, an army or a corps its colour", Effect::changes, Access::umpire,
                 form_on("corps"), performing<set_colour>, {arg::wearer, arg::colour})};
}

}  // namespace adjutant::colour_verbs
