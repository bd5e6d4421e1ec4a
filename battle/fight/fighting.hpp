// Whom a brigade shoots at or charges when the program fights a battle, and the tests that follow.
#pragma once

#include "battle/fight/battlefield.hpp"

namespace adjutant {

// Each returns whether the brigade found something to do, and so used an action.
bool try_to_charge(Battlefield& field, int who);
bool try_to_shoot(Battlefield& field, int who);

// Takes the tests that the brigade owes, and follows every chain of routs to its end.
void take_owed_tests(Battlefield& field, int who);

}  // namespace adjutant
