// Every number that the table uses. The values are in data/rules/1813.toml.
#pragma once

#include <string>
#include <vector>

#include "battle/troops.hpp"

namespace adjutant {

// A modifier that the player made up, such as "+1 Emperor in sight".
struct HouseModifier {
    std::string name;
    int value = 0;
    bool operator==(const HouseModifier&) const = default;
};

struct BattleRules {
    int turns = 0;
    std::vector<HouseModifier> house_modifiers;
    bool operator==(const BattleRules&) const = default;
};

}  // namespace adjutant
