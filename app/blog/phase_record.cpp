#include "app/blog/phase_record.hpp"

#include <fmt/core.h>

#include <map>

#include "app/reports/victory_report.hpp"
#include "campaign/parts.hpp"

namespace adjutant {
namespace {

bool was_holding_a_town(const Campaign& before, const Event& event) {
    const Formation* formation = before.find_formation(event.formation);
    return formation != nullptr && formation->is_for_a_town() && !event.text.empty() &&
           (!before.map || std::ranges::count(before.map->plan().towns, event.text, &Town::name) > 0);
}

// Of the town that the event's text names.
std::optional<Side> taker_in(const Archive& archive, int command, const Event& event) {
    using enum EventKind;
    const Side actor = side_of_id(number_of(event.formation));
    switch (event.kind) {
        case town_fell:
        case depot_taken: return event.side;
        case objective_lost:
        case depot_lost: return enemy_of(event.side.value_or(Side{}));
        case objective_taken: return event.side ? std::optional(actor) : std::nullopt;
        default:
            return was_holding_a_town(archive.view_after(command - 1).known(), event)
                       ? std::optional(enemy_of(actor))
                       : std::nullopt;
    }
}

// By siege, by assault, in battle or on the march, as far as the reader knows.
void add_fallen_towns(PhaseRecord& record, const Archive& archive, const Phase& phase) {
    using enum EventKind;
    std::map<std::string, Side> holders;  // One fall may be told by several events.
    for (const auto& entry :
         archive.events_between(phase.first_command + 1, phase.last_command,
                                {town_fell, depot_taken, depot_lost, objective_taken, objective_lost,
                                 surrendered, wiped_out, turned_guerrilla})) {
        for (const Event& event : entry.events) {
            const auto taker = taker_in(archive, entry.number, event);
            if (!taker || (holders.contains(event.text) && holders.at(event.text) == taker)) continue;
            holders[event.text] = *taker;
            record.towns_fallen.push_back(fmt::format("{} to the {} side on {}", event.text,
                                                      record.sides[index_of(*taker)],
                                                      day_and_month(entry.date)));
        }
    }
}

PhaseRecord phase_record(const Archive& archive, Phase phase, std::optional<int> most_days = {}) {
    const View view = archive.view_after(phase.last_command);
    const Campaign& ended = view.known();
    // The morning after the decision is no day of the war.
    const bool ended_overnight = ended.decision && ended.decision->date == turns_on(ended, -1);
    PhaseRecord record{
        .phase = phase,
        .title = ended.title,
        .sides = {ended.side_name(Side::first), ended.side_name(Side::second)},
        .from = archive.morning_of_day(phase.first_day).value_or(Morning{.date = ended.date}).date,
        .to = ended_overnight ? ended.decision->date : ended.date,
        .on_map = ended.map != nullptr,
        .may_lack_battles = view.knowledge() != nullptr,
        .decision = ended.decision,
        .result = ended.decision ? decision_words(ended) : ""};
    if (const auto since = most_days && ended.phase_day() > *most_days
                               ? archive.morning_of_day(ended.day - *most_days + 1)
                               : std::nullopt) {
        record.told_from = since->date;
        phase.first_command = since->command;
    }
    for (const BattleRecord& battle : archive.battles_between(phase.first_command, phase.last_command))
        record.battles.emplace_back(battle, LossesBySide{});
    add_fallen_towns(record, archive, phase);
    for (const auto& entry :
         archive.events_between(phase.first_command, phase.last_command, kinds_of_loss())) {
        for (const Event& event : entry.events) {
            add_loss(record.losses, archive, entry.number, event);
            const auto battle = std::ranges::find(record.battles, event.battle,
                                                  [](const auto& each) { return each.first.id; });
            if (battle != record.battles.end()) add_loss(battle->second, archive, entry.number, event);
        }
    }
    return record;
}

}  // namespace

PhaseRecord record_of_this_phase(const Archive& archive) {
    return phase_record(archive, archive.phases().back());
}

std::vector<PhaseRecord> records_of(const Archive& archive, std::span<const Phase> phases,
                                    std::optional<int> most_days) {
    std::vector<PhaseRecord> records;
    records.reserve(phases.size());
    for (const Phase& phase : phases) records.push_back(phase_record(archive, phase, most_days));
    return records;
}

}  // namespace adjutant
