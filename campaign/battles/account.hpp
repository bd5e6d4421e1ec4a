// What happened on a table, kept as events. The account of a fought battle is stored whole, so that it reads
// the same after the rules or the program have changed.
#pragma once

#include "battle/fight/fight.hpp"
#include "campaign/battles/battle.hpp"
#include "campaign/event.hpp"

namespace adjutant {

// A brigade or a general in a picture. Positions are in tenths of an inch.
struct Piece {
    bool on_table = false;
    int x = 0;
    int y = 0;
    Condition condition;
    bool operator==(const Piece&) const = default;
};

struct Snapshot {
    std::vector<Piece> brigades;  // In the order of the account's own list.
    std::vector<Piece> generals;  // One for each corps.
    bool operator==(const Snapshot&) const = default;
};

struct AccountCorps {
    FormationId id{};
    Role role{};
    bool operator==(const AccountCorps&) const = default;
};

struct AccountBrigade {
    BrigadeId id{};
    int corps = 0;  // Its place in the account's list.
    Arm arm{};
    bool operator==(const AccountBrigade&) const = default;
};

struct Account {
    MoraleSystem system{};
    int table = 0;  // Inches.
    int defenders_line = 0;
    int spacing = 0;
    std::array<bool, 9> cover{};
    std::vector<AccountCorps> corps;
    std::vector<AccountBrigade> brigades;
    Incidents incidents;
    std::vector<Snapshot> pictures;  // The deployment, then the end of each turn.
    std::array<int, 2> men_holding{};
    Verdict verdict{};
    std::vector<std::string> house_modifiers;
    Counting counted_in{};
    bool operator==(const Account&) const = default;
};

Account account_of(const Setup& setup, const BattleRules& rules, FightRecord record, Verdict verdict);

Event event_for(const Incident& incident, BattleId battle, const BattleRules& rules);
Event event_for(Account account, const Battle& battle);

// Each gives null if the event has none.
inline const Incident* incident_in(const Event& event) { return event.incident.get(); }
inline const Account* account_in(const Event& event) { return event.account.get(); }

// Of a battle's account, or of the one roll that settled it: the umpire has given the battle another result.
inline void mark_as_corrected(Event& fought) { fought.after = 1; }
inline bool is_corrected(const Event& fought) { return fought.after != 0; }

// Of a `battle_fought` event: a mend has changed the losses with which its brigades came to the field.
void note_whether_outdated(Event& fought, const Campaign& before);
inline bool is_outdated(const Event& fought) { return fought.lost_before != 0; }

// Whether the brigade broke in this incident, or in this fought battle. An account is slow to read, so its
// event lists those that did, and needs no account unless an earlier release saved it.
bool tells_of_rout(const Event& event, BrigadeId brigade);
inline bool lists_its_routs(const Event& fought) { return fought.before != 0; }

// Every place in a list that it speaks of is there.
bool hangs_together(const Account& account);

// The names that an event's house modifiers had at the time.
std::vector<std::string> house_modifiers_in(const Event& event);
std::vector<std::string> house_modifier_names(const BattleRules& rules);

}  // namespace adjutant
