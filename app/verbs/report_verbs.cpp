#include <fmt/core.h>

#include <filesystem>

#include "app/blog/articles.hpp"
#include "app/blog/diary.hpp"
#include "app/pictures/map_picture.hpp"
#include "app/reports/map_stories.hpp"
#include "app/reports/player_report.hpp"
#include "app/reports/reinforcements.hpp"
#include "app/reports/status.hpp"
#include "app/verbs/replies.hpp"
#include "app/verbs/verb_list.hpp"
#include "base/text.hpp"
#include "campaign/parts.hpp"
#include "formats/names/lookup.hpp"
#include "formats/roster/roster_export.hpp"
#include "platform/folders.hpp"

namespace adjutant::report_verbs {
namespace {

namespace arg {
using namespace adjutant::arg;
constexpr Parameter on{"on", option, type::date, "As that day began", "date"};
constexpr Parameter all = flag("all", "One for each player, in the folder that --output names");
constexpr Parameter from{"from", option, type::date, "The first day to tell", "first day"};
constexpr Parameter to{"to", option, type::date, "The last day to tell", "last day"};
constexpr Parameter full = flag("full", "With every order, sighting and correction too");
constexpr Parameter last{"last", option, type::number, "Only the last few", "number of commands"};
constexpr Parameter diary_format = formats("markdown|html|blog");
constexpr Parameter sheet_format = formats("csv|xlsx");
}  // namespace arg

View view_asked_for(const Archive& archive, const Arguments& arguments) {
    const auto date = arguments.date(arg::on, archive.days_played(arguments.has(arg::phase)));
    if (!date) return archive.view();
    // Two theatres may have covered the same dates.
    const Campaign& now = archive.view().known();
    if (arguments.has(arg::phase) ||
        (*date <= now.date && turns_between(*date, now.date, *now.rules) < now.phase_day()))
        return archive.view_in_phase_on(*date);
    if (archive.mornings_between(date, date).size() > 1)
        throw Failure(fmt::format("Several earlier phases had a {}.", long_date(*date)),
                      {{"Say which", "", {{"phase", ""}}}, {"See them all", "phase list"}});
    return archive.view_on(*date);
}

Reply status(Session& session, const Arguments& arguments) {
    return reading_phase(session, arguments, [&](const Archive& archive) {
        const View view = view_asked_for(archive, arguments);
        const Outlook outlook = look_ahead(view, ration_horizon(*view.known().rules));
        return session.options().json ? Reply{.json = status_json(view, outlook)}
                                      : Reply{status_report(view, outlook)};
    });
}

Reply reinforcements(Session& session, const Arguments& arguments) {
    return session.reading([&](const Archive& archive) {
        const View& view = archive.view();
        const auto named =
            arguments.has(arg::corps) ? formations_named(view, arguments.text(arg::corps)) : Scope{};
        const Outlook outlook = look_ahead(view);
        std::vector<FormationId> formations;
        for (const auto& [id, prospect] : outlook) {
            const Formation& formation = view.known().formation(id);
            const bool is_named =
                std::ranges::count(named, id) + std::ranges::count(named, formation.parent) > 0;
            if (named.empty() ? formation.in_play() : is_named) formations.push_back(id);
        }
        return Reply{reinforcements_report(view, outlook, formations),
                     reinforcements_json(view, outlook, formations)};
    });
}

Reply draw_map(Session& session, const Arguments& arguments) {
    return reading_phase(session, arguments, [&](const Archive& archive) {
        const View view = view_asked_for(archive, arguments);
        if (!view.known().map)
            throw Failure("This campaign is on a paper map, so there is none to draw.",
                          {{"Begin one with a map", "new", {{"scenario", "saale-1813"}}}});
        const bool is_latest = view.known() == archive.view().known();
        const MapStory story = is_latest ? story_so_far(archive) : story_to_morning(archive, view);
        return deliver(session, arguments, archive.standing_alone(map_file(view, story)), "the map");
    });
}

Reply write_every_report(const Archive& archive, const Arguments& arguments) {
    const std::string folder = arguments.text(arg::output);
    if (folder.empty() || folder == "-")
        throw UsageError("The players' reports need a folder to be written to.",
                         {{"Name one", "", {{"output", "FOLDER"}}}});
    const auto reports = every_players_report(archive);
    make_folders(folder);
    Reply reply;
    Json items = Json::array();
    for (const auto& [player, file] : reports) {
        const std::string path = path_within(folder, file.name);
        const std::string kept = replace_file(path, file.bytes);
        Item item{player, {tidied(path)}};
        if (!kept.empty()) item.clauses.push_back("what that file held before is kept in " + tidied(kept));
        reply.document.add(std::move(item));
        items.push_back({{"player", player}, {"file", path}});
    }
    reply.json = Json{{"reports", items}};
    return reply;
}

Reply write_report(Session& session, const Arguments& arguments) {
    return session.reading([&](const Archive& archive) {
        if (arguments.has(arg::all)) return write_every_report(archive, arguments);
        if (archive.view().viewer().is_player())
            return deliver(session, arguments, player_report_page(archive), "today's report");
        const std::string title = diary_title(archive.view()) + ", " + long_date(archive.view().known().date);
        return deliver(session, arguments, archive.standing_alone(as_html_page(daily_report(archive), title)),
                       "today's report");
    });
}

Reply export_roster(Session& session, const Arguments& arguments) {
    return reading_phase(session, arguments, [&](const Archive& archive) {
        return deliver_sheet(session, arguments, roster_sheet(view_asked_for(archive, arguments)),
                             chosen_format(arguments, arg::sheet_format) == "xlsx", "the roster");
    });
}

// Markdown cannot hold its pictures, so they go in a folder beside it.
void write_pictures_beside(const Archive& archive, Document& story, const std::filesystem::path& file) {
    if (file.empty())
        std::erase_if(story.blocks, [](const Block& each) { return std::holds_alternative<Picture>(each); });
    const std::string folder = file.stem().string() + "-maps";
    for (auto& block : story.blocks) {
        auto* picture = std::get_if<Picture>(&block);
        if (picture == nullptr) continue;
        picture->file = folder + "/" + picture->file;
        std::error_code reported_by_writing;
        std::filesystem::create_directory(file.parent_path() / folder, reported_by_writing);
        replace_file((file.parent_path() / picture->file).string(),
                     picture->photograph.empty() ? archive.standing_alone(picture->svg)
                                                 : archive.picture(picture->photograph).value_or(""));
    }
}

Reply write_diary(Session& session, const Arguments& arguments) {
    const std::string format = chosen_format(arguments, arg::diary_format);
    const bool html = format == "html";
    const std::string file = arguments.text(arg::output) == "-" ? "" : arguments.text(arg::output);
    return reading_phase(session, arguments, [&](const Archive& archive) {
        const ExpectedDates played = archive.days_played(arguments.has(arg::phase));
        const DiarySpan dated{
            archive,
            archive.mornings_between(arguments.date(arg::from, played), arguments.date(arg::to, played)),
            {},
            session.options().progress};
        const DiarySpan days = arguments.has(arg::phase) ? dated.within(archive.phases().back()) : dated;
        if (session.options().json && file.empty()) return Reply{.json = diary_json(days)};
        const int maps = format != "blog" && (html || !file.empty()) ? most_diary_maps : 0;
        Document story = (arguments.has(arg::full) ? diary : diary_as_articles)(
            days, maps, html ? Pictures::in_one_page : Pictures::apart);
        if (format == "markdown") write_pictures_beside(archive, story, file);
        const std::string text = in_format(story, format, std::get<Heading>(story.blocks.front()).text);
        if (!html) return deliver(session, arguments, text, "the diary");
        return deliver(
            session, arguments, [&](std::ostream& page) { archive.standing_alone(page).write(text); },
            "the diary");
    });
}

Reply show_log(Session& session, const Arguments& arguments) {
    return session.reading([&](const Archive& archive) {
        const int last = arguments.number(arg::last, 1, 1'000'000'000).value_or(archive.head());
        Reply reply{.json = Json{{"commands", Json::array()}}};
        archive.for_each_of_last(last, [&](const JournalEntry& entry) {
            session.report_progress(entry.number, archive.head());
            session.options().json ? reply.json["commands"].push_back(log_json(archive, entry))
                                   : reply.document.append(log_report(archive, entry));
        });
        return reply;
    });
}

}  // namespace

Verbs declared() {
    using enum Effect;
    using enum Access;
    return {
        Verb("status", "Show every corps and brigade", shows, either_side, shown_on("corps"), status,
             {arg::on, arg::phase}),
        Verb("reinforcements", "Show when each replacement will come", shows, either_side, shown_on("corps"),
             reinforcements, {arg::corps.optional("Only this corps, or this army")})
            .only_if(has_replacements),
        Verb("map", "Draw the map, as SVG", shows, either_side, shown_on("today"), draw_map,
             {arg::on, arg::phase, arg::output})
            .fetched_as("map.svg"),
        Verb("report", "Write today's report as one HTML file, to send to a side's player", shows,
             either_side, shown_on("files"), write_report, {arg::all, arg::output})
            .fetched_as("report.html"),
        Verb("diary", "Tell the campaign day by day, in Markdown or HTML", shows, either_side,
             shown_on("diary"), write_diary,
             {arg::diary_format, arg::from, arg::to, arg::phase, arg::full, arg::output})
            .fetched_as("diary.html"),
        Verb("log", "List the commands given, with what each caused", shows, either_side, shown_on("diary"),
             show_log, {arg::last}),
        Verb("roster", "Write out the forces as CSV or a workbook, for a spreadsheet", shows, either_side,
             shown_on("files"), export_roster, {arg::on, arg::phase, arg::sheet_format, arg::output})
            .fetched_as("roster.csv"),
    };
}

}  // namespace adjutant::report_verbs
