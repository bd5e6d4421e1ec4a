// Long texts that are written day after day are stored deflated, in columns that hold text or bytes.
#pragma once

#include "persistence/rows.hpp"

namespace adjutant {

// Only those in such columns, and only if they come out shorter.
void pack_long_texts(std::string_view table, Rows& rows);

// Throws Damage.
std::string unpacked(const Value& cell);

}  // namespace adjutant
