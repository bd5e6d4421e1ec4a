// Whether an open file is a whole campaign. Each check throws Damage, or the library's own exception.
#pragma once

#include "persistence/connection.hpp"

namespace adjutant {

constexpr int application_id = 0x41444A54;  // "ADJT"

class ForeignFile : public Damage {
public:
    ForeignFile() : Damage("it is not a campaign") {}
};

// From the file's first bytes, with no lock taken. They are read through SQLite, because to close the file by
// any other handle would drop every lock that this program has on it.
std::int64_t number_in_heading(const SQLite::Database& database, int offset, int bytes);

// Its mark, its format, its length and its schema, which cost next to nothing. This comes before any other
// read.
void check_heading(Connection& connection);

// The present is kept twice, in the state tables and in their twins. If it were changed without a look at
// both, damage to it would pass into the history under a good checksum.
void check_present(Connection& connection);

// From `checksums` on, each includes those before it, and the caller holds a transaction.
enum class Depth : std::uint8_t {
    present,    // Play can go on, whatever has become of the past.
    pages,      // SQLite's own structure.
    checksums,  // Every row is as it was saved, and the present adds up. An older format is tried on a copy.
    every_state,  // What was saved reads: each past state, each event and each photograph.
};

void check_throughout(Connection& connection, Depth depth = Depth::checksums);

}  // namespace adjutant
