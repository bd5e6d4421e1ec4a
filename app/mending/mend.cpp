#include "app/mending/mend.hpp"

#include <fmt/core.h>

#include <future>
#include <utility>

#include "app/mending/cautions.hpp"
#include "app/mending/drift.hpp"
#include "app/reports/narrative.hpp"
#include "campaign/invariants.hpp"
#include "formats/house/units.hpp"
#include "formats/names/own_words.hpp"
#include "persistence/deed_codec.hpp"
#include "persistence/rewrite.hpp"

namespace adjutant {
namespace {

constexpr int commands_read_at_once = 50;
constexpr std::size_t most_conflicts_told = 20;

// The program's play is a day or a side's orders in one command. To drop all that for one order would be
// absurd.
bool is_dropped_in_part(const Deed& deed) {
    return deed.size() > 1 && std::ranges::any_of(deed, [](const DeedStep& step) {
               return std::holds_alternative<GiveReason>(step.command) ||
                      std::holds_alternative<Advance>(step.command);
           });
}

bool are_all_notes(const std::vector<Call>& calls) {
    return std::ranges::all_of(calls, [](const Call& call) { return call.verb->name == "note"; });
}

auto alongside(auto work) {
    return std::async(std::launch::async, [work, words = own_words_in_use()] {
        use_own_words(words);
        return work();
    });
}

class Mender {
public:
    Mender(const Journal& journal, const Mend& mend, Rewrite* rewrite)
        : journal_(journal), mend_(mend), rewrite_(rewrite), replay_(journal, mend.open_battles) {}

    // A note changes nothing, so no day need be run again.
    bool concerns_only_notes() const {
        return mend_.drops.empty() && std::ranges::all_of(mend_.edits, [&](const auto& each) {
                   const auto& [number, edit] = each;
                   return !edit.altered && are_all_notes(edit.before) &&
                          (!edit.instead ||
                           (are_all_notes(*edit.instead) && command_numbered(journal_, number).is_note()));
               });
    }

    void mend_notes() {
        mended_.only_notes = true;
        const std::vector<int> mends = journal_.mends();
        for (int number = first(); number <= journal_.head(); ++number) {
            const auto edit = mend_.edits.find(number);
            const bool is_rewritten =
                std::ranges::count(mends, number) > 0 || (edit != mend_.edits.end() && edit->second.instead);
            if (is_rewritten || edit != mend_.edits.end()) campaign_ = journal_.after(number - 1);
            insert_before(number);
            if (is_rewritten) {
                follow(past_commands(journal_, *mend_.verbs, number, number).at(0));
            } else if (rewrite_ != nullptr) {
                rewrite_->keep(number);
            }
        }
        campaign_ = journal_.present();
        insert_before(journal_.head() + 1);
    }

    void run_days(const Progress& progress) {
        campaign_ = journal_.after(first() - 1);
        const int first_day = campaign_.day;
        const int head = journal_.head();
        DriftWatch watch(journal_, campaign_, mend_.viewer);
        const auto read_from = [&](int from) {
            return past_commands(journal_, *mend_.verbs, from,
                                 std::min(head, from + commands_read_at_once - 1));
        };
        // Reading, the unchanged days and the mended days each take about as long, so they run side by side.
        std::vector<PastCommand> commands = read_from(first());
        for (int from = first(); from <= head; from += commands_read_at_once) {
            if (progress && from > first()) progress(from - first(), head - first() + 1);
            auto next = alongside([&] { return read_from(from + commands_read_at_once); });
            auto watched = alongside([&] {
                for (const auto& command : commands) watch.follow(command);
            });
            for (const auto& command : commands) {
                insert_before(command.number);
                if (command.number == mend_.stop_before) return;
                follow(command);
                if (has_given_up()) return;
            }
            watched.get();
            commands = next.get();
        }
        insert_before(head + 1);
        if (progress && head - first() >= commands_read_at_once)
            progress(head - first() + 1, head - first() + 1);
        if (!mended_.conflicts.empty()) return;
        mended_.days_run = campaign_.day - first_day;
        mended_.differences = differences_between(watch.unmended(), campaign_, mend_.viewer);
        mended_.drift = std::move(watch).drift();
    }

