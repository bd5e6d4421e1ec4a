#include "persistence/integrity.hpp"

#include <SQLiteCpp/Transaction.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include <filesystem>
#include <future>
#include <numeric>

#include "base/english.hpp"
#include "base/text.hpp"
#include "persistence/checksums.hpp"
#include "persistence/every_state.hpp"
#include "persistence/history.hpp"
#include "persistence/journal.hpp"
#include "persistence/migrations.hpp"
#include "persistence/pictures.hpp"
#include "persistence/schema.hpp"

namespace adjutant {
namespace {

// SQLite takes a higher number here for a later release's, and calls the file read-only.
bool has_known_write_version(Connection& connection) {
    constexpr int offset = 18;
    return number_in_heading(connection.database(), offset, 1) <= 2;
}

void check_pages(Connection& connection) {
    const std::string verdict = text_in(connection.value("PRAGMA integrity_check(1)"));
    if (verdict != "ok") throw Damage(split(verdict, '\n').back());
    if (!connection.query("PRAGMA foreign_key_check").rows.empty())
        throw Damage("a row refers to one that is gone");
    // SQLite overlooks a change of case in these names.
    if (connection.number(
            "SELECT count(*) FROM sqlite_schema WHERE type != lower(type) OR "
            "NOT instr(coalesce(sql, name), name) OR NOT instr(coalesce(sql, name), tbl_name)") > 0)
        throw Damage("a table is listed under another name than its own");
}

void check_contents(Connection& connection) {
    const Journal journal(connection);
    check_present(connection);
    journal.present();
    if (!journal.has_every_command()) throw Damage("commands are missing from the journal");
    verify_checksums(connection);
    verify_pictures(connection);
}

void require_none(const std::string& damage, int command) {
    if (!damage.empty()) throw Damage(fmt::format("after command {}, {}", command, damage));
}

void check_every_state(Connection& connection) {
    const int head = Journal(connection).head();
    for_each_state(connection, head, [&](const PastState& state) {
        require_none(state.damage, state.command);
        connection.progress(state.command, head);
    });
    if (const auto missing = missing_photographs(connection); !missing.empty())
        throw Damage("it lacks " + counted(std::ssize(missing), "picture"));
}

// Each half takes about as long. What the first finds is the likelier cause of what the second does.
void check_both_halves(Connection& connection) {
    auto first = std::async(std::launch::async, [path = connection.database().getFilename()] {
        Connection second_reader(path, Connection::Mode::existing);
        const SQLite::Transaction transaction(second_reader.database());
        check_throughout(second_reader, Depth::checksums);
        const int head = Journal(second_reader).head();
        for (int command = 1; command <= head; ++command)
            require_none(damage_to_events(second_reader, command), command);
    });
    auto second = std::async(std::launch::deferred, check_every_state, std::ref(connection));
    second.wait();
    first.get();
    second.get();
}

}  // namespace

std::int64_t number_in_heading(const SQLite::Database& database, int offset, int bytes) {
    sqlite3_file* file = nullptr;
    sqlite3_file_control(database.getHandle(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    Bytes digits(bytes);
    file->pMethods->xRead(file, digits.data(), bytes, offset);
    return std::accumulate(digits.begin(), digits.end(), std::int64_t{0},
                           [](std::int64_t number, unsigned char digit) { return number * 256 + digit; });
}

void check_heading(Connection& connection) {
    if (connection.number("PRAGMA application_id") != application_id) throw ForeignFile();
    if (format_of(connection) < 1 || !has_known_write_version(connection))
        throw Damage("it has no format version");
    const auto pages = static_cast<std::uintmax_t>(connection.number("PRAGMA page_count"));
    if (std::filesystem::file_size(connection.database().getFilename()) <
        pages * connection.number("PRAGMA page_size"))
        throw Damage("it has been cut short");
    if (format_of(connection) <= current_format()) check_schema(connection);
}

void check_present(Connection& connection) {
    const int head = Journal(connection).head();
    for (const auto& table : state_table_names()) {
        if (present_rows(connection, table).rows != rows_after(connection, table, head).rows)
            throw Damage(fmt::format("the table {} does not agree with its history", table));
    }
}

void check_throughout(Connection& connection, Depth depth) {
    check_heading(connection);
    if (format_of(connection) > current_format())
        throw Damage("its format is not one that this release knows");
    if (depth == Depth::present) {
        check_present(connection);
        Journal(connection).present();
        return;
    }
    const bool is_current = format_of(connection) == current_format();
    // An upgrade itself reads every state.
    if (depth == Depth::every_state && is_current) return check_both_halves(connection);
    check_pages(connection);
    if (depth == Depth::pages) return;
    is_current ? check_contents(connection) : check_contents(*upgraded_in_memory(connection));
}

}  // namespace adjutant
