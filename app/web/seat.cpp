#include "app/web/seat.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "app/words/wording.hpp"

namespace adjutant {

Seat seat_at(const std::string& file, std::optional<Side> link) {
    Seat seat{.file = file, .side = link, .umpire = !link};
    if (file.empty() || !seat.side) return seat;
    Store(file).read(
        [&](const Journal& journal) { seat.side_name = journal.present().side_name(*seat.side); });
    return seat;
}

std::string stamp_of(const Journal& journal, const Seat& seat) {
    const Campaign campaign = journal.present();
    std::string known = fmt::format("{} {} {}", std::filesystem::path(seat.file).filename().string(),
                                    campaign.day, campaign.marched);
    if (seat.umpire) {
        known += fmt::format(" {} {}", journal.revision(), journal.head());
    } else {
        const int morning = journal.command_that_began(campaign.date).value_or(1);
        for (const auto& entry : journal.entries(morning, journal.head())) {
            for (const auto& event : known_to(seat.side, entry.events)) {
                known +=
                    fmt::format(" {} {} {} {} {}", wording_of(event.kind).name, number_of(event.formation),
                                number_of(event.brigade), event.after, event.text);
            }
        }
    }
    return std::to_string(std::hash<std::string>{}(known));
}

}  // namespace adjutant
