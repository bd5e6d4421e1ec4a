// The program fights a battle, or settles a lopsided one by a single roll, and records the result.
#pragma once

#include "battle/fight/fight.hpp"
#include "campaign/battles/rolling.hpp"

namespace adjutant {

// Every brigade measures to every other, so the work grows as the square of this.
constexpr int most_brigades_fought = 400;

struct FightBattle {
    BattleId battle{};
    bool quick = false;
    TypedDice dice;
    HouseChoices house{};
    bool keep_account = true;  // A study has no use for one, and is much quicker without.
};

void carry_out(Campaign& campaign, const FightBattle& command, Events& events);

// Throws a Refusal if the battle is too large to fight or forecast.
Setup setup_to_fight(const Campaign& campaign, const Battle& battle);

}  // namespace adjutant
