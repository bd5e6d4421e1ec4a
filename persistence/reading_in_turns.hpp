// SQLite lets nobody write while anybody reads. So a long read lets go of the file every few milliseconds.
// That is safe because a new command only adds to the history.
#pragma once

#include <functional>

#include "persistence/journal.hpp"

namespace adjutant {

// The caller holds a transaction. `step` sees the campaign as it now is, or else a Failure is thrown.
void read_in_turns(const Journal& journal, const std::function<void(const Journal&)>& step);

}  // namespace adjutant
