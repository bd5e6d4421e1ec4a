// The JSON that scripts rely on. A key, once released, keeps its name and its meaning.
#pragma once

#include "app/json/json_parts.hpp"
#include "app/reports/archive.hpp"
#include "campaign/outlook.hpp"
#include "formats/rules/rule_changes.hpp"

namespace adjutant {

struct DiarySpan;
struct StockEntry;
struct Study;

// Events with the names that they need, which may change from one command to the next.
struct DatedEvents {
    Date date;  // Of the first event.
    Events events;
    Names names;
};

// The reply to a command: the date after it, its events, what lies ahead of the formations in `outlook`, and
// `more`.
Json change_json(const View& after, const std::vector<DatedEvents>& told, const Outlook& outlook,
                 const Json& more);

Json status_json(const View& view, const Outlook& outlook);
Json reinforcements_json(const View& view, const Outlook& outlook,
                         const std::vector<FormationId>& formations);
Json setup_json(const View& view, const Battle& battle);
Json battles_json(const std::vector<BattleRecord>& battles);
Json log_json(const Archive& archive, const JournalEntry& entry);
Json diary_json(const DiarySpan& days);
Json stock_json(const std::vector<StockEntry>& entries);
Json study_json(const Study& study, const Rules& own, const Rules& tried);
inline Json rule_json(const RuleValue& value) {
    return std::visit([](const auto& held) { return Json(held); }, value);
}
Json rules_json(const std::vector<RuleSetting>& settings);

}  // namespace adjutant
