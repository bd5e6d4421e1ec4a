#include "app/blog/diary.hpp"

#include <fmt/core.h>

#include <map>
#include <utility>

#include "app/blog/articles.hpp"
#include "app/blog/shared_ground.hpp"
#include "app/pictures/map_picture.hpp"
#include "app/reports/map_stories.hpp"
#include "app/reports/photographs.hpp"
#include "app/reports/status.hpp"
#include "base/english.hpp"
#include "formats/names/own_words.hpp"

namespace adjutant {
namespace {

// A day that a new phase cuts in two has a second map.
Picture map_of(const Campaign& campaign, std::string svg, bool second = false) {
    return {std::move(svg), "The map on " + long_date(campaign.date),
            second ? fmt::format("day-{}-phase-{}.svg", campaign.day, campaign.phase)
                   : fmt::format("day-{}.svg", campaign.day)};
}

// Days with nothing to report, one after another, share the first one's heading and line.
class QuietStretch {
public:
    // Whether the day has become a part of one that is already in the story.
    bool takes(const DiaryDay& day, const Document& news, Document& story) {
        if (!news.blocks.empty() || days_ == 0 || story.blocks.size() != end_) return false;
        std::get<Heading>(story.blocks[heading_]).text =
            capitalised(long_date(first_) + " to " + long_date(day.date));
        story.blocks.back() = Paragraph{"Nothing to report for " + counted(++days_, "day") + "."};
        return true;
    }

