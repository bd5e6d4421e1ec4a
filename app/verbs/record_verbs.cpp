// What a campaign leaves to look at: a brigade's record, the cards, and the book.
#include <fmt/core.h>

#include "app/blog/book.hpp"
#include "app/reports/record_report.hpp"
#include "app/verbs/replies.hpp"
#include "app/verbs/verb_list.hpp"
#include "base/text.hpp"
#include "formats/names/lookup.hpp"
#include "formats/names/own_words.hpp"

namespace adjutant::record_verbs {
namespace {

namespace arg {
using namespace adjutant::arg;
constexpr Parameter text{"text", words, type::text, "Such as a battle's name", "honour"};
constexpr Parameter of{"of", optional_word, type::text, "Only this brigade, corps, army or side", "subject"};
}  // namespace arg

// One that has left the campaign goes by its last name.
BrigadeId brigade_of_any_time(const Archive& archive, const std::string& typed) {
    try {
        return brigade_named(archive.view(), typed);
    } catch (const UnknownName&) {
        Candidates past;
        for (const PastName& each : archive.own_last_names()) {
            if (!each.side && archive.view().knowledge() == nullptr)
                past.push_back({{{each.name}}, each.id, Sort::brigade});
        }
        if (matches(past, typed).empty()) throw;
        return BrigadeId{the_one(past, typed, "brigade").id};
    }
}

Json record_json(const BrigadeRecord& record) {
    const RecordTotals totals(record);
    Json lines = Json::array();
    for (const RecordLine& line : record.lines) {
        lines.push_back({{"date", iso_date(line.date)},
                         {"kind", name_of(line.kind)},
                         {"text", line.text},
                         {"lost", line.lost},
                         {"unit", line.counted_in == Counting::figures ? "figures" : "men"}});
        if (!line.why.empty()) lines.back()["why"] = line.why;
        if (line.kind == Service::battle)
            lines.back().update({{"battle", line.battle},
                                 {"result", name_of(line.fortune)},
                                 {"conduct", name_of(line.conduct)},
                                 {"rallied", line.rallied}});
    }
    return {{"id", record.brigade.id},
            {"name", record.brigade.name},
            {"corps", record.corps.name},
            {"commander", record.brigade.commander},
            {"class", name_of(record.brigade.troop_class)},
            {"gone", record.is_gone},
            {"battles", totals.battles},
            {"won", totals.won},
            {"stood", totals.stood},
            {"routed", totals.routed},
            {"record", lines}};
}

Reply show_record(Session& session, const Arguments& arguments) {
    return reading_phase(session, arguments, [&](const Archive& archive) {
        const std::string typed = arguments.text(arg::brigade);
        const auto record = record_of(archive, brigade_of_any_time(archive, typed));
        if (!record)
            throw Failure("Only its own commander and the umpire may read a brigade's record."_own)
                .over(typed);
        return Reply{record_report(archive.view(), *record), record_json(*record)};
    });
}

Command give_honour(const Archive& archive, const Arguments& arguments) {
    constexpr int longest = 200;
    const std::string text = tidied(arguments.text(arg::text));
    if (text.empty() || display_width(text) > longest)
        throw Failure(fmt::format("An honour needs some words, of {} letters at most.", longest))
            .over(arguments.text(arg::text));
    return GiveHonour{brigade_named(archive.view(), arguments.text(arg::brigade)), text};
}

std::string cards_asked_for(const Archive& archive, const Arguments& arguments) {
    const View& view = archive.view();
    const auto what =
        arguments.has(arg::of) ? anything_named(view, arguments.text(arg::of)) : CampaignTitle{};
    const auto* const brigade = std::get_if<BrigadeId>(&what);
    const auto is_meant = [&](const Formation& each) {
        if (brigade != nullptr) return view.known().formation_of(*brigade).id == each.id;
        if (const auto* corps = std::get_if<FormationId>(&what))
            return each.id == *corps || each.parent == *corps;
        if (const auto* army = std::get_if<ArmyName>(&what))
            return each.side == army->side && each.army == army->name;
        const auto* side = std::get_if<Side>(&what);
        return !each.surrendered && (side == nullptr || each.side == *side);
    };
    std::vector<FormationId> formations;
    for (const Formation& each : view.known().formations) {
        if (view.commands(each) && is_meant(each)) formations.push_back(each.id);
    }
    if (formations.empty())
        throw Failure("There are cards only for your own forces. Name one of those.")
            .over(arguments.text(arg::of));
    return cards_page(archive, formations, brigade == nullptr ? BrigadeId{} : *brigade);
}

Reply print_cards(Session& session, const Arguments& arguments) {
    return session.reading([&](const Archive& archive) {
        std::string page = cards_asked_for(archive, arguments);
        if (session.options().is_served) return Reply{.contents = std::move(page)};
        return deliver(
            session, arguments, [&](std::ostream& file) { archive.standing_alone(file).write(page); },
            "the cards");
    });
}

Reply make_book(Session& session, const Arguments& arguments) {
    return reading_phase(session, arguments, [&](const Archive& archive) {
        auto phases = archive.phases();
        if (arguments.has(arg::phase)) phases = {phases.back()};
        return deliver(
            session, arguments,
            [&](std::ostream& file) { write_book(archive, phases, file, session.options().progress); },
            "the book");
    });
}

}  // namespace

Verbs declared() {
    using enum Effect;
    using enum Access;
    return {
        Verb("record", "Show a brigade's battles, losses, honours and changes of class", shows, either_side,
             shown_on("corps"), show_record, {arg::brigade, arg::phase.described("As that phase ended")}),
        Verb("honour", "Write an honour in a brigade's record", changes, umpire, form_on("brigade"),
             performing<give_honour>, {arg::brigade, arg::text}),
        Verb("cards", "Write a card for each brigade and corps, to print and stand behind the figures", shows,
             either_side, shown_on("cards"), print_cards, {arg::of, arg::output}),
        Verb("book", "Make the campaign, or a phase, into one HTML file to read, print or send", shows,
             either_side, shown_on("war"), make_book, {arg::phase, arg::output})
            .fetched_as("book.html"),
    };
}

}  // namespace adjutant::record_verbs
