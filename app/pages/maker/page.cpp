#include "app/pages/maker/page.hpp"

#include "app/pages/form.hpp"
#include "app/pages/maker/draft_store.hpp"
#include "app/pages/maker/questions.hpp"
#include "app/pages/parts.hpp"
#include "app/pages/picture_response.hpp"
#include "campaign/parts.hpp"
#include "formats/rules/rules_file.hpp"
#include "formats/scenario/picture.hpp"
#include "formats/scenario/scenario_file.hpp"

namespace adjutant {
namespace {

// The script fills in the scenario as the form is sent.
std::string closing_form(PageRequest& request) {
    Form form(request, request.seen ? "redraw map" : "new", {{"from", "maker"}, {"scenario-text", ""}});
    form.then("today");
    if (request.seen) {
        if (!request.known().map) form.markup(web_template("maker_terms", {}));
        return form.button("Play on this map", "main");
    }
    return form.add({.name = "title", .label = "Title"})
        .markup(web_template("maker_terms", {{"begins", true}}))
        .add({Field::menu, "solo", "You play", "", {{"", "Both sides, as umpire"}}})
        .add(kind_of_campaign_field())
        .button("Begin the campaign", "main");
}

}  // namespace

Response maker_page(PageRequest& request) {
    if (request.submitted && !request.submitted->typed.text("question").empty())
        return answer_for_maker(request, request.submitted->typed);
    TemplateContext page{{"form", closing_form(request)}, {"token", request.token}};
    if (request.seen) {
        const Campaign& known = request.known();
        page.set("campaign", request.seat.listed_as);
        page.set("title", known.title);
        page.set("on_map", known.map != nullptr);
        page.set("no_depots", known.map != nullptr || !keeps_supply(known));
        page.set("first", known.side_name(Side::first));
        page.set("second", known.side_name(Side::second));
        if (request.seat.viewer.side) page.set("opponent", request.seat.opponent);
        // The campaign's Undo would be taken for the map's.
        request.undo_within_page = "";
        request.way_out = {"today", "Back to the campaign"};
    }
    for (const auto& [edge, label] :
         {std::pair{"north", "Top"}, {"south", "Bottom"}, {"west", "Left"}, {"east", "Right"}})
        page.add("edges", {{"edge", edge}, {"label", label}});
    for (const auto& scenario : built_in_scenarios())
        page.add("scenarios", {{"name", scenario.name}, {"its_title", scenario.title}});
    return framed(request, "campaign", "Map maker", web_template("maker", page));
}

Response maker_picture_file(PageRequest& request) {
    return picture_response(
        *picture_from(DraftStore(request.folder.in_full()).picture(request.query.text("id"))).bytes);
}

}  // namespace adjutant
