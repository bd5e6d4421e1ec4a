#include "persistence/every_state.hpp"

#include <fmt/core.h>

#include "persistence/journal.hpp"

namespace adjutant {
namespace {

// A twin is in order of id, so each batch costs a pass over it; but a whole history is too much to hold.
constexpr int commands_at_once = 4000;

struct TwinRow {
    const std::string* table;
    bool gone;
    Row cells;
};

std::multimap<int, TwinRow> twin_rows_between(Connection& connection, int first, int last) {
    std::multimap<int, TwinRow> found;
    for (const auto& table : state_table_names()) {
        Rows rows =
            connection.query(fmt::format("SELECT * FROM {}_history WHERE command BETWEEN ? AND ?", table),
                             {to_value(first), to_value(last)});
        for (Row& row : rows.rows) {
            // The twin's own columns, command and gone, follow the id.
            const auto command = static_cast<int>(number_in(row[1]));
            const bool gone = number_in(row[2]) != 0;
            row.erase(row.begin() + 1, row.begin() + 3);
            found.emplace(command, TwinRow{&table, gone, std::move(row)});
        }
    }
    return found;
}

void take_in(PastState& state, TwinRow row) {
    auto& rows = state.rows[*row.table].rows;
    const auto at = std::ranges::lower_bound(rows, row.cells.front(), {},
                                             [](const Row& each) -> const Value& { return each.front(); });
    const bool is_there = at != rows.end() && at->front() == row.cells.front();
    if (is_there == row.gone && std::ranges::count(state.regrouped, *row.table) == 0)
        state.regrouped.push_back(*row.table);
    if (row.gone) {
        if (is_there) rows.erase(at);
    } else if (is_there) {
        *at = std::move(row.cells);
    } else {
        rows.insert(at, std::move(row.cells));
    }
}

}  // namespace

std::string damage_to_events(Connection& connection, int command) try {
    Journal(connection).entries(command, command);
    return "";
} catch (const Damage& damage) {
    return damage.what();
}

void for_each_state(Connection& connection, int last, const std::function<void(const PastState&)>& look) {
    PastState state;
    for (const auto& table : state_table_names())
        state.rows[table].columns = connection.query(fmt::format("SELECT * FROM {} LIMIT 0", table)).columns;
    Campaign setting;  // The last to be read, for as long as its rules and map stand.
    std::multimap<int, TwinRow> ahead;
    for (state.command = 1; state.command <= last; ++state.command) {
        if (state.command % commands_at_once == 1)
            ahead = twin_rows_between(connection, state.command, state.command + commands_at_once - 1);
        state.regrouped.clear();
        state.damage.clear();
        while (auto row = ahead.extract(state.command)) {
            if (holds_rules_or_map(*row.mapped().table)) setting = {};
            take_in(state, std::move(row.mapped()));
        }
        try {
            setting = campaign_from(state.rows, setting);
        } catch (const Damage& damage) {
            state.damage = damage.what();
        }
        look(state);
    }
}

}  // namespace adjutant
