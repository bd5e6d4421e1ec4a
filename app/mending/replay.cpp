#include "app/mending/replay.hpp"

#include <utility>

#include "app/mending/same_army.hpp"
#include "app/mending/same_ground.hpp"
#include "app/mending/usual_values.hpp"
#include "campaign/battles/account.hpp"
#include "formats/rules/rule_changes.hpp"

namespace adjutant {
namespace {

void go_on(Recorded& so_far, Recorded next) {
    so_far.campaign = std::move(next.campaign);
    std::ranges::move(next.events, std::back_inserter(so_far.events));
    std::ranges::move(next.deed, std::back_inserter(so_far.deed));
}

Recorded one_step(Campaign campaign, const Command& command) {
    Recorded done{{std::move(campaign)}};
    done.deed.push_back(record_step(done.campaign, command, done.events));
    return done;
}

Recorded repeat_result(const Campaign& before, const DeedStep& step, BattleId battle) {
    Recorded done{{before, step.told}, {step}};
    for (Event& event : done.events) {
        if (event.account) note_whether_outdated(event, before);
    }
    carry_out(done.campaign, result_of(step, before), done.events);
    if (std::holds_alternative<FightBattle>(step.command) || step.dice_position > 0)
        done.campaign.battle(battle).dice_position = step.dice_position;
    return done;
}

// With the dice as they fell. If the program rolled them and more are now needed, it rolls again.
Recorded roll_as_before(const Campaign& before, const DeedStep& step) {
    const AtTable given =
        in_present_unit(std::get<AtTable>(step.command), step.table.value_or(TableChange{}), before);
    if (given.dice) return one_step(before, given);
    try {
        Recorded done = one_step(before, AtTable{given.battle, given.step, step.dice});
        DeedStep& rolled = done.deed.front();
        const auto is_spare = [](const Event& event) { return event.kind == EventKind::spare_dice; };
        std::erase_if(done.events, is_spare);
        rolled.table_events -= static_cast<int>(std::erase_if(rolled.told, is_spare));
        rolled.command = given;
        rolled.dice_position = done.campaign.battle(given.battle).dice_position = step.dice_position;
        return done;
    } catch (const Refusal& refusal) {
        if (refusal.kind != RefusalKind::too_few_dice) throw;
        return one_step(before, given);
    }
}

std::optional<Recorded> same_again_at_table(const Campaign& before, const DeedStep& step) {
    try {
        Recorded done = roll_as_before(before, step);
        DeedStep& now = done.deed.front();
        if (!is_same_change(*step.table, *now.table, before) || now.dice != step.dice) return std::nullopt;
        // It stays in the unit that he noted it in, to which another mend may bring it back.
        now.command = step.command;
        now.table = step.table;
        return done;
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

// Format 3 kept men and figures without the strength that they were a part of, which a change of unit needs.
DeedStep with_sizes(DeedStep step, const Campaign& before, const std::function<Campaign()>& as_it_was) {
    const Counting unit = before.rules->counted_in;
    std::optional<Campaign> stored;
    const auto as_stored = [&](BrigadeId id) -> const Brigade& {
        if (!stored) stored = as_it_was();
        return stored->brigade(id);
    };
    for (BrigadeLoss& loss : step.losses) {
        if (loss.out_of == 0 && loss.counted_in != Counting::tenths && loss.counted_in != unit)
            loss.out_of = as_stored(loss.id).full();
    }
    if (!step.table || step.told.empty() || step.told.front().counted_in == unit) return step;
    for (Combatant& brigade : step.table->brigades) {
        if (brigade.troops.full_men == 0 && brigade.troops.figures == 0)
            note_size(brigade, as_stored(brigade.id));
    }
    return step;
}

// A day has hundreds of these. They make nothing, and are refused before they change anything.
bool can_be_done_in_place(const DeedStep& step) {
    return std::holds_alternative<GiveOrder>(step.command) ||
           std::holds_alternative<GiveReason>(step.command);
}

std::optional<Deed> readdressed(const Deed& deed, const Campaign& now) try {
    if (deed.empty() || !std::holds_alternative<ToArmy>(deed.front().command)) return std::nullopt;
    return for_the_same_armies(deed, now);
} catch (const Refusal& refusal) {
    throw ReplayConflict(refusal, now, false);
}

bool same_number_for_each_side(const std::vector<int>& ids, const std::vector<int>& others) {
    return std::ranges::equal(ids, others, {}, side_of_id, side_of_id);
}

}  // namespace

Recorded Replay::again(const Campaign& before, const Deed& deed, const std::function<Campaign()>& as_it_was,
                       std::vector<ReplayConflict>* skipped) {
    Recorded whole;
    const Campaign* now = &before;
    bool last_was_skipped = false;
    const auto to_armies = readdressed(deed, before);
    for (const DeedStep& step : to_armies ? *to_armies : deed) {
        // The opponent's reason follows its order.
        if (std::exchange(last_was_skipped, false) && std::holds_alternative<GiveReason>(step.command))
            continue;
        try {
            if (now == &before || !can_be_done_in_place(step) || is_map_altered_) {
                go_on(whole, repeat(*now, step, {step.ids, step.battles, as_it_was}));
            } else {
                whole.deed.push_back(record_step(whole.campaign, step.command, whole.events));
            }
            now = &whole.campaign;
        } catch (const Refusal& refusal) {
            const bool ends_a_day = std::holds_alternative<Advance>(step.command);
            if (skipped == nullptr || ends_a_day) throw ReplayConflict(refusal, *now, ends_a_day);
            skipped->emplace_back(refusal, *now, false);
            last_was_skipped = true;
        }
    }
    if (now == &before) whole.campaign = before;
    finish_command(whole.campaign, whole.events);
    return whole;
}

Recorded Replay::anew(const Campaign& before, const Command& command, InheritedIds& inherited) {
    Recorded whole{{before}};
    for (const Command* step : steps_of(command)) {
        note_what_is_altered(whole.campaign, *step);
        const auto* phase = std::get_if<BeginPhase>(step);
        go_on(whole, phase != nullptr ? begin_phase(whole.campaign, *phase, inherited, false)
                                      : with_lasting_ids(whole.campaign, *step, inherited, false));
    }
    finish_command(whole.campaign, whole.events);
    return whole;
}

InheritedIds Replay::forget(const Campaign& before, const Deed& deed, std::function<Campaign()> as_it_was) {
    InheritedIds inherited{.as_it_was = std::move(as_it_was)};
    for (const DeedStep& step : deed) {
        note_what_is_altered(before, step.command);
        std::ranges::copy(step.ids, std::back_inserter(inherited.ids));
        std::ranges::copy(step.battles, std::back_inserter(inherited.battles));
        if (const auto* phase = std::get_if<BeginPhase>(&step.command)) {
            inherited.phase = phase->number;
            phase_numbers_[phase->number] = before.phase;
        }
        // A battle that he declared is the same battle, whoever he now says was in it.
        if (std::holds_alternative<DeclareBattle>(step.command) && !inherited.battles.empty())
            inherited.battles.back().engaged.clear();
    }
    return inherited;
}

void Replay::note_what_is_altered(const Campaign& before, const Command& command) {
    if (std::holds_alternative<ReplaceMap>(command)) is_map_altered_ = true;
    if (const auto* at_table = std::get_if<AtTable>(&command))
        altered_tables_.emplace(before.day, at_table->battle);
    if (!std::holds_alternative<CorrectBrigade>(command)) return;
    for (const Battle& battle : before.battles) {
        if (battle.table) altered_tables_.emplace(before.day, battle.id);
    }
}

Recorded Replay::repeat(const Campaign& before, const DeedStep& step, InheritedIds inherited) {
    if (const auto battle = battle_settled_by(step))
        return repeat_result(before, with_sizes(step, before, inherited.as_it_was), *battle);
    if (std::holds_alternative<AtTable>(step.command))
        return repeat_at_table(before, with_sizes(step, before, inherited.as_it_was));
    if (std::holds_alternative<Advance>(step.command)) return repeat_advance(before, step, inherited);
    if (const auto* change = std::get_if<ChangeRules>(&step.command)) {
        if (change->book)
            return one_step(
                before,
                loading(*before.rules, *changing(standard_rules_for(*before.rules), *change->book).rules));
        const ChangeRules again = changing(*before.rules, change->changes);
        return one_step(before,
                        change->for_the_phase ? ChangeRules{again.rules, change->changes, true} : again);
    }
    if (const auto* phase = std::get_if<BeginPhase>(&step.command))
        return repeat_phase(before, *phase, inherited);
    Command command = with_usual_values(step.command, before);
    if (is_map_altered_) keep_on_its_ground(command, before, inherited.as_it_was);
    return with_lasting_ids(before, command, inherited, true);
}

Recorded Replay::repeat_phase(const Campaign& before, BeginPhase phase, InheritedIds& inherited) {
    if (phase_numbers_.contains(phase.armies)) phase.armies = phase_numbers_.at(phase.armies);
    inherited.phase = phase.number;
    // Should it be refused, its armies are those of the phase that goes on.
    phase_numbers_[phase.number] = before.phase;
    Recorded done = close_open_battles(before);
    go_on(done, begin_phase(done.campaign, phase, inherited, true));
    return done;
}

Recorded Replay::begin_phase(const Campaign& before, const BeginPhase& chosen, InheritedIds& inherited,
                             bool is_same) {
    const BeginPhase phase = phases_.resolve(chosen, before);
    Recorded done = with_lasting_ids(before, phase, inherited, is_same);
    phases_.note_begun(phase, before);
    if (inherited.phase != 0) phase_numbers_[inherited.phase] = done.campaign.phase;
    return done;
}

// The days keep their dates: one that waited for its battles still waits, and one that ended still ends.
Recorded Replay::repeat_advance(const Campaign& before, const DeedStep& step, InheritedIds& inherited) {
    Recorded done;
    if (before.first_open_battle() != nullptr) done = close_open_battles(before);
    go_on(done, with_lasting_ids(done.deed.empty() ? before : done.campaign, step.command, inherited, true));
    if (done.campaign.day == before.day && !std::get<Advance>(step.command).march_only) {
        go_on(done, close_open_battles(done.campaign));
        go_on(done, one_step(done.campaign, Advance{}));
    }
    return done;
}

Recorded Replay::close_open_battles(const Campaign& before) const {
    Recorded done{{before}};
    while (const Battle* open = done.campaign.first_open_battle()) {
        const BattleId id = open->id;
        if (open_battles_ == OpenBattles::stop)
            throw ReplayConflict(Refusal(RefusalKind::battle_open, {.battle = id}), before, true);
        go_on(done, one_step(done.campaign, open_battles_ == OpenBattles::fight ? Command(FightBattle{id})
                                                                                : CancelBattle{id, true}));
    }
    return done;
}

// Run again if it comes out the same, so that the story has the tokens as they now are.
Recorded Replay::repeat_at_table(const Campaign& before, const DeedStep& step) const {
    const BattleId id = std::get<AtTable>(step.command).battle;
    if (!step.table || altered_tables_.contains({before.day, id})) return roll_as_before(before, step);
    if (auto same = same_again_at_table(before, step)) return std::move(*same);
    Recorded done{{before, step.told}, {step}};
    Battle& battle = open_battle(done.campaign, id);
    impose_table_change(done.campaign, battle, *step.table);
    battle.dice_position = step.dice_position;
    return done;
}

// What a step makes is learnt by trying it. Few make anything, and those are done a second time.
Recorded Replay::with_lasting_ids(const Campaign& before, const Command& command, InheritedIds& inherited,
                                  bool is_same) {
    Recorded done = one_step(before, command);
    if (const std::vector<int> tried = done.deed.front().ids; !tried.empty()) {
        const std::vector<int> ids =
            is_same && same_number_for_each_side(tried, inherited.ids)
                ? inherited.ids
                : matching_ids(done.campaign, tried, inherited.ids.empty() ? before : inherited.as_it_was(),
                               inherited.ids, unused_);
        std::erase_if(inherited.ids, [&](int id) { return std::ranges::count(ids, id) > 0; });
        Campaign prepared = before;
        reserve_ids(prepared, ids);
        done = one_step(std::move(prepared), command);
        done.deed.front().ids = ids;
    }
    if (auto& begun = done.deed.front().battles; !begun.empty())
        renumber_battles(done.campaign, done.events, begun, inherited.battles, before.battles_declared,
                         unused_);
    return done;
}

}  // namespace adjutant
