// The secret links, and opening the network to them.
#include <fmt/core.h>

#include "app/server/site.hpp"
#include "campaign/club/players.hpp"
#include "persistence/glance.hpp"
#include "platform/network.hpp"

namespace adjutant {
namespace {

// Not every tablet can find a computer by its name. Of several numbers, most homes use the first kind, and
// the others are more often those of a virtual network.
std::vector<std::string> hosts_likeliest_first(const std::string& computer_name) {
    std::vector<std::string> hosts = own_addresses();
    std::erase_if(hosts, [](const std::string& host) { return host.starts_with("169.254."); });
    std::ranges::stable_sort(hosts, {}, [](const std::string& host) {
        return host.starts_with("192.168.56.") ? 2
               : host.starts_with("192.168.")  ? 0
               : host.starts_with("10.")       ? 1
                                               : 2;
    });
    hosts.push_back(computer_name + ".local");
    return hosts;
}

}  // namespace

std::vector<Link> Site::links() {
    if (options_.needs_secret) return secret_links(options_.authority);
    return {{{}, "http://" + options_.authority + "/"}};
}

std::vector<Link> Site::secret_links(const std::string& authority) {
    const auto link = [&](std::optional<Side> side) {
        return Link{side, fmt::format("http://{}/{}/", authority, authenticator_.secrets->secret_for(side))};
    };
    std::vector<Link> all{link({})};
    std::optional<Side> programs;
    Campaign campaign;
    try {
        if (!file_.empty()) programs = seat_at({file_}, {}).programs_side;
        if (!file_.empty()) Store(file_).read([&](const Journal& journal) { campaign = journal.present(); });
    } catch (const Failure&) {  // NOLINT(bugprone-empty-catch)
        // Each page will say what is wrong with the file.
    }
    for (const Side side : both_sides) {
        if (side != programs && std::ranges::count(players_in(campaign), side, &ClubPlayer::side) == 0)
            all.push_back(link(side));
    }
    for (const ClubPlayer* player : players_in(campaign)) {
        if (player->side == programs) continue;
        const std::string secret =
            authenticator_.secrets->secret_for_player(player->side, player->name, player->tenure);
        all.push_back(
            {player->side, fmt::format("http://{}/{}/", authority, secret), player->name, player->id});
    }
    return all;
}

std::string Site::trouble_with_links() const {
    return authenticator_.secrets ? authenticator_.secrets->trouble() : "";
}

std::string Site::side_name(Side side) const {
    const auto glance = file_.empty() ? std::nullopt : glance_at(file_);
    if (glance && glance->sides.size() == both_sides.size()) return glance->sides.at(index_of(side));
    return side == Side::first ? "First side" : "Second side";
}

Sharing Site::sharing(const Fields& query) {
    const std::scoped_lock lock(mutex_);
    Sharing sharing{.side_names = {side_name(Side::first), side_name(Side::second)},
                    .trouble = trouble_with_links()};
    if (options_.needs_secret) sharing.links = links();
    if (!network_port_) return sharing;
    sharing.hosts = hosts_likeliest_first(options_.computer_name);
    sharing.host =
        std::ranges::count(sharing.hosts, query.text("at")) > 0 ? query.text("at") : sharing.hosts.front();
    sharing.links = secret_links(fmt::format("{}:{}", sharing.host, *network_port_));
    return sharing;
}

Document Site::change_sharing(const PageRequest& request, const std::string& action) {
    const std::scoped_lock lock(mutex_);
    auto& secrets = authenticator_.secrets;
    if (action == "renew links") {
        if (!request.seat.umpire || !secrets)
            throw HttpError(Status::forbidden, "Only the umpire may do that.");
        if (const std::string player = request.submitted->typed.text("player"); !player.empty()) {
            secrets->renew_player(player);
            return {{Paragraph{"He has a new link, and the old one no longer works."}}};
        }
        secrets->renew_sides();
        return {{Paragraph{"The sides have new links, and the old ones no longer work."}}};
    }
    // From a tablet, he would be shutting himself out.
    if (!request.may_switch_network)
        throw HttpError(Status::forbidden, "That can be done only at the computer that runs Adjutant.");
    if (!secrets) {
        secrets.emplace(options_.settings, folder_.in_full());
        secrets->open(folder_.name_of(file_));
    }
    if (action == "renew all links") {
        secrets->renew_all();
        return {{Paragraph{"Everyone has a new link, and the old ones no longer work."}}};
    }
    if (action == "open network") {
        if (!network_port_) network_port_ = options_.switch_network(true);
        return {};
    }
    if (action != "close network") throw HttpError(Status::bad_request, "No page has such a form.");
    options_.switch_network(false);
    network_port_.reset();
    return {{Paragraph{"The network is closed. Only this computer can reach Adjutant."}}};
}

}  // namespace adjutant
