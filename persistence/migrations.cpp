#include "persistence/migrations.hpp"

#include <SQLiteCpp/Transaction.h>
#include <fmt/core.h>

#include "persistence/checksums.hpp"
#include "persistence/every_state.hpp"
#include "persistence/history.hpp"
#include "persistence/lineage.hpp"
#include "persistence/migration_files.hpp"
#include "persistence/old_calls.hpp"

namespace adjutant {
namespace {

std::vector<std::string> migration_names() { return migration_files().names_in("migrations/", ".sql"); }

constexpr int first_format_with_checksums = 3;
constexpr int first_format_with_verbs = 4;

void write_rolls(Connection& connection, const PastState& state) {
    Rows rolls;
    for (const auto& table : state.regrouped) {
        if (keeps_a_roll(table)) add_roll(rolls, table, state.rows.ids_in(table));
    }
    connection.insert("roll", rolls, {{"command", to_value(state.command)}});
}

}  // namespace

int current_format() { return static_cast<int>(migration_names().size()); }

int format_of(Connection& connection) { return connection.number("PRAGMA user_version"); }

void migrate(Connection& connection, int format) {
    const auto names = migration_names();
    for (int had = format_of(connection); had < format; ++had) {
        connection.alter(
            std::string(migration_files().text_of(fmt::format("migrations/{}.sql", names.at(had)))));
        connection.database().exec(fmt::format("PRAGMA user_version = {}", had + 1));
    }
}

void upgrade(Connection& connection) {
    const int format = format_of(connection);
    if (format == current_format()) return;
    std::vector<int> unreadable;
    if (format >= first_format_with_checksums) unreadable = altered_commands(connection);
    migrate(connection, current_format());
    if (format < first_format_with_checksums) {
        for_each_state(connection, connection.number("SELECT count(*) FROM command"),
                       [&](const PastState& state) {
                           write_rolls(connection, state);
                           if (!state.damage.empty() || !damage_to_events(connection, state.command).empty())
                               unreadable.push_back(state.command);
                       });
    }
    if (format < first_format_with_verbs)
        std::ranges::copy(convert_old_calls(connection), std::back_inserter(unreadable));
    renew_checksums(connection);
    for (const int command : unreadable)
        connection.query("UPDATE command SET checksum = NULL WHERE id = ?", {to_value(command)});
    add_mark(connection);
}

std::unique_ptr<Connection> upgraded_in_memory(Connection& file) {
    auto copy = std::make_unique<Connection>();
    file.copy_to(*copy);
    SQLite::Transaction transaction(copy->database());
    upgrade(*copy);
    transaction.commit();
    copy->database().exec("PRAGMA query_only = ON");
    return copy;
}

}  // namespace adjutant
