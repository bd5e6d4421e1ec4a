#include "persistence/shelf.hpp"

#include <fmt/core.h>

#include <limits>

#include "persistence/checksums.hpp"
#include "persistence/history.hpp"
#include "persistence/journal.hpp"
#include "persistence/state_tables.hpp"

namespace adjutant {
namespace {

int end_of_shelf(const Moves& moves) {
    int end = shelf_begins;
    for (const Move& move : moves) end = std::max(end, std::max(move.without, move.with) + move.count);
    return end;
}

// Each with the column that numbers it, and `command` last.
std::vector<std::pair<std::string, std::string>> numbered_tables(Connection& connection) {
    std::vector<std::pair<std::string, std::string>> tables;
    for (auto& table : tables_by_command(connection)) tables.emplace_back(std::move(table), "command");
    tables.emplace_back("command", "id");
    return tables;
}

// Before the moves are made, each from `without` to `with`.
void log_moves(Connection& connection, const Moves& moves) {
    const Journal journal(connection);
    connection.query(
        "INSERT INTO rearrangement (moves, head_before, last_after, shelf_end) VALUES (?, ?, ?, ?)",
        {to_value(moves), to_value(journal.head()), to_value(journal.last() + growth_by(moves)),
         to_value(std::max(first_free_shelf(connection), end_of_shelf(moves)))});
}

}  // namespace

Moves moves_in(const Value& value) {
    std::vector<int> numbers;
    if (value != Value{}) from_value(value, numbers);
    if (numbers.size() % 3 != 0) throw Damage("a mend cannot be read");
    Moves moves;
    for (std::size_t i = 0; i < numbers.size(); i += 3) {
        const Move& move = moves.emplace_back(Move{numbers[i], numbers[i + 1], numbers[i + 2]});
        if (std::min({move.without, move.with, move.count}) < 1 ||
            move.count > std::numeric_limits<int>::max() - std::max(move.without, move.with))
            throw Damage("a mend cannot be read");
    }
    return moves;
}

void add_move(Moves& moves, int without, int with) {
    Move* last = moves.empty() ? nullptr : &moves.back();
    if (last != nullptr && last->without + last->count == without && last->with + last->count == with) {
        ++last->count;
    } else {
        moves.push_back({without, with});
    }
}

Value to_value(const Moves& moves) {
    std::vector<int> numbers;
    for (const Move& move : moves) numbers.insert(numbers.end(), {move.without, move.with, move.count});
    return to_value(numbers);
}

Moves moves_of(Connection& connection, int command) {
    return moves_in(connection.value("SELECT moves FROM command WHERE id = ?", {to_value(command)}));
}

std::optional<int> next_mend(Connection& connection, int after, int last) {
    std::optional<int> number;
    from_value(
        connection.value(
            "SELECT min(id) FROM command INDEXED BY mends WHERE moves IS NOT NULL AND id > ? AND id <= ?",
            {to_value(after), to_value(last)}),
        number);
    return number;
}

int growth_by(const Moves& moves) {
    int growth = 0;
    for (const Move& move : moves)
        growth +=
            (move.without >= shelf_begins ? move.count : 0) - (move.with >= shelf_begins ? move.count : 0);
    return growth;
}

bool is_in_force(Connection& connection, const Moves& moves) {
    return connection.number("SELECT count(*) FROM command WHERE id = ?", {to_value(moves.at(0).without)}) ==
           0;
}

int first_free_shelf(Connection& connection) {
    const Value logged = connection.value("SELECT shelf_end FROM rearrangement ORDER BY id DESC LIMIT 1");
    if (logged != Value{}) return static_cast<int>(number_in(logged));
    // Format 3 kept no such log.
    int free = shelf_begins;
    for (const Row& row :
         connection.query("SELECT moves FROM command INDEXED BY mends WHERE moves IS NOT NULL").rows)
        free = std::max(free, end_of_shelf(moves_in(row.front())));
    return free;
}

void move_commands(Connection& connection, Moves moves, Story to) {
    if (to == Story::unmended) {
        for (Move& move : moves) std::swap(move.without, move.with);
    }
    log_moves(connection, moves);
    connection.database().exec(
        "PRAGMA defer_foreign_keys = ON; PRAGMA cache_size = -32000;"
        "CREATE TEMP TABLE moving (was INTEGER PRIMARY KEY, becomes INTEGER NOT NULL)");
    for (const auto& [from, onto, count] : moves) {
        connection.query(
            "INSERT INTO moving SELECT id, id - ?1 + ?2 FROM command WHERE id >= ?1 AND id < ?1 + ?3",
            {to_value(from), to_value(onto), to_value(count)});
    }
    // A twin is in order of id. For a few commands that are not on the shelf, the rolls say which ids to look
    // at.
    constexpr int few = 100;
    const int first = connection.number("SELECT coalesce(min(was), 0) FROM moving");
    const int last = connection.number("SELECT coalesce(max(was), 0) FROM moving");
    std::map<std::string, std::pair<std::string, Row>> narrowed;
    for (const auto& table :
         last < std::min(first + few, shelf_begins) ? state_table_names() : std::vector<std::string>{}) {
        auto& [condition, parameters] = narrowed[table + "_history"];
        condition = " AND id IN " + ids_between(connection, table, first - 1, last, parameters);
    }
    // Rows are lifted out and put back, so that none lands on one that has yet to move.
    for (const auto& [table, column] : numbered_tables(connection)) {
        const auto& [condition, parameters] = narrowed[table];
        const std::string rows = fmt::format(
            "FROM {0} WHERE {1} >= (SELECT min(was) FROM moving) AND +{1} IN (SELECT was FROM moving){2}",
            table, column, condition);
        if (connection.query("SELECT 1 " + rows + " LIMIT 1", parameters).rows.empty()) continue;
        connection.query("CREATE TEMP TABLE lifted AS SELECT * " + rows, parameters);
        connection.query("DELETE " + rows, parameters);
        connection.database().exec(
            fmt::format("UPDATE lifted SET {1} = (SELECT becomes FROM moving WHERE was = lifted.{1});"
                        "INSERT INTO {0} SELECT * FROM lifted;"
                        "DROP TABLE lifted",
                        table, column));
    }
    connection.database().exec("DROP TABLE moving");
}

void shelve_from(Connection& connection, int first) {
    const int last = Journal(connection).last();
    const int shelf = first_free_shelf(connection);
    log_moves(connection, {{first, shelf, last - first + 1}});
    connection.database().exec("PRAGMA defer_foreign_keys = ON");
    renumber_history(connection, first, last, shelf - first);
    for (const auto& [table, column] : numbered_tables(connection)) {
        if (table == "roll" || table.ends_with("_history")) continue;
        connection.query(
            fmt::format("UPDATE {0} SET {1} = {1} + ?3 WHERE {1} BETWEEN ?1 AND ?2", table, column),
            {to_value(first), to_value(last), to_value(shelf - first)});
    }
}

}  // namespace adjutant
