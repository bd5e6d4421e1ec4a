#include "app/session/session.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <utility>

#include "app/session/file_notices.hpp"
#include "app/words/wording.hpp"
#include "base/failure.hpp"
#include "base/text.hpp"
#include "campaign/club/authority.hpp"
#include "formats/house/units.hpp"
#include "formats/names/own_words.hpp"
#include "formats/names/viewer_names.hpp"
#include "persistence/backups.hpp"
#include "persistence/deed_codec.hpp"
#include "persistence/pictures.hpp"

namespace adjutant {
namespace {

std::string only_campaign_here() {
    std::vector<std::string> found;
    for (const auto& entry : std::filesystem::directory_iterator(".")) {
        if (caseless(entry.path().extension().string()) == campaign_ending && !entry.is_directory())
            found.push_back(entry.path().filename().string());
    }
    std::ranges::sort(found);
    // One that was deleted is still the one that he means, and opening it offers its backups.
    if (found.empty()) found = campaigns_lost_from(".");
    if (found.size() == 1) return found.front();
    if (found.empty())
        throw Failure("There is no campaign in this folder.",
                      {{"Name one", "", {{"file", ""}}}, {"Or begin one", "new"}});
    throw Failure(fmt::format("This folder has several campaigns: {}.", listed(found)),
                  {{"Name one", "", {{"file", ""}}}});
}

// Every command of a side's or a player's comes this way first.
Applied tried_on(const View& view, const Command& command) {
    require_authority(view, command);
    return apply_command(view.known(), command);
}

// These would take the defaults for a house table that waits for the umpire, or pass it over.
bool must_wait_for_tables(const Command& command) {
    return std::holds_alternative<RecordResult>(command) || std::holds_alternative<AtTable>(command) ||
           std::holds_alternative<FightBattle>(command) || std::holds_alternative<BeginPhase>(command);
}

Done as_seen(const View& before, Applied applied, bool changed) {
    house::require_same_meaning(*before.known().rules, *applied.campaign.rules);
    Done done{before, View(applied.campaign, before.viewer()),
              known_to(before.viewer(), std::move(applied.events)), Names(before), changed};
    done.names.learn(done.after);
    if (tells_of_a_withdrawal(done.events)) done.names.learn(before);
    done.names.learn_battles(done.events);
    return done;
}

}  // namespace

std::string Session::file() const { return options_.file.empty() ? only_campaign_here() : options_.file; }

Store& Session::store() {
    if (in_memory_) throw Failure("It cannot be put into the past.");
    if (!store_) store_ = std::make_unique<Store>(file(), options_.progress);
    return *store_;
}

Viewer Session::viewer_in(const Campaign& campaign) const {
    use_words_of(campaign);
    return viewer_named(campaign, options_.viewer);
}

void Session::read(const std::function<void(const Archive&)>& look) {
    const auto look_in = [&](const Journal& journal) {
        const Archive archive(journal, viewer_in(journal.present()));
        refusing_in_words(archive.view(), [&] { look(archive); });
    };
    in_memory_ ? look_in(in_memory_->journal()) : store().read(look_in);
}

void Session::read_phase(std::optional<int> number, const std::function<void(const Archive&)>& look) {
    if (!number) return read(look);
    store().read([&](const Journal& journal) {
        const int last = Archive(journal, the_umpire).phase(*number).last_command;
        const Journal past = journal.as_of(last, journal.after(last));
        const auto who = [&] {
            try {
                return viewer_in(journal.present());
            } catch (const Failure&) {
                return viewer_in(past.present());
            }
        };
        // Today's name comes first: a side's link gives that, and it may then have been the enemy's.
        const Archive archive(past, who());
        use_words_of(archive.view().known());
        refusing_in_words(archive.view(), [&] { look(archive); });
    });
}

void Session::write(const std::function<void(Journal&)>& step) {
    store().write([&](Journal& journal) {
        if (first_check_) first_check_(journal);
        step(journal);
    });
    first_check_ = nullptr;
    has_written_ = true;
}

Done Session::perform(const Plan& plan) { return perform(plan, false); }
Done Session::perform_as_umpire(const Plan& plan) { return perform(plan, true); }

Done Session::perform(const Plan& plan, bool as_umpire) {
    if (dry_run_)
        return reading([&](const Archive& archive) { return rehearse(archive.view(), plan(archive)); });
    std::optional<Done> done;
    // `carry_out` says too whether anything changed.
    const auto resolve = [&](const Journal& journal, const auto& carry_out) {
        const Campaign before = journal.present();
        const Archive archive(journal, viewer_in(before));
        const View& view = archive.view();
        given_.author = name_of(view.viewer(), before);
        auto [applied, changed] = refusing_in_words(view, [&] {
            const Command command =
                as_umpire && view.side() ? plan(Archive(journal, the_umpire)) : plan(archive);
            if (!as_umpire && view.side()) tried_on(view, command);
            if (!in_memory_ && (as_umpire || !view.side()) && must_wait_for_tables(command))
                house::require_nothing_owed(before);
            if (options_.solo_side && !before.rules->house.tables.empty())
                return carry_out(before, Batch{{command, AnswerOwed{.spared = options_.solo_side}}});
            return carry_out(before, command);
        });
        done = as_seen(view, std::move(applied), changed);
        return changed;
    };
    if (in_memory_) {
        resolve(in_memory_->journal(), [&](const Campaign&, const Command& command) {
            return std::pair(in_memory_->carry_out(command, given_), true);
        });
        return std::move(*done);
    }
    add_command([&](Journal& journal) {
        return resolve(journal, [&](const Campaign& before, const Command& command) {
            Recorded recorded = apply_and_record(before, command);
            given_.deed = encoded(recorded.deed);
            const bool changed = journal.save(before, recorded.campaign, recorded.events, given_);
            keep_photographs(journal.connection(), command);
            return std::pair<Applied, bool>(std::move(recorded), changed);
        });
    });
    return std::move(*done);
}

void Session::begin_call(CommandText given, bool dry_run) {
    given_ = std::move(given);
    dry_run_ = dry_run;
}

void Session::add_command(const std::function<bool(Journal&)>& step) {
    write([&](Journal& journal) {
        const auto undone = journal.next_to_redo();
        const std::string words = undone ? words_for_keeper(journal, *undone) : "";
        if (!step(journal) || !undone) return;
        describe_last_displaced(journal, words);
        has_displaced_ = true;
    });
}

std::vector<Displaced> Session::take_displaced() {
    std::vector<Displaced> untold;
    if (!std::exchange(has_displaced_, false) || !options_.viewer.is_umpire()) return untold;
    store().read([&](const Journal& journal) { untold = untold_displaced_play(journal); });
    try {
        if (!untold.empty()) store().write(mark_displaced_play_told);
    } catch (const Failure&) {
        // The command stands, and the umpire is only told twice.
        return untold;
    }
    return untold;
}

Done rehearse(const View& view, const Command& command) {
    return as_seen(view, refusing_in_words(view, [&] { return tried_on(view, command); }), false);
}

}  // namespace adjutant
