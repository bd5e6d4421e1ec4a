// What came of a phase, under the names that things had in it.
#pragma once

#include <span>

#include "app/blog/losses.hpp"

namespace adjutant {

struct PhaseRecord {
    Phase phase;
    std::string title;
    std::array<std::string, 2> sides;
    Date from;
    Date to;
    bool on_map = false;
    bool may_lack_battles = false;  // For a player who hears only of his own.
    std::optional<Decision> decision;
    std::string result;             // In words, if it is decided.
    std::optional<Date> told_from;  // If what follows is only of its last days.
    std::vector<std::pair<BattleRecord, LossesBySide>> battles;
    std::vector<std::string> towns_fallen;  // Each in words, with its date.
    LossesBySide losses;  // In battles, assaults, ambushes and surrenders, as far as the reader knows.
};

// Of the archive's present phase.
PhaseRecord record_of_this_phase(const Archive& archive);

std::vector<PhaseRecord> records_of(const Archive& archive, std::span<const Phase> phases,
                                    std::optional<int> most_days = {});

}  // namespace adjutant
