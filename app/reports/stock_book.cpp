#include "app/reports/stock_book.hpp"

#include <map>

#include "base/english.hpp"

namespace adjutant {
namespace {

void book_event(std::vector<StockEntry>& book, Date date, const Event& event, const Names& names) {
    const auto enter = [&](const std::string& depot, std::string what, std::optional<int> change,
                           std::optional<int> stock) {
        const Side side = event.side ? *event.side : side_of_id(number_of(event.formation));
        book.push_back({date, side, names.of(side), depot, std::move(what), change, stock});
    };
    const auto left = [&] {
        return event.before > 0 ? std::optional(event.before - event.count) : std::nullopt;
    };
    switch (event.kind) {
        case EventKind::depot_begun: return enter(event.text, "begun", std::nullopt, 0);
        case EventKind::depot_stocked:
            return enter(event.text, "gathered or topped up", event.after - event.before, event.after);
        case EventKind::drew_supply:
            return enter(event.text, "drawn by " + names.of(event.formation), -event.count, left());
        case EventKind::stock_shifted:
            enter(event.earlier, "shifted to " + event.text, -event.count, left());
            return enter(event.text, "shifted from " + event.earlier, event.count, event.after);
        case EventKind::convoy_lost:
            return enter(event.earlier, "lost in an ambush on the way to " + event.text, -event.count,
                         left());
        case EventKind::depot_taken:
            return enter(event.text, "taken from the enemy", event.count, event.count);
        case EventKind::depot_lost: return enter(event.text, "lost to the enemy", -event.count, 0);
        case EventKind::depot_closed: return enter(event.text, "closed", -event.count, 0);
        case EventKind::depot_corrected:
            return enter(event.text, "set by the umpire", std::nullopt, event.count);
        default: return;
    }
}

}  // namespace

std::vector<StockEntry> stock_book(const Archive& archive, int days) {
    std::vector<StockEntry> book;
    const int today = archive.view().known().day;
    const auto& phases = archive.phases();
    for (const auto& day : numbered_days(archive, today - days, today)) {
        for (const auto& [command, events, names] : day.passages) {
            const std::size_t first = book.size();
            for (const auto& event : events) book_event(book, day.date, event, names);
            const Phase& phase =
                *std::prev(std::ranges::upper_bound(phases, command, {}, &Phase::first_command));
            for (StockEntry& entry : std::span(book).subspan(first)) {
                entry.phase = phase.number;
                entry.is_of_present_phase = &phase == &phases.back();
            }
        }
    }
    return book;
}

Document stock_report(const std::vector<StockEntry>& entries) {
    const Table blank{{{"Day", true}, {"What"}, {"Change", true}, {"Stock", true}}};
    std::map<std::tuple<int, Side, std::string>, Table> tables;
    for (const auto& entry : entries) {
        const std::string title =
            entry.side_name + " depot at " + entry.depot +
            (entry.is_of_present_phase ? "" : ", in phase " + std::to_string(entry.phase));
        tables.try_emplace({entry.phase, entry.side, title}, blank)
            .first->second.rows.push_back({day_and_month(entry.date), capitalised(entry.what),
                                           entry.change ? with_sign(*entry.change) : "",
                                           entry.stock ? with_commas(*entry.stock) : ""});
    }
    Document report;
    for (auto& [depot, table] : tables) {
        report.heading(std::get<std::string>(depot), 3);
        report.add(std::move(table));
    }
    if (tables.empty()) report.say("No stock has come or gone in that time.");
    return report;
}

}  // namespace adjutant
