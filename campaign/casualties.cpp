#include "campaign/casualties.hpp"

#include <tuple>

namespace adjutant {
namespace {

auto place_in(const ArmRanking& ranking, const Brigade& brigade) {
    return std::ranges::find(ranking, brigade.arm) - ranking.begin();
}

void change_casualties(Formation& formation, Brigade& brigade, int change, EventKind why, Events& events) {
    events.tell(formation, why,
                {.brigade = brigade.id, .before = brigade.casualties, .after = brigade.casualties + change});
    brigade.casualties += change;
}

bool take_one_replacement(const std::vector<Formation*>& resting, const Rules& rules, Events& events) {
    const auto claim = [&](const Brigade& brigade) {
        return std::tuple(place_in(rules.reinforcements.priority, brigade), -brigade.casualties,
                          brigade.troop_class, brigade.id);
    };
    Formation* owner = nullptr;
    Brigade* first = nullptr;
    for (Formation* formation : resting) {
        for (auto& brigade : formation->brigades) {
            if (replaceable_casualties(brigade, rules) > 0 &&
                (first == nullptr || claim(brigade) < claim(*first))) {
                owner = formation;
                first = &brigade;
            }
        }
    }
    if (first != nullptr) change_casualties(*owner, *first, -1, EventKind::replacement, events);
    return first != nullptr;
}

}  // namespace

int replaceable_casualties(const Formation& formation, const Rules& rules) {
    int total = 0;
    for (const auto& brigade : formation.brigades) total += replaceable_casualties(brigade, rules);
    return total;
}

bool suffers_before(const Brigade& one, const Brigade& other) {
    return std::tuple(other.casualties, other.troop_class, one.id) <
           std::tuple(one.casualties, one.troop_class, other.id);
}

void suffer_attrition(Formation& formation, const Rules& rules, Events& events) {
    const auto turn = [&](const Brigade& brigade) {
        return std::pair(brigade.is_cadre(), place_in(rules.supply.attrition_falls_on, brigade));
    };
    for (int i = 0; i < rules.supply.attrition && formation.can_fight(); ++i) {
        Brigade& victim =
            *std::ranges::min_element(formation.brigades, [&](const auto& one, const auto& other) {
                return turn(one) != turn(other) ? turn(one) < turn(other) : suffers_before(one, other);
            });
        change_casualties(formation, victim, 1, EventKind::attrition, events);
    }
}

void take_replacements(const std::vector<Formation*>& resting, const Rules& rules, Events& events) {
    const int due = rules.reinforcements.per_move * rules.reinforcements.moves_per_day;
    int taken = 0;
    while (taken < due && take_one_replacement(resting, rules, events)) ++taken;
    // A corps that has never been hit needs no word on why nothing came.
    const Formation& first = *resting.front();
    if (taken == 0 && due > 0 && first.casualties() > 0) events.tell(first, EventKind::nothing_to_replace);
}

}  // namespace adjutant
