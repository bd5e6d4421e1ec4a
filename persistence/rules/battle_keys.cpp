#include "persistence/rules/rule_keys.hpp"

namespace adjutant {

void declare_battle_keys(RuleKeys& keys, BattleRules& rules) {
    keys.open_section("morale.house_modifiers", rules.house_modifiers, -10, 10,
                      "A modifier of your own, which you name in a test. Setting it to 0 removes it.");
    keys.number("battle.turns", rules.turns, 1, 100, "Turns in a day of battle.");
}

}  // namespace adjutant
