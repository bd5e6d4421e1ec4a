#include <fmt/core.h>

#include <map>

#include "app/blog/articles.hpp"
#include "app/blog/battle_colours.hpp"
#include "app/blog/battle_day.hpp"
#include "app/reports/battle_account.hpp"
#include "app/reports/photographs.hpp"
#include "app/reports/table_picture.hpp"
#include "app/words/table_words.hpp"
#include "base/calendar_words.hpp"
#include "campaign/battles/account.hpp"

namespace adjutant {
namespace {

struct DayOfBattle {
    BattleDay summary;
    Events events;
    int turn = 1;
    Account noted;  // What was noted at a real table, in the form that the program's own battles have.
    int result = 0;
};

void note_incident(DayOfBattle& day, const Event& event) {
    Incident& incident = day.noted.incidents.emplace_back(*event.incident);
    incident.turn = day.turn;
    day.noted.system = every<MoraleSystem>().at(event.count);
    day.noted.counted_in = event.counted_in;
}

std::vector<DayOfBattle> days_of_battle(const Archive& archive, const BattleRecord& record) {
    std::vector<DayOfBattle> days(1);
    for (JournalEntry& entry : archive.entries(record.declared_in, record.last_result)) {
        std::erase_if(entry.events, [&](const Event& event) { return event.battle != record.id; });
        if (entry.events.empty()) continue;
        const Passage passage{entry.number, entry.events, archive.names_in(entry)};
        for (const Event& event : passage.events) {
            if (event.kind == EventKind::battle_reopened) days.emplace_back();
            DayOfBattle& day = days.back();
            day.summary.take(archive, passage, event);
            day.events.push_back(event);
            if (event.kind == EventKind::turn_began) day.turn = event.count;
            if (event.incident) note_incident(day, event);
            if (gives_a_verdict(event.kind)) day.result = entry.number;
        }
    }
    std::erase_if(days, [](const DayOfBattle& day) { return day.result == 0; });
    return days;
}

// Those who were at the table, so that each can be told from its namesakes.
Names muster_noted(const Archive& archive, DayOfBattle& day) {
    const View before = archive.view_after(day.result - 1);
    for (const Formation& formation : before.known().formations) {
        if (std::ranges::count(day.events, formation.id, &Event::formation) == 0) continue;
        for (const Brigade& brigade : formation.brigades)
            day.noted.brigades.push_back({brigade.id, static_cast<int>(day.noted.corps.size()), brigade.arm});
        day.noted.corps.push_back({formation.id});
    }
    return Names(before);
}

bool stayed_in_battle(const Events& events, FormationId id) {
    bool is_in = false;
    for (const Event& event : events) {
        if (event.formation != id) continue;
        if (event.kind == EventKind::joined_attack || event.kind == EventKind::joined_defence) is_in = true;
        if (event.kind == EventKind::withdrew) is_in = false;
    }
    return is_in;
}

Document commanders_in(const Archive& archive, const DayOfBattle& day) {
    const View before = archive.view_after(day.result - 1);
    Document commanders;
    for (const Side side : both_sides) {
        Item item{before.known().side_name(side) + " commanders"};
        for (const Formation& each : before.known().formations) {
            if (each.side == side && !each.commander.empty() && stayed_in_battle(day.events, each.id))
                item.clauses.push_back(fmt::format("{} ({})", each.commander, each.name));
        }
        if (item.clauses.size() == 1) item.subject.pop_back();
        if (!item.clauses.empty()) commanders.add(std::move(item));
    }
    return commanders;
}

// Takes those of that turn from the ones that are still to be shown.
Document take_photographs(Photographs& waiting, int turn) {
    Photographs taken;
    std::ranges::copy_if(waiting, std::back_inserter(taken),
                         [&](const Photograph& each) { return each.turn == turn; });
    std::erase_if(waiting, [&](const Photograph& each) { return each.turn == turn; });
    return as_document(taken);
}

Document turns_of(const Account& account, const Names& names, Photographs& waiting) {
    Document story;
    const int last = account.incidents.empty() ? 0 : account.incidents.back().turn;
    for (int turn = 1; turn <= last; ++turn) {
        const Document told = turn_in_brief(account, turn, names);
        if (told.blocks.empty() && std::ranges::count(waiting, turn, &Photograph::turn) == 0) continue;
        story.heading(fmt::format("Turn {}", turn), 3);
        story.append(told);
        story.append(take_photographs(waiting, turn));
    }
    return story;
}

// Some brigade was hit at the table, and has ended the day better off.
bool has_other_result(const Archive& archive, const DayOfBattle& day) {
    const View after = archive.view_after(day.result);
    std::map<BrigadeId, int> noted;
    for (const Incident& incident : day.noted.incidents) noted[incident.who] = incident.after.casualties;
    return std::ranges::any_of(after.known().formations, [&](const Formation& formation) {
        return std::ranges::any_of(formation.brigades,
                                   [&](const Brigade& each) { return noted[each.id] > each.casualties(); });
    });
}

Document course_of(const Archive& archive, DayOfBattle& day, Date date, Photographs& waiting) {
    for (const Event& event : day.events) {
        if (event.incident && event.incident->kind == IncidentKind::lopsided)
            return {{Paragraph{incident_words(event, archive.names_after(day.result, day.events))}}};
    }
    const auto fought = std::ranges::find(day.events, EventKind::battle_fought, &Event::kind);
    if (fought == day.events.end()) {
        if (day.noted.incidents.empty()) return {};
        Document noted = turns_of(day.noted, muster_noted(archive, day), waiting);
        if (!noted.blocks.empty() && has_other_result(archive, day))
            noted.blocks.insert(noted.blocks.begin(),
                                Paragraph{"These turns are as they were noted at the table. The umpire has "
                                          "given less loss than they tell of."});
        return noted;
    }
    const Account account = sound_account(*fought);
    const Names names = archive.names_after(day.result, day.events);
    Document story = correction_notice(*fought);
    story.append(turns_of(account, names, waiting));
    story.add(Picture{table_svg({account, fought->side.value_or(Side{}), names, archive.view().known()},
                                static_cast<int>(account.pictures.size()) - 1),
                      "The table at nightfall",
                      fmt::format("battle-{}-{}.png", number_of(fought->battle), iso_date(date))});
    return story;
}

struct BattleColours {
    Document banner;  // None if the program fought it, since its picture of the table has them.
    Document flags;
};

BattleColours colours_in(const Archive& archive, const BattleRecord& record,
                         const std::vector<DayOfBattle>& days) {
    std::vector<FormationId> corps;
    bool has_a_picture = false;
    for (const DayOfBattle& day : days) {
        for (const Event& event : day.events) {
            has_a_picture = has_a_picture || event.kind == EventKind::battle_fought;
            if (std::ranges::count(corps, event.formation) == 0 &&
                stayed_in_battle(day.events, event.formation))
                corps.push_back(event.formation);
        }
    }
    BattleColours colours;
    for (const Phase& phase : archive.phases()) {
        if (record.last_result < phase.first_command || record.last_result > phase.last_command) continue;
        archive.as_phase_ended(phase, [&](const Archive& then) {
            if (!has_a_picture) colours.banner.add(banner_of(then, record, corps));
            colours.flags = as_document(flags_flown(then, corps));
        });
    }
    return colours;
}

}  // namespace

Document battle_article(const Archive& archive, const BattleRecord& record, ColoursShown colours) {
    if (record.last_result == 0)
        throw Failure(fmt::format("The {} has no result yet, so there is nothing to tell. Fight it first.",
                                  battle_title(record.name)));
    Document article;
    article.heading(fmt::format("The {}, {}", battle_title(record.name),
                                record.dated.empty() ? long_date(record.date) : record.dated));
    auto days = days_of_battle(archive, record);
    const auto [banner, flags] =
        colours == ColoursShown::yes ? colours_in(archive, record, days) : BattleColours{};
    article.append(banner);
    Photographs photographs = photographs_of(archive, PictureOf::battle, number_of(record.id));
    for (int number = 0; number < std::ssize(days); ++number) {
        if (days.size() > 1)
            article.heading(fmt::format("Day {}: {}", number + 1,
                                        long_date(calendar_in_use().after(record.date, number))),
                            2);
        article.append(days[number].summary.in_brief());
        article.append(commanders_in(archive, days[number]));
        article.append(take_photographs(photographs, 0));
        article.append(days[number].summary.brigade_losses());
        article.append(
            course_of(archive, days[number], calendar_in_use().after(record.date, number), photographs));
    }
    // Nothing was noted of these turns.
    while (!photographs.empty()) {
        const int turn = photographs.front().turn;
        article.heading(fmt::format("Turn {}", turn), 3);
        article.append(take_photographs(photographs, turn));
    }
    article.append(flags);
    return article;
}

}  // namespace adjutant
