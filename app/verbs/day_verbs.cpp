#include <fmt/core.h>

#include "app/reports/house_status.hpp"
#include "app/reports/narrative.hpp"
#include "app/reports/prospects.hpp"
#include "app/reports/status.hpp"
#include "app/session/call.hpp"
#include "app/verbs/replies.hpp"
#include "app/verbs/verb_list.hpp"
#include "app/words/phrases.hpp"
#include "app/words/strength_words.hpp"
#include "campaign/parts.hpp"
#include "formats/names/lookup.hpp"
#include "formats/names/own_words.hpp"

namespace adjutant::day_verbs {
namespace {

namespace arg {
using namespace adjutant::arg;
constexpr Parameter days{"days", option, type::number,
                         "Several days; it stops early at a battle or a victory", "number of days"};
constexpr Parameter to{"to", option, type::date, "Until this date is reached; it stops early in the same way",
                       "date"};
constexpr Parameter into{"into", option, type::brigade,
                         "The brigade that takes them; otherwise the one with the most",
                         "brigade that takes the casualties"};
constexpr Parameter all = flag("all", "Every corps that may");
}  // namespace arg

constexpr int most_days_at_once = 10'000;

int days_asked_for(Session& session, const Arguments& arguments) {
    arguments.not_both(arg::days, arg::to, "Give either a number of days or a date.");
    if (!arguments.has(arg::to)) return arguments.number(arg::days, 1, most_days_at_once).value_or(1);
    return session.reading([&](const Archive& archive) {
        const Campaign& now = archive.view().known();
        const Date goal = *arguments.date(arg::to, days_from(now.date));
        const int days = turns_between(now.date, goal + -1, *now.rules) + 1;
        if (goal <= now.date || days > most_days_at_once) {
            throw Failure(fmt::format("It is now {}. Give a later date, within {} of that.",
                                      long_date(now.date), counted(most_days_at_once, "day")))
                .over(arguments.text(arg::to));
        }
        return days;
    });
}

// It must not give away the dice of the house tables.
View for_a_preview(const View& view) {
    if (view.side()) return view;
    Campaign campaign = view.known();
    campaign.house.preview.emplace();
    return {campaign, the_umpire};
}

Reply advance(Session& session, const Arguments& arguments) {
    const int days = days_asked_for(session, arguments);
    const bool dry_run = session.is_dry_run();
    // Each day is a command of its own.
    session.begin_call(for_the_journal(verb_named("advance"), {}, session.options().viewer), dry_run);
    std::optional<View> view;
    if (dry_run) view = session.reading([](const Archive& archive) { return for_a_preview(archive.view()); });
    const bool takes_defaults = arguments.has(arg::days) || arguments.has(arg::to);
    const auto next_day = [&](const Archive& archive) {
        if (!takes_defaults && session.options().viewer.is_umpire())
            house::require_nothing_owed(archive.view().known());
        return Advance{};
    };
    Document report;
    std::vector<DatedEvents> told;
    int passed = 0;
    for (bool stop = false; passed < days && !stop;) {
        Done done = dry_run ? rehearse(*view, Advance{}) : save_next_day(session, passed, next_day);
        session.report_progress(passed, days);
        passed += done.after.known().day - done.before.known().day;
        // A side's preview does not know the result, but goes no further than it may come.
        stop = !takes_defaults || calls_for_a_stop(done) ||
               std::ranges::count(done.events, EventKind::verdict_due, &Event::kind) > 0;
        if (session.options().json) {
            told.push_back(dated_events(done));
        } else {
            report.add(Heading{day_title(done.before.known()), 2, days == 1 ? Part::title : Part::body});
            report.append(narrate(done.events, done.names));
        }
        view = std::move(done.after);
    }
    const Campaign& campaign = view->known();
    tell_why_stopped(report, campaign, passed, days);
    report.append(owed_report(*view));
    const Outlook outlook = look_ahead(*view, ration_horizon(*campaign.rules));
    report.append(hunger_warnings(*view, outlook));
    Reply reply{report, change_json(*view, told, outlook, {{"changed", !dry_run}, {"days", passed}})};
    if (!takes_defaults) reply.brief = "";
    reply.after = std::move(view);
    return reply;
}

Command consolidation_of_his_own(const View& view) {
    Batch batch;
    for (const FormationId id : could_consolidate(view.known())) {
        if (view.commands(view.known().formation(id))) batch.commands.emplace_back(Consolidate{id});
    }
    return batch;
}

Command consolidation(const View& view, const Arguments& arguments) {
    if (arguments.has(arg::all))
        return view.viewer().is_player() ? consolidation_of_his_own(view) : ConsolidateAll{view.side()};
    const auto formations = formations_named(view, arguments.text(arg::corps));
    const BrigadeId into =
        arguments.has(arg::into) ? brigade_named(view, arguments.text(arg::into), formations) : BrigadeId{};
    return for_each_of(formations, [&](FormationId id) {
        const bool receives =
            into != BrigadeId{} && (formations.size() == 1 || view.known().formation_of(into).id == id);
        return Consolidate{id, receives ? into : BrigadeId{}};
    });
}

std::string what_is_kept_for_good(const Rules& rules) {
    const int kept = rules.permanent_casualties;
    const std::string keeps = "Each brigade that was hit keeps "_own;
    if (rules.counted_in == Counting::tenths) return keeps + counted(kept, "casualty") + " for good.";
    if (kept == 0) return "No loss is kept for good.";
    return keeps + "up to " + (kept == 1 ? "a tenth" : counted(kept, "tenth")) +
           " of its strength as lost for good" +
           (rules.counted_in == Counting::figures
                ? ". A tenth is rounded, and is at least " + heads_words(1, rules.counted_in) +
                      " however small the unit."
                : ".");
}

Reply consolidate(Session& session, const Arguments& arguments) {
    arguments.one_of({arg::corps, arg::all}, "Name a corps, or consolidate them all.");
    arguments.not_both(arg::into, arg::all,
                       "A brigade can take the casualties of its own corps only, so name that corps.");
    const Done done =
        session.perform([&](const Archive& archive) { return consolidation(archive.view(), arguments); });
    Reply reply = reply_to(done);
    reply.document = {};
    reply.document.say(done.changed ? "Consolidated. " + what_is_kept_for_good(*done.after.known().rules)
                                    : "Nothing to move.");
    for (const auto& formation : done.after.known().formations) {
        if (arguments.has(arg::all) && done.after.commands(formation) &&
            done.after.known().in_open_battle(formation.id)) {
            reply.document.add(
                Item{done.names.of(formation.id), {"passed over, as it is in an open battle"}});
        }
    }
    reply.document.append(changes_report(done.before, done.after, formations_in(done)));
    return reply;
}

}  // namespace

Verbs declared() {
    using enum Effect;
    using enum Access;
    return {
        Verb("advance", "End the day: the march, the night and the next morning", changes, umpire_behind_fog,
             form_on("end-day"), advance, {arg::days, arg::to, arg::dry_run}),
        Verb("consolidate", "Concentrate a corps' infantry casualties in one brigade", changes, either_side,
             form_on("corps"), consolidate,
             {arg::corps_or_army.optional("A corps, or an army"), arg::into, arg::all})
            .only_if(allows_consolidation),
    };
}

}  // namespace adjutant::day_verbs
