// A campaign as one file to read, print or send, made of the same articles as its posts.
#pragma once

#include <iosfwd>

#include "app/reports/archive.hpp"
#include "base/progress.hpp"

namespace adjutant {

// Of these phases, the last of which is the archive's present one. It is written a few days at a time, so
// that its size costs no memory.
void write_book(const Archive& archive, const std::vector<Phase>& phases, std::ostream& file,
                const Progress& progress);

}  // namespace adjutant
