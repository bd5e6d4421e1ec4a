// Values as people type them, in a cell or on the command line. Each `parse_` throws a Failure that gives
// the cause and the remedy; `what` names the value for it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "battle/troops.hpp"

namespace adjutant {

// Also "4,000", "4.000", "4 000" and "4000.00".
std::optional<int> whole_number(std::string_view text);
std::optional<bool> yes_or_no(std::string_view text);

int parse_number(std::string_view what, std::string_view text, int least, int most);
bool parse_yes_or_no(std::string_view what, std::string_view text);

// Tidied UTF-8 that is not empty.
std::string parse_text(std::string_view what, std::string_view text, int longest);
std::string parse_name(std::string_view what, std::string_view text);

Arm parse_arm(std::string_view text);
TroopClass parse_class(std::string_view text);
Grade parse_grade(std::string_view what, std::string_view text);
CommanderQuality parse_quality(std::string_view text);
MoraleState parse_state(std::string_view text);
// Any state but disordered, which does not outlast a battle.
MoraleState parse_lasting_state(std::string_view text);

// The number on a token: "3" or "30%".
int parse_casualties(std::string_view text);
// The same, or this battle's loss: "+2", "+20%", "+800 men", "+3 figures".
int parse_casualties_after(std::string_view text, const Troops& before);

}  // namespace adjutant
