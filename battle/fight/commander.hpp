// A corps' part of a turn. Its commander has an action for each steady brigade, more or fewer by his quality.
// A move or a shot takes one, and a brigade may have one of each.
#pragma once

#include "battle/fight/battlefield.hpp"

namespace adjutant {

int actions_of(const Battlefield& field, int corps);

void command_corps(Battlefield& field, int corps);

}  // namespace adjutant
