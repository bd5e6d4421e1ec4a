// The colours and flags under which a battle was fought.
#pragma once

#include "app/document/document.hpp"
#include "app/reports/archive.hpp"

namespace adjutant {

// A picture of the two sides, each over its corps in their own colours. The archive is as the battle's phase
// ended.
Picture banner_of(const Archive& archive, const BattleRecord& record, const std::vector<FormationId>& corps);

// Of the sides and of these corps, each once and with a caption.
Photographs flags_flown(const Archive& archive, const std::vector<FormationId>& corps);

}  // namespace adjutant
