// Questions about a campaign's past. Each costs what its answer holds, however long the history, and knows
// only of the commands that stand.
#pragma once

#include "persistence/journal.hpp"

namespace adjutant {

struct Morning {
    int command = 0;  // The one that brought it.
    Date date;
    int day = 0;
};

struct Phase {
    int number = 1;
    int first_command = 1;  // The one that began it.
    int last_command = 1;
    int first_day = 1;
    std::string title;  // Its last.
};

struct PastName {
    int id = 0;
    std::string name;
    std::optional<Side> side;  // A formation's.
};

// A corps in play that is in an army.
struct PastCorps : PastName {
    std::string army;
    std::string place;  // Empty on the program's map.
    Square square;
};

// A brigade as a command left it, but for its grades, its division and the player's own columns.
struct BrigadeState {
    int command = 0;
    Date date;
    bool is_gone = false;  // Then nothing more is known.
    FormationId formation{};
    Brigade brigade;
};

// Forces as they really were, or as their enemy saw them.
enum class Seen : std::uint8_t { truly, by_the_enemy };

// Lives no longer than its transaction, and no command is saved or undone meanwhile.
class Chronicle {
public:
    explicit Chronicle(const Journal& journal) : connection_(journal.connection()), head_(journal.head()) {}

    // In order of play. Phases may have covered a date twice.
    std::vector<Morning> mornings_between(std::optional<Date> from, std::optional<Date> to) const;
    std::vector<Morning> mornings_of(const Phase& phase) const;
    std::optional<Morning> morning_of_day(int day) const;

    const std::vector<Phase>& phases() const;

    // Of the commands from `first` to `last`, those that caused any of these kinds of event, with only those.
    std::vector<JournalEntry> events_between(int first, int last, const std::vector<EventKind>& kinds) const;

    // Those declared from one command to another, or only the last few of them.
    std::vector<BattleId> battles_declared(int first, int last, int most = -1) const;
    // The commands that mark these battles' courses, with only those events.
    std::vector<JournalEntry> battle_milestones(const std::vector<BattleId>& battles) const;
    // What befell a formation in the last few battles, from joining one to having to retreat. So too
    // for the detachments that have rejoined it.
    Events battle_events_of(FormationId formation, int most_joined) const;

    // After each command that changed it.
    std::vector<BrigadeState> states_of(BrigadeId id) const;
    // Its own, but for replacements and incidents at the table. With them are the comings and goings of the
    // formations in its states, and the milestones of their battles.
    std::vector<JournalEntry> events_of(BrigadeId id, const std::vector<BrigadeState>& states) const;

    int day_of_command(int command) const;

    // After each of these commands, the men present in these brigades together.
    std::vector<int> men_after(const std::vector<int>& commands, const std::vector<Brigade>& brigades) const;

    // The name after that command; if the thing was gone by then, its last; if it was yet to come, its first.
    std::optional<PastName> name_after(int command, FormationId id, Seen seen) const;
    std::optional<PastName> name_after(int command, BrigadeId id, Seen seen) const;
    std::optional<std::string> name_after(int command, BattleId id) const;
    std::string name_after(int command, Side side) const;
    std::string title_after(int command) const;
    Arm arm_after(int command, BrigadeId id) const;

    std::vector<PastCorps> armies_after(int command, Seen seen) const;

    // The last name of every formation and brigade that has had one.
    std::vector<PastName> last_names(Seen seen) const;

private:
    // One row, or none.
    Rows row_near(int command, std::string_view table, std::string_view columns, const Value& id) const;

    Connection& connection_;
    int head_;
    mutable std::vector<Phase> phases_;  // Read when first wanted.
};

}  // namespace adjutant
