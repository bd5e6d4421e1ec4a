#include "app/server/serve_verbs.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <thread>

#include "app/json/json.hpp"
#include "app/server/running_copy.hpp"
#include "app/server/server.hpp"
#include "app/server/site.hpp"
#include "app/verbs/parameters.hpp"
#include "platform/computer.hpp"
#include "platform/folders.hpp"
#include "platform/settings.hpp"
#include "platform/terminal.hpp"

namespace adjutant::serve_verbs {
namespace {

namespace arg {
using namespace adjutant::arg;
constexpr Parameter campaign{"campaign", optional_word, type::path,
                             "A campaign to open; otherwise the list of those in Documents"};
constexpr Parameter port{"port", option, type::number, "Otherwise 1813, or any that is free"};
constexpr Parameter host{
    "host",
    option,
    {"[ADDRESS]"},
    "Open it to your home network, with a secret link for the umpire and for each side or player",
    "address"};
constexpr Parameter new_links =
    flag("new-links", "Make new secret links, so that the old ones no longer work");
constexpr Parameter no_browser = flag("no-browser", "Only print the link");
}  // namespace arg

constexpr int usual_port = 1813;
constexpr int last_port = 65'535;

std::string address_wanted(const Arguments& arguments) {
    const std::string given = arguments.text(arg::host);
    if (!arguments.has(arg::host) || given == "localhost") return "127.0.0.1";
    // The command line reads an option that has no value as a flag.
    return given.empty() || given == "true" ? "0.0.0.0" : given;
}

// The same port as last time, if it can be had, keeps his bookmarks and what he left in forms.
template <class Listen>
auto at_free_port(int first, Listen listen) {
    constexpr int ports_tried = 10;
    for (int port = first; port < std::min(first + ports_tried, last_port); ++port) {
        try {
            return listen(port);
        } catch (const Failure&) {
            continue;
        }
    }
    return listen(0);
}

std::unique_ptr<Server> listening(const Arguments& arguments) {
    const auto listen = [&](int port) { return std::make_unique<Server>(address_wanted(arguments), port); };
    const auto port = arguments.number(arg::port, 0, last_port);
    return port ? listen(*port) : at_free_port(usual_port, listen);
}

Site::Options options_for(Server& server, const std::string& folder, const std::string& file) {
    const auto switch_network = [&server](bool open) {
        if (open)
            return at_free_port(server.port() + 1, [&](int port) { return server.open_to_network(port); });
        server.close_to_network();
        return 0;
    };
    return {.folder = folder,
            .file = file,
            .authority = server.authority(),
            .computer_name = computer_name(),
            .settings = settings_folder(),
            .switch_network = switch_network};
}

void run_site(Server& server, Site& site, bool stops_when_idle) {
    server.every(std::chrono::minutes(1), [&] {
        site.catch_up_backups();
        if (site.tick_idle_timer() && stops_when_idle) server.stop();
    });
    server.run([&](const Request& request) { return site.respond(request); },
               [&](const Request& head) { return site.most_bytes_for(head); });
    site.end_sitting();
}

std::string links_in_words(Site& site) {
    const std::vector<Link> links = site.links();
    if (links.size() == 1) return fmt::format("Adjutant is at {}\n", links.front().address);
    std::string words = "Adjutant is open to your network. Keep each link for whom it is meant.\n";
    for (const auto& [side, address, player, id] : links)
        words += fmt::format("  {:<12} {}\n",
                             !player.empty() ? player
                             : side          ? site.side_name(*side)
                                             : "Umpire",
                             address);
    return words;
}

std::string links_as_json(Site& site) {
    Json items = Json::array();
    for (const auto& [side, address, player, id] : site.links())
        items.push_back({{"for", !player.empty() ? player
                                 : side          ? site.side_name(*side)
                                                 : "umpire"},
                         {"address", address}});
    return dumped({{"links", items}}) + "\n";
}

std::string no_browser_words(const std::string& address) {
    return "Adjutant is running, but could not start a browser. Open yours, and go to " + address;
}

// The usual refusal, with its remedies.
void require_file(const std::string& file) {
    if (!file.empty() && !is_taken(file)) const Store missing(file);
}

Reply serve(Session& session, const Arguments& arguments) {
    if (arguments.has(arg::new_links))
        arguments.require(arg::host, "There are secret links only when Adjutant is open to your network.");
    const std::string& file = session.options().file;
    require_file(file);
    const auto server = listening(arguments);
    Site::Options options = options_for(*server, folder_of(file), file);
    options.needs_secret = arguments.has(arg::host);
    options.new_links = arguments.has(arg::new_links);
    Site site(std::move(options));
    if (const std::string trouble = site.trouble_with_links(); !trouble.empty())
        write_text(stderr, "These links will work only until Adjutant stops. " + trouble + "\n");
    write_text(stdout, session.options().json
                           ? links_as_json(site)
                           : links_in_words(site) +
                                 "Leave this window open while you play. Ctrl+C stops it; all is saved.\n");
    const std::string address = site.links().front().address;
    if (!arguments.has(arg::no_browser) && !open_in_browser(address))
        write_text(stderr, no_browser_words(address) + "\n");
    run_site(*server, site, false);
    return {.contents = ""};
}

// Gives what went wrong, if anything.
std::string open_browser_at(const std::string& address, const Session& session, const Arguments& arguments) {
    write_text(stdout,
               session.options().json
                   ? dumped({{"links", Json::array({{{"for", "umpire"}, {"address", address}}})}}) + "\n"
                   : fmt::format("Adjutant is at {}\n", address));
    if (arguments.has(arg::no_browser) || open_in_browser(address)) return "";
    write_text(stderr, no_browser_words(address) + "\n");
    return no_browser_words(address);
}

Reply start(Session& session, const Arguments& arguments) {
    const std::string file =
        arguments.has(arg::campaign) ? arguments.text(arg::campaign) : session.options().file;
    require_file(file);
    const std::string folder = path_within(documents_folder(), "Adjutant");
    RunningCopy running(private_folder());
    if (!running.is_this_one()) {
        const std::string page =
            file.empty()
                ? "begin"
                : "open?ticket=" + ticket_for_file(private_folder(), path_within(full_path(""), file));
        const std::string trouble = open_browser_at(running.address() + page, session, arguments);
        if (!trouble.empty()) show_message_box(trouble);
        return {.contents = ""};
    }
    make_folders(folder);
    const auto server = listening(arguments);
    Site::Options options = options_for(*server, folder, file);
    options.private_folder = private_folder();
    Site site(std::move(options));
    running.announce(site.links().front().address);
    const std::string trouble =
        open_browser_at(running.address() + (file.empty() ? "begin" : "today"), session, arguments);
    // The pages must answer while he reads the box.
    if (!trouble.empty()) std::thread(show_message_box, trouble).detach();
    run_site(*server, site, true);
    return {.contents = ""};
}

}  // namespace

Verbs declared() {
    return {Verb("start", "Open your campaigns in the browser, as a double click does", Effect::manages,
                 Access::umpire, typed_only, start, {arg::campaign, arg::port, arg::no_browser}),
            Verb("serve", "Play in your browser, with the campaigns of this folder", Effect::manages,
                 Access::umpire, typed_only, serve, {arg::port, arg::host, arg::new_links, arg::no_browser})};
}

}  // namespace adjutant::serve_verbs
