#include "app/pages/phase_asked_for.hpp"

namespace adjutant {

Phase phase_asked_for(const Archive& archive, const Fields& query) {
    if (const auto number = query.number("phase")) return archive.phase(*number);
    const auto& phases = archive.phases();
    const int day = std::max(1, query.number("day").value_or(archive.view().known().day));
    return *std::prev(std::ranges::upper_bound(phases, day, {}, &Phase::first_day));
}

DiaryDay day_asked_for(const Archive& archive, const Fields& query) {
    const Phase phase = archive.phases().back();
    const int last = archive.view().known().day;
    const int number = std::clamp(query.number("day").value_or(last), phase.first_day, last);
    const auto days = numbered_days(archive, number, number);
    // A day that a new phase cut in two is told whole, unless he has named a phase.
    return query.number("phase") || !query.number("day") ? within_phase(days, phase).at(0) : days.at(0);
}

}  // namespace adjutant
