// The campaign's past, cut into days. Battles that were cancelled are left out, as if never declared.
#pragma once

#include "app/reports/archive.hpp"
#include "app/reports/narrative.hpp"
#include "base/progress.hpp"

namespace adjutant {

struct DiaryDay {
    Date date;
    int number = 0;
    int first_command = 0;  // The one that brought its morning.
    std::vector<Passage> passages;
    int phase = 1;  // In which it ended.
    int phase_day = 1;
};

// Days that are read a few at a time, since twenty years of them would be too much to hold.
struct DiarySpan {
    const Archive& archive;
    std::vector<Morning> mornings;
    std::optional<Phase> phase;  // If it is only that phase's part of them.
    Progress progress;

    DiarySpan within(const Phase& part) const;
    void for_each(const std::function<void(const DiaryDay&)>& look) const;
};

// By their numbers, which no two days share.
std::vector<DiaryDay> numbered_days(const Archive& archive, int first, int last);

// The last few, today among them, and nothing from before the present phase.
std::vector<DiaryDay> recent_days(const Archive& archive, int count);

// Those of the days that the phase had. One that a new phase cut in two has only this phase's part.
std::vector<DiaryDay> within_phase(std::vector<DiaryDay> days, const Phase& phase);

bool begins_a_phase(const Passage& passage);

}  // namespace adjutant
