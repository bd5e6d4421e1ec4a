#include "persistence/restore.hpp"

#include <SQLiteCpp/Transaction.h>
#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <filesystem>

#include "base/english.hpp"
#include "persistence/integrity.hpp"
#include "persistence/migrations.hpp"
#include "persistence/mirror.hpp"
#include "persistence/photograph_folder.hpp"
#include "persistence/pictures.hpp"
#include "persistence/safekeeping.hpp"
#include "persistence/troubles.hpp"
#include "platform/files.hpp"

namespace adjutant {
namespace {

namespace fs = std::filesystem;

// A page left open knows its campaign by the revision, which must never come round again. That of a
// damaged file cannot be read, so it is taken to be no further past the backup's than this.
constexpr int revisions_lost_at_most = 100'000;

bool is_sound(const std::string& campaign) try {
    if (!fs::exists(campaign)) return false;
    translating_errors(campaign, [&] {
        Connection present(campaign, Connection::Mode::existing);
        const SQLite::Transaction reading(present.database());
        check_throughout(present);
    });
    return true;
} catch (const DamagedFile&) {
    return false;
}

// To go back to the mirror of a sound campaign would change nothing.
std::string chosen_backup(const std::string& campaign, const Backups& backups, const std::string& typed,
                          bool sound) {
    if (typed.empty()) {
        if (const auto latest = sound ? backups.latest_good_hourly() : backups.latest_good()) return *latest;
        throw Failure(fmt::format("{} has no good backup in {}. Go on from a copy of your own.", campaign,
                                  backups.folder()));
    }
    const Action see_them{"See the backups", "backups", {{"file", campaign}}};
    std::string name = fs::path(typed).filename().string();
    if (std::ranges::count(backups.list(), name, &Backup::name) == 0)
        throw Failure(fmt::format("{} has no backup {}.", campaign, in_quotes(name)), {see_them});
    if (!backups.date_in(name))
        throw Failure(fmt::format("The backup {} is damaged. Choose another.", name), {see_them});
    return name;
}

// The campaign may be missing or damaged.
std::optional<std::string> photograph_still_in(const std::string& campaign, const std::string& id) try {
    Connection present(campaign, Connection::Mode::existing);
    check_heading(present);
    return picture_with_id(present, id);
} catch (const std::runtime_error&) {
    return std::nullopt;
}

void put_back_photographs(const std::string& campaign, Connection& copy) {
    const PhotographFolder beside{Backups(campaign)};
    const std::string second_place = Safekeeping(campaign).second_place();
    int lost = 0;
    for (const std::string& id : missing_photographs(copy)) {
        auto bytes = beside.read(id);
        if (!bytes) bytes = photograph_still_in(campaign, id);
        if (!bytes && !second_place.empty())
            bytes = PhotographFolder(Backups::in_folder(second_place)).read(id);
        if (bytes) keep_photograph(copy, *bytes);
        lost += bytes ? 0 : 1;
    }
    if (lost > 0)
        spdlog::warn("{} could not be found in the folder \"pictures\" among the backups. Add each again.",
                     counted(lost, "picture"));
}

void draft_from(const std::string& campaign, const std::string& backup, const std::string& draft,
                int revisions_on) {
    Connection copy(draft, Connection::Mode::create);
    Connection(backup, Connection::Mode::existing).copy_to(copy);
    SQLite::Transaction transaction(copy.database());
    upgrade(copy);
    put_back_photographs(campaign, copy);
    copy.query("UPDATE head SET revision = revision + ?", {to_value(revisions_on)});
    transaction.commit();
}

// Through SQLite, so that it takes its turn with other writers and is all or nothing.
std::string restore_over_sound(const std::string& campaign, const Backups& backups,
                               const std::string& backup) {
    Connection present(campaign, Connection::Mode::existing);
    std::string kept = backups.path_for_permanent_backup(before_restore);
    PhotographFolder(backups).catch_up(present);
    copy_checked(present, kept, CopyFor::backups);
    with_draft(kept, [&](const std::string& draft) {
        draft_from(campaign, backup, draft, present.number("SELECT revision FROM head"));
        // What it holds is kept, and it must not be taken for the sign of a swap.
        const Mirror mirror(backups);
        mirror.set_aside_if_diverged(present, before_restore);
        mirror.discard();
        committing([&] { Connection(draft, Connection::Mode::existing).copy_to(present); });
    });
    return kept;
}

std::string restore_over_damaged(const std::string& campaign, const Backups& backups,
                                 const std::string& backup) {
    std::string kept = fs::exists(campaign) ? backups.path_for_permanent_backup(from_wreck) : "";
    const std::string file = link_target(campaign);
    put_in_place(file, [&](const std::string& draft) {
        translating_errors(campaign, [&] { draft_from(campaign, backup, draft, revisions_lost_at_most); });
        if (!kept.empty()) adjutant::copy_file(file, kept);
        // SQLite would play the wreck's journal back into the restored file.
        set_aside(file + "-journal");
    });
    return kept;
}

}  // namespace

Restored restore_backup(const std::string& campaign, const std::string& name, const Progress& progress) {
    // Each stage checks one whole copy.
    auto next_stage = [&, done = 0]() mutable {
        if (progress) progress(++done, 4);
    };
    const Backups backups(campaign);
    const bool sound = is_sound(campaign);
    next_stage();
    Restored restored{backups.path_of(chosen_backup(campaign, backups, name, sound))};
    next_stage();
    translating_errors(campaign, [&] {
        restored.kept =
            (sound ? restore_over_sound : restore_over_damaged)(campaign, backups, restored.backup);
    });
    next_stage();
    try {
        translating_errors(campaign, [&] {
            Connection present(campaign, Connection::Mode::existing);
            Mirror(backups).set_aside_if_diverged(present, before_restore);
            Safekeeping(campaign).dismiss_swaps();
            Safekeeping(campaign).end_sitting(present);
        });
    } catch (const Failure& failure) {
        spdlog::warn("The campaign is restored, but no new backup was made. {}", failure.what());
    }
    return restored;
}

}  // namespace adjutant
