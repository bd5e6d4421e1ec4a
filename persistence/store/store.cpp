#include "persistence/store/store.hpp"

#include <SQLiteCpp/Transaction.h>
#include <fmt/core.h>
#include <spdlog/spdlog.h>
#include <sqlite3.h>

#include <filesystem>

#include "campaign/text.hpp"
#include "persistence/failure.hpp"
#include "persistence/files.hpp"
#include "persistence/store/connection.hpp"
#include "persistence/store/migrations.hpp"

namespace adjutant {
namespace {

namespace fs = std::filesystem;

constexpr int application_id = 0x41444A54;  // "ADJT"

Failure foreign(const std::string& path) {
    return Failure(
        fmt::format("{} is not an Adjutant campaign, or its beginning is damaged. It has not been touched. "
                    "Check the name, or use a backup.",
                    path));
}

Failure damaged(const std::string& path, std::string_view cause) {
    return Failure(fmt::format("{} is damaged: {}. It has not been touched. Go on from your latest backup.",
                               path, tidied(cause)));
}

Failure explained(const std::string& path, const SQLite::Exception& error) {
    const auto because = [&](std::string_view words) { return Failure(fmt::format("{} {}", path, words)); };
    switch (error.getErrorCode() & 0xFF) {
        case SQLITE_NOTADB: return foreign(path);
        case SQLITE_BUSY:
        case SQLITE_LOCKED:
            return because("is in use by another program. Nothing was changed. Close it, and try again.");
        case SQLITE_FULL:
            return because(
                "cannot be saved: the disk is full. Nothing was changed. Make room, and try again.");
        case SQLITE_READONLY:
        case SQLITE_PERM:
        case SQLITE_CANTOPEN:
            return because(
                "cannot be opened for writing. Nothing was changed. Check that its folder exists, and "
                "that neither it nor the file is read-only.");
        case SQLITE_IOERR:
            return because(
                "could not be read or written: the disk gave an error. Nothing was left half done. "
                "Check the disk and its free space, and try again.");
        default: return damaged(path, error.what());
    }
}

template <class Step>
void explaining(const std::string& path, Step step) {
    try {
        step();
    } catch (const SQLite::Exception& error) {
        spdlog::debug("SQLite error {}: {}", error.getExtendedErrorCode(), error.what());
        throw explained(path, error);
    } catch (const Damage& damage) {
        throw damaged(path, damage.what());
    }
}

void require_unused(const std::string& path) {
    std::error_code ignored;
    if (fs::exists(fs::symlink_status(path, ignored))) {
        throw Failure(fmt::format("{} already exists, and is never overwritten. Choose another name.", path));
    }
}

void check_integrity(Connection& connection) {
    const std::string verdict = text_in(connection.value("PRAGMA integrity_check(3)"));
    if (verdict != "ok") throw Damage(verdict);
    if (!connection.query("PRAGMA foreign_key_check").rows.empty())
        throw Damage("a row refers to one that is gone");
}

}  // namespace

void Store::create(const std::string& path, const Campaign& campaign, const Events& events,
                   const Given& given) {
    require_unused(path);
    put_in_place(path, [&](const std::string& draft) {
        explaining(path, [&] {
            Connection connection(draft, Connection::Mode::create);
            SQLite::Transaction transaction(connection.database(), SQLite::TransactionBehavior::IMMEDIATE);
            connection.database().exec(fmt::format("PRAGMA application_id = {}", application_id));
            migrate(connection);
            Journal(connection).save({}, campaign, events, given);
            transaction.commit();
        });
        require_unused(path);
    });
    spdlog::debug("made {} in format {}", path, current_format());
}

bool Store::is_campaign(const std::string& path) {
    try {
        return fs::is_regular_file(path) &&
               SQLite::Database::getHeaderInfo(path).applicationId == application_id;
    } catch (const SQLite::Exception&) {
        return false;
    }
}

Store::Store(std::string path) : path_(std::move(path)) {
    std::error_code ignored;
    if (!fs::is_regular_file(path_, ignored)) {
        throw Failure(fmt::format(
            "There is no campaign file {}. Check the name, or begin one with: adjutant new", path_));
    }
    explaining(path_, [&] {
        connection_ = std::make_unique<Connection>(path_, Connection::Mode::existing);
        journal_ = std::make_unique<Journal>(*connection_);
        inspect();
        if (const int format = format_of(*connection_); format < current_format()) upgrade(format);
    });
    spdlog::debug("opened {}", path_);
}

Store::~Store() = default;

void Store::inspect() {
    const SQLite::Transaction transaction(connection_->database());
    if (connection_->number("PRAGMA application_id") != application_id) throw foreign(path_);
    const int format = format_of(*connection_);
    if (format > current_format()) {
        throw Failure(
            fmt::format("{} is from a newer release of Adjutant: its format is {}, and this release reads up "
                        "to {}. It has not been touched. Install the newer release.",
                        path_, format, current_format()));
    }
    if (format < 1) throw Damage("it has no format version");
    const auto pages = static_cast<std::uintmax_t>(connection_->number("PRAGMA page_count"));
    if (fs::file_size(path_) < pages * connection_->number("PRAGMA page_size"))
        throw Damage("it has been cut short");
}

void Store::upgrade(int format) {
    std::string copy = fmt::format("{}.format-{}.backup", path_, format);
    for (int number = 2; fs::exists(copy); ++number)
        copy = fmt::format("{}.format-{}.backup-{}", path_, format, number);
    back_up(copy);
    write([&](Journal&) { migrate(*connection_); });
    spdlog::info("{} is now in format {}. A copy of it as it was is in {}.", path_, current_format(), copy);
}

void Store::read(const std::function<void(const Journal&)>& step) {
    explaining(path_, [&] {
        const SQLite::Transaction transaction(connection_->database());
        step(*journal_);
    });
}

void Store::write(const std::function<void(Journal&)>& step) {
    try {
        explaining(path_, [&] {
            SQLite::Transaction transaction(connection_->database(), SQLite::TransactionBehavior::IMMEDIATE);
            step(*journal_);
            transaction.commit();
        });
    } catch (...) {
        journal_->known_at_revision_.reset();
        throw;
    }
}

void Store::check() {
    read([&](const Journal& journal) {
        check_integrity(*connection_);
        if (const auto faults = journal.faults(); !faults.empty()) throw Damage(joined(faults, "; "));
    });
}

void Store::back_up(const std::string& target) {
    require_unused(target);
    put_in_place(target, [&](const std::string& draft) {
        read([&](const Journal&) {
            check_integrity(*connection_);
            explaining(target, [&] {
                connection_->database().backup(fs::absolute(draft).string().c_str(), SQLite::Database::Save);
                Connection copy(draft, Connection::Mode::existing);
                check_integrity(copy);
            });
        });
    });
}

}  // namespace adjutant
