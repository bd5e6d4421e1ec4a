#include "persistence/mirror.hpp"

#include <SQLiteCpp/Transaction.h>
#include <spdlog/spdlog.h>

#include "persistence/photograph_folder.hpp"
#include "persistence/troubles.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"

namespace adjutant {

std::optional<LineageMark> Mirror::mark() const try {
    Connection copy(path_, Connection::Mode::existing);
    return last_mark(copy);
} catch (const std::runtime_error&) {
    return std::nullopt;
}

bool Mirror::replay(LineageMark from, const std::vector<std::string>& statements, bool durably) try {
    // It is closed if anything goes wrong, so that the file can be moved or replaced.
    auto copy = std::move(open_);
    if (!copy) {
        copy = std::make_unique<Connection>(path_, Connection::Mode::existing);
        // The campaign has already checked them.
        copy->database().exec("PRAGMA foreign_keys = OFF; PRAGMA ignore_check_constraints = ON");
        if (!durably) copy->database().exec("PRAGMA synchronous = OFF");
    }
    SQLite::Transaction transaction(copy->database(), SQLite::TransactionBehavior::IMMEDIATE);
    if (last_mark(*copy) != from) return false;
    for (const auto& statement : statements) copy->database().exec(statement);
    committing([&] { transaction.commit(); });
    open_ = std::move(copy);
    return true;
} catch (const std::runtime_error& error) {
    spdlog::debug("{} did not follow: {}", path_, error.what());
    return false;
}

// The mirror is read first, since another program's command reaches it last.
bool Mirror::set_aside_if_diverged(Connection& campaign, std::string_view why) const {
    const auto reached = mark();
    if (!reached || has_mark(campaign, *reached)) return false;
    move_file(path_, backups_.path_for_permanent_backup(why));
    return true;
}

void Mirror::catch_up(Connection& campaign) const {
    set_aside_if_diverged(campaign);
    const auto reached = mark();
    if (reached == last_mark(campaign)) return;
    if (!reached) {
        make_folder(backups_.folder());
        // One that cannot be read just now may still hold play that is nowhere else.
        if (is_taken(path_)) move_file(path_, backups_.path_for_permanent_backup(from_wreck));
        // SQLite would play an old journal back into the new copy.
        discard_file(path_ + "-journal");
        return copy_checked(campaign, path_, CopyFor::backups, Depth::present);
    }
    {
        const SQLite::Transaction reading(campaign.database());
        check_throughout(campaign, Depth::present);
    }
    // Through SQLite, so that it takes its turn with other writers.
    translating_errors(path_, [&] {
        Connection copy(path_, Connection::Mode::existing);
        with_draft(path_, [&](const std::string& draft) {
            Connection lean(draft, Connection::Mode::create);
            lean.database().exec("PRAGMA synchronous = OFF");
            copy_without_photographs(campaign, lean);
            committing([&] { lean.copy_to(copy); });
        });
    });
}

void Mirror::replace_if_damaged(Connection& campaign) const {
    if (mark() != last_mark(campaign) || backups_.date_in(Backups::mirror_name())) return;
    discard();
    catch_up(campaign);
}

void Mirror::discard() const { discard_file(path_); }

}  // namespace adjutant