    Mended finish(CommandText given) && {
        if (rewrite_ != nullptr && mended_.conflicts.empty()) {
            Events noted;
            noted.tell(Audience::umpire, EventKind::mended,
                       {.after = mend_.date.serial, .text = mend_.description});
            given.deed = encoded(Deed{});
            mended_.saved = rewrite_->finish(campaign_, noted, given);
        }
        mended_.campaign = std::move(campaign_);
        return std::move(mended_);
    }

private:
    int first() const { return mend_.first(); }

    bool has_given_up() const {
        return !mended_.conflicts.empty() &&
               (mended_.conflicts.back().holds_up_the_day || mended_.conflicts.size() >= most_conflicts_told);
    }

    std::function<Campaign()> as_stored(int number) const {
        return [this, number] { return journal_.after(number); };
    }

    // `number` is the old command whose place it takes, if any.
    void take(std::optional<int> number, Recorded done, CommandText given) {
        if (rewrite_ != nullptr && mended_.conflicts.empty()) {
            if (!breaches(done.campaign).empty())
                throw std::logic_error("the mended days would not make a sound campaign");
            given.deed = encoded(done.deed);
            rewrite_->put(number, campaign_, done.campaign, done.events, given);
        }
        campaign_ = std::move(done.campaign);
    }

    void retell(const Applied& done) {
        Names names(View(campaign_, mend_.viewer));
        names.learn(View(done.campaign, mend_.viewer));
        names.learn_battles(done.events);
        mended_.retold.append(narrate(known_to(mend_.viewer, done.events), names));
    }

    void remove(const PastCommand& command) {
        replay_.forget(campaign_, command.deed, {});
        take(command.number, {{campaign_}}, {});
    }

    void insert_before(int number) {
        const auto edit = mend_.edits.find(number);
        if (edit != mend_.edits.end()) give(edit->second.before, number, std::nullopt, {});
    }

    void give(const std::vector<Call>& calls, int place, std::optional<int> replaced,
              InheritedIds inherited) {
        for (const Call& call : calls) {
            bool has_acted = false;
            const auto carry_out = [&](const Command& command, const CommandText& given) {
                Recorded done = replay_.anew(campaign_, command, inherited);
                if (std::holds_alternative<WriteNote>(command)) done.campaign = campaign_;
                retell(done);
                Applied applied = done;
                take(std::exchange(replaced, std::nullopt), std::move(done), given);
                has_acted = true;
                return applied;
            };
            Session session({.viewer = call.author},
                            {[&] { return journal_.as_of(place - 1, campaign_); }, carry_out});
            const Date date = campaign_.date;
            try {
                run_verb(*call.verb, call.arguments, session);
                if (!has_acted) throw Failure("It changes nothing. Give a command that does.");
            } catch (const Failure& failure) {
                // It may fail only because an earlier command has lapsed, which he must settle first.
                if (!mended_.conflicts.empty()) return;
                Failure explained(fmt::format("That could not have been done on {}, at command {}. {}",
                                              long_date(date), place, failure.what()));
                explained.parameter = failure.parameter;
                throw explained;
            }
        }
    }

    void follow(const PastCommand& command) {
        const auto found = mend_.edits.find(command.number);
        const Edit* edit = found == mend_.edits.end() ? nullptr : &found->second;
        if (edit != nullptr && edit->instead) {
            if (edit->instead->empty()) return remove(command);
            return give(*edit->instead, command.number, command.number,
                        replay_.forget(campaign_, command.deed, as_stored(command.number)));
        }
        if (command.deed.empty())
            return take(command.number, {{campaign_, command.is_mend() ? command.events : Events{}}},
                        command.given);
        repeat(edit != nullptr && edit->altered ? *edit->altered : command);
    }

