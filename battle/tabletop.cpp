#include "battle/tabletop.hpp"

#include "battle/steps.hpp"

namespace adjutant {

Surroundings situation_of(const Tabletop& table, int who, const BattleRules& rules) {
    const BattleState& state = table.state;
    const Role role = state.brigades[who].role;
    const Stand& stand = table.stands[who];
    float general = nowhere;  // These four are squared until the end.
    float support = nowhere;
    float rout = nowhere;
    float enemy = nowhere;
    for (int i = 0; i < state.size(); ++i) {
        const Combatant& other = state.brigades[i];
        if (i == who || !other.on_table(state.turn)) continue;
        float& nearest = other.role != role ? enemy : other.in_rout() ? rout : support;
        nearest = std::min(nearest, squared_distance(stand.at, table.stands[i].at));
    }
    for (const General& other : table.generals) {
        if (other.role == role && other.on_table)
            general = std::min(general, squared_distance(stand.at, other.at));
    }
    return {.general = std::sqrt(general),
            .support = std::sqrt(support),
            .enemy = enemy == nowhere ? 0 : std::sqrt(enemy),
            .cover = stand.cover,
            .rout_nearby = is_within(std::sqrt(rout), rules.morale.distances.rout),
            .routed_through = stand.routed_through,
            .house = stand.house};
}

void spread_rout(Tabletop& table, const BattleRules& rules) {
    const int routed = *table.state.chain.awaiting_friends();
    table.state.chain.spread(table.state.size(), [&](int who) {
        return is_within(distance(table.stands[who].at, table.stands[routed].at),
                         rules.morale.distances.rout) &&
               feels_rout_of(table.state, who, routed);
    });
}

std::optional<int> next_in_chain(Tabletop& table, const BattleRules& rules) {
    while (table.state.chain.awaiting_friends()) spread_rout(table, rules);
    return table.state.chain.next_to_test();
}

void begin_rout(Tabletop& table, int who, const BattleRules& rules) {
    Chain& chain = table.state.chain;
    table.state.brigades[who].troops.state = MoraleState::rout;
    if (is_1813(rules.morale.system) && std::ranges::count(chain.routs, who) == 0) chain.routed(who);
}

void run_chain(Tabletop& table, const BattleRules& rules, Dice& dice, Incidents* record) {
    const Referee referee{table.state, rules, dice, record};
    while (const auto who = next_in_chain(table, rules)) {
        take_test(referee, *who, TestFor::rout_nearby, situation_of(table, *who, rules));
    }
}

}  // namespace adjutant
