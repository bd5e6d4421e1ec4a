#include "app/reports/morale_chart.hpp"

#include <fmt/core.h>

namespace adjutant {

Document morale_chart(const BattleRules& rules) {
    Document chart;
    if (rules.morale.system != MoraleSystem::none)
        chart.heading(fmt::format("Morale: {}", name_of(rules.morale.system)), 2);
    return chart;
}

}  // namespace adjutant
