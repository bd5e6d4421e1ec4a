#include "campaign/battles/record.hpp"

namespace adjutant {

void follow_battles(std::vector<BattleRecord>& records, const Event& event, Date date, int command) {
    if (event.kind == EventKind::battle_declared) {
        records.push_back({.id = event.battle,
                           .name = event.text,
                           .date = date,
                           .attacker = event.side.value_or(Side{}),
                           .declared_in = command});
        return;
    }
    // They are in order of time, which after a mend need not be that of their numbers. It is seldom an old
    // one.
    const auto latest = std::ranges::find(records.rbegin(), records.rend(), event.battle, &BattleRecord::id);
    if (latest == records.rend()) return;
    const auto record = std::prev(latest.base());
    switch (event.kind) {
        case EventKind::battle_renamed: record->name = event.text; break;
        case EventKind::battle_reopened:
            record->days = event.count;
            record->stage = BattleStage::open;
            break;
        case EventKind::battle_cancelled:
            record->stage = BattleStage::over;
            if (--record->days == 0) records.erase(record);
            break;
        case EventKind::battle_lapsed:
            record->stage = BattleStage::over;
            record->winner = event.side;
            break;
        case EventKind::battle_won:
        case EventKind::battle_drawn:
        case EventKind::battle_adjourned:
            record->stage =
                event.kind == EventKind::battle_adjourned ? BattleStage::adjourned : BattleStage::over;
            record->winner = event.side;
            record->last_result = command;
            record->score = {.margin = margin_in(event)};
            break;
        case EventKind::objective_held: record->score.objectives.push_back({event.text, event.side}); break;
        case EventKind::battle_dated: record->dated = event.text; break;
        default: break;
    }
}

}  // namespace adjutant
