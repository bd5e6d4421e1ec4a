// One open SQLite database, spoken to in Rows. Several threads may do so, but only one may use `database`.
#pragma once

#include <SQLiteCpp/Database.h>

#include <functional>
#include <map>
#include <mutex>

#include "base/progress.hpp"
#include "persistence/rows.hpp"

struct sqlite3_stmt;

namespace adjutant {

// Columns, each with its value.
using Cells = std::vector<std::pair<std::string, Value>>;

class Connection {
public:
    enum class Mode : std::uint8_t { existing, create };
    Connection(const std::string& path, Mode mode);
    // An empty database in memory.
    Connection();

    SQLite::Database& database() { return database_; }

    // Statements are prepared once and kept.
    Rows query(const std::string& sql, const Row& parameters = {});

    // Runs a script that may alter tables. The kept statements go, since each knows only the columns it had.
    void alter(const std::string& script);

    // For a result that is too large to hold. `take` may not run the same statement.
    void for_each_row(const std::string& sql, const std::function<void(const Row&)>& take);

    // The first cell of the result; NULL if there is none.
    Value value(const std::string& sql, const Row& parameters = {});
    int number(const std::string& sql, const Row& parameters = {});

    // Every row also gets the `common` cells. `ending` follows "INSERT INTO table (columns) VALUES (...)".
    void insert(const std::string& table, const Rows& rows, const Cells& common = {},
                const std::string& ending = "");

    // Replaces all that `other` holds, in one transaction. `other` may not be in one. Unless this is in one,
    // writers may come between its steps, and it then begins again.
    void copy_to(Connection& other);

    // Adds each statement that writes, with its values, until it is called with null.
    void record_writes(std::vector<std::string>* statements);
    void query_unrecorded(const std::string& sql, const Row& parameters);

    // Lets go of the file, within a transaction that only reads. The next query first calls `on_resuming`.
    void pause(std::function<void()> on_resuming);

    // Of checks and copies.
    Progress progress = [](int, int) {};

private:
    // Resets the statement, or else finalizes it.
    using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

    void configure();
    Statement prepared(const std::string& sql);

    std::recursive_mutex mutex_;
    SQLite::Database database_;
    std::map<std::string, Statement> statements_;
    std::function<void()> on_resuming_;
    std::vector<std::string>* recorded_ = nullptr;
};

// Runs a step that commits. If the disk took the commit but would not promise to keep it, the change has been
// made all the same, so that is a warning and no error.
void committing(const std::function<void()>& step);

}  // namespace adjutant
