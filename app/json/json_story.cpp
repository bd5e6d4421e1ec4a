#include "app/json/json.hpp"
#include "app/json/json_parts.hpp"
#include "app/reports/stock_book.hpp"
#include "app/words/wording.hpp"

namespace adjutant {
namespace {

void add_events(Json& list, const Events& events, Date date, const Names& names) {
    for (const auto& event : events) {
        const EventWording& wording = wording_of(event.kind);
        if (event.kind == EventKind::day_began) date = Date{event.after};
        Json& json = list.emplace_back(
            Json{{"kind", wording.name}, {"date", iso_date(date)}, {"text", sentence_of(event, names)}});
        if (event.formation != FormationId{} && names.may_show(event.formation))
            json["corps"] = event.formation;
        if (wording.weight == Weight::alarm) json["warning"] = true;
        if (event.brigade != BrigadeId{}) json["brigade"] = event.brigade;
        if (event.battle != BattleId{}) json["battle"] = event.battle;
        if (event.full != 0 && event.kind != EventKind::loss_rounded)
            json.update({{"lost_before", event.lost_before}, {"lost_after", event.lost_after}});
        const auto tells = [&](std::string_view what) {
            return wording.pattern.find(what) != std::string_view::npos;
        };
        if (tells("{change}") || tells("{before} to {after}")) {
            json["before"] = event.before;
            json["after"] = event.after;
        }
    }
}

}  // namespace

Json change_json(const View& after, const std::vector<DatedEvents>& told, const Outlook& outlook,
                 const Json& more) {
    Json json{{"date", iso_date(after.known().date)},
              {"day", after.known().day},
              {"phase_day", after.known().phase_day()}};
    json.update(more);
    json["events"] = json["outlook"] = Json::array();
    for (const auto& [date, events, names] : told) add_events(json["events"], events, date, names);
    for (const auto& [id, prospect] : outlook) {
        json["outlook"].push_back({{"corps", id},
                                   {"march_ends_on", date_json(prospect.march_ends_on)},
                                   {"march_ends_at", prospect.march_ends_at},
                                   {"out_of_supply_on", date_json(prospect.hungry_on)}});
    }
    return json;
}

Json log_json(const Archive& archive, const JournalEntry& entry) {
    Json json{{"date", iso_date(entry.date)}, {"day", entry.day}};
    if (!entry.line.empty()) json.update({{"number", entry.number}, {"command", entry.line}});
    add_events(json["events"] = Json::array(), entry.events, entry.date, archive.names_in(entry));
    return json;
}

Json diary_json(const DiarySpan& days) {
    Json list = Json::array();
    days.for_each([&](const DiaryDay& day) {
        Json& json = list.emplace_back(Json{{"date", iso_date(day.date)},
                                            {"day", day.number},
                                            {"phase", day.phase},
                                            {"phase_day", day.phase_day}});
        json["events"] = Json::array();
        for (const auto& passage : day.passages)
            add_events(json["events"], passage.events, day.date, passage.names);
    });
    return {{"days", std::move(list)}};
}

Json stock_json(const std::vector<StockEntry>& entries) {
    const auto or_null = [](std::optional<int> number) { return number ? Json(*number) : Json(); };
    Json list = Json::array();
    for (const auto& entry : entries) {
        list.push_back({{"date", iso_date(entry.date)},
                        {"phase", entry.phase},
                        {"side", entry.side_name},
                        {"depot", entry.depot},
                        {"text", entry.what},
                        {"change", or_null(entry.change)},
                        {"stock", or_null(entry.stock)}});
    }
    return {{"entries", list}};
}

// Each value is TOML of a kind that is also JSON.
Json rules_json(const std::vector<RuleSetting>& settings) {
    Json rules = Json::object();
    for (const auto& setting : settings) rules[setting.key] = rule_json(setting.data);
    return {{"rules", rules}};
}

}  // namespace adjutant