    void repeat(const PastCommand& command) {
        const bool is_named = mend_.drops.contains(command.number);
        const bool in_part = is_dropped_in_part(command.deed);
        std::vector<ReplayConflict> skipped;
        try {
            Recorded done = replay_.again(campaign_, command.deed, as_stored(command.number),
                                          in_part ? &skipped : nullptr);
            if (is_named && skipped.empty()) {
                mended_.dropped.push_back(described_conflict(journal_, command, mend_.viewer));
                return remove(command);
            }
            for (const ReplayConflict& conflict : skipped) {
                ConflictingCommand& conflicting =
                    note_conflict(command, conflict, is_named || mend_.drops_all);
                conflicting.in_part = true;
                if (mend_.viewer.side)
                    conflicting.reason = "Part of the program's play would no longer be possible.";
            }
            note_battles_closed(command, done);
            if (done.campaign.phase != campaign_.phase) note_how_the_phase_ended(command.number - 1);
            // A table that came later was written in the unit of its own day.
            if (!done.campaign.rules->house.tables.empty() &&
                done.campaign.rules->house != campaign_.rules->house)
                house::require_same_meaning(*journal_.after(command.number).rules, *done.campaign.rules);
            std::ranges::move(cautions_about(command, campaign_, done, mend_.viewer),
                              std::back_inserter(mended_.cautions));
            if (const auto edit = mend_.edits.find(command.number);
                edit != mend_.edits.end() && edit->second.altered)
                retell(done);
            take(command.number, std::move(done), command.given);
        } catch (const ReplayConflict& conflict) {
            note_conflict(command, conflict,
                          conflict.holds_up_the_day ? is_named && !in_part : is_named || mend_.drops_all);
            remove(command);
        }
    }

    ConflictingCommand& note_conflict(const PastCommand& command, const ReplayConflict& conflict,
                                      bool may_drop) {
        return (may_drop ? mended_.dropped : mended_.conflicts)
            .emplace_back(described_conflict(journal_, command, mend_.viewer, &conflict));
    }

    void note_how_the_phase_ended(int last_command) {
        if (auto words = other_outcome(journal_.after(last_command), campaign_))
            mended_.cautions.push_back(std::move(*words));
    }

    void note_battles_closed(const PastCommand& command, const Recorded& done) {
        if (mend_.open_battles == OpenBattles::stop) return;
        const auto closed_by = [](const DeedStep& step) {
            const auto* cancel = std::get_if<CancelBattle>(&step.command);
            return cancel != nullptr ? cancel->battle : battle_settled_by(step);
        };
        Names names(View(campaign_, the_umpire));
        names.learn_battles(done.events);
        for (const DeedStep& step : done.deed) {
            const auto battle = closed_by(step);
            if (!battle || std::ranges::count(command.deed, battle, closed_by) > 0) continue;
            mended_.added.push_back(
                fmt::format("The {} on {} is {}.", battle_title(names.of(*battle)), long_date(command.date),
                            battle_settled_by(step) ? "fought by the program" : "called off"));
        }
    }

    const Journal& journal_;
    const Mend& mend_;
    Rewrite* rewrite_;
    Replay replay_;
    Campaign campaign_;
    Mended mended_;
};

Mended run_mend(const Journal& journal, const Mend& mend, const Progress& progress, Rewrite* rewrite,
                const CommandText& given) {
    Mender mender(journal, mend, rewrite);
    if (mender.concerns_only_notes()) {
        mender.mend_notes();
    } else {
        mender.run_days(progress);
    }
    return std::move(mender).finish(given);
}

}  // namespace

int Mend::first() const {
    const int edited = edits.begin()->first;
    return drops.empty() ? edited : std::min(edited, *drops.begin());
}

Mended preview_mend(const Journal& journal, const Mend& mend, const Progress& progress) {
    return run_mend(journal, mend, progress, nullptr, {});
}

Mended perform_mend(Session& session, const std::function<Mend(const Journal&)>& plan) {
    const Progress& progress = session.options().progress;
    Mended mended;
    if (session.is_dry_run()) {
        session.store().read(
            [&](const Journal& journal) { mended = preview_mend(journal, plan(journal), progress); });
        return mended;
    }
    session.add_command([&](Journal& journal) {
        const Mend mend = plan(journal);
        Rewrite rewrite(journal, mend.first());
        mended = run_mend(journal, mend, progress, &rewrite, session.given());
        return mended.saved;
    });
    return mended;
}

}  // namespace adjutant
