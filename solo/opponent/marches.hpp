// From an errand to today's order. No corps sets out on a march that would leave it hungry: it fills its
// wagons first, or moves up from depot to depot, or goes to found a new one.
#pragma once

#include "solo/opponent/aims.hpp"

namespace adjutant {

void send_on(Army& army, const Errand& errand);

// Stays if it can be fed there, or can afford to wait; otherwise it goes for supply.
void stay_if_fed(Army& army, Unit& unit, Reason reason);

// Orders a move, unless it could get no nearer today. Returns whether it did.
bool try_to_move(const Army& army, Unit& unit, Square goal, Reason reason);

}  // namespace adjutant
