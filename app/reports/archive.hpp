// A campaign file as the umpire, a side or a player may read it. Whatever comes out of it is fit for that
// reader.
#pragma once

#include "app/document/standing_alone.hpp"
#include "app/words/names.hpp"
#include "base/typed_date.hpp"
#include "campaign/battles/record.hpp"
#include "persistence/album.hpp"
#include "persistence/chronicle.hpp"

namespace adjutant {

// Lives no longer than its transaction.
class Archive {
public:
    Archive(const Journal& journal, Viewer viewer)
        : journal_(journal), chronicle_(journal), view_(journal.present(), viewer) {}

    // For the umpire, who writes to each.
    Archive as_read_by(const ClubPlayer& player) const;

    const View& view() const { return view_; }

    // The campaign as that day began. Throws a Failure for a day that it has not seen.
    View view_on(Date date) const { return view_after(command_that_began(date)); }
    int command_that_began(Date date) const;
    View view_after(int command) const { return {journal_.after(command), view_.viewer()}; }

    // The sides, and whatever the events mention, by the names that they had after that command. What was
    // gone by then has its last name, and an enemy not yet sighted the first that the reader learnt.
    Names names_after(int command, const Events& events) const;
    Names names_in(const JournalEntry& entry) const { return names_after(entry.number, entry.events); }
    std::string title_after(int command) const { return chronicle_.title_after(command); }

    // The last is the present one.
    const std::vector<Phase>& phases() const { return chronicle_.phases(); }
    // Throws a Failure if there has been none of that number.
    Phase phase(int number) const;
    // The same reader's archive as it was when that phase ended, so that nothing later shows in it.
    void as_phase_ended(const Phase& phase, const std::function<void(const Archive&)>& look) const;
    // As that day of the present phase began.
    View view_in_phase_on(Date date) const;

    // As Chronicle::events_between, with only what the reader knows.
    std::vector<JournalEntry> events_between(int first, int last, const std::vector<EventKind>& kinds) const;
    // Of a brigade that an event known to the reader tells of.
    Arm arm_after(int command, BrigadeId id) const { return chronicle_.arm_after(command, id); }

    // Each list has those that the reader knows of, in order of time.
    std::vector<BattleRecord> battles(const std::vector<BattleId>& ids) const;
    std::vector<BattleRecord> battles_between(int first_command, int last_command) const;
    std::vector<BattleRecord> battles() const { return battles_between(1, head()); }
    std::vector<BattleRecord> battles_of_this_phase() const {
        return battles_between(phases().back().first_command, head());
    }
    // At least so many, if there have been, and all of today's.
    std::vector<BattleRecord> latest_battles(int count) const;
    // By "#ID" or by name. Throws a Failure.
    BattleRecord battle_named(std::string_view typed) const;
    Events battle_events_of(FormationId formation, int most_joined) const;

    // In order of play. Phases may have covered a date twice.
    std::vector<Morning> mornings_between(std::optional<Date> from, std::optional<Date> to) const {
        return chronicle_.mornings_between(from, to);
    }
    std::vector<Morning> mornings_of(const Phase& phase) const { return chronicle_.mornings_of(phase); }
    // For a date that is typed without its year.
    ExpectedDates days_played(bool in_this_phase = false) const;
    std::optional<Morning> morning_of_day(int day) const { return chronicle_.morning_of_day(day); }

    // The men in the brigades that a formation now has, after each of these commands. None for an enemy.
    std::vector<int> men_after(const std::vector<int>& commands, const Formation& formation) const {
        return view_.shows(formation.side) ? chronicle_.men_after(commands, formation.brigades)
                                           : std::vector<int>{};
    }

    // Commands that stand. A side gets only the events that it knows of, without the commands' lines, and
    // nothing for a command that it knows nothing of. It must not be shown their numbers.
    std::vector<JournalEntry> entries(int first, int last, Accounts accounts = Accounts::read) const;
    // The last few that the reader knows of, in order and without their accounts.
    void for_each_of_last(int count, const std::function<void(const JournalEntry&)>& look) const;
    // For readers of the history that keep to what this reader may know.
    Connection& connection() const { return journal_.connection(); }
    int head() const { return journal_.head(); }

    int day_of_command(int command) const { return chronicle_.day_of_command(command); }
    std::optional<std::string> name_of_battle(BattleId id) const { return chronicle_.name_after(head(), id); }

    // As the Chronicle's. An enemy's brigade has no states.
    std::vector<BrigadeState> states_of(BrigadeId id) const {
        return number_of(id) > 0 && view_.shows(side_of_id(number_of(id))) ? chronicle_.states_of(id)
                                                                           : std::vector<BrigadeState>{};
    }
    std::vector<JournalEntry> events_of(BrigadeId id, const std::vector<BrigadeState>& states) const;
    // Of a formation in those states, without its side.
    std::string own_name_after(int command, FormationId id) const {
        return chronicle_.name_after(command, id, as_known(number_of(id))).value_or(PastName{}).name;
    }
    // The last name of each of the reader's own formations and brigades, of any time.
    std::vector<PastName> own_last_names() const;

    Album album() const { return {journal_, view_.side()}; }
    // A map's picture or a photograph. Nothing if the campaign lacks it, or it is not for this reader.
    std::optional<std::string> picture(const std::string& id) const;
    // For writing a file that needs no server. It lives no longer than this.
    StandingAlone standing_alone(std::ostream& file) const;
    // A page or a map, for a file of its own.
    std::string standing_alone(std::string_view markup) const;

private:
    std::vector<BattleId> with_todays(std::vector<BattleId> ids) const;
    Seen as_known(int id) const { return view_.shows(side_of_id(id)) ? Seen::truly : Seen::by_the_enemy; }

    const Journal& journal_;
    Chronicle chronicle_;
    View view_;
};

Events known_to(Viewer viewer, Events events);

}  // namespace adjutant
