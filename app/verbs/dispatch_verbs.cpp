#include <fmt/core.h>

#include "app/reports/club_reports.hpp"
#include "app/verbs/replies.hpp"
#include "app/verbs/verb_list.hpp"
#include "base/typed.hpp"
#include "formats/names/viewer_names.hpp"
#include "formats/orders/letter.hpp"

namespace adjutant::dispatch_verbs {
namespace {

Options dispatch_choices(const View& view) {
    const Campaign& known = view.known();
    Options options;
    for (const Dispatch& each : known.club.dispatches) {
        if (!each.is_on_the_road()) continue;
        options.push_back(
            {std::to_string(each.number), fmt::format("{} to {}", find_player(known, each.writer)->name,
                                                      find_player(known, each.reader)->name)});
    }
    return options;
}

namespace arg {
using namespace adjutant::arg;
constexpr Parameter to{"to", word, type::player, "The player who is to read it", "reader"};
constexpr Parameter message{"message", word, type::paragraphs, "The words", "dispatch"};
constexpr Parameter with_positions =
    flag("with-positions", "Add where the writer's corps are, and what they have seen");
constexpr Parameter days{"days",           option,
                         type::number,     "The umpire's word on how long it takes, as on a paper map",
                         "number of days", umpires};
constexpr Parameter delay{"days", word, type::number, "How many more days", "number of days"};
constexpr Parameter dispatch{
    "dispatch", word, {"N", dispatch_choices}, "As the list of messengers has it", "dispatch's number"};
}  // namespace arg

Reply send_dispatch(Session& session, const Arguments& arguments) {
    const std::string text =
        blaming(arg::message, [&] { return dispatch_text(arguments.text(arg::message)); });
    const auto days = arguments.number(arg::days, 1, most_days_on_the_road);
    const Done done = session.perform([&](const Archive& archive) {
        const View& view = archive.view();
        const ClubPlayer* writer = view.player();
        if (writer == nullptr && (view.side() || days || arguments.has(arg::with_positions)))
            throw UsageError(
                "Say which player writes it. The umpire's own word comes at once, and has no positions.",
                {{"Add", "", {{"player", ""}}}});
        return SendDispatch{writer != nullptr ? writer->name : "",
                            player_named(view.known(), arguments.text(arg::to)).name, text,
                            arguments.has(arg::with_positions), days};
    });
    Reply reply = reply_to(done);
    if (done.after.knowledge() != nullptr && !done.after.known().map && !days)
        reply.document.say("The umpire will say how many days it takes.");
    return reply;
}

Command recall_dispatch(const Archive& archive, const Arguments& arguments) {
    const std::string text = arguments.has(arg::message) ? dispatch_text(arguments.text(arg::message)) : "";
    const View& view = archive.view();
    if (view.player() == nullptr)
        throw UsageError("Say which player calls it back.", {{"Add", "", {{"player", ""}}}});
    return WaylayMessenger{view.player()->name, player_named(view.known(), arguments.text(arg::to)).name,
                           text, Mishap::recalled};
}

Reply list_messengers(Session& session, const Arguments&) {
    return session.reading([&](const Archive& archive) {
        const Campaign& campaign = archive.view().known();
        Json items = Json::array();
        for (const Dispatch& each : campaign.club.dispatches) {
            items.push_back({{"number", each.number},
                             {"from", find_player(campaign, each.writer)->name},
                             {"to", find_player(campaign, each.reader)->name},
                             {"sent", iso_date(each.sent)},
                             {"due", each.due ? iso_date(*each.due) : ""},
                             {"with_positions", each.with_positions},
                             {"text", each.text}});
        }
        return Reply{messengers_report(campaign), Json{{"dispatches", items}}};
    });
}

template <Mishap What>
Command waylay(const Archive& archive, const Arguments& arguments) {
    const Campaign& campaign = archive.view().known();
    const std::string typed = arguments.text(arg::dispatch);
    const auto found =
        std::ranges::find(campaign.club.dispatches, whole_number(typed).value_or(0), &Dispatch::number);
    if (found == campaign.club.dispatches.end())
        throw Failure("No dispatch on the road has the number " + in_quotes(typed) + ".",
                      {{"See those that are", "messenger list"}})
            .over(typed);
    const auto goes_with_it = [&](const Dispatch& each) {
        return each.writer == found->writer && each.reader == found->reader && each.sent == found->sent &&
               !each.recalled;
    };
    const auto together = std::ranges::count_if(campaign.club.dispatches, goes_with_it) +
                          std::ranges::count_if(campaign.club.off_the_road, goes_with_it);
    return WaylayMessenger{find_player(campaign, found->writer)->name,
                           find_player(campaign, found->reader)->name,
                           found->text,
                           What,
                           arguments.number(arg::days, 1, most_days_on_the_road).value_or(1),
                           arguments.has(arg::to) ? player_named(campaign, arguments.text(arg::to)).name : "",
                           found->sent,
                           together == 1};
}

}  // namespace

Verbs declared() {
    using enum Effect;
    using enum Access;
    return {
        Verb("dispatch", "Write to an ally by messenger; or, as the umpire, to any player at once", changes,
             either_side, form_on("today"), send_dispatch,
             {arg::to, arg::message, arg::with_positions, arg::days})
            .only_if(has_players),
        Verb("messenger recall", "Call back what a player has written to an ally today", changes, either_side,
             form_on("today"), performing<recall_dispatch>,
             {arg::to, arg::message.optional("Its words, if others are to go on")})
            .only_if(has_players),
        Verb("messenger list", "List the dispatches that are on the road", shows, umpire, shown_on("players"),
             list_messengers, {}),
        Verb("messenger delay", "Delay a dispatch, or on a paper map say how long it takes", changes, umpire,
             form_on("players"), performing<waylay<Mishap::delayed>>, {arg::dispatch, arg::delay})
            .only_if(has_players),
        Verb("messenger lose", "Lose a dispatch; neither player is told", changes, umpire, form_on("players"),
             performing<waylay<Mishap::lost>>, {arg::dispatch})
            .only_if(has_players),
        Verb("messenger capture", "Hand a dispatch to the enemy", changes, umpire, form_on("players"),
             performing<waylay<Mishap::captured>>,
             {arg::dispatch, arg::to.optional("The one who gets it; otherwise his whole side")})
            .only_if(has_players),
    };
}

}  // namespace adjutant::dispatch_verbs
