// The morale test of the 1813 systems: one D6 and the modifiers that apply, read against the bands.
//
// A failed test leaves the worse of its result and the present state. A passed rally test takes rout to
// shaken and shaken to disordered. Any other pass changes nothing.
#pragma once

#include <limits>

#include "battle/rules.hpp"
#include "battle/tally.hpp"

namespace adjutant {

constexpr float nowhere = std::numeric_limits<float>::infinity();

// Distances are inclusive, so a measure that should be exact must not fail by its rounding.
constexpr float hairs_breadth = 0.0005F;
constexpr bool is_within(float inches, int limit) {
    return inches <= static_cast<float>(limit) + hairs_breadth;
}

// Bit i is set if the rules' house modifier i applies.
using HouseChoice = std::uint64_t;

// What only the table can tell: the player says it, or it is measured.
struct Surroundings {
    float general = nowhere;  // Inches to the nearest of each.
    float support = nowhere;
    float enemy = 0;
    bool cover = false;
    bool rout_nearby = false;
    bool routed_through = false;
    HouseChoice house = 0;
    bool operator==(const Surroundings&) const = default;
};

void add_house_modifiers(Tally& tally, HouseChoice chosen, const BattleRules& rules);

Tally morale_modifiers(const Troops& troops, const Surroundings& situation, const BattleRules& rules,
                       bool itemised = true);

// The sum for class, casualties and state; 0 under a system that has no such modifiers.
int standing_modifier(const Troops& troops, const BattleRules& rules);

// The band in which a total falls. A pass is `steady`.
MoraleState band_of(int total, const MoraleRules& rules);

MoraleState state_after_test(MoraleState before, int total, bool rally, const MoraleRules& rules);

}  // namespace adjutant
