#include "persistence/store.hpp"

#include <SQLiteCpp/Transaction.h>
#include <fmt/core.h>
#include <spdlog/spdlog.h>
#include <sqlite3.h>

#include <filesystem>
#include <utility>

#include "base/text.hpp"
#include "persistence/backups.hpp"
#include "persistence/integrity.hpp"
#include "persistence/migrations.hpp"
#include "persistence/reading_in_turns.hpp"
#include "persistence/safekeeping.hpp"
#include "persistence/troubles.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"

namespace adjutant {
namespace {

namespace fs = std::filesystem;

void require_unused(const std::string& path) {
    require_allowed_name(path);
    std::error_code ignored;
    if (fs::exists(fs::symlink_status(path, ignored))) {
        throw Failure(fmt::format("{} already exists, and is never overwritten. Choose another name.", path));
    }
}

}  // namespace

void Store::create(const std::string& path, const Campaign& campaign, const Events& events,
                   const CommandText& given) {
    require_unused(path);
    put_in_place(path, [&](const std::string& draft) {
        translating_errors(path, [&] {
            Connection connection(draft, Connection::Mode::create);
            SQLite::Transaction transaction(connection.database(), SQLite::TransactionBehavior::IMMEDIATE);
            connection.database().exec(fmt::format("PRAGMA application_id = {}", application_id));
            migrate(connection, current_format());
            Journal(connection).save({}, campaign, events, given);
            transaction.commit();
        });
        require_unused(path);
        // What an earlier campaign of this name left behind is not this one's.
        set_aside(path + "-journal");
        set_aside(Backups(path).folder());
    });
    spdlog::debug("made {} in format {}", path, current_format());
}

bool Store::is_campaign(const std::string& path) try {
    constexpr int offset = 68;
    if (!fs::is_regular_file(path)) return false;
    return number_in_heading(SQLite::Database(absolute_path(path)), offset, 4) == application_id;
} catch (const SQLite::Exception&) {
    return false;
}

Store::Store(std::string path, Progress progress)
    : path_(std::move(path)), safekeeping_(std::make_unique<Safekeeping>(path_)) {
    std::error_code ignored;
    if (!fs::is_regular_file(path_, ignored)) refuse_missing(path_);
    translating_errors(path_, [&] {
        connection_ = std::make_unique<Connection>(path_, Connection::Mode::existing);
        if (progress) connection_->progress = progress;
        inspect();
        if (format_of(*connection_) < current_format()) {
            if (can_be_written()) {
                upgrade_in_place();
            } else {
                in_memory_ = upgraded_in_memory(*connection_);
            }
        }
        journal_ = std::make_unique<Journal>(in_memory_ ? *in_memory_ : *connection_);
        if (!in_memory_) Safekeeping(path_).notice_swap(*connection_);
    });
    spdlog::debug("opened {}", path_);
}

Store::~Store() = default;

void Store::inspect() {
    const SQLite::Transaction transaction(connection_->database());
    check_heading(*connection_);
    const int format = format_of(*connection_);
    if (format > current_format()) {
        throw Failure(
            fmt::format("{} is from a newer release of Adjutant: its format is {}, and this release reads up "
                        "to {}. It has not been touched. Install the newer release.",
                        path_, format, current_format()));
    }
}

// Only a write tells whether its journal can be made beside it.
bool Store::can_be_written() {
    try {
        const SQLite::Transaction never_committed(connection_->database(),
                                                  SQLite::TransactionBehavior::IMMEDIATE);
        connection_->database().exec(fmt::format("PRAGMA application_id = {}", application_id));
        return true;
    } catch (const SQLite::Exception& error) {
        if (!is_read_only(error)) throw;
        return false;
    }
}

void Store::upgrade_in_place() {
    const std::string copy =
        unused_path(fmt::format("{}.format-{}", path_, format_of(*connection_)), ".backup");
    copy_checked(*connection_, copy, CopyFor::sending, Depth::pages);
    try {
        SQLite::Transaction transaction(connection_->database(), SQLite::TransactionBehavior::IMMEDIATE);
        upgrade(*connection_);
        committing([&] { transaction.commit(); });
    } catch (...) {
        // The campaign is as it was, and the next try makes its own copy.
        std::error_code ignored;
        fs::remove(copy, ignored);
        throw;
    }
    spdlog::info("{} is now in format {}. A copy of it as it was is in {}.", path_, current_format(), copy);
}

void Store::read(const std::function<void(const Journal&)>& step) {
    translating_errors(path_, [&] {
        const SQLite::Transaction transaction(journal_->connection().database());
        takes_turns_ ? read_in_turns(*journal_, step) : step(*journal_);
    });
}

void Store::write(const std::function<void(Journal&)>& step) {
    Connection& connection = journal_->connection();
    LineageMark before{};
    std::vector<std::string> statements;
    try {
        translating_errors(path_, [&] {
            SQLite::Transaction transaction(connection.database(), SQLite::TransactionBehavior::IMMEDIATE);
            if (!present_is_checked_) check_present(connection);
            present_is_checked_ = true;
            before = last_mark(connection);
            connection.record_writes(&statements);
            step(*journal_);
            connection.record_writes(nullptr);
            committing([&] { transaction.commit(); });
        });
    } catch (...) {
        connection.record_writes(nullptr);
        journal_->known_at_revision_.reset();
        throw;
    }
    if (!in_memory_) safekeeping_->follow(connection, before, statements);
}

void Store::check() {
    const auto check_in = [&](Connection& connection) {
        connection.progress = connection_->progress;
        const SQLite::Transaction transaction(connection.database());
        check_throughout(connection, Depth::every_state);
    };
    if (!takes_turns_) return translating_errors(path_, [&] { check_in(*connection_); });
    const TemporaryFolder folder;
    translating_errors(path_, [&] {
        Connection copy(folder.path_of("copy"), Connection::Mode::create);
        copy.database().exec("PRAGMA synchronous = OFF");
        connection_->copy_to(copy);
        check_in(copy);
    });
}

void Store::check_playable() {
    translating_errors(path_, [&] {
        const SQLite::Transaction transaction(connection_->database());
        check_throughout(*connection_, Depth::present);
    });
}

void Store::back_up(const std::string& target) {
    require_unused(target);
    try {
        translating_errors(path_, [&] { copy_checked(*connection_, target, CopyFor::sending); });
    } catch (const DamagedFile&) {
        translating_errors(path_,
                           [&] { copy_checked(*connection_, target, CopyFor::sending, Depth::present); });
        spdlog::warn("The copy is made and can be played on, but part of its past is damaged, as in {}.",
                     tidied(path_));
    }
    Safekeeping(path_).note_copy_elsewhere();
}

bool Store::is_file_read_only() const {
    return in_memory_ || sqlite3_db_readonly(connection_->database().getHandle(), "main") != 0;
}

void Store::catch_up_backups() {
    translating_errors(path_, [&] {
        if (!is_file_read_only()) Safekeeping(path_).catch_up(*connection_);
    });
}

void Store::end_sitting() {
    translating_errors(path_, [&] {
        if (!is_file_read_only()) Safekeeping(path_).end_sitting(*connection_);
    });
}

void Store::use_second_place(const std::string& place) {
    translating_errors(path_, [&] { Safekeeping(path_).use_second_place(journal_->connection(), place); });
}

}  // namespace adjutant
