// Fire and melee.
//
// Guns roll 2D6 and skirmishers one; a high enough total inflicts one casualty. In a melee the side with the
// higher factor rolls 2D6, adds the difference, and each brigade reads its own arm's column.
#pragma once

#include "battle/battle_state.hpp"

namespace adjutant {

enum class Weapon : std::uint8_t { artillery, skirmish };
constexpr auto enum_names(Weapon) { return name_list("artillery", "skirmish"); }

// The rows of the melee table, from the lowest total.
enum class MeleeResult : std::uint8_t {
    roller_routs,
    roller_shaken,
    both_disordered,
    other_shaken,
    other_routs
};
constexpr auto enum_names(MeleeResult) {
    return name_list("roller-routs", "roller-shaken", "both-disordered", "other-shaken", "other-routs");
}

// Whether infantry that meets cavalry is in square. The player may know already.
enum class InSquare : std::uint8_t { roll, yes, no };
constexpr auto enum_names(InSquare) { return name_list("roll", "yes", "no"); }

// One of the two brigades in a melee.
struct Meleer {
    int who = 0;
    bool garrison = false;
};

constexpr const FireRules& fire_rules(Weapon weapon, const BattleRules& rules) {
    return weapon == Weapon::artillery ? rules.artillery : rules.skirmish;
}

// Cavalry has none.
constexpr std::optional<Weapon> weapon_of(Arm arm) {
    if (arm == Arm::cavalry) return std::nullopt;
    return arm == Arm::artillery ? Weapon::artillery : Weapon::skirmish;
}

Attempt shot_attempt(const Combatant& firer, Weapon weapon, bool target_in_cover, const BattleRules& rules,
                     bool itemised = true);

// Returns whether it hit.
bool shoot(const Referee& referee, Weapon weapon, int firer, int target, bool target_in_cover);

bool may_form_square(const Combatant& brigade, const Combatant& enemy);
Attempt square_attempt(const Combatant& infantry, const BattleRules& rules, bool itemised = true);

Tally melee_factor(const Combatant& brigade, const Combatant& enemy, bool garrison, bool square,
                   const BattleRules& rules, bool itemised = true);

MeleeResult melee_result(int total, const MeleeRules& rules);

// Dice go to the square, then to who rolls (1 to 3 is `first`), then to the melee. At most one of the two is
// artillery. Returns the brigade that was beaten, if either was.
std::optional<int> fight_melee(const Referee& referee, Meleer first, Meleer second,
                               InSquare square = InSquare::roll);

}  // namespace adjutant
