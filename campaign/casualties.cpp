#include "campaign/casualties.hpp"

#include <tuple>

namespace adjutant {
namespace {

auto place_in(const ArmRanking& ranking, const Brigade& brigade) {
    return std::ranges::find(ranking, brigade.arm) - ranking.begin();
}

void change_loss(Formation& formation, Brigade& brigade, int change, EventKind why, Events& events) {
    brigade.lost += change;
    Particulars about = change_of_strength(brigade, brigade.lost - change);
    about.count = brigade.heads();
    events.tell(formation, why, std::move(about));
}

bool take_one_replacement(const std::vector<Formation*>& resting, const std::vector<BrigadeId>& passed_over,
                          const Rules& rules, Events& events) {
    Formation* owner = nullptr;
    Brigade* first = nullptr;
    for (Formation* formation : resting) {
        for (auto& brigade : formation->brigades) {
            if (replaceable_loss(brigade, rules) > 0 && std::ranges::count(passed_over, brigade.id) == 0 &&
                (first == nullptr || is_replaced_before(brigade, *first, rules))) {
                owner = formation;
                first = &brigade;
            }
        }
    }
    if (first == nullptr) return false;
    const int replaced = std::min(first->strength().tenth(), replaceable_loss(*first, rules));
    change_loss(*owner, *first, -replaced, EventKind::replacement, events);
    return true;
}

}  // namespace

int replaceable_loss(const Formation& formation, const Rules& rules) {
    int total = 0;
    for (const auto& brigade : formation.brigades) total += replaceable_loss(brigade, rules);
    return total;
}

bool suffers_before(const Brigade& one, const Brigade& other) {
    return std::tuple(0LL, other.troop_class, one.rank) <
           std::tuple(compare_losses(one.strength(), other.strength()), one.troop_class, other.rank);
}

bool starves_before(const Brigade& one, const Brigade& other, const Rules& rules) {
    const auto turn = [&](const Brigade& brigade) {
        return std::pair(brigade.is_cadre(), place_in(rules.supply.attrition_falls_on, brigade));
    };
    return turn(one) != turn(other) ? turn(one) < turn(other) : suffers_before(one, other);
}

bool is_replaced_before(const Brigade& one, const Brigade& other, const Rules& rules) {
    const auto& priority = rules.reinforcements.priority;
    return std::tuple(place_in(priority, one), 0LL, one.troop_class, one.rank) <
           std::tuple(place_in(priority, other), compare_losses(one.strength(), other.strength()),
                      other.troop_class, other.rank);
}

void suffer_attrition(Formation& formation, const Rules& rules, Events& events) {
    for (int i = 0; i < rules.supply.attrition && formation.can_fight(); ++i) {
        Brigade& victim = *std::ranges::min_element(
            formation.brigades,
            [&](const auto& one, const auto& other) { return starves_before(one, other, rules); });
        const Strength strength = victim.strength();
        change_loss(formation, victim, std::min(strength.tenth(), strength.left()), EventKind::attrition,
                    events);
    }
}

void take_replacements(const std::vector<Formation*>& resting, const std::vector<BrigadeId>& passed_over,
                       const Rules& rules, Events& events) {
    const int due = rules.reinforcements.per_move * rules.reinforcements.moves_per_day;
    int taken = 0;
    while (taken < due && take_one_replacement(resting, passed_over, rules, events)) ++taken;
    // A corps that has never been hit needs no word on why nothing came.
    const Formation& first = *resting.front();
    if (taken == 0 && due > 0 && first.lost() > 0 && replaceable_loss(first, rules) == 0)
        events.tell(first, EventKind::nothing_to_replace);
}

}  // namespace adjutant
