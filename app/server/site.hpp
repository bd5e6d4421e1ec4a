// Every page and form of the browser's front end. It knows nothing of sockets. Several requests may be
// answered at once, but forms that change anything take their turns.
#pragma once

#include <deque>
#include <mutex>

#include "app/pages/page_request.hpp"
#include "app/pages/requests/folder.hpp"
#include "app/pages/requests/jobs.hpp"
#include "app/pages/requests/warning_log.hpp"
#include "app/server/authenticator.hpp"
#include "app/server/presence.hpp"
#include "app/server/underway.hpp"

namespace adjutant {

class Site {
public:
    struct Options {
        std::string folder;
        std::string file;           // If empty, the folder's only campaign, or none until he chooses.
        std::string authority;      // For the links: "127.0.0.1:1813".
        bool needs_secret = false;  // Even from this computer.
        std::string computer_name;
        std::string settings;  // The folder in which links are kept. If empty, they are new each time.
        bool new_links = false;
        // Has the server listen to the network, and gives the port; or, given false, cease to. With none, the
        // pages offer neither that nor to stop the server.
        std::function<int(bool)> switch_network;
        // Only for an Adjutant with no window, which is handed files by later starts and stops by itself.
        std::string private_folder;
    };

    explicit Site(Options options);

    // Never throws.
    Response respond(const Request& request);

    // How large a body may follow this head.
    std::size_t most_bytes_for(const Request& head) const;

    // To be called once a minute. Says whether everyone has left.
    bool tick_idle_timer();

    // As in Store, for the campaign that is open.
    void catch_up_backups() const;
    void end_sitting() const;

    // The umpire's and, if every address needs a secret, that of each player, and of each side
    // that neither players nor the program play.
    std::vector<Link> links();

    // Why they will not last until the next start; empty if they will.
    std::string trouble_with_links() const;

    // "First side" or "Second side", until there is a campaign that can be read.
    std::string side_name(Side side) const;

private:
    // A form that was carried out, kept for the page that follows it, and in case it comes twice.
    struct Receipt {
        std::string token;
        std::size_t form_hash = 0;
        std::string stamp_after;
        std::string key;
        std::string next;
        Document reply;
        std::string form;
        Fields roll;       // The form, if it ended a roll of his own dice at the table.
        Fields roll_page;  // The query of the page that it stood on.
        Fields reopened;   // A roll that the next page offers again.
    };

    bool sees_all() const;

    Response route(const Request& request);
    Response answer(PageRequest& page, const Admission& admission, const Request& request);
    Response show(PageRequest& request) const;
    Response note_presence(const Fields& query);
    Response open_by_ticket(const Fields& query);
    void open(const std::string& file);
    std::string open_the_campaign_of(const Fields& form);

    // In site_forms.cpp.
    Response take_form(PageRequest& request, const Fields& form);
    std::optional<std::string> page_after_first_click(const PageRequest& request, const Fields& form,
                                                      std::size_t hash) const;
    Response hand_back(PageRequest& request, const Fields& form) const;
    Document carry_out_form(PageRequest& request, const Fields& form);
    Document begin_or_open(const PageRequest& request, const std::string& action, const Fields& form);
    Document put_away(const std::string& name);
    Response quit(const PageRequest& request) const;
    void reopen_roll_undone(Receipt& fresh, const PageRequest& request, const Fields& form) const;
    std::string stamp_now(const PageRequest& request) const;

    // In site_links.cpp.
    std::vector<Link> secret_links(const std::string& authority);
    Sharing sharing(const Fields& query);
    Document change_sharing(const PageRequest& request, const std::string& action);

    // In site_safety.cpp.
    void review_warnings(std::size_t earlier, bool by_umpire);

    WarningLog warnings_;  // First, since the others may warn as they are made.
    Options options_;
    Underway underway_;
    Jobs jobs_;
    // Held for the whole of a form or a backup, and taken before the other.
    mutable std::recursive_mutex turn_;
    // Held only for a moment, for what follows. The folder and the file are changed only under both.
    mutable std::recursive_mutex mutex_;
    Folder folder_;
    std::string file_;
    bool sees_all_ = false;
    Authenticator authenticator_;
    std::optional<int> network_port_;  // While "Use on a tablet" has it open.
    Presence presence_;
    std::deque<Receipt> receipts_;
};

}  // namespace adjutant
