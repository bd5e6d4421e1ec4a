// What the player carries to his table.
#pragma once

#include "app/document/document.hpp"
#include "campaign/battles/record.hpp"
#include "campaign/view.hpp"

namespace adjutant {

class Archive;

Document setup_report(const View& view, const Battle& battle);

// A whole page for printing. Three corps a side fit on one sheet of A4 or Letter.
std::string setup_page(const View& view, const Battle& battle, const Archive& archive);

Document battle_list(const std::vector<BattleRecord>& battles);

}  // namespace adjutant
