#include "persistence/connection.hpp"

#include <SQLiteCpp/Backup.h>
#include <fmt/core.h>
#include <spdlog/spdlog.h>
#include <sqlite3.h>

#include <mutex>
#include <utility>

#include "base/failure.hpp"
#include "base/text.hpp"
#include "platform/disk.hpp"

namespace adjutant {
namespace {

// SQLite would otherwise count its memory, under one lock for all threads. It must be told before its first
// use.
[[maybe_unused]] const int memory_is_not_counted = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);

constexpr int busy_timeout_ms = 10'000;

// A long text runs on into pages of its own, and SQLite cannot tell if the last of those has been wiped. So
// no text that we keep has a zero byte, and one that is read with any is damaged.
bool has_zeros(std::string_view text) { return text.find('\0') != std::string::npos; }

void require_ok(int outcome, sqlite3* database) {
    if (outcome != SQLITE_OK) throw SQLite::Exception(database, outcome);
}

Value value_of(sqlite3_value* cell) {
    const int type = sqlite3_value_type(cell);
    if (type == SQLITE_NULL) return {};
    if (type == SQLITE_INTEGER) return std::int64_t{sqlite3_value_int64(cell)};
    const auto* start = static_cast<const char*>(sqlite3_value_blob(cell));
    const std::string_view bytes(start, sqlite3_value_bytes(cell));
    if (type == SQLITE_BLOB) return Bytes(bytes.begin(), bytes.end());
    if (has_zeros(bytes)) throw Damage("part of a text has been wiped");
    return std::string(bytes);
}

// False after the last.
bool read_next_row(sqlite3_stmt* statement, Row& row) {
    const int outcome = sqlite3_step(statement);
    if (outcome == SQLITE_DONE) return false;
    if (outcome != SQLITE_ROW) throw SQLite::Exception(sqlite3_db_handle(statement), outcome);
    const int count = sqlite3_column_count(statement);
    row.clear();
    row.reserve(count);
    for (int i = 0; i < count; ++i) row.push_back(value_of(sqlite3_column_value(statement, i)));
    return true;
}

int bind_value(sqlite3_stmt* statement, int position, const Value& value) {
    if (const auto* number = std::get_if<std::int64_t>(&value))
        return sqlite3_bind_int64(statement, position, *number);
    if (const auto* bytes = std::get_if<Bytes>(&value))
        return sqlite3_bind_blob64(statement, position, bytes->data(), bytes->size(), SQLITE_STATIC);
    const auto* text = std::get_if<std::string>(&value);
    if (text == nullptr) return sqlite3_bind_null(statement, position);
    if (has_zeros(*text))
        throw Failure("A text with a null character cannot be kept. Nothing was changed. Type it again.");
    return sqlite3_bind_text64(statement, position, text->data(), text->size(), SQLITE_STATIC, SQLITE_UTF8);
}

// They must outlive the run.
void bind_from(int position, sqlite3_stmt* statement, const Row& parameters) {
    for (const Value& parameter : parameters)
        require_ok(bind_value(statement, position++, parameter), sqlite3_db_handle(statement));
}

int reset_and_unbind(sqlite3_stmt* statement) {
    sqlite3_reset(statement);
    return sqlite3_clear_bindings(statement);
}

// The path is made absolute, so that SQLite never takes a name for a URI or for ":memory:".
std::string ready_to_open(const std::string& path) {
    static std::once_flag calls_replaced;
    std::call_once(calls_replaced, [] {
        sqlite3_vfs* files = sqlite3_vfs_find(nullptr);
        for (const auto& [name, call] : retrying_system_calls())
            files->xSetSystemCall(files, name.c_str(), call);
    });
    return absolute_path(path);
}

// A Connection has its own lock.
constexpr int open_flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX;

}  // namespace

Connection::Connection(const std::string& path, Mode mode)
    : database_(ready_to_open(path), open_flags | (mode == Mode::create ? SQLITE_OPEN_CREATE : 0),
                busy_timeout_ms) {
    configure();
}

Connection::Connection() : database_(":memory:", open_flags) { configure(); }

void Connection::configure() {
    // The file may have come from anyone. See also schema.hpp.
    for (const int feature :
         {SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_TRUSTED_SCHEMA})
        sqlite3_db_config(database_.getHandle(), feature, 0, nullptr);
    // The rollback journal, which is the default, keeps a campaign one file that can be copied. Removing it
    // is the commit, and only EXTRA syncs the folder after that.
    database_.exec(
        "PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; "
        "PRAGMA cell_size_check = ON; PRAGMA temp_store = MEMORY");
}

