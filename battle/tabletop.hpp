// A battle with positions, in inches and measured point to point, from which each test's situation follows.
#pragma once

#include <cmath>

#include "battle/battle_state.hpp"
#include "battle/morale.hpp"

namespace adjutant {

struct TablePoint {
    float x = 0;
    float y = 0;
    bool operator==(const TablePoint&) const = default;
};

constexpr TablePoint operator+(TablePoint a, TablePoint b) { return {a.x + b.x, a.y + b.y}; }
constexpr TablePoint operator-(TablePoint a, TablePoint b) { return {a.x - b.x, a.y - b.y}; }
constexpr TablePoint operator*(TablePoint a, float scale) { return {a.x * scale, a.y * scale}; }
constexpr float dot(TablePoint a, TablePoint b) { return a.x * b.x + a.y * b.y; }
constexpr float squared_distance(TablePoint a, TablePoint b) { return dot(a - b, a - b); }
inline float distance(TablePoint a, TablePoint b) { return std::sqrt(squared_distance(a, b)); }

// Where a brigade stands.
struct Stand {
    TablePoint at;
    bool cover = false;
    bool routed_through = false;
    HouseChoice house = 0;
    bool operator==(const Stand&) const = default;
};

struct General {
    Role role = Role::attacker;
    TablePoint at;
    bool on_table = true;
    bool operator==(const General&) const = default;
};

struct Tabletop {
    BattleState state;
    std::vector<Stand> stands;  // One for each of the state's brigades.
    std::vector<General> generals;
    bool operator==(const Tabletop&) const = default;
};

// With no enemy on the table, the enemy counts as near.
Surroundings situation_of(const Tabletop& table, int who, const BattleRules& rules);

// Names the friends of the rout that the chain awaits.
void spread_rout(Tabletop& table, const BattleRules& rules);

// Spreads routs until someone has to test. Nothing once the chain is over.
std::optional<int> next_in_chain(Tabletop& table, const BattleRules& rules);

// Puts a brigade in rout, as the start of a chain under the systems that have one.
void begin_rout(Tabletop& table, int who, const BattleRules& rules);

void run_chain(Tabletop& table, const BattleRules& rules, Dice& dice, Incidents* record = nullptr);

}  // namespace adjutant
