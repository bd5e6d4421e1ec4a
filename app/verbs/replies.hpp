// What several verbs have in common.
#pragma once

#include "app/json/json.hpp"
#include "app/verbs/parameters.hpp"
#include "app/words/reference.hpp"
#include "campaign/command.hpp"
#include "formats/names/lookup.hpp"
#include "formats/rules/rule_changes.hpp"

namespace adjutant {

constexpr int most_phases = 1'000'000;

DatedEvents dated_events(const Done& done);

// The story of what the command caused.
Reply reply_to(const Done& done);

// The handler of a verb that makes one command, and has no more to say of it.
template <Command (*Plan)(const Archive&, const Arguments&)>
Reply performing(Session& session, const Arguments& arguments) {
    return reply_to(session.perform([&](const Archive& archive) { return Plan(archive, arguments); }));
}

// With the route and the supply ahead of each formation that the events are about.
Reply reply_with_outlook(const Done& done);

// The formations that the events are about, and that are still there.
std::vector<FormationId> formations_in(const Done& done);

// --seed, if it was given.
std::optional<std::uint64_t> seed_given(const Arguments& arguments);

// One of a run of days, as the umpire. If it fails, the message says how many were saved before it.
Done save_next_day(Session& session, int days_saved, const Session::Plan& plan);

// For a run of days: whether a battle or the campaign's end breaks it off, and the words that say so.
bool calls_for_a_stop(const Done& done);
void tell_why_stopped(Document& report, const Campaign& campaign, int passed, int days);

// Of the phase that --phase names, or else of the whole campaign.
Reply reading_phase(Session& session, const Arguments& arguments,
                    const std::function<Reply(const Archive&)>& look);

// One of today's that is still open.
const Battle& open_battle_named(const Archive& archive, std::string_view typed);

// The winner or the draw, each brigade before and after, and who must retreat.
Reply reply_to_result(const Done& done, BattleId battle);

// Keeps a copy of whatever else the file held, and gives the name of that copy.
std::string replace_file(const std::string& path, const std::string& contents);

// Writes the contents to the file that --output names, or else makes them the reply. It never replaces a
// campaign.
Reply deliver(Session& session, const Arguments& arguments, std::string contents, std::string_view what);

// The same, for what may be too large to hold.
Reply deliver(Session& session, const Arguments& arguments, const std::function<void(std::ostream&)>& write,
              std::string_view what);

// The same, as CSV or as a workbook.
Reply deliver_sheet(Session& session, const Arguments& arguments, const OutgoingSheet& sheet,
                    bool as_workbook, std::string_view what);

inline std::string file_ending_of(const std::string& format) {
    return format == "markdown" ? ".md" : "." + format;
}

// As given, by its name or its ending; or else what the ending of --output suggests; or else `usual`, or the
// first.
std::string chosen_format(const Arguments& arguments, const Parameter& format, const std::string& usual = "");

// As text, html, markdown or blog.
std::string in_format(const Document& document, std::string_view format, const std::string& title);

// "I Corps/1st Brigade=3" as its two parts. `example` goes in the message if it has no "=".
std::pair<std::string, std::string> assignment(const std::string& text, std::string_view example);

// A step for each corps.
template <class Make>
Batch for_each_of(const NamedCorps& corps, Make make) {
    Batch batch{{corps.armies.begin(), corps.armies.end()}};
    for (const FormationId id : corps) batch.commands.emplace_back(make(id));
    return batch;
}

}  // namespace adjutant