// One that is left in the middle of its rows keeps the file locked, so it is lent only until it is reset.
Connection::Statement Connection::prepared(const std::string& sql) {
    if (on_resuming_) std::exchange(on_resuming_, nullptr)();
    auto found = statements_.find(sql);
    if (found == statements_.end()) {
        sqlite3_stmt* fresh = nullptr;
        require_ok(sqlite3_prepare_v2(database_.getHandle(), sql.c_str(), -1, &fresh, nullptr),
                   database_.getHandle());
        found = statements_.emplace(sql, Statement(fresh, sqlite3_finalize)).first;
    }
    return {found->second.get(), reset_and_unbind};
}

void Connection::pause(std::function<void()> on_resuming) {
    const std::scoped_lock lock(mutex_);
    database_.tryExec("COMMIT; BEGIN");
    on_resuming_ = std::move(on_resuming);
}

Rows Connection::query(const std::string& sql, const Row& parameters) {
    const std::scoped_lock lock(mutex_);
    const Statement statement = prepared(sql);
    bind_from(1, statement.get(), parameters);
    Rows result;
    for (Row row; read_next_row(statement.get(), row);) result.rows.push_back(std::exchange(row, {}));
    const int count = sqlite3_column_count(statement.get());
    result.columns.reserve(count);
    for (int i = 0; i < count; ++i) result.columns.emplace_back(sqlite3_column_name(statement.get(), i));
    return result;
}

void Connection::alter(const std::string& script) {
    statements_.clear();
    database_.exec(script);
}

void Connection::for_each_row(const std::string& sql, const std::function<void(const Row&)>& take) {
    const std::scoped_lock lock(mutex_);
    const Statement statement = prepared(sql);
    for (Row row; read_next_row(statement.get(), row);) take(row);
}

Value Connection::value(const std::string& sql, const Row& parameters) {
    const Rows result = query(sql, parameters);
    return result.rows.empty() ? Value{} : result.rows.front().front();
}

int Connection::number(const std::string& sql, const Row& parameters) {
    return static_cast<int>(number_in(value(sql, parameters)));
}

void Connection::copy_to(Connection& other) {
    constexpr int pages_at_once = 2000;
    SQLite::Backup backup(other.database_, database_);
    for (int outcome = 0; (outcome = backup.executeStep(pages_at_once)) != SQLITE_DONE;) {
        if (outcome != SQLITE_OK) throw SQLite::Exception("the copy could not be made", outcome);
        progress(backup.getTotalPageCount() - backup.getRemainingPageCount(), backup.getTotalPageCount());
    }
}

void Connection::record_writes(std::vector<std::string>* statements) {
    const auto record = [](unsigned, void* list, void* running, void*) {
        auto* statement = static_cast<sqlite3_stmt*>(running);
        if (sqlite3_stmt_readonly(statement) != 0) return 0;
        const std::unique_ptr<char, void (*)(void*)> sql(sqlite3_expanded_sql(statement), sqlite3_free);
        // One that is too long to spell out must fail whoever runs the list.
        static_cast<std::vector<std::string>*>(list)->emplace_back(sql ? sql.get() : "UNRECORDED");
        return 0;
    };
    sqlite3_trace_v2(database_.getHandle(), statements == nullptr ? 0 : SQLITE_TRACE_STMT, record,
                     statements);
    recorded_ = statements;
}

void Connection::query_unrecorded(const std::string& sql, const Row& parameters) {
    std::vector<std::string>* const statements = recorded_;
    record_writes(nullptr);
    query(sql, parameters);
    record_writes(statements);
}

void Connection::insert(const std::string& table, const Rows& rows, const Cells& common,
                        const std::string& ending) {
    if (rows.rows.empty()) return;
    const std::scoped_lock lock(mutex_);
    std::vector<std::string> columns = rows.columns;
    Row common_values;
    for (const auto& [column, value] : common) {
        columns.push_back(column);
        common_values.push_back(value);
    }
    const Statement statement =
        prepared(fmt::format("INSERT INTO {} ({}) VALUES ({}) {}", table, joined(columns, ", "),
                             joined(std::vector<std::string>(columns.size(), "?"), ", "), ending));
    bind_from(static_cast<int>(rows.columns.size()) + 1, statement.get(), common_values);
    for (Row none; const auto& row : rows.rows) {
        bind_from(1, statement.get(), row);
        read_next_row(statement.get(), none);
        sqlite3_reset(statement.get());
    }
}

void committing(const std::function<void()>& step) {
    try {
        step();
    } catch (const SQLite::Exception& error) {
        if (error.getExtendedErrorCode() != SQLITE_IOERR_DIR_FSYNC &&
            error.getErrorCode() != SQLITE_IOERR_DIR_FSYNC)
            throw;
        spdlog::warn(
            "The change is made, but the disk gave an error and may lose it in a power cut. Check the disk.");
    }
}

}  // namespace adjutant
