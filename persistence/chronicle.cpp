#include "persistence/chronicle.hpp"

#include <fmt/format.h>

#include <set>

#include "persistence/history.hpp"

namespace adjutant {
namespace {

std::string formations_table(Seen seen) { return seen == Seen::truly ? "formation" : "sighting"; }
std::string brigades_table(Seen seen) { return seen == Seen::truly ? "brigade" : "sighted_brigade"; }

std::vector<PastName> names_in(const Rows& rows) {
    const bool has_side = std::ranges::count(rows.columns, "side") > 0;
    std::vector<PastName> names;
    for (const auto& cells : rows.rows) {
        const RowReader row(rows, cells);
        PastName& name = names.emplace_back();
        row("id", name.id)("name", name.name);
        if (has_side) row("side", name.side);
    }
    return names;
}

// A command's own day is that on which it was given.
constexpr std::string_view select_mornings = "SELECT id, began, day + (id > 1) AS day FROM command ";

std::vector<Morning> mornings_in(const Rows& rows) {
    std::vector<Morning> mornings;
    for (const auto& cells : rows.rows) {
        Morning& morning = mornings.emplace_back();
        RowReader(rows, cells)("id", morning.command)("began", morning.date)("day", morning.day);
    }
    return mornings;
}

// Of events that share no rows, each with its command's day and date.
std::vector<JournalEntry> entries_in(const Rows& rows) {
    std::vector<JournalEntry> entries;
    for (const auto& cells : rows.rows) {
        const RowReader row(rows, cells);
        if (entries.empty() || entries.back().number != row.get<int>("command")) {
            JournalEntry& entry = entries.emplace_back();
            row("command", entry.number)("day", entry.day)("date", entry.date);
        }
        entries.back().events.push_back(event_in(row));
    }
    return entries;
}

template <class Item>
std::optional<Item> first_of(std::vector<Item> items) {
    return items.empty() ? std::nullopt : std::optional(std::move(items.front()));
}

// It may have been counted in another unit then.
int in_heads_of(Counting unit, const Brigade& brigade) {
    const Strength strength = brigade.strength();
    return static_cast<int>(1LL * strength.left() *
                            (unit == Counting::figures ? brigade.figures : brigade.full_men) / strength.full);
}

}  // namespace

std::vector<Morning> Chronicle::mornings_between(std::optional<Date> from, std::optional<Date> to) const {
    return mornings_in(connection_.query(
        fmt::format("{} INDEXED BY command_by_morning WHERE began BETWEEN ? AND ? AND id <= ? ORDER BY id",
                    select_mornings),
        {from ? iso_date(*from) : "0", to ? iso_date(*to) : "~", to_value(head_)}));
}

std::optional<Morning> Chronicle::morning_of_day(int day) const {
    // Days never go back, so the last command of an earlier day is found by halving.
    int earlier = 1;
    for (int later = head_ + 1; later - earlier > 1;) {
        const int middle = earlier + (later - earlier) / 2;
        (day_of_command(middle) < day ? earlier : later) = middle;
    }
    const auto morning = first_of(mornings_in(connection_.query(
        fmt::format("{} WHERE id = ? AND began IS NOT NULL", select_mornings), {to_value(earlier)})));
    return morning && morning->day == day ? morning : std::nullopt;
}

std::vector<Morning> Chronicle::mornings_of(const Phase& phase) const {
    // It may have begun in mid-day.
    const int first = morning_of_day(phase.first_day).value_or(Morning{phase.first_command}).command;
    return mornings_in(connection_.query(
        fmt::format("{} NOT INDEXED WHERE id BETWEEN ? AND ? AND began IS NOT NULL ORDER BY id",
                    select_mornings),
        {to_value(first), to_value(std::min(phase.last_command, head_))}));
}

const std::vector<Phase>& Chronicle::phases() const {
    if (!phases_.empty()) return phases_;
    const Rows rows = connection_.query(
        "SELECT phase, command, first_day, title FROM scenario_history WHERE id = 1 AND command <= ? AND NOT "
        "gone "
        "ORDER BY command",
        {to_value(head_)});
    for (const auto& cells : rows.rows) {
        Phase phase{.last_command = head_};
        RowReader(rows, cells)("phase", phase.number)("command", phase.first_command)(
            "first_day", phase.first_day)("title", phase.title);
        if (!phases_.empty() && phases_.back().number == phase.number) {
            phases_.back().title = std::move(phase.title);
            continue;
        }
        if (!phases_.empty()) phases_.back().last_command = phase.first_command - 1;
        phases_.push_back(std::move(phase));
    }
    if (phases_.empty()) throw Damage("it has no beginning");
    return phases_;
}

std::vector<JournalEntry> Chronicle::events_between(int first, int last,
                                                    const std::vector<EventKind>& kinds) const {
    std::vector<int> numbers;
    std::ranges::transform(kinds, std::back_inserter(numbers),
                           [](EventKind kind) { return static_cast<int>(kind); });
    const Rows rows = connection_.query(
        fmt::format("SELECT day, date, event.* FROM event CROSS JOIN command ON event.command = id "
                    "WHERE event.command BETWEEN ? AND ? AND kind IN ({}) ORDER BY event.command, position",
                    fmt::join(numbers, ", ")),
        {to_value(first), to_value(std::min(last, head_))});
    std::vector<JournalEntry> entries;
    Events placed;
    // A row may stand for several events, which are put in their places among the others.
    const auto close_entry = [&] {
        if (entries.empty()) return;
        std::ranges::copy_if(placed, std::back_inserter(entries.back().events),
                             [](const Event& event) { return event.kind != EventKind{}; });
        placed.clear();
    };
    for (const auto& cells : rows.rows) {
        const RowReader row(rows, cells);
        if (entries.empty() || entries.back().number != row.get<int>("command")) {
            close_entry();
            JournalEntry& entry = entries.emplace_back();
            row("command", entry.number)("day", entry.day)("date", entry.date);
        }
        read_events(row, Accounts::left_out, placed);
    }
    close_entry();
    return entries;
}

std::vector<BattleId> Chronicle::battles_declared(int first, int last, int most) const {
    const Rows rows = connection_.query(
        "SELECT battle FROM event INDEXED BY battle_milestones WHERE kind BETWEEN 200 AND 219 AND kind = ? "
        "AND command BETWEEN ? AND ? ORDER BY command DESC, position DESC LIMIT ?",
        {to_value(EventKind::battle_declared), to_value(first), to_value(std::min(last, head_)),
         to_value(most)});
    std::vector<BattleId> battles;
    for (const Row& row : rows.rows) from_value(row.front(), battles.emplace_back());
    return battles;
}

std::vector<JournalEntry> Chronicle::battle_milestones(const std::vector<BattleId>& battles) const {
    return entries_in(connection_.query(
        "SELECT day, date, event.* FROM event INDEXED BY milestones_by_battle CROSS JOIN command ON "
        "event.command = id WHERE kind BETWEEN 200 AND 219 AND battle IN (SELECT value FROM json_each(?)) "
        "AND event.command <= ? ORDER BY event.command, position",
        {fmt::format("[{}]", fmt::join(numbers_of(battles), ",")), to_value(head_)}));
}

Events Chronicle::battle_events_of(FormationId formation, int most_joined) const {
    static_assert(EventKind::rejoined == EventKind{308});
    const Rows rows = connection_.query(
        "SELECT event.* FROM event INDEXED BY battle_events_by_formation "
        "WHERE kind BETWEEN 220 AND 259 "
        "AND formation IN (SELECT ?1 UNION SELECT formation FROM event INDEXED BY rejoinings "
        "WHERE kind = 308 AND other = ?1 AND command <= ?2) AND command <= ?2 AND command >= coalesce(("
        "SELECT command FROM event INDEXED BY battle_events_by_formation WHERE kind BETWEEN 220 AND 259 AND "
        "formation = ?1 AND kind IN (220, 221) AND command <= ?2 ORDER BY command DESC LIMIT 1 OFFSET ?3 - "
        "1), 0) "
        "ORDER BY command, position",
        {to_value(formation), to_value(head_), to_value(most_joined)});
    Events events;
    for (const auto& cells : rows.rows) events.push_back(event_in(RowReader(rows, cells)));
    return events;
}

std::vector<BrigadeState> Chronicle::states_of(BrigadeId id) const {
    // A phase may begin on another date than that on which it was given.
    const Rows rows = connection_.query(
        "SELECT command, iif(began IS NOT NULL AND command IN (SELECT command FROM scenario_history), began, "
        "date) AS date, "
        "gone, formation, name, arm, class, state, captured, men, figures, guns, counted_in, lost, commander "
        "FROM brigade_history CROSS JOIN command ON command = command.id "
        "WHERE brigade_history.id = ? AND command <= ? ORDER BY command",
        {to_value(id), to_value(head_)});
    std::vector<BrigadeState> states;
    states.reserve(rows.rows.size());
    for (const auto& cells : rows.rows) {
        const RowReader row(rows, cells);
        BrigadeState& state = states.emplace_back();
        row("command", state.command)("date", state.date)("gone", state.is_gone);
        if (state.is_gone) continue;
        Brigade& brigade = state.brigade;
        brigade.id = id;
        row("formation", state.formation)("name", brigade.name)("arm", brigade.arm)("class",
                                                                                    brigade.troop_class);
        row("state", brigade.state)("captured", brigade.captured)("men", brigade.full_men);
        row("figures", brigade.figures)("guns", brigade.full_guns)("counted_in", brigade.counted_in);
        row("lost", brigade.lost)("commander", brigade.commander);
    }
    return states;
}

std::vector<JournalEntry> Chronicle::events_of(BrigadeId id, const std::vector<BrigadeState>& states) const {
    static_assert(EventKind::replacement == EventKind{159} && EventKind::withdrew == EventKind{223});
    std::set<int> formations;
    for (const BrigadeState& state : states) formations.insert(number_of(state.formation));
    return entries_in(connection_.query(
        "WITH joinings AS MATERIALIZED (SELECT * FROM event INDEXED BY battle_events_by_formation "
        "WHERE kind BETWEEN 220 AND 259 AND formation IN (SELECT value FROM json_each(?2)) AND kind IN (220, "
        "221, 223)) "
        "SELECT day, date, found.* FROM (SELECT * FROM joinings "
        "UNION ALL SELECT * FROM event INDEXED BY events_by_brigade "
        "WHERE brigade = ?1 AND kind NOT IN (159, 260) "
        "UNION ALL SELECT * FROM event INDEXED BY rejoinings "
        "WHERE kind = 308 AND other IN (SELECT value FROM json_each(?2)) "
        "UNION ALL SELECT * FROM event INDEXED BY milestones_by_battle "
        "WHERE kind BETWEEN 200 AND 219 AND battle IN (SELECT battle FROM joinings)) AS found "
        "CROSS JOIN command ON found.command = id "
        "WHERE found.command <= ?3 ORDER BY found.command, position",
        {to_value(id), fmt::format("[{}]", fmt::join(formations, ",")), to_value(head_)}));
}

int Chronicle::day_of_command(int command) const {
    return connection_.number("SELECT day FROM command WHERE id = ?", {to_value(command)});
}

std::vector<int> Chronicle::men_after(const std::vector<int>& commands,
                                      const std::vector<Brigade>& brigades) const {
    std::vector<int> men(commands.size());
    for (std::size_t i = 0; i < commands.size(); ++i) {
        for (Brigade brigade : brigades) {
            const Rows rows = connection_.query(
                "SELECT gone, men, figures, counted_in, lost FROM brigade_history "
                "WHERE id = ? AND command <= ? ORDER BY command DESC LIMIT 1",
                {to_value(brigade.id), to_value(commands[i])});
            if (rows.rows.empty()) continue;
            const RowReader row(rows, rows.rows[0]);
            if (row.get<bool>("gone")) continue;
            row("men", brigade.full_men)("figures", brigade.figures);
            row("counted_in", brigade.counted_in)("lost", brigade.lost);
            men[i] += in_heads_of(brigades.front().counted_in, brigade);
        }
    }
    return men;
}

Rows Chronicle::row_near(int command, std::string_view table, std::string_view columns,
                         const Value& id) const {
    const auto first_by = [&](std::string_view order, int up_to) {
        return connection_.query(fmt::format("SELECT {} FROM {}_history WHERE id = ? AND command <= ? AND "
                                             "NOT gone ORDER BY command {} LIMIT 1",
                                             columns, table, order),
                                 {id, to_value(up_to)});
    };
    Rows rows = first_by("DESC", std::min(command, head_));
    return rows.rows.empty() ? first_by("ASC", head_) : std::move(rows);
}

std::optional<PastName> Chronicle::name_after(int command, FormationId id, Seen seen) const {
    return first_of(names_in(row_near(command, formations_table(seen), "id, name, side", to_value(id))));
}

std::optional<PastName> Chronicle::name_after(int command, BrigadeId id, Seen seen) const {
    return first_of(names_in(row_near(command, brigades_table(seen), "id, name", to_value(id))));
}

std::optional<std::string> Chronicle::name_after(int command, BattleId id) const {
    std::optional<std::string> name;
    from_value(connection_.value(
                   "SELECT text FROM event INDEXED BY milestones_by_battle WHERE kind BETWEEN 200 AND 219 "
                   "AND battle = ? AND command <= ? AND (kind = ? OR kind = ?) "
                   "ORDER BY command DESC, position DESC LIMIT 1",
                   {to_value(id), to_value(std::min(command, head_)), to_value(EventKind::battle_declared),
                    to_value(EventKind::battle_renamed)}),
               name);
    return name;
}

std::string Chronicle::name_after(int command, Side side) const {
    const Rows rows = row_near(command, "side", "name", to_value(side));
    return text_in(rows.rows.empty() ? Value{} : rows.rows[0][0]);
}

std::string Chronicle::title_after(int command) const {
    const Rows rows = row_near(command, "scenario", "title", to_value(1));
    return text_in(rows.rows.empty() ? Value{} : rows.rows[0][0]);
}

Arm Chronicle::arm_after(int command, BrigadeId id) const {
    const Rows rows = row_near(command, "brigade", "arm", to_value(id));
    return rows.rows.empty() ? Arm{} : RowReader(rows, rows.rows[0]).get<Arm>("arm");
}

std::vector<PastCorps> Chronicle::armies_after(int command, Seen seen) const {
    const Rows rows = rows_after(connection_, formations_table(seen), std::min(command, head_));
    std::vector<PastCorps> armies;
    for (const auto& cells : rows.rows) {
        const RowReader row(rows, cells);
        PastCorps corps;
        row("id", corps.id)("name", corps.name)("side", corps.side).added("army", corps.army);
        row("place", corps.place)("square", corps.square);
        Formation formation;
        row("kind", formation.kind);
        if (seen == Seen::truly)
            row("parent", formation.parent)("joins_on", formation.joins_on)("surrendered",
                                                                            formation.surrendered);
        if (!corps.army.empty() && formation.is_corps() && formation.in_play() &&
            (seen == Seen::truly || !row.get<bool>("detachment")))
            armies.push_back(std::move(corps));
    }
    return armies;
}

std::vector<PastName> Chronicle::last_names(Seen seen) const {
    auto names = names_in(every_row_up_to(connection_, formations_table(seen), head_));
    std::ranges::move(names_in(every_row_up_to(connection_, brigades_table(seen), head_)),
                      std::back_inserter(names));
    return names;
}

}  // namespace adjutant
