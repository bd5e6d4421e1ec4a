#include "app/pages/requests/seat.hpp"

#include <fmt/core.h>

#include "app/pages/requests/http.hpp"
#include "app/session/file_notices.hpp"
#include "app/words/wording.hpp"
#include "campaign/club/players.hpp"
#include "formats/names/viewer_names.hpp"
#include "persistence/safekeeping.hpp"

namespace adjutant {

namespace {

void seat_player(Seat& seat, const Campaign& campaign, const std::string& name, int tenure) {
    if (name.empty()) {
        // It could order every player's corps.
        if (std::ranges::count(players_in(campaign), seat.viewer.side, &ClubPlayer::side) == 0) return;
        throw HttpError(Status::forbidden,
                        "Each player of this side now has a link of his own. Ask the umpire for yours.");
    }
    const ClubPlayer* player = find_player(campaign, name);
    if (player == nullptr || player->side != seat.viewer.side || player->tenure != tenure)
        throw HttpError(Status::forbidden,
                        "This link is for a player who is not in the campaign now. Ask the umpire.");
    seat.viewer = {player->side, player->id};
}

}  // namespace

Events events_concerning(const Seat& seat, const Campaign& present, const JournalEntry& entry) {
    Events events = known_to(seat.viewer, entry.events);
    const ClubPlayer* player = find_player(present, seat.viewer.player);
    if (player == nullptr || entry.author == seat.viewer_name) return events;
    std::erase_if(events, [&](const Event& event) {
        if (event.kind == EventKind::umpire_wrote || event.kind == EventKind::player_given) return false;
        if (event.audience == Audience::everyone)
            return event.kind == EventKind::note || event.kind == EventKind::surrendered;
        return std::ranges::count(player->formations, event.formation) == 0;
    });
    return events;
}

Seat seat_at(const Seat& vacant, std::optional<Side> link, bool sees_all, const std::string& player,
             int tenure) {
    Seat seat{.file = vacant.file,
              .listed_as = vacant.listed_as,
              .viewer = link ? Viewer(*link) : the_umpire,
              .umpire = !link,
              .progress = vacant.progress};
    Store(seat.file).read([&](const Journal& journal) {
        // It may have other players, and their orders would be set aside if he went back.
        if (link && !Safekeeping(seat.file).untold_swaps().empty())
            throw HttpError(
                Status::forbidden,
                "The umpire must first see to the campaign's file. Tell him, and try again when he has.");
        const Viewer solo = solo_viewer(journal);
        if (!link && solo.is_umpire()) return;
        const Campaign campaign = journal.present();
        // A later phase may be on a paper map, where the program cannot play.
        if (solo.side && campaign.map) seat.programs_side = enemy_of(*solo.side);
        if (link && link == seat.programs_side)
            throw HttpError(Status::forbidden,
                            "The program plays that side in this campaign, so it has no link.");
        if (!link && seat.programs_side) seat.opponent = campaign.side_name(*seat.programs_side);
        if (seat.is_solo() && !sees_all) seat.viewer = solo;
        if (link) seat_player(seat, campaign, player, tenure);
        seat.viewer_name = name_of(seat.viewer, campaign);
    });
    return seat;
}

std::string stamp_of(const Journal& journal, const Seat& seat) {
    const Campaign campaign = journal.present();
    std::string known = fmt::format("{} {} {}", seat.listed_as, campaign.day, campaign.marched);
    if (seat.umpire) {
        known += fmt::format(" {} {}", journal.revision(),
                             static_cast<std::int64_t>(last_mark(journal.connection())));
    } else {
        // Another line of play may look the same to him.
        const Backups backups(seat.file);
        known += fmt::format(
            " {}", backups.names_for(swapped_out).size() + backups.names_for(before_restore).size());
        const int morning = journal.command_that_began(campaign.date).value_or(1);
        for (const auto& entry : journal.entries(morning, journal.head())) {
            for (const auto& event : events_concerning(seat, campaign, entry)) {
                known +=
                    fmt::format(" {} {} {} {} {}", wording_of(event.kind).name, number_of(event.formation),
                                number_of(event.brigade), event.after, event.text);
            }
        }
    }
    return std::to_string(std::hash<std::string>{}(known));
}

}  // namespace adjutant
