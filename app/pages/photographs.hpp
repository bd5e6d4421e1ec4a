// A card of photographs, with the form that adds more. Each brings its own styles and script.
#pragma once

#include "app/pages/page_request.hpp"
#include "app/reports/diary_days.hpp"

namespace adjutant {

// With a turn, new ones are of that turn.
std::string battle_photographs(PageRequest& request, BattleId battle, int turn = 0);
std::string day_photographs(PageRequest& request, const DiaryDay& day);
std::string corps_photographs(PageRequest& request, const Formation& formation);
std::string brigade_photographs(PageRequest& request, BrigadeId brigade, bool is_gone);

// To stand before a name. Empty if there is none.
std::string side_flag(PageRequest& request, Side side);
// In a row, those under which these corps fought. `command` is one of the battle's phase.
std::string flags_in_battle(const Archive& archive, const std::vector<FormationId>& corps, int command);

// All of them; or one, with the forms that change and remove it.
Response pictures_page(PageRequest& request);
Response brigade_page(PageRequest& request);
Response cards_to_print(PageRequest& request);

}  // namespace adjutant
