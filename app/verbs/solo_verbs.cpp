#include <fmt/core.h>

#include "app/reports/narrative.hpp"
#include "app/reports/status.hpp"
#include "app/reports/study_report.hpp"
#include "app/session/call.hpp"
#include "app/verbs/replies.hpp"
#include "app/verbs/roster_arguments.hpp"
#include "app/verbs/verb_list.hpp"
#include "campaign/counting.hpp"
#include "formats/names/lookup.hpp"
#include "formats/names/viewer_names.hpp"
#include "formats/scenario/scenario_file.hpp"

namespace adjutant::solo_verbs {
namespace {

namespace arg {
using namespace adjutant::arg;
constexpr Parameter days{"days", option, type::number,
                         "Play so many days; with --side it stops at a battle, which is yours to fight",
                         "number of days"};
constexpr Parameter secret = flag("secret", "Do not show the orders, because you play the other side");
constexpr Parameter scenario{"scenario", optional_word, type::scenario,
                             "Built in, or a file; otherwise your campaign as it stands"};
constexpr Parameter runs{"runs", option, type::number, "How many campaigns; otherwise 1,000",
                         "number of runs"};
constexpr Parameter rules{"rules", option, type::rules,
                          "The rules; otherwise the standard ones, or your campaign's", "set of rules"};
constexpr Parameter against{"against", option, type::rules, "Other rules, to compare on the same seeds",
                            "rules to compare"};
constexpr Parameter change = Parameter{"change",
                                       repeated,
                                       {"KEY=VALUE"},
                                       "Compare with one rule changed, such as casualties.permanent=0",
                                       "change of rule"}
                                 .with(not_on_forms);
constexpr Parameter format = formats("text|html|json");
}  // namespace arg

constexpr int most_days_played = 1000;
constexpr int most_threads = 256;

void require_the_programs_map(const Campaign& campaign) {
    if (campaign.map) return;
    throw Failure(
        "The program can only play on its own map, and this campaign is on a paper map.",
        {{"Begin one that it can play", "new", {{"campaign", "solo.campaign"}, {"scenario", "saale-1813"}}}});
}

// What today asks of the program. With a side it leaves the battles for the table.
Command play_for(const Campaign& campaign, Viewer viewer, bool ends_the_day) {
    require_the_programs_map(campaign);
    if (!viewer.side) return whole_day(campaign);
    if (campaign.marched && !ends_the_day && campaign.first_open_battle() == nullptr)
        throw Failure("Today's march is done, so the next orders are tomorrow's.",
                      {{"End the day", "advance"}});
    const ClubPlayer* player = find_player(campaign, viewer.player);
    Batch batch;
    if (!campaign.marched)
        batch = player != nullptr ? orders_for(campaign, *player) : orders_for(campaign, *viewer.side);
    if (ends_the_day || campaign.marched) batch.commands.emplace_back(Advance{});
    return batch;
}

// What the other side's player may hear.
void keep_secret(Done& done, Side side) {
    std::erase_if(done.events, [&](const Event& event) { return event.audience == only(side); });
}

Reply play(Session& session, const Arguments& arguments) {
    const bool for_one_side = !session.options().viewer.is_umpire();
    const bool secret = arguments.has(arg::secret);
    if (secret && !for_one_side)
        throw UsageError("Only one side's orders can be kept from you. Say which.",
                         {{"Add", "", {{"side", ""}}}});
    const bool ends_days = arguments.has(arg::days) || !for_one_side;
    const int days = arguments.number(arg::days, 1, most_days_played).value_or(1);
    Arguments each_day;
    if (for_one_side && ends_days) each_day.add(arg::days, "1");
    session.begin_call(for_the_journal(verb_named("play"), each_day, session.options().viewer));

    Document report;
    std::vector<DatedEvents> told;
    std::optional<Done> done;
    int passed = 0;
    do {
        done = save_next_day(session, passed, [&](const Archive& archive) {
            const Campaign& campaign = archive.view().known();
            return play_for(campaign, viewer_named(campaign, session.options().viewer), ends_days);
        });
        session.report_progress(passed, days);
        if (secret) keep_secret(*done, *done->after.side());
        passed += done->after.known().day - done->before.known().day;
        told.push_back(dated_events(*done));
        report.heading(day_title(done->before.known()), 2);
        if (secret)
            report.say(
                fmt::format("The {} orders are given, and sealed.", done->names.of(*done->after.side())));
        report.append(narrate(done->events, done->names, ends_days ? Weight::news : Weight::routine));
    } while (ends_days && passed < days && !calls_for_a_stop(*done));
    tell_why_stopped(report, done->after.known(), passed, ends_days ? days : 0);
    Reply reply{report, change_json(done->after, told, {}, {{"changed", done->changed}, {"days", passed}})};
    if (!done->after.viewer().is_player()) reply.brief = "";
    return reply;
}

Campaign start_of_study(Session& session, const Arguments& arguments, const std::optional<Rules>& rules) {
    if (arguments.has(arg::scenario)) {
        const Scenario scenario = scenario_in(arguments, arg::scenario, rules.value_or(standard_rules()));
        Events unheard;
        return begin_campaign(scenario, scenario.rules, 0, unheard);
    }
    Campaign campaign = session.reading([](const Archive& archive) { return archive.view().known(); });
    if (rules) campaign.rules = Shared(*rules);
    Events unheard;
    refusing_in_words(View(campaign, the_umpire), [&] { recount(campaign, unheard); });
    return campaign;
}

std::optional<Rules> rules_to_try(const Arguments& arguments, const Rules& present) {
    if (!arguments.has(arg::against) && !arguments.has(arg::change)) return std::nullopt;
    std::vector<std::pair<std::string, std::string>> values;
    for (const auto& change : arguments.all(arg::change))
        values.push_back(assignment(change, "casualties.permanent=0"));
    return with_rules(arguments.has(arg::against)
                          ? rules_in(arguments, arg::against, standard_rules_for(present))
                          : present,
                      values);
}

Reply study(Session& session, const Arguments& arguments) {
    const std::string format = chosen_format(arguments, arg::format);
    StudyPlan plan{.progress = session.options().progress};
    plan.seed = seed_given(arguments).value_or(plan.seed);
    plan.threads = arguments.number(arg::threads, 1, most_threads).value_or(plan.threads);
    plan.runs = arguments.number(arg::runs, 2, most_study_runs).value_or(plan.runs);

    const auto rules = arguments.has(arg::rules)
                           ? std::optional(rules_in(arguments, arg::rules, standard_rules()))
                           : std::nullopt;
    std::vector starts{start_of_study(session, arguments, rules)};
    require_the_programs_map(starts[0]);
    std::vector<RuleChange> changes;
    if (const auto other = rules_to_try(arguments, *starts[0].rules)) {
        changes = rule_differences(*starts[0].rules, *other);
        starts.push_back(start_of_study(session, arguments, other));
    }
    const Study found =
        refusing_in_words(View(starts[0], the_umpire), [&] { return run_study(starts, plan); });

    Reply reply{study_report(found, starts.front(), changes),
                study_json(found, *starts.front().rules, *starts.back().rules)};
    if (format == "text" && !arguments.has(arg::output)) return reply;
    return deliver(session, arguments,
                   format == "json" ? dumped(reply.json) + "\n"
                                    : in_format(reply.document, format, "A study of " + found.title),
                   "the study");
}

}  // namespace

Verbs declared() {
    using enum Effect;
    using enum Access;
    return {
        Verb("play",
             "Have the program give one side's orders, or with no side named play the whole day and fight "
             "its battles",
             changes, umpire_behind_fog, form_on("today"), play, {arg::days, arg::secret})
            .only_if(has_map),
        Verb("study", "Play many campaigns in memory, to see what the rules lead to", shows, umpire,
             shown_on("reckon"), study,
             {arg::scenario, arg::runs, arg::rules, arg::against, arg::change,
              arg::seed.described("Of the first campaign; otherwise 1"), arg::threads, arg::format,
              arg::output}),
    };
}

}  // namespace adjutant::solo_verbs
