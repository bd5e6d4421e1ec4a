// The campaign's story, day by day.
#pragma once

#include "app/reports/diary_days.hpp"

namespace adjutant {

// A long diary would be too large to open if every day had its map.
constexpr int most_diary_maps = 60;

// Pictures that will stand in one page can share one drawing of the ground.
enum class Pictures : std::uint8_t { apart, in_one_page };

// With every order, sighting and correction, and the days numbered through all the phases.
// With the morning's map for each of the last `maps` days, if there is a map. Each phase is told under the
// title that it had.
Document diary(const DiarySpan& days, int maps, Pictures pictures = Pictures::in_one_page);

// The same days as a wargamer would write them up, each with the map after its marches.
Document diary_as_articles(const DiarySpan& days, int maps, Pictures pictures);

std::string diary_title(const View& view);

// A command with what it caused.
Document log_report(const Archive& archive, const JournalEntry& entry);

// All that a side's player needs for today's orders: the map, what happened since yesterday morning, and the
// status.
Document daily_report(const Archive& archive);

}  // namespace adjutant
