#include "battle/fight/battlefield.hpp"

namespace adjutant {

Battlefield::Battlefield(const Setup& setup, const BattleRules& battle_rules, Dice& dice, Incidents* record)
    : rules(battle_rules),
      table{begin_battle(setup, battle_rules)},
      referee{table.state, battle_rules, dice, record},
      cover(setup.cover) {
    table.stands.resize(size());
    table.generals.reserve(setup.corps.size());
    posts.reserve(size());
    corps.reserve(setup.corps.size());
    for (const SetupCorps& given : setup.corps) {
        const int first = static_cast<int>(posts.size());
        const int end = first + static_cast<int>(given.brigades.size());
        for (int who = first; who < end; ++who) {
            posts.push_back(
                {.corps = static_cast<int>(corps.size()), .began_in_rout = brigade(who).in_rout()});
        }
        corps.push_back({given.role, given.quality, given.arrives, first, end});
        if (given.role == Role::attacker) attackers = corps.back().end;
        table.generals.push_back({given.role, {}, given.arrives <= 1 && !given.brigades.empty()});
    }
}

void Battlefield::look_out(const FieldCorps& acting) {
    lookout = {};
    for (const int enemy : enemies_of(acting.first)) {
        if (!is_standing(enemy)) continue;
        lookout.front = std::min(lookout.front, forward_of(acting.role) * at(enemy).y);
        lookout.opposed = lookout.opposed || !is_retiring(enemy);
    }
}

bool Battlefield::is_supported(int who) const {
    return is_within(situation_of(table, who, rules).support, rules.morale.distances.support);
}

bool Battlefield::gives_cover(TablePoint point) const {
    const auto third = [&](float inches) { return std::clamp(static_cast<int>(3 * inches / width()), 0, 2); };
    return cover[3 * third(point.y) + third(point.x)];
}

bool Battlefield::is_masked(int from, int to) const {
    const TablePoint lane = at(to) - at(from);
    const float length_squared = dot(lane, lane);
    const float half_front = spacing() * 0.4F;
    for (int other = 0; other < size(); ++other) {
        const TablePoint offset = at(other) - at(from);
        const float along = dot(offset, lane);
        if (along <= 0 || along >= length_squared || other == to || !is_present(other)) continue;
        const float across = offset.x * lane.y - offset.y * lane.x;
        if (across * across < half_front * half_front * length_squared) return true;
    }
    return false;
}

bool Battlefield::has_room(int who, TablePoint point) const {
    const float least = spacing() * 0.8F;
    for (int other = 0; other < size(); ++other) {
        if (squared_distance(at(other), point) < least * least && other != who && is_standing(other))
            return false;
    }
    return true;
}

TablePoint Battlefield::kept_on_table(TablePoint point) const {
    return {std::clamp(point.x, 0.0F, width()), std::clamp(point.y, 0.0F, width())};
}

}  // namespace adjutant
