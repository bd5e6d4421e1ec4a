#include "app/verbs/side_pairing.hpp"

#include <fmt/core.h>

#include <ranges>

#include "app/verbs/replies.hpp"
#include "base/text.hpp"
#include "formats/names/lookup.hpp"
#include "formats/roster/roster_reading.hpp"

namespace adjutant {
namespace {

bool exchange_stated(const Campaign& campaign, const Roster& roster, const std::string& statement) {
    const auto [new_name, old_name] = assignment(statement, roster.sides[0] + "=" + campaign.sides[0].name);
    Campaign next;
    for (const Side side : both_sides) next.sides[index_of(side)].name = roster.sides[index_of(side)];
    return side_named(next, new_name) != side_named(campaign, old_name);
}

// By the latest phase that had a side of either name.
std::optional<bool> exchange_by_names(const Archive& archive, const Roster& roster) {
    const auto& phases = archive.phases();
    for (const Phase& phase : std::views::reverse(phases)) {
        const Names then = archive.names_after(phase.last_command, {});
        for (const Side side : both_sides) {
            const std::string& name = roster.sides[index_of(side)];
            for (const Side old : both_sides) {
                if (name != absent_side && folded(name) == folded(then.of(old))) return side != old;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

bool are_sides_exchanged(const Archive& archive, const Roster& roster, const Arguments& arguments) {
    const Campaign& campaign = archive.view().known();
    if (arguments.has(arg::same_side))
        return blaming(arg::same_side,
                       [&] { return exchange_stated(campaign, roster, arguments.text(arg::same_side)); });
    if (const auto exchanged = exchange_by_names(archive, roster)) return *exchanged;
    std::vector<Action> answers;
    answers.reserve(both_sides.size());
    for (const Side old : both_sides)
        answers.push_back({fmt::format("{} was {}, and {} was {}", roster.sides[0], campaign.side_name(old),
                                       roster.sides[1], campaign.side_name(enemy_of(old))),
                           "",
                           {{"same-side", roster.sides[0] + "=" + campaign.side_name(old)}}});
    Failure question(
        "Which side is which? Each new side takes over the players, the links and the private notes and "
        "diary "
        "of an old one, and their names do not say which.",
        answers);
    question.parameter = "same-side";
    throw question;
}

}  // namespace adjutant
