#include "persistence/checksums.hpp"

#include <fmt/core.h>

#include <boost/crc.hpp>
#include <unordered_map>

namespace adjutant {
namespace {

using Crc64 = boost::crc_optimal<64, 0x42F0E1EBA9EA3693, ~Checksum{}, ~Checksum{}, true, true>;  // As in xz.

Crc64 crc_begun_with(std::string_view name) {
    Crc64 crc;
    crc.process_bytes(name.data(), name.size());
    return crc;
}

// From the lowest byte to the highest that is not 0, so that every machine agrees.
void add_number(Crc64& crc, std::uint64_t number) {
    for (; number != 0; number >>= 8U) crc.process_byte(static_cast<unsigned char>(number));
}

std::size_t place_of(const std::vector<std::string>& columns, std::string_view column) {
    return static_cast<std::size_t>(std::ranges::find(columns, column) - columns.begin());
}

std::string_view numbering_column(std::string_view table) { return table == "command" ? "id" : "command"; }

class RowSummer {
public:
    RowSummer(std::string_view table, const std::vector<std::string>& columns)
        : table_(crc_begun_with(table)), id_(place_of(columns, "id")), gone_(place_of(columns, "gone")) {
        for (std::size_t i = 0; i < columns.size(); ++i) {
            if (columns[i] != numbering_column(table) && columns[i] != "checksum")
                counted_.emplace_back(i, crc_begun_with(columns[i]));
        }
    }

    Checksum operator()(const Row& row) const {
        // Nothing reads a tombstone's other cells.
        const bool is_tombstone = gone_ < row.size() && row[gone_] == to_value(true);
        Checksum cells = 0;
        for (const auto& [place, column] : counted_) {
            if (!is_tombstone || place == id_ || place == gone_) cells += of_cell(column, row[place]);
        }
        Crc64 crc = table_;
        add_number(crc, cells);
        return crc.checksum();
    }

private:
    static Checksum of_cell(Crc64 crc, const Value& cell) {
        if (std::holds_alternative<std::monostate>(cell)) return 0;
        crc.process_byte(static_cast<unsigned char>(cell.index()));
        if (const auto* number = std::get_if<std::int64_t>(&cell))
            add_number(crc, static_cast<std::uint64_t>(*number));
        if (const auto* text = std::get_if<std::string>(&cell)) crc.process_bytes(text->data(), text->size());
        if (const auto* bytes = std::get_if<Bytes>(&cell)) crc.process_bytes(bytes->data(), bytes->size());
        return crc.checksum();
    }

    Crc64 table_;
    std::size_t id_;
    std::size_t gone_;
    std::vector<std::pair<std::size_t, Crc64>> counted_;
};

// By the command's number.
std::unordered_map<std::int64_t, Checksum> checksums_as_stored(Connection& connection) {
    std::unordered_map<std::int64_t, Checksum> sums;
    auto tables = tables_by_command(connection);
    tables.emplace_back("command");
    for (int done = 0; const auto& table : tables) {
        connection.progress(done++, static_cast<int>(tables.size()));
        const std::string all = "SELECT * FROM " + table;
        const auto columns = connection.query(all + " LIMIT 0").columns;
        const RowSummer summer(table, columns);
        const std::size_t number = place_of(columns, numbering_column(table));
        connection.for_each_row(all, [&](const Row& row) { sums[number_in(row[number])] += summer(row); });
    }
    return sums;
}

}  // namespace

Checksum checksum_of(std::string_view table, const Rows& rows) {
    const RowSummer summer(table, rows.columns);
    Checksum sum = 0;
    for (const auto& row : rows.rows) sum += summer(row);
    return sum;
}

std::vector<std::string> tables_by_command(Connection& connection) {
    const Rows found = connection.query(
        "SELECT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns "
        "WHERE tables.type = 'table' AND columns.name = 'command' AND tables.name != 'head'");
    std::vector<std::string> tables;
    tables.reserve(found.rows.size());
    for (const auto& row : found.rows) tables.push_back(text_in(row.front()));
    return tables;
}

std::vector<int> altered_commands(Connection& connection) {
    auto sums = checksums_as_stored(connection);
    std::vector<int> altered;
    connection.for_each_row("SELECT id, checksum FROM command ORDER BY id", [&](const Row& row) {
        const auto found = sums.extract(number_in(row[0]));
        if (found.empty() || row[1] != to_value(found.mapped()))
            altered.push_back(static_cast<int>(number_in(row[0])));
    });
    if (altered.empty() && !sums.empty()) throw Damage("part of its history belongs to no command");
    return altered;
}

void verify_checksums(Connection& connection) {
    if (const auto altered = altered_commands(connection); !altered.empty())
        throw Damage(fmt::format("command {} of its history is not as it was saved", altered.front()));
}

void renew_checksums(Connection& connection) {
    const auto sums = checksums_as_stored(connection);
    for (const auto& [command, sum] : std::map(sums.begin(), sums.end()))
        connection.query("UPDATE command SET checksum = ? WHERE id = ?", {to_value(sum), command});
}

}  // namespace adjutant
