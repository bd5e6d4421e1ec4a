#include "app/verbs/replies.hpp"

#include <fmt/core.h>

#include <charconv>
#include <filesystem>

#include "app/blog/blog_markup.hpp"
#include "app/reports/house_report.hpp"
#include "app/reports/house_status.hpp"
#include "app/reports/narrative.hpp"
#include "app/reports/prospects.hpp"
#include "app/reports/status.hpp"
#include "app/words/phrases.hpp"
#include "base/text.hpp"
#include "campaign/map/encounters.hpp"
#include "formats/names/lookup.hpp"
#include "formats/names/own_words.hpp"

namespace adjutant {
namespace {

namespace fs = std::filesystem;

// Winning the battle for a town does not take it.
void note_objectives(Document& report, const Campaign& campaign, const Battle& battle) {
    for (const auto& objective : campaign.objectives) {
        if (!battle.winner || objective.holder != enemy_of(*battle.winner) ||
            !is_on_the_table(campaign, battle.centre, objective.square))
            continue;
        report.say(fmt::format("{} still counts for the {} side, until a corps marches in.",
                               campaign.map->place_name(objective.square),
                               campaign.side_name(*objective.holder)));
    }
}

Reply reply_to(const Done& done, const Outlook& outlook) {
    const bool ordered = std::ranges::any_of(done.events, is_an_order, &Event::kind);
    Reply reply{
        narrate(done.events, done.names, Weight::routine, postscripts_for(done.after, outlook, ordered)),
        change_json(done.after, {dated_events(done)}, outlook, {{"changed", done.changed}})};
    if (done.events.empty())
        reply.document.say(done.changed ? "Done." : "It was so already. Nothing has changed.");
    if (std::ranges::any_of(done.events, is_house_event, &Event::kind) ||
        done.before.known().house.answers != done.after.known().house.answers)
        reply.document.append(owed_report(done.after));
    return reply;
}

}  // namespace

DatedEvents dated_events(const Done& done) { return {done.before.known().date, done.events, done.names}; }

Reply reply_to(const Done& done) { return reply_to(done, {}); }

std::vector<FormationId> formations_in(const Done& done) {
    std::vector<FormationId> ids;
    for (const auto& event : done.events) {
        const Formation* formation = done.after.known().find_formation(event.formation);
        if (formation != nullptr && !formation->reported && std::ranges::count(ids, formation->id) == 0)
            ids.push_back(formation->id);
    }
    return ids;
}

Reply reply_with_outlook(const Done& done) {
    const auto formations = formations_in(done);
    Outlook outlook = outlook_for(done.after, formations);
    std::erase_if(outlook,
                  [&](const auto& entry) { return std::ranges::count(formations, entry.first) == 0; });
    return reply_to(done, outlook);
}

std::optional<std::uint64_t> seed_given(const Arguments& arguments) {
    if (!arguments.has(arg::seed)) return std::nullopt;
    const std::string text = arguments.text(arg::seed);
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    if (error != std::errc{} || end != text.data() + text.size()) {
        throw Failure(
            fmt::format("The seed cannot be {}. Write a whole number of up to 19 digits.", in_quotes(text)))
            .over(text);
    }
    return seed;
}

const Battle& open_battle_named(const Archive& archive, std::string_view typed) {
    const BattleRecord record = archive.battle_named(typed);
    if (record.stage != BattleStage::open) {
        Names names(archive.view());
        names.learn(record.id, record.name);
        fail_with(Refusal(RefusalKind::battle_closed, {.battle = record.id}), names);
    }
    return archive.view().known().battle(record.id);
}

Reply reply_to_result(const Done& done, BattleId battle) {
    Reply reply = reply_to(done);
    // The umpire may be looking through the eyes of a player who is not in it.
    if (std::ranges::count(done.before.known().battles, battle, &Battle::id) == 0) return reply;
    const auto formations = formations_in(done.before.known().battle(battle));
    const Document table = changes_report(done.before, done.after, formations);
    // What the table shows need not be told as well. It shows no enemy's brigades to a side.
    Events rest = done.events;
    std::erase_if(rest, [&](const Event& event) {
        return is_house_event(event.kind) ||
               (event.brigade != BrigadeId{} && done.after.shows(side_of_id(number_of(event.brigade))));
    });
    reply.document = narrate(rest, done.names);
    note_objectives(reply.document, done.after.known(), done.after.known().battle(battle));
    reply.document.append(house_report(done.events, done.names));
    reply.document.append(table);
    reply.document.append(owed_report(done.after));
    return reply;
}

Done save_next_day(Session& session, int days_saved, const Session::Plan& plan) {
    try {
        return session.perform_as_umpire(plan);
    } catch (const Failure& failure) {
        if (days_saved == 0) throw;
        throw Failure(fmt::format("{}\nThat is said of the next day only: {} had been saved before it.",
                                  failure.what(), counted(days_saved, "day")),
                      failure.actions);
    }
}

bool calls_for_a_stop(const Done& done) {
    const Campaign& after = done.after.known();
    return after.first_open_battle() != nullptr || after.decision != done.before.known().decision;
}

void tell_why_stopped(Document& report, const Campaign& campaign, int passed, int days) {
    if (passed < days && days > 1)
        report.say(fmt::format("Stopped after {} of {}.", passed, counted(days, "day")));
    if (const Battle* open = campaign.first_open_battle()) {
        report.say("The day waits for the result of "_own + open->name + ".");
        report.hint(
            {"Record the result", "battle result", {{"battle", reference_to(open->id)}, {"winner", ""}}});
    }
}

Reply reading_phase(Session& session, const Arguments& arguments,
                    const std::function<Reply(const Archive&)>& look) {
    Reply reply;
    session.read_phase(arguments.number(arg::phase, 1, most_phases),
                       [&](const Archive& archive) { reply = look(archive); });
    return reply;
}

std::string chosen_format(const Arguments& arguments, const Parameter& format, const std::string& usual) {
    const std::string ending =
        caseless(arguments.has(format) ? "." + arguments.text(format)
                                       : fs::path(arguments.text(arg::output)).extension().string());
    for (const std::string& name : format.type.fixed_values()) {
        if (ending == file_ending_of(name)) return name;
    }
    return arguments.has(format) || usual.empty() ? arguments.choice(format) : usual;
}

std::string in_format(const Document& document, std::string_view format, const std::string& title) {
    if (format == "html") return as_html_page(document, title);
    if (format == "blog") return as_blog_html(document);
    return format == "markdown" ? as_markdown(document) : as_text(document);
}

std::pair<std::string, std::string> assignment(const std::string& text, std::string_view example) {
    const auto sign = text.rfind('=');
    if (sign == std::string::npos)
        throw UsageError(fmt::format("{} has no \"=\". Write it as in \"{}\".", in_quotes(text), example));
    return {text.substr(0, sign), text.substr(sign + 1)};
}

}  // namespace adjutant
