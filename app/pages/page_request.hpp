// One request for a page: who is looking, at what, and what became of the form that he sent.
#pragma once

#include "app/document/template_context.hpp"
#include "app/pages/requests/fields.hpp"
#include "app/pages/requests/folder.hpp"
#include "app/pages/requests/http.hpp"
#include "app/pages/requests/multipart.hpp"
#include "app/pages/requests/seat.hpp"
#include "battle/dice.hpp"

namespace adjutant {

class Jobs;
class WarningLog;

struct Link {
    std::optional<Side> side;
    std::string address;
    std::string player;  // Of that side, if it is one player's.
    PlayerId id{};
};

// What the page "Use on a tablet" shows.
struct Sharing {
    std::vector<Link> links;         // None while the network is closed.
    std::vector<std::string> hosts;  // By which this computer may be reached, if there is a choice.
    std::string host;                // The one in the links.
    std::array<std::string, 2> side_names;
    std::string trouble;  // Why the links will not last.
};

// A form that comes back to him as he filled it in: refused, or only looked at.
struct SubmittedForm {
    Fields typed;
    std::string message;
    Status status = Status::refused;
    bool shown = false;     // The message has found its place on the page.
    std::string parameter;  // At fault.
    std::vector<Action> actions;
    std::optional<DiceWanted> dice_wanted;  // If that is all that was wrong.

    void refuse(const Failure& failure);
};

struct PageRequest {
    std::string page;
    Fields query;
    std::string token;
    const Folder& folder;
    Jobs& jobs;
    Seat seat;
    bool may_stop = false;
    bool may_switch_network = false;
    bool has_links = false;
    bool tells_presence = false;
    const WarningLog* warnings = nullptr;
    std::string cookies;
    Upload upload;
    Sharing sharing;
    std::optional<SubmittedForm> submitted;
    Document reply;         // What his last command did.
    std::string done_form;  // The id of the form that gave it.
    // A page that cannot be shown may have any address. So its forms say where they go, and its links may
    // need a beginning.
    bool is_error_page = false;
    std::string root;

    // `open_campaign` reads these in one transaction. Whatever a page reads afterwards can only be newer than
    // the stamp, so no form is ever sent on a wrong belief.
    std::optional<Session> session;
    std::optional<View> seen;
    std::string stamp;
    std::optional<std::string> undo_stamp;  // The campaign's, on a page that does without it but for Undo.
    std::string undo_words;
    std::string redo_words;
    // What stands in the place of Undo on a page with work that is not yet saved: a button for a die, or
    // nothing.
    std::optional<std::string> undo_within_page;
    // A page for one job, such as the table, has only this link in the place of the other pages' names.
    struct WayOut {
        std::string address;
        std::string label;
    };
    std::optional<WayOut> way_out;

    void open_campaign();
    const View& view() const { return *seen; }
    const Campaign& known() const { return seen->known(); }

    // Runs a verb that changes nothing.
    Reply ask(std::string_view verb, const Arguments& arguments);
};

// Fills in app/pages/templates/NAME.mustache.
std::string web_template(std::string_view name, const TemplateContext& context);

// A report, within a page's section, which has its own title. Its hints are for `actions_html`.
std::string report_html(const Document& report);

// A button for a page that has no tabs.
std::string way_back(const PageRequest& request);

// The whole page, with its heading and Undo. `tab` is the page to mark in the heading.
Response framed(PageRequest& request, std::string_view tab, const std::string& title,
                const std::string& body);

}  // namespace adjutant
