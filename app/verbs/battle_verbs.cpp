#include <fmt/core.h>

#include "app/reports/battle_setup.hpp"
#include "app/verbs/replies.hpp"
#include "app/verbs/result_arguments.hpp"
#include "app/verbs/verb_list.hpp"
#include "base/text.hpp"
#include "formats/names/lookup.hpp"
#include "formats/result_sheet.hpp"
#include "formats/typed_troops.hpp"

namespace adjutant::battle_verbs {
namespace {

namespace arg {
using namespace adjutant::arg;
constexpr Parameter name{"name", word, type::text, "What to call it"};
constexpr Parameter attacker{"attacker", list, type::corps, "Corps that attack"};
constexpr Parameter defender{"defender", list, type::corps, "Corps that defend"};
constexpr Parameter withdraw{"withdraw", repeated, type::corps, "Take this corps out", "corps to withdraw"};
constexpr Parameter without{"without", repeated, type::brigade, "Leave this brigade out",
                            "brigade to leave out"};
constexpr Parameter with{"with", repeated, type::brigade, "Put back a brigade that was left out",
                         "brigade to put back"};
constexpr Parameter arrives{"arrives", repeated, type::corps.paired("CORPS=TURN"),
                            "This corps marches on late", "turn of arrival"};
constexpr Parameter table =
    Parameter{"table", option, type::place, "Centre the table here, on the program's map"}.only_if(has_map);
constexpr Parameter objective{
    "objective", repeated, {"NAME"}, "Something to fight for, such as a bridge or a village"};
constexpr Parameter drop_objective{
    "drop-objective", repeated, {"NAME"}, "Take this objective out", "objective to take out"};
constexpr Parameter dated =
    Parameter{"dated", option, type::text, "Its date, as a label: 22 April 1809", "date"}.only_if(
        [](const Campaign& campaign) { return !campaign.rules->calendar.kept(); });
constexpr Parameter discard_losses =
    flag("discard-losses", "Otherwise what was noted at the table goes into the books");
constexpr Parameter format = formats("text|html|csv|xlsx|json");
}  // namespace arg

std::vector<FormationId> all_formations(const View& view, const std::vector<std::string>& names,
                                        const Scope& scope = {}) {
    std::vector<FormationId> ids;
    for (const auto& name : names)
        std::ranges::copy(marchers_named(view, name, scope), std::back_inserter(ids));
    return ids;
}

std::vector<BrigadeId> all_brigades(const View& view, const std::vector<std::string>& names,
                                    const Scope& scope) {
    std::vector<BrigadeId> ids;
    ids.reserve(names.size());
    for (const auto& name : names) ids.push_back(brigade_named(view, name, scope));
    return ids;
}

std::vector<Engagement> arrivals(const View& view, const Arguments& arguments, const Scope& scope) {
    std::vector<Engagement> list;
    for (const auto& text : arguments.all(arg::arrives)) {
        const auto [name, turn] = assignment(text, "II Corps=5");
        for (const FormationId id : marchers_named(view, name, scope)) {
            list.push_back({id, parse_number("turn of arrival", turn, 1, view.known().rules->battle.turns)});
        }
    }
    return list;
}

std::vector<std::string> objectives_given(const Arguments& arguments) {
    std::vector<std::string> names;
    for (const std::string& text : arguments.all(arg::objective))
        names.push_back(blaming(arg::objective, [&] { return parse_name("objective", text); }));
    return names;
}

std::string label_given(const View& view, const Arguments& arguments) {
    if (!arguments.has(arg::dated)) return "";
    return blaming(arg::dated, [&] {
        if (view.known().rules->calendar.kept())
            throw Failure(
                "This campaign has a calendar, which gives each battle its date. Leave the date out.");
        return parse_name("date", arguments.text(arg::dated));
    });
}

Scope together(Scope scope, const Scope& more) {
    scope.insert(scope.end(), more.begin(), more.end());
    return scope;
}

Reply declare(Session& session, const Arguments& arguments) {
    for (const Parameter& role : {arg::attacker, arg::defender})
        arguments.require(role, "A battle needs at least one corps that attacks, and one that defends.");
    const Done done = session.perform([&](const Archive& archive) {
        const View& view = archive.view();
        DeclareBattle command{parse_name("battle's name", arguments.text(arg::name)),
                              all_formations(view, arguments.all(arg::attacker)),
                              all_formations(view, arguments.all(arg::defender))};
        const Scope scope = together(command.attackers, command.defenders);
        command.without = all_brigades(view, arguments.all(arg::without), scope);
        command.arrivals = arrivals(view, arguments, scope);
        command.objectives = objectives_given(arguments);
        command.dated = label_given(view, arguments);
        return command;
    });
    const int id = done.after.known().battles_declared;
    Reply reply = reply_to(done);
    reply.json["id"] = id;
    reply.document.hint({"Print its set-up",
                         "battle export",
                         {{"battle", reference_to(BattleId{id})}, {"output", "battle.html"}}});
    return reply;
}

Command amend(const Archive& archive, const Arguments& arguments) {
    if (arguments.values.size() == 1)
        throw UsageError("Say what to change.", {{"To bring a corps in", "", {{"attacker", ""}}},
                                                 {"To take one out", "", {{"withdraw", ""}}}});
    const View& view = archive.view();
    const Battle& battle = open_battle_named(archive, arguments.text(arg::battle));
    AmendBattle command{
        .battle = battle.id,
        .attackers = all_formations(view, arguments.all(arg::attacker), formations_of(view, battle.attacker)),
        .defenders = all_formations(view, arguments.all(arg::defender),
                                    formations_of(view, enemy_of(battle.attacker))),
        .withdrawn = all_formations(view, arguments.all(arg::withdraw), formations_in(battle))};
    const Scope scope = together(together(formations_in(battle), command.attackers), command.defenders);
    command.without = all_brigades(view, arguments.all(arg::without), scope);
    command.with = all_brigades(view, arguments.all(arg::with), scope);
    command.arrivals = arrivals(view, arguments, scope);
    command.objectives = objectives_given(arguments);
    for (const std::string& text : arguments.all(arg::drop_objective))
        command.dropped_objectives.push_back(
            blaming(arg::drop_objective, [&] { return objective_named(battle, text); }));
    command.dated = label_given(view, arguments);
    if (arguments.has(arg::table)) command.table = square_meant(view, arguments.text(arg::table));
    return command;
}

// A battle that has its result is shown as it was just before.
View view_of_setup(const Archive& archive, const BattleRecord& record) {
    if (record.stage == BattleStage::open) return archive.view();
    View view = archive.view_after(record.last_result - 1);
    if (std::ranges::count(view.known().battles, record.id, &Battle::id) == 0) {
        throw Failure(
            fmt::format("The program declared and fought {} in one step, so it has no set-up.", record.name),
            {{"Read of it in the diary", "diary"}});
    }
    return view;
}

Reply export_setup(Session& session, const Arguments& arguments) {
    const std::string format =
        chosen_format(arguments, arg::format, session.options().json ? "json" : "text");
    return session.reading([&](const Archive& archive) {
        const BattleRecord record = archive.battle_named(arguments.text(arg::battle));
        const View view = view_of_setup(archive, record);
        const Battle& battle = view.known().battle(record.id);
        if (format == "json" && !arguments.has(arg::output))
            return Reply{.contents = dumped(setup_json(view, battle)) + "\n"};
        const auto page = [&] {
            const std::string html = setup_page(view, battle, archive);
            return session.options().is_served ? html : archive.standing_alone(html);
        };
        if (format == "csv" || format == "xlsx")
            return deliver_sheet(session, arguments, blank_result_sheet(view.known(), battle),
                                 format == "xlsx", "the result sheet");
        return deliver(session, arguments,
                       format == "html"   ? page()
                       : format == "json" ? dumped(setup_json(view, battle)) + "\n"
                                          : as_text(setup_report(view, battle)),
                       "the set-up");
    });
}

Reply record_result(Session& session, const Arguments& arguments) {
    if (!arguments.has(arg::holds)) require_an_ending(arguments);
    BattleId id{};
    std::vector<std::string> too_small;
    const Done done = session.perform_as_umpire([&](const Archive& archive) {
        const Battle& battle = open_battle_named(archive, arguments.text(arg::battle));
        id = battle.id;
        RecordResult result = result_given(archive.view(), battle, arguments);
        too_small = losses_too_small(archive.view(), battle, arguments);
        return result;
    });
    Reply reply = reply_to_result(done, id);
    if (session.options().at_terminal && arguments.has(arg::result_sheet))
        reply.document.say("The result was read from " + tidied(arguments.file(arg::result_sheet)->name) +
                           ".");
    for (const auto& sentence : too_small) reply.warn(sentence);
    const auto is_counted = [](const std::string& text) {
        return text.find_first_of("fmFM", text.rfind('=')) != std::string::npos;
    };
    if (done.after.known().rules->counted_in == Counting::tenths &&
        std::ranges::any_of(arguments.all(arg::battle_losses), is_counted)) {
        reply.document.say("A loss in men or figures counts to the nearest tenth of the brigade.");
    }
    return reply;
}

Command cancel(const Archive& archive, const Arguments& arguments) {
    return CancelBattle{open_battle_named(archive, arguments.text(arg::battle)).id,
                        !arguments.has(arg::discard_losses)};
}

Reply list_battles(Session& session, const Arguments& arguments) {
    return reading_phase(session, arguments, [&](const Archive& archive) {
        const auto battles = arguments.has(arg::phase) ? archive.battles_of_this_phase() : archive.battles();
        return Reply{battle_list(battles), battles_json(battles)};
    });
}

}  // namespace

Verbs declared() {
    using enum Effect;
    using enum Access;
    return {
        Verb("battle declare", "Declare a battle", changes, umpire, form_on("battles"), declare,
             {arg::name, arg::attacker, arg::defender, arg::without, arg::arrives, arg::objective,
              arg::dated}),
        Verb("battle amend",
             "Change who is in an open battle, when they arrive, where the table lies, or its objectives",
             changes, umpire, form_on("battle"), performing<amend>,
             {arg::battle, arg::attacker, arg::defender, arg::withdraw, arg::without, arg::with, arg::arrives,
              arg::table, arg::objective, arg::drop_objective, arg::dated})
            .only_if(has_open_battle),
        Verb("battle export", "Write out the set-up to print, or the result sheet to fill in", shows,
             either_side, shown_on("set-up"), export_setup, {arg::battle, arg::format, arg::output})
            .fetched_as("result-sheet.csv"),
        Verb("battle result", "Record what happened on the table", changes, umpire_behind_fog,
             form_on("battle"), record_result, result_parameters())
            .only_if(has_open_battle),
        Verb("battle cancel", "Call off an open battle, as if never declared", changes, umpire,
             form_on("battle"), performing<cancel>, {arg::battle, arg::discard_losses})
            .only_if(has_open_battle)
            .asks_first("It will be as if today's battle had never been declared."),
        Verb("battle list", "List every battle", shows, either_side, shown_on("battles"), list_battles,
             {arg::phase}),
    };
}

}  // namespace adjutant::battle_verbs
