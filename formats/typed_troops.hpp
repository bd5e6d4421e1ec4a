// What people write of troops, in a cell or on the command line. Each throws a Failure that gives the cause
// and the remedy.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/typed.hpp"
#include "battle/stated_loss.hpp"

namespace adjutant {

Arm parse_arm(std::string_view text);
TroopClass parse_class(std::string_view text);
Grade parse_grade(std::string_view what, std::string_view text);
CommanderQuality parse_quality(std::string_view text);
MoraleState parse_state(std::string_view text);
// Any state but disordered, which does not outlast a battle.
MoraleState parse_lasting_state(std::string_view text);

// The number on a token: "3" or "30%".
int parse_casualties(std::string_view text);
// All that a brigade has lost, in the unit that it is counted in: "3", "30%" or "45 left"; or with a plus,
// what it has lost since `before`: "+2", "+20%", "+800 men", "+3 figures". A minus takes away.
int parse_lost(std::string_view text, const Troops& before);
// The same, as it was written.
StatedLoss parse_stated_loss(std::string_view text, const Troops& before);
// With a plus before it, unless it has a sign or says what is left.
std::string as_todays_loss(std::string_view text);
// Of a loss that `parse_lost` accepts: it is something, but less than half of one in the brigade's unit.
bool rounds_to_nothing(std::string_view text, const Troops& before);

}  // namespace adjutant
