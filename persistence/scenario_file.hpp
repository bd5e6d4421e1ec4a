// Scenarios as TOML: a map, the forces on it, and what they fight for.
#pragma once

#include "campaign/scenario.hpp"
#include "persistence/files.hpp"

namespace adjutant {

// A built-in scenario, or else a file. Throws a Failure that lists every fault, by line and square.
Scenario load_scenario(const std::string& name_or_path, const Rules& rules);

}  // namespace adjutant
