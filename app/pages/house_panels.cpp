#include "app/pages/house_panels.hpp"

#include "app/pages/parts.hpp"
#include "app/reports/diary_days.hpp"
#include "app/reports/house_report.hpp"

namespace adjutant {
namespace {

Document house_news(const std::vector<DiaryDay>& days, const std::function<bool(const Event&)>& is_wanted) {
    Document news;
    for (const DiaryDay& day : days) {
        for (const Passage& passage : day.passages) {
            Events events;
            std::ranges::copy_if(passage.events, std::back_inserter(events), is_wanted);
            news.append(house_report(events, passage.names));
        }
    }
    return news;
}

}  // namespace

std::string corps_house_panel(PageRequest& request, const Formation& corps) {
    const house::Book& book = request.known().rules->house;
    if (book.tables.empty() && book.counters.empty()) return "";
    Document report = corps_house_report(request.view(), corps);
    report.append(
        house_news(request.session->reading([](const Archive& archive) { return recent_days(archive, 2); }),
                   [&](const Event& event) { return event.formation == corps.id; }));
    return as_html(report) + on_demand_forms(request, &corps);
}

std::string battle_house_panel(PageRequest& request, const BattleRecord& record) {
    // Dice that are owed for it may be entered on the next day.
    const auto days = request.session->reading([&](const Archive& archive) {
        const int first = archive.day_of_command(record.declared_in);
        return numbered_days(archive, first, first + record.days + 1);
    });
    return as_html(house_news(days, [&](const Event& event) { return event.battle == record.id; }));
}

}  // namespace adjutant
