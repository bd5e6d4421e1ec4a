// A state table and its history twin. Saving, undoing, redoing and looking back all come down to these.
#pragma once

#include <array>

#include "persistence/connection.hpp"

namespace adjutant {

struct Change {
    Rows written;
    std::vector<Value> removed;  // Ids.
    bool adds = false;           // Some of those written are new.

    bool empty() const { return written.rows.empty() && removed.empty(); }
};

Change change_between(const Rows& before, const Rows& after);

// What a change adds to the twin, but for the command's number: rows, and tombstones.
std::array<Rows, 2> history_rows(const Change& change);

// Rows come in order of id.
Rows present_rows(Connection& connection, const std::string& table);
Rows rows_after(Connection& connection, const std::string& table, int command);
// Also the last form of those that were gone by then.
Rows every_row_up_to(Connection& connection, const std::string& table, int command);

void write_present(Connection& connection, const std::string& table, const Change& change);

// Where ids are issued and never used again, a twin has ever more that are gone. So such a table's roll lists
// those that there are after each command that changes them, and no read need pass over the others.
bool keeps_a_roll(std::string_view table);
void add_roll(Rows& rolls, const std::string& table, std::vector<std::int64_t> ids);

// SQL for a set that has the id of each row that stood at any time from one command to another, and few
// others. It may add to the parameters.
std::string ids_between(Connection& connection, const std::string& table, int first, int last,
                        Row& parameters);

// Adds to the numbers of those commands, in the twins and their rolls.
void renumber_history(Connection& connection, int first, int last, int by);

}  // namespace adjutant
