#include "campaign/forces.hpp"

#include <limits>

namespace adjutant {
namespace {

// Stops at the largest int, which only a roster at every limit at once could pass.
template <class Count>
int total(const std::vector<Brigade>& brigades, Count count) {
    long long sum = 0;
    for (const auto& brigade : brigades) sum += count(brigade);
    return static_cast<int>(std::min<long long>(sum, std::numeric_limits<int>::max()));
}

}  // namespace

bool Formation::has_fit(Arm arm) const {
    return std::ranges::any_of(brigades,
                               [&](const Brigade& each) { return each.arm == arm && !each.is_cadre(); });
}

bool Formation::can_fight() const { return reported || !std::ranges::all_of(brigades, &Brigade::is_cadre); }

int Formation::men() const {
    return total(brigades, [](const Brigade& each) { return each.men(); });
}

int Formation::full_men() const {
    return total(brigades, [](const Brigade& each) { return each.full_men; });
}

int Formation::casualties() const {
    return total(brigades, [](const Brigade& each) { return each.casualties; });
}

}  // namespace adjutant
