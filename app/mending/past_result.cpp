#include "app/mending/past_result.hpp"

#include <fmt/core.h>

#include "app/mending/replay.hpp"
#include "app/words/reference.hpp"
#include "campaign/battles/account.hpp"
#include "persistence/rows.hpp"

namespace adjutant {
namespace {

// They keep the unit that they were written in, and their whole size where an earlier mend has left no room.
void keep_untouched_losses(DeedStep& now, const DeedStep& was, const Campaign& before) {
    for (BrigadeLoss& loss : now.losses) {
        const Brigade& brigade = before.brigade(loss.id);
        const auto old = std::ranges::find(was.losses, loss.id, &BrigadeLoss::id);
        const bool is_reworded =
            loss.counted_in != brigade.counted_in || loss.out_of == StatedLoss::all || loss.left;
        if (old == was.losses.end() || is_reworded ||
            std::min(old->total_for(brigade), brigade.full()) != loss.total_for(brigade))
            continue;
        loss.lost = old->lost;
        loss.counted_in = old->counted_in;
        loss.out_of = old->out_of;
        loss.left = old->left;
    }
}

}  // namespace

PastResult past_result(const Journal& journal, const Verbs& verbs, BattleId battle, int command) try {
    PastResult past{past_commands(journal, verbs, command, command).at(0)};
    const Deed& deed = past.command.deed;
    const auto step = std::ranges::find(deed, battle, battle_settled_by);
    if (step == deed.end()) throw Damage("a battle's result is not in the command that gave it");
    past.step = step - deed.begin();
    past.before = journal.after(command - 1);
    if (past.step > 0) {
        past.before = Replay(journal)
                          .again(past.before, {deed.begin(), step}, [&] { return journal.after(command); })
                          .campaign;
    }
    past.result = result_of(*step, past.before);
    return past;
} catch (const ReplayConflict&) {
    throw Failure(
        fmt::format("This release does not play command {} as it was first played, so that battle's result "
                    "cannot be had from it. "
                    "Correct the brigades as they are today.",
                    command));
}

PastResult result_to_correct(const Journal& journal, const Verbs& verbs, std::string_view battle,
                             std::optional<Date> date) {
    const BattleRecord record = Archive(journal, the_umpire).battle_named(battle);
    if (record.last_result == 0) {
        throw Failure(fmt::format("{} has no result yet.", record.name),
                      {{"Record it", "battle result", {{"battle", reference_to(record.id)}}}});
    }
    if (!date) return past_result(journal, verbs, record.id, record.last_result);
    for (const auto& entry : Chronicle(journal).battle_milestones({record.id})) {
        const auto settles_it = [&](const Event& event) {
            return event.battle == record.id && gives_a_verdict(event.kind);
        };
        if (entry.date == *date && std::ranges::any_of(entry.events, settles_it))
            return past_result(journal, verbs, record.id, entry.number);
    }
    throw Failure(fmt::format("{} had no result on {}. It began on {}.", record.name, long_date(*date),
                              long_date(record.date)));
}

PastCommand with_result(const PastResult& past, const RecordResult& result, const CommandText& given) {
    PastCommand altered = past.command;
    Campaign campaign = past.before;
    Events unheard;
    const DeedStep& was = past.command.deed[past.step];
    DeedStep& now = altered.deed.at(past.step) = record_step(campaign, result, unheard);
    keep_untouched_losses(now, was, past.before);
    // The program's account of it, or the one roll that settled it.
    const auto fought = std::ranges::find_if(was.told, [](const Event& event) {
        return event.kind == EventKind::battle_fought || event.kind == EventKind::incident;
    });
    if (fought != was.told.end()) {
        Campaign as_recorded = past.before;
        carry_out(as_recorded, past.result, unheard);
        if (campaign == as_recorded) return past.command;
        now.told.push_back(*fought);
        mark_as_corrected(now.told.back());
        now.table_events = static_cast<int>(now.told.size());
    }
    now.dice_position = was.dice_position;
    if (altered.deed.size() == 1) altered.given = given;
    return altered;
}

}  // namespace adjutant
