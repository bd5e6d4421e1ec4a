// What is true of every campaign, after every command.
#pragma once

#include "campaign/campaign.hpp"

namespace adjutant {

enum class Invariant : std::uint8_t {
    ids_unique,
    brigade_in_range,
    formation_has_brigades,
    detachment_has_corps,
    supply_in_range,
    order_is_complete,
    battle_has_its_corps,
    fights_once_a_day,
    stands_on_the_map,
    one_corps_to_a_square,
    route_can_be_marched,
    depot_exists,
};
constexpr auto enum_names(Invariant) {
    return name_list("ids-unique", "brigade-in-range", "formation-has-brigades", "detachment-has-corps",
                     "supply-in-range", "order-is-complete", "battle-has-its-corps", "fights-once-a-day",
                     "stands-on-the-map", "one-corps-to-a-square", "route-can-be-marched", "depot-exists");
}

struct Breach {
    Invariant invariant{};
    int id = 0;
};

std::vector<Breach> breaches(const Campaign& campaign);

}  // namespace adjutant
