// Every battle of the campaign, made up from the events that mark their course.
#pragma once

#include "campaign/campaign.hpp"
#include "campaign/event.hpp"

namespace adjutant {

struct BattleRecord {
    BattleId id{};
    std::string name;
    Date date;  // Its first day.
    int days = 1;
    Side attacker{};
    BattleStage stage = BattleStage::open;
    std::optional<Side> winner;
    int last_result = 0;               // The number of the command that gave it.
    std::array<std::string, 2> sides;  // Their names at the time, which the events do not tell.
    BattleScore score;                 // As of its last result; or while it is open, its objectives.
    std::string dated;
    int declared_in = 0;  // The number of the command.
};

// Of the event that tells of a victory.
inline std::optional<Margin> margin_in(const Particulars& victory) {
    if (victory.after == 0) return std::nullopt;
    return every<Margin>().at(victory.after - 1);
}

// Whether it tells of a day's result.
constexpr bool gives_a_verdict(EventKind kind) {
    return kind == EventKind::battle_won || kind == EventKind::battle_drawn ||
           kind == EventKind::battle_adjourned;
}

// Takes one event, in order, into `records`. It happened on `date`, in the command of that number.
void follow_battles(std::vector<BattleRecord>& records, const Event& event, Date date, int command);

}  // namespace adjutant