    // Ends the section of a day whose heading is that block.
    void tell(const DiaryDay& day, const Document& news, Document& story, std::size_t heading) {
        story.append(news);
        days_ = news.blocks.empty() ? 1 : 0;
        if (days_ > 0) story.say("Nothing to report.");
        first_ = day.date;
        heading_ = heading;
        end_ = story.blocks.size();
    }

private:
    int days_ = 0;
    Date first_;
    std::size_t heading_ = 0;
    std::size_t end_ = 0;
};

void tell_passages(Document& story, std::span<const Passage> passages, Weight least) {
    const Document told = narrate(passages, least);
    story.append(told);
    if (told.blocks.empty()) story.say("Nothing to report.");
}

std::string diary_heading(const std::string& title, const View& view, const Names& names) {
    const std::string whole = title.empty() ? "Campaign diary" : title;
    if (const ClubPlayer* player = view.player()) return fmt::format("{}: {}", whole, player->name);
    const auto reader = view.side();
    return reader ? fmt::format("{}: the {} side", whole, names.of(*reader)) : whole;
}

// As it last was in these days of the phase, of which there are some.
std::string phase_heading(const DiarySpan& days) {
    const auto morrow = days.archive.morning_of_day(days.mornings.back().day + 1);
    const int last = std::clamp(morrow ? morrow->command - 1 : days.archive.head(), days.phase->first_command,
                                days.phase->last_command);
    return diary_heading(days.archive.title_after(last), days.archive.view(),
                         days.archive.names_after(last, {}));
}

// By the command from which each applies.
std::map<int, std::string> phase_titles(const DiarySpan& days) {
    std::map<int, std::string> titles;
    std::string before;
    for (const Phase& phase : days.archive.phases()) {
        const DiarySpan part = days.within(phase);
        if (part.mornings.empty()) continue;
        if (std::string title = phase_heading(part); title != before)
            titles[phase.first_command] = before = std::move(title);
    }
    return titles;
}

bool is_among_the_last(int count, const DiaryDay& day, const DiarySpan& days) {
    return days.mornings.end() - std::ranges::lower_bound(days.mornings, day.number, {}, &Morning::day) <=
           count;
}

std::string fewer_maps_words(int maps) {
    return fmt::format("The last {} days have their maps. For others, ask for the diary of those dates.",
                       maps);
}

}  // namespace

std::string diary_title(const View& view) { return diary_heading(view.known().title, view, Names(view)); }

Document diary(const DiarySpan& days, int maps, Pictures pictures) {
    const Archive& archive = days.archive;
    auto titles = phase_titles(days);
    const auto has_title = [&](const Passage& passage) { return titles.contains(passage.command); };
    Document story;
    story.heading(diary_title(archive.view()));
    if (days.mornings.empty()) story.say("The campaign has had no day between those dates.");
    if (archive.view().known().map && maps > 0 && std::ssize(days.mornings) > maps)
        story.say(fewer_maps_words(maps));
    SharedGround ground;
    QuietStretch quiet;
    days.for_each([&](const DiaryDay& day) {
        const int opening = day.passages.empty() ? day.first_command : day.passages.front().command;
        while (day.number == days.mornings.front().day && !titles.empty() && titles.begin()->first <= opening)
            std::get<Heading>(story.blocks.front()).text = titles.extract(titles.begin()).mapped();
        // A phase that begins in mid-day cuts that day in two.
        std::span<const Passage> rest = day.passages;
        do {
            const bool new_phase = !rest.empty() && has_title(rest.front());
            if (new_phase) story.heading(titles.at(rest.front().command));
            const auto end =
                rest.empty() ? rest.end() : std::find_if(rest.begin() + 1, rest.end(), has_title);
            Document news = narrate(std::span(rest.begin(), end), Weight::news);
            if (end == rest.end()) news.append(as_document(photographs_on_day(archive, day.number)));
            if (end == rest.end() && quiet.takes(day, news, story)) break;
            const std::size_t heading = story.blocks.size();
            story.heading(capitalised(date_and_day(day.date, day.number)), 2);
            if (is_among_the_last(maps, day, days)) {
                const View morning = archive.view_after(new_phase ? rest.front().command : day.first_command);
                if (morning.known().map) {
                    const MapStory past = new_phase ? MapStory{} : story_to_morning(archive, morning);
                    story.add(map_of(
                        morning.known(),
                        pictures == Pictures::apart ? map_file(morning, past) : ground.map_on(morning, past),
                        rest.data() != day.passages.data()));
                }
            }
            quiet.tell(day, news, story, heading);
            rest = {end, rest.end()};
        } while (!rest.empty());
    });
    return story;
}

Document diary_as_articles(const DiarySpan& days, int maps, Pictures pictures) {
    const Archive& archive = days.archive;
    Document story;
    SharedGround ground;
    QuietStretch quiet;
    int last_illustrated = 0;  // Two phases may share a day.
    for (const Phase& phase : archive.phases()) {
        const DiarySpan part = days.within(phase);
        part.for_each([&, has_begun = false](const DiaryDay& day) mutable {
            // A day with nothing in it, on which the next phase began, belongs to that phase alone.
            if (phase.last_command < archive.head() && day.number == part.mornings.back().day &&
                day.passages.empty())
                return;
            if (!std::exchange(has_begun, true)) story.heading(phase_heading(part));
            if (story.blocks.size() == 1 && archive.view().known().map && maps > 0 &&
                std::ssize(days.mornings) > maps)
                story.say(fewer_maps_words(maps));
            Document news = day_article_news(archive, day);
            if (std::exchange(last_illustrated, day.number) != day.number)
                news.append(as_document(photographs_on_day(archive, day.number)));
            if (quiet.takes(day, news, story)) return;
            const std::size_t heading = story.blocks.size();
            story.heading(day_article_title(day), 2);
            if (is_among_the_last(maps, day, days)) {
                if (const View view = view_for_article(archive, day); view.known().map) {
                    const MapStory past = story_to_evening(archive, view);
                    story.add(
                        map_of(view.known(),
                               pictures == Pictures::apart ? map_file(view, past) : ground.map_on(view, past),
                               phase.number > 1 && day.phase_day == 1));
                }
            }
            quiet.tell(day, news, story, heading);
        });
    }
    return story.blocks.empty() ? diary(days, maps, pictures) : story;
}

Document log_report(const Archive& archive, const JournalEntry& entry) {
    Document log;
    log.heading(entry.line.empty()
                    ? long_date(entry.date)
                    : fmt::format("{}. {}: {}", entry.number, long_date(entry.date), entry.line),
                3);
    log.append(narrate(entry.events, archive.names_in(entry)));
    return log;
}

Document daily_report(const Archive& archive) {
    const View& view = archive.view();
    const Campaign& campaign = view.known();
    Document report;
    report.heading(diary_title(view));
    if (campaign.map) report.add(map_of(campaign, draw_working_map(view, story_so_far(archive)).svg));
    for (const auto& day : recent_days(archive, 2)) {
        if (day.passages.empty()) continue;
        report.heading((day.number == campaign.day ? "Today, "_own : "Yesterday, "_own) + long_date(day.date),
                       2);
        tell_passages(report, day.passages, Weight::routine);
    }
    report.append(status_report(view, look_ahead(view, ration_horizon(*campaign.rules))));
    return report;
}

}  // namespace adjutant
