// Following a battle at the player's table, a step at a time. The program knows each brigade's class,
// casualties and state; the player says what only he can see. The campaign's own numbers change at the
// result.
#pragma once

#include <variant>

#include "battle/combat.hpp"
#include "battle/morale.hpp"
#include "campaign/battles/rolling.hpp"

namespace adjutant {

struct NoteHit {
    BrigadeId brigade{};
    int casualties = 0;
    int figures = 0;
};

struct TakeTest {
    BrigadeId brigade{};
    std::optional<TestFor> why;  // With none it is the test that the brigade owes, or else one on request.
    Surroundings situation;
};

// The rally test of the 1813 systems, or the general's rally of Stollen.
struct Rally {
    BrigadeId brigade{};
    Surroundings situation;
};

// Who is close to the rout that the chain awaits; perhaps nobody.
struct NameFriends {
    std::vector<BrigadeId> friends;
};

// Guns fire, or infantry skirmishes.
struct Shoot {
    BrigadeId firer{};
    BrigadeId target{};
    bool target_in_cover = false;
};

struct FightMelee {
    BrigadeId first{};
    BrigadeId second{};
    std::optional<BrigadeId> garrison;
    InSquare square = InSquare::roll;
};

struct WaiveTest {
    BrigadeId brigade{};
};

struct SetMorale {
    BrigadeId brigade{};
    std::variant<MoraleState, Chip> morale;
};

struct LeaveTable {
    BrigadeId brigade{};
};

struct EndTurn {
    bool waive_tests = false;
};

using TableStep = std::variant<NoteHit, TakeTest, Rally, NameFriends, Shoot, FightMelee, WaiveTest, SetMorale,
                               LeaveTable, EndTurn>;

struct AtTable {
    BattleId battle{};
    TableStep step;
    TypedDice dice;
};

void carry_out(Campaign& campaign, const AtTable& command, Events& events);

// The table as it stands, or as it will begin.
BattleState table_of(const Campaign& campaign, const Battle& battle);

// The brigade with what has been noted of it at the table, if anything has.
Brigade as_it_stands(const Campaign& campaign, const Battle& battle, BrigadeId id);

// The reason for a test for which the player gave none.
TestFor reason_for_test(const BattleState& table, int who);

}  // namespace adjutant
