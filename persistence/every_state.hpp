// The state tables as they were after each command in turn, far quicker than by asking for each.
#pragma once

#include "persistence/connection.hpp"
#include "persistence/state_tables.hpp"

namespace adjutant {

struct PastState {
    int command = 0;
    StateRows rows;
    std::vector<std::string>
        regrouped;       // The tables to which the command added an id, or from which it took one.
    std::string damage;  // Why it cannot be read. Empty if it can.
};

// Why they cannot be read. Empty if they can.
std::string damage_to_events(Connection& connection, int command);

// From the first command to `last`.
void for_each_state(Connection& connection, int last, const std::function<void(const PastState&)>& look);

}  // namespace adjutant
