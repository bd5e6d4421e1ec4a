// Each command carries a checksum of all that it wrote: its own row, and every row that bears its number. The
// number itself is no part of it, nor is the order of rows or columns.
#pragma once

#include "persistence/connection.hpp"

namespace adjutant {

using Checksum = std::uint64_t;

// A command's checksum is the sum of these. NULL counts for nothing, so a writer must give every other cell
// and leave none to its column's default.
Checksum checksum_of(std::string_view table, const Rows& rows);

// Those, other than `command` itself, in which each row is one command's.
std::vector<std::string> tables_by_command(Connection& connection);

// Those that are not as they were written. It reads every row.
std::vector<int> altered_commands(Connection& connection);
// Throws Damage, which names the first of them.
void verify_checksums(Connection& connection);

// Takes every command to be sound as it now stands. For a migration, which rewrites rows.
void renew_checksums(Connection& connection);

}  // namespace adjutant
