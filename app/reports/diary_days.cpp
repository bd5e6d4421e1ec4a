#include "app/reports/diary_days.hpp"

namespace adjutant {
namespace {

void strike_battle(std::vector<Passage>& passages, BattleId battle) {
    for (auto& passage : passages)
        std::erase_if(passage.events, [&](const Event& event) { return event.battle == battle; });
}

bool has_left_a_mark(const std::vector<Passage>& passages, BattleId battle) {
    const auto is_booked = [&](const Event& event) {
        using enum EventKind;
        return event.battle == battle &&
               (event.kind == battle_casualties || event.kind == battle_state || event.kind == captured);
    };
    return std::ranges::any_of(
        passages, [&](const Passage& each) { return std::ranges::any_of(each.events, is_booked); });
}

void enter_event(DiaryDay& day, int command, Event event) {
    // A picture goes with the day that it shows, whenever it was added.
    if (is_picture_event(event.kind)) return;
    if (event.kind == EventKind::battle_cancelled && !has_left_a_mark(day.passages, event.battle))
        return strike_battle(day.passages, event.battle);
    if (day.passages.empty() || day.passages.back().command != command) day.passages.push_back({command});
    day.passages.back().events.push_back(std::move(event));
}

}  // namespace

std::vector<DiaryDay> numbered_days(const Archive& archive, int first, int last) {
    const auto morning = archive.morning_of_day(std::max(1, first));
    if (!morning) return {};
    // The command that brings a morning also has the night before it.
    const auto next = archive.morning_of_day(last + 1);
    std::vector<DiaryDay> days;
    for (auto& entry :
         archive.entries(morning->command, next ? next->command : archive.head(), Accounts::left_out)) {
        for (auto& event : entry.events) {
            const bool begins = event.kind == EventKind::campaign_begun;
            if (begins || event.kind == EventKind::day_began)
                days.push_back({Date{event.after}, begins ? 1 : event.count, entry.number});
            if (!days.empty() && event.kind != EventKind::day_began)
                enter_event(days.back(), entry.number, std::move(event));
        }
    }
    std::erase_if(days, [&](const DiaryDay& day) { return day.number > last; });
    const auto& phases = archive.phases();
    for (auto& day : days) {
        const Phase& phase = *std::prev(std::ranges::upper_bound(phases, day.number, {}, &Phase::first_day));
        day.phase = phase.number;
        day.phase_day = day.number - phase.first_day + 1;
        std::erase_if(day.passages, [](const Passage& passage) { return passage.events.empty(); });
        for (auto& passage : day.passages)
            passage.names = archive.names_after(passage.command, passage.events);
    }
    return days;
}

DiarySpan DiarySpan::within(const Phase& part) const {
    const auto first = std::ranges::lower_bound(mornings, part.first_day, {}, &Morning::day);
    const auto end =
        std::ranges::upper_bound(first, mornings.end(), part.last_command, {}, &Morning::command);
    return {archive, {first, phase && phase->number != part.number ? first : end}, part, progress};
}

void DiarySpan::for_each(const std::function<void(const DiaryDay&)>& look) const {
    constexpr int read_at_once = 16;
    // What lies between two runs of days is not read at all.
    for (auto first = mornings.begin(); first != mornings.end();) {
        auto last = first;
        while (last + 1 != mornings.end() && (last + 1)->day == last->day + 1 &&
               last + 1 - first < read_at_once)
            ++last;
        auto days = numbered_days(archive, first->day, last->day);
        if (phase) days = within_phase(std::move(days), *phase);
        for (const DiaryDay& day : days) look(day);
        if (progress) progress(last->command, archive.head());
        first = last + 1;
    }
}

std::vector<DiaryDay> recent_days(const Archive& archive, int count) {
    const int today = archive.view().known().day;
    std::vector<DiaryDay> recent;
    for (auto& day : numbered_days(archive, today - count + 1, today)) {
        const auto phase = std::find_if(day.passages.rbegin(), day.passages.rend(), begins_a_phase);
        if (phase != day.passages.rend()) {
            recent.clear();
            day.passages.erase(day.passages.begin(), phase.base() - 1);
        }
        recent.push_back(std::move(day));
    }
    return recent;
}

std::vector<DiaryDay> within_phase(std::vector<DiaryDay> days, const Phase& phase) {
    std::erase_if(days, [&](const DiaryDay& day) {
        return day.number < phase.first_day || day.first_command > phase.last_command;
    });
    for (auto& day : days) {
        std::erase_if(day.passages, [&](const Passage& each) {
            return each.command < phase.first_command || each.command > phase.last_command;
        });
        day.first_command = std::max(day.first_command, phase.first_command);
        day.phase = phase.number;
        day.phase_day = day.number - phase.first_day + 1;
    }
    return days;
}

bool begins_a_phase(const Passage& passage) {
    return std::ranges::count(passage.events, EventKind::phase_begun, &Event::kind) > 0;
}

}  // namespace adjutant
