#include <fmt/core.h>

#include <filesystem>

#include "app/web/pages/battle.hpp"
#include "app/web/pages/pages.hpp"
#include "app/web/pages/parts.hpp"
#include "campaign/text.hpp"
#include "persistence/scenario_file.hpp"

namespace adjutant {
namespace {

struct Download {
    std::string_view what;
    std::string_view verb;
    std::string_view format;  // Empty if the verb has only one.
    std::string_view ending;
};

constexpr auto downloads = std::to_array<Download>({{"diary", "diary", "html", "html"},
                                                    {"report", "report", "", "html"},
                                                    {"map", "map", "", "svg"},
                                                    {"roster", "roster", "", "csv"},
                                                    {"rules", "rules show", "", "toml"},
                                                    {"result-sheet", "battle export", "csv", "csv"}});

std::string campaign_forms(Visit& visit) {
    Options forces{{"", "The same, restored to full strength"}};
    for (const auto& scenario : built_in_scenarios()) forces.push_back({scenario.name, scenario.title});
    return folded_away("Change the title",
                       Form(visit, "title")
                           .add({.name = "title", .label = "Title", .value = visit.known().title})
                           .button("Change the title")) +
           folded_away("Begin a new phase",
                       Form(visit, "phase")
                           .then("today")
                           .add({.name = "title", .label = "Its title"})
                           .add({.name = "start", .label = "Its first day", .hint = "It may be left empty."})
                           .add({Field::menu, "scenario", "Forces", "", forces})
                           .button("Begin the phase", "grave")) +
           folded_away("Check the file for damage", Form(visit, "check").button("Check it now"));
}

}  // namespace

Response campaign_page(Visit& visit) {
    const Campaign& known = visit.known();
    Filling page{{"on_map", known.map != nullptr}, {"credit", known.credit}, {"umpire", visit.seat.umpire}};
    if (visit.seat.umpire) {
        page.set("file", tidied(std::filesystem::absolute(visit.seat.file).lexically_normal().string()));
        page.set("forms", campaign_forms(visit));
    }
    if (visit.seat.is_solo()) {
        page.set("opponent", visit.seat.opponent);
        page.set("seat", Form(visit, "seat", {{"sees-all", visit.seat.side ? "yes" : ""}})
                             .then("today")
                             .button(visit.seat.side ? "Show me everything" : "Hide the enemy again"));
    }
    for (const auto& [side, address] : visit.links) {
        if (visit.links.size() > 1)
            page.add("links", {{"whose", side ? known.side_name(*side) : "Umpire"}, {"address", address}});
    }
    if (!visit.seat.side) {
        for (const Side side : both_sides)
            page.add("reports", {{"side", known.side_name(side)}, {"number", index_of(side) == 0 ? 1 : 2}});
    }
    return framed(visit, "campaign", "Campaign", web_template("campaign", page));
}

Response download(Visit& visit) {
    const auto* kind = std::ranges::find(downloads, visit.query.text("what"), &Download::what);
    if (kind == downloads.end()) throw TurnedAway(Status::not_found, "There is no such file to fetch.");
    Arguments arguments;
    if (!kind->format.empty()) arguments.values["format"] = {std::string(kind->format)};
    if (kind->verb == "battle export")
        arguments.values["battle"] = {reference_to(battle_asked_for(visit).id)};
    // The umpire may fetch what a side would see, to send it on.
    if (const auto side = visit.query.number("side"); side && !visit.seat.side)
        visit.session.emplace(
            Session::Options{visit.seat.file, visit.known().side_name(both_sides[*side == 1 ? 0 : 1])});
    return {Status::ok,
            *visit.ask(kind->verb, arguments).contents,
            "application/octet-stream",
            {{"Content-Disposition", fmt::format("attachment; filename=\"{}-{}.{}\"", kind->what,
                                                 iso_date(visit.known().date), kind->ending)}}};
}

}  // namespace adjutant
