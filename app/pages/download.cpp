#include <fmt/core.h>

#include "app/pages/battle.hpp"
#include "app/pages/pages.hpp"
#include "app/pages/picture_response.hpp"
#include "app/pages/requests/campaign_copies.hpp"
#include "app/pages/requests/form_calls.hpp"
#include "app/reports/player_report.hpp"
#include "app/verbs/replies.hpp"
#include "app/words/file_names.hpp"
#include "app/words/reference.hpp"
#include "base/text.hpp"
#include "campaign/club/players.hpp"
#include "formats/names/viewer_names.hpp"
#include "formats/scenario/scenario_file.hpp"

namespace adjutant {
namespace {

const Verb& verb_to_fetch(const std::string& what) {
    const auto found = std::ranges::find_if(
        verbs(), [&](const Verb& verb) { return verb.download.starts_with(what + "."); });
    if (found == verbs().end()) throw HttpError(Status::not_found, "There is no such file to fetch.");
    return *found;
}

// The verb's usual one, unless the address asks for another that it has.
std::string format_to_fetch(const Verb& verb, const std::string& asked) {
    const Parameter* format = verb.parameter("format");
    if (format != nullptr && std::ranges::count(format->type.fixed_values(), asked) > 0) return asked;
    return std::string(verb.download.substr(verb.download.find('.') + 1));
}

// The name is in plain letters.
Response attachment(std::string bytes, const std::string& name) {
    return {Status::ok,
            std::move(bytes),
            "application/octet-stream",
            {{"Content-Disposition", fmt::format("attachment; filename=\"{}\"", name)}}};
}

Response whole_campaign(const PageRequest& request) {
    if (!request.seat.umpire)
        throw HttpError(Status::forbidden, "Only the umpire may have the whole campaign.");
    const std::string stem = file_stem(request.known().title);
    Response response = attachment("", fmt::format("{}-day-{}{}", stem.empty() ? "campaign" : stem,
                                                   request.known().day, campaign_ending));
    response.body_file = copy_of_campaign(request.seat.file, request.seat.progress);
    return response;
}

Response every_report(PageRequest& request) {
    if (request.seat.viewer.side)
        throw HttpError(Status::forbidden, "Only the umpire may have every player's report.");
    std::vector<NamedBytes> files;
    request.session->store().take_turns();
    for (auto& [player, file] : request.session->reading(every_players_report))
        files.push_back(std::move(file));
    return attachment(as_zip(files), fmt::format("reports-umpire-{}.zip", iso_date(request.known().date)));
}

// The umpire may fetch what a side or a player would see, to send it on.
ViewerName viewer_fetched_for(const PageRequest& request) {
    if (!request.seat.viewer.is_umpire()) return request.seat.viewer_name;
    if (const auto id = request.query.number("player")) {
        const ClubPlayer* player = find_player(request.known(), PlayerId{*id});
        if (player == nullptr || player->has_left())
            throw Failure("There is no such player. Choose one on the Players page.");
        return {.player = player->name};
    }
    const auto side = request.query.number("side");
    return {side ? request.known().side_name(both_sides[*side == 1 ? 0 : 1]) : ""};
}

// A file with no days in it would show the slip only when it was opened.
std::string dates_in_name(const Archive& archive, const Verb& verb, const Arguments& arguments) {
    const auto date = [&](std::string_view name) {
        const Parameter* parameter = verb.parameter(name);
        return parameter == nullptr
                   ? std::nullopt
                   : arguments.date(*parameter, archive.days_played(arguments.has(arg::phase)));
    };
    const auto from = date("from");
    const auto to = date("to");
    const Date today = archive.view().known().date;
    if ((from || to) && archive.mornings_between(from, to).empty())
        throw Failure(
            fmt::format("The campaign has no day between those dates. It began on {}, and it is now {}.",
                        long_date(archive.morning_of_day(1)->date), long_date(today)));
    return (from ? iso_date(*from) + "-to-" : "") +
           iso_date(date("on").value_or(std::min(today, to.value_or(today))));
}

}  // namespace

Response download(PageRequest& request) {
    std::string name = request.query.text("what");
    if (name == "campaign") return whole_campaign(request);
    if (name == "reports") return every_report(request);
    const Verb& verb = verb_to_fetch(name);
    const std::string format = format_to_fetch(verb, request.query.text("format"));
    Fields fields{{"format", format}};
    for (const char* key : {"from", "to", "on", "full", "phase", "name"})
        fields.pairs.emplace_back(key, request.query.text(key));
    Arguments arguments = arguments_from(verb, fields);
    // A page may hold thousands of photographs.
    const auto spooled = format == "html" ? std::make_shared<BodyFile>() : nullptr;
    arguments.add(arg::output, spooled ? spooled->path : "-");
    if (verb.parameter(arg::battle.name) != nullptr) {
        const BattleId battle = battle_asked_for(request).id;
        arguments.add(arg::battle, reference_to(battle));
        name += fmt::format("-{}", number_of(battle));
    }
    Session session({.file = request.seat.file,
                     .viewer = viewer_fetched_for(request),
                     .progress = request.seat.progress});
    session.store().take_turns();
    session.read_phase(arguments.number(arg::phase, 1, most_phases), [&](const Archive& archive) {
        name = fmt::format("{}-{}{}", file_name_for(name, archive.view()),
                           dates_in_name(archive, verb, arguments), file_ending_of(format));
    });
    Reply reply = verb.access == Access::umpire ? request.ask(verb.name, arguments)
                                                : run_verb(verb, arguments, session);
    Response response = attachment(std::move(reply.contents).value_or(""), name);
    response.body_file = spooled;
    return response;
}

// Its address is made from its bytes, so a browser need fetch it only once.
Response picture_file(PageRequest& request) {
    auto bytes = request.session->reading(
        [&](const Archive& archive) { return archive.picture(request.query.text("id")); });
    if (!bytes) throw Failure("The campaign has no such picture.");
    return picture_response(std::move(*bytes));
}

Response scenario_file(PageRequest& request) {
    const std::string name = request.query.text("name");
    return attachment(std::string(built_in_scenario_text(name)), name + ".toml");
}

}  // namespace adjutant
