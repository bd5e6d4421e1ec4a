#include "persistence/table_routs.hpp"

#include <fmt/format.h>

#include "campaign/battles/account.hpp"
#include "persistence/event_rows.hpp"

namespace adjutant {

std::set<BattleId> battles_where_it_broke(Connection& connection, int head, BrigadeId id,
                                          const std::vector<BattleId>& battles) {
    // Few events have a detail, so the search goes by those, from each battle's first command to its last.
    const Rows rows = connection.query(
        "WITH courses AS MATERIALIZED (SELECT battle AS id, min(command) AS first, max(command) AS last "
        "FROM event INDEXED BY milestones_by_battle WHERE kind BETWEEN 200 AND 219 "
        "AND battle IN (SELECT value FROM json_each(?4)) AND command <= ?1 GROUP BY battle) "
        "SELECT event.*, incident, account FROM courses CROSS JOIN event_detail CROSS JOIN event USING "
        "(command, position) "
        "WHERE event_detail.command BETWEEN first AND last AND battle = id AND (brigade = ?2 OR kind = ?3)",
        {to_value(head), to_value(id), to_value(static_cast<int>(EventKind::battle_fought)),
         fmt::format("[{}]", fmt::join(numbers_of(battles), ","))});
    std::set<BattleId> broke;
    for (const auto& cells : rows.rows) {
        const RowReader row(rows, cells);
        Events events;
        read_events(row, lists_its_routs(event_in(row)) ? Accounts::left_out : Accounts::read, events);
        const Event& event = events.back();
        if (!is_corrected(event) && tells_of_rout(event, id)) broke.insert(event.battle);
    }
    return broke;
}

}  // namespace adjutant
