#pragma once

#include "campaign/forces.hpp"

namespace adjutant {

// Whom and what an event or a refusal is about. Its wording in app/words shows which fields each kind uses.
struct Particulars {
    FormationId formation{};
    BrigadeId brigade{};
    FormationId other{};
    BattleId battle{};
    std::optional<Side> side;
    int before = 0;
    int after = 0;
    int count = 0;
    std::string earlier;  // A name, a place or a value, as it was.
    std::string text;     // A name, a place or a value.
    bool operator==(const Particulars&) const = default;
};

}  // namespace adjutant
