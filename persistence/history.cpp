#include "persistence/history.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "persistence/packing.hpp"
#include "persistence/state_tables.hpp"

namespace adjutant {
namespace {

// Hops from each id to the next, so the cost follows the number of ids and not the length of the history.
std::string every_id(const std::string& table) {
    return fmt::format(
        "(WITH RECURSIVE hops (value) AS (SELECT min(id) FROM {0}_history UNION ALL "
        "SELECT (SELECT min(id) FROM {0}_history WHERE id > hops.value) FROM hops WHERE value IS NOT NULL) "
        "SELECT value FROM hops)",
        table);
}

Rows latest_rows(Connection& connection, const std::string& table, const std::string& ids,
                 const Row& parameters, std::string_view condition) {
    Rows result = connection.query(
        fmt::format("SELECT h.* FROM {1} AS ids CROSS JOIN {0}_history h ON h.id = ids.value AND h.command = "
                    "(SELECT command FROM {0}_history WHERE id = ids.value AND command <= ?1 {2} "
                    "ORDER BY command DESC LIMIT 1) WHERE NOT h.gone",
                    table, ids, condition),
        parameters);
    // The twin's own columns, command and gone, follow the id.
    const auto drop_own = [](auto& cells) { cells.erase(cells.begin() + 1, cells.begin() + 3); };
    drop_own(result.columns);
    for (auto& row : result.rows) drop_own(row);
    return result;
}

}  // namespace

std::string ids_between(Connection& connection, const std::string& table, int first, int last,
                        Row& parameters) {
    if (!keeps_a_roll(table)) return every_id(table);
    const Rows rolls = connection.query(
        "SELECT ids FROM roll WHERE name = ?1 AND command <= ?3 AND command >= "
        "coalesce((SELECT max(command) FROM roll WHERE name = ?1 AND command <= ?2), 0)",
        {table, to_value(first), to_value(last)});
    std::vector<std::string> lists;
    lists.reserve(rolls.rows.size());
    for (const Row& roll : rolls.rows) lists.push_back(unpacked(roll.front()));
    parameters.emplace_back("[" + joined(lists, ",") + "]");
    return fmt::format("(SELECT id.value FROM json_each(?{}) AS list, json_each(list.value) AS id)",
                       parameters.size());
}

Change change_between(const Rows& before, const Rows& after) {
    Change change{{after.columns, {}}, {}};
    if (before.rows == after.rows) return change;
    std::map<Value, const Row*> earlier;
    for (const auto& row : before.rows) earlier[row.front()] = &row;
    for (const auto& row : after.rows) {
        const auto old = earlier.extract(row.front());
        change.adds = change.adds || old.empty();
        if (old.empty() || *old.mapped() != row) change.written.rows.push_back(row);
    }
    for (const auto& [id, row] : earlier) change.removed.push_back(id);
    return change;
}

std::array<Rows, 2> history_rows(const Change& change) {
    Rows written = change.written;
    written.columns.emplace_back("gone");
    for (auto& row : written.rows) row.push_back(to_value(false));
    Rows tombstones;
    for (const auto& id : change.removed) RowWriter{tombstones}("id", id)("gone", true);
    return {std::move(written), std::move(tombstones)};
}

Rows present_rows(Connection& connection, const std::string& table) {
    return connection.query(fmt::format("SELECT * FROM {} ORDER BY id", table));
}

Rows rows_after(Connection& connection, const std::string& table, int command) {
    Row parameters{to_value(command)};
    const std::string ids = ids_between(connection, table, command, command, parameters);
    return latest_rows(connection, table, ids, parameters, "");
}

Rows every_row_up_to(Connection& connection, const std::string& table, int command) {
    return latest_rows(connection, table, every_id(table), {to_value(command)}, "AND NOT gone");
}

void write_present(Connection& connection, const std::string& table, const Change& change) {
    for (const auto& id : change.removed)
        connection.query(fmt::format("DELETE FROM {} WHERE id = ?", table), {id});
    if (change.written.rows.empty()) return;
    std::vector<std::string> updates;
    for (const auto& column : change.written.columns) {
        if (column != "id") updates.push_back(fmt::format("{0} = excluded.{0}", column));
    }
    connection.insert(table, change.written, {}, "ON CONFLICT (id) DO UPDATE SET " + joined(updates, ", "));
}

bool keeps_a_roll(std::string_view table) {
    constexpr auto tables = name_list("depot", "formation", "brigade", "engagement", "left_out", "sighting",
                                      "sighted_brigade", "battle_table", "dispatch", "tiding");
    return std::ranges::count(tables, table) > 0;
}

void add_roll(Rows& rolls, const std::string& table, std::vector<std::int64_t> ids) {
    std::ranges::sort(ids);
    RowWriter{rolls}("name", table)("ids", fmt::format("[{}]", fmt::join(ids, ",")));
}

void renumber_history(Connection& connection, int first, int last, int by) {
    const Row range{to_value(first), to_value(last), to_value(by)};
    for (const auto& table : state_table_names()) {
        Row parameters = range;
        const std::string ids = ids_between(connection, table, first - 1, last, parameters);
        connection.query(
            fmt::format(
                "UPDATE {}_history SET command = command + ?3 WHERE id IN {} AND command BETWEEN ?1 AND ?2",
                table, ids),
            parameters);
        connection.query(
            "UPDATE roll SET command = command + ?3 WHERE name = ?4 AND command BETWEEN ?1 AND ?2",
            {range[0], range[1], range[2], table});
    }
}

}  // namespace adjutant
