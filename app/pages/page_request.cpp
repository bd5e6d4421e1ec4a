#include "app/pages/page_request.hpp"

#include <fmt/core.h>

#include <utility>
#include "app/pages/abridged.hpp"
#include "app/pages/actions.hpp"
#include "app/pages/form.hpp"
#include "app/pages/help.hpp"
#include "app/pages/marchers.hpp"
#include "app/pages/notices.hpp"
#include "app/pages/requests/take_back.hpp"
#include "app/pictures/livery.hpp"
#include "app/reports/command_words.hpp"
#include "app/reports/victory_report.hpp"
#include "app/words/wording.hpp"
#include "base/text.hpp"
#include "campaign/club/players.hpp"
#include "formats/names/own_words.hpp"

namespace adjutant {
namespace {

std::string retrace_form(PageRequest& request, const std::string& verb, const std::string& words) {
    const bool goes_back = verb != "redo";
    const bool is_in_round = request.seen && !request.query.text("round").empty();
    const bool stays = is_in_round || request.page == "table" || request.page == "corps" ||
                       request.page == "players" || request.page == "rules";
    std::string next = stays ? "" : "today";
    if (is_in_round && goes_back) next = round_after_undo(request);
    return Form(request, verb)
        .then(next)
        .finish(web_template("undo", {{"undo", goes_back}, {"words", words}}));
}

void add_undo_and_redo(TemplateContext& page, PageRequest& request) {
    if (request.seat.umpire) page.set("undo", retrace_form(request, "undo", request.undo_words));
    if (!request.seat.umpire && !request.undo_words.empty())
        page.set("undo", retrace_form(request, "take back", request.undo_words));
    if (request.undo_within_page) page.set("undo", *request.undo_within_page);
    if (!request.redo_words.empty()) page.set("redo", retrace_form(request, "redo", request.redo_words));
}

void add_tabs(TemplateContext& page, const PageRequest& request, std::string_view tab) {
    if (const auto& way_out = request.way_out) {
        page.add("tabs", {{"address", way_out->address}, {"label", way_out->label}});
        return;
    }
    for (const auto& [name, label] : {std::pair<std::string, std::string>{"today", "Today"_own},
                                      {"corps", "Corps(pl)"_own},
                                      {"battles", "Battles"},
                                      {"diary", "Diary"},
                                      {"rules", "Rules"},
                                      {"campaign", "Campaign"}}) {
        page.add("tabs", {{"address", name}, {"label", label}, {"current", tab == name}});
        if (name == "today" && !request.seat.viewer.side && !players_in(request.known()).empty())
            page.add("tabs", {{"address", "players"}, {"label", "Players"}, {"current", tab == "players"}});
    }
}

// On Today a long one would bury what is to be done next.
std::string reply_html(const PageRequest& request) {
    if (request.page != "today") return report_html(request.reply);
    int words = 60;
    return abridged_html(request.reply.without(Part::title).without(Part::aside).without(Part::warning),
                         words) +
           as_html(request.reply.only(Part::warning));
}

}  // namespace

void SubmittedForm::refuse(const Failure& failure) {
    message = failure.what();
    parameter = failure.parameter;
    actions = failure.actions;
    if (const auto* too_few = dynamic_cast<const TooFewDice*>(&failure)) dice_wanted = too_few->wanted;
}

void PageRequest::open_campaign() {
    session.emplace(seat.session());
    session->store().read([&](const Journal& journal) {
        seen.emplace(journal.present(), seat.viewer);
        use_words_of(known());
        stamp = stamp_of(journal, seat);
        if (!seat.umpire) {
            if (const auto own = own_last_command(journal, seat))
                undo_words = command_in_words(journal, *own, seat.viewer);
            return;
        }
        const auto words_for = [&](std::optional<int> number) {
            return number ? command_in_words(journal,
                                             journal.entries(*number, *number, Accounts::left_out).at(0),
                                             seat.viewer)
                          : "";
        };
        undo_words = words_for(journal.next_to_undo());
        redo_words = words_for(journal.next_to_redo());
    });
}

Reply PageRequest::ask(std::string_view verb_name, const Arguments& arguments) {
    const Verb& verb = verb_named(verb_name);
    if (!seat.may_use(verb)) throw HttpError(Status::forbidden, "Only the umpire may ask that.");
    if (verb.access != Access::umpire && session) return run_verb(verb, arguments, *session);
    Session umpire = seat.session_for(verb);
    return run_verb(verb, arguments, umpire);
}

std::string web_template(std::string_view name, const TemplateContext& context) {
    return rendered(fmt::format("app/pages/templates/{}.mustache", name), context);
}

std::string report_html(const Document& report) {
    return as_html(report.without(Part::title).without(Part::aside));
}

std::string way_back(const PageRequest& request) {
    const bool is_open = !request.seat.file.empty();
    return web_template("link", {{"address", is_open ? "today" : "begin"},
                                 {"label", is_open ? "Back to the campaign" : "Back to your campaigns"}});
}

Response framed(PageRequest& request, std::string_view tab, const std::string& title,
                const std::string& body) {
    TemplateContext page{{"title", title}, {"body", body}, {"tab", tab}, {"reply", reply_html(request)}};
    page.set("root", request.root);
    page.set("page", tab.empty() ? "" : request.page);
    page.set("help", help_address_for(tab == "armies" || tab.empty() ? std::string(tab) : request.page));
    page.set("may_stop", request.may_stop && !request.way_out);
    page.set("tells_presence", request.tells_presence);
    page.set("done", request.done_form);
    page.set("hints", actions_html(request, request.reply.actions()));
    if (request.submitted && !std::exchange(request.submitted->shown, true)) {
        page.set("fault", request.submitted->message);
        page.set("remedies", actions_html(request, request.submitted->actions));
    }
    page.set("notices", notices_html(request));
    if (request.undo_stamp) {
        request.stamp = *request.undo_stamp;
        add_undo_and_redo(page, request);
    }
    if (!request.seen) return {Status::ok, web_template("frame", page)};
    const Campaign& known = request.known();
    page.set("colours", colours_worn(known));
    page.set("campaign", known.title);
    page.set("seat", request.seat.viewer.side
                         ? request.seat.viewer_name.side + (request.seat.umpire ? ", solo" : " side")
                         : "");
    if (const ClubPlayer* player = request.view().player()) page.set("seat", player->name);
    page.set("on_map", known.map != nullptr);
    page.set("stamp", request.stamp);
    page.set("drafts", fmt::format("{:x}", std::hash<std::string>{}(
                                               request.seat.file + " " +
                                               (request.seat.umpire ? ""
                                                                    : request.seat.viewer_name.side + "/" +
                                                                          request.seat.viewer_name.player))));
    page.set("day", known.day);
    if (known.decision) page.set("decision", decision_words(known));
    add_tabs(page, request, tab);
    add_undo_and_redo(page, request);
    return {Status::ok, web_template("frame", page)};
}

}  // namespace adjutant
