#include <fmt/core.h>

#include "app/blog/articles.hpp"
#include "app/pictures/map_picture.hpp"
#include "app/pictures/phase_chart.hpp"
#include "app/reports/map_stories.hpp"
#include "app/reports/status.hpp"
#include "app/words/file_names.hpp"
#include "app/words/strength_words.hpp"
#include "base/english.hpp"

namespace adjutant {
namespace {

Table battles_of_phase(const PhaseRecord& record) {
    Table table{{{"Date"},
                 {"Battle"},
                 {"Result"},
                 {record.sides[0] + " lost", true},
                 {record.sides[1] + " lost", true}}};
    for (const auto& [battle, losses] : record.battles)
        table.rows.push_back({day_and_month(battle.date), battle.name, capitalised(battle_standing(battle)),
                              with_commas(losses[0].total()), with_commas(losses[1].total())});
    return table;
}

}  // namespace

std::string chart_of_phase(const Archive& archive, const PhaseRecord& record) {
    constexpr int most_points = 30;
    const View& view = archive.view();
    const int days = view.known().phase_day();
    std::vector<int> commands{record.phase.first_command};
    std::vector<int> offsets{0};
    for (int step = (days + most_points - 1) / most_points, day = step; day < days - 1; day += step) {
        commands.push_back(
            archive.morning_of_day(record.phase.first_day + day).value_or(Morning{commands.back()}).command);
        offsets.push_back(day);
    }
    commands.push_back(record.phase.last_command);
    offsets.push_back(std::max(1, days - 1));
    std::vector<StrengthLine> lines;
    for (const Side side : both_sides) {
        if (view.shows(side)) lines.push_back({livery_of(view.known(), side), record.sides[index_of(side)]});
    }
    for (const int command : commands) {
        const View then = archive.view_after(command);
        for (StrengthLine& line : lines) {
            long long& heads = line.heads.emplace_back();
            for (const auto& formation : then.known().formations)
                heads += formation.side == line.livery.side && formation.in_play() ? formation.heads() : 0;
        }
    }
    return phase_chart(lines, offsets, record.from,
                       heads_heading(view.known().rules->counted_in) + " present");
}

std::string phase_title(const PhaseRecord& record) {
    return fmt::format("Phase {}{}", record.phase.number, record.title.empty() ? "" : ": " + record.title);
}

Document phase_in_brief(const PhaseRecord& record) {
    Document brief;
    brief.say(fmt::format("{} against {}, {}. {}.", record.sides[0], record.sides[1],
                          record.from == record.to ? long_date(record.from)
                                                   : long_date(record.from) + " to " + long_date(record.to),
                          record.result.empty() ? "Undecided" : record.result));
    if (record.told_from)
        brief.say("Its summary has all its battles and losses. Since " + long_date(*record.told_from) + ":");
    const char* const none =
        record.may_lack_battles ? "There is no news of any battle." : "No battle was fought.";
    brief.add(record.battles.empty() ? Block(Paragraph{none}) : Block(battles_of_phase(record)));
    if (!record.towns_fallen.empty()) brief.add(Item{"Towns that fell", record.towns_fallen});
    for (const Side side : both_sides)
        brief.add(Item{record.sides[index_of(side)] + " losses in action",
                       {losses_by_arm_words(record.losses[index_of(side)])}});
    return brief;
}

Document phase_article(const Archive& archive, const PhaseRecord& record) {
    Document article;
    article.heading(phase_title(record));
    article.append(phase_in_brief(record));
    const auto add_picture = [&](std::string svg, const std::string& description, std::string_view name) {
        article.add(Picture{std::move(svg), description, file_name_for(name, archive.view()) + ".png"});
    };
    add_picture(chart_of_phase(archive, record), "The strength of the armies", "strength");
    if (const View first = archive.view_after(record.phase.first_command); first.known().map)
        add_picture(map_svg(first), "The map as the phase began", "first-map");
    if (record.on_map)
        add_picture(map_svg(archive.view(), {.battles = story_so_far(archive).battles}), "The map at the end",
                    "last-map");
    return article;
}

}  // namespace adjutant
