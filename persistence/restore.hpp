// Putting a backup in its campaign's place.
#pragma once

#include <string>

#include "base/progress.hpp"

namespace adjutant {

struct Restored {
    std::string backup;  // Its path.
    std::string kept;    // Where the campaign is as it was before. Empty if it was missing.
};

// `name` is one of the campaign's backups; if empty, its latest good one. The campaign may be sound, damaged
// or missing. Throws a Failure, and changes nothing, unless the backup is good.
Restored restore_backup(const std::string& campaign, const std::string& name, const Progress& progress = {});

}  // namespace adjutant
