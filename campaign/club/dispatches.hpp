// A dispatch carries its writer's words and, if he wishes, his positions and sightings as of that day. The
// messenger rides 12 places a day, by road where there is one, from the writer's first formation to the
// reader's. It is read on the morning after the messenger arrives. On a paper map the umpire says the days.
//
// Without the setting for dispatches, allies hear from one another at once. So does anybody from the umpire.
//
// Until the day ends its writer may correct it or call it back. What has befallen its messenger stands.
#pragma once

#include "campaign/campaign.hpp"
#include "campaign/event.hpp"

namespace adjutant {

constexpr int most_days_on_the_road = 365;

struct SendDispatch {
    std::string writer;  // Empty for the umpire.
    std::string reader;
    std::string text;
    bool with_positions = false;
    std::optional<int> days;  // The umpire's word.
    // If it comes in an e-mail, the words of all that the e-mail has for this reader. They take the place of
    // whatever else the reader was sent today.
    std::vector<std::string> letter;
};

enum class Mishap : std::uint8_t { delayed, lost, captured, recalled };
constexpr auto enum_names(Mishap) { return name_list("delayed", "lost", "captured", "recalled"); }

// The dispatch is known by what it says, since a mend may change its number.
struct WaylayMessenger {
    std::string writer;
    std::string reader;
    std::string text;  // If it is empty, the writer calls back all of today's.
    Mishap mishap{};
    int days = 0;        // From today, if it had no day yet.
    std::string captor;  // If empty, the whole of the enemy's side.
    std::optional<Date> sent;
    bool is_only_one = false;  // Between them on that day, so it is still the same if a mend rewords it.
};

void carry_out(Campaign& campaign, const SendDispatch& command, Events& events);
void carry_out(Campaign& campaign, const WaylayMessenger& command, Events& events);

// Those that are due this morning.
void deliver_dispatches(Campaign& campaign, Events& events);

int places_to_ride(const Map& map, const MarchRules& rules, Square from, Square to);

// `earlier` has the writer and the reader, with a tab between. `before` is 1 if it has positions.
Particulars particulars_of(const Campaign& campaign, const Dispatch& dispatch);

}  // namespace adjutant
