#include "app/words/house_words.hpp"

#include <fmt/format.h>

#include "app/words/phrases.hpp"
#include "app/words/strength_words.hpp"
#include "base/text.hpp"
#include "campaign/house/counters.hpp"
#include "campaign/house/vocabulary.hpp"
#include "formats/names/own_words.hpp"

namespace adjutant {
namespace {

std::string tested_fact_words(const house::Reading& reading, const std::string& value) {
    using house::Fact;
    using house::FactType;
    const house::FactInfo& info = info_of(reading.fact);
    const std::string name =
        reading.name.empty() ? joined(split(name_of(reading.fact), '_'), " ") : reading.name;
    const int number = house::whole_number_in(value).value_or(0);
    if (value.empty()) return "no " + name;
    if (reading.fact == Fact::result) return value + " the battle";
    if (reading.fact == Fact::arm || reading.fact == Fact::name || reading.fact == Fact::side) return value;
    if (info.type == FactType::month) return month_name(number);
    if (info.type == FactType::date) return long_date(Date{number});
    if (info.type == FactType::ratio)
        return number == house::largest ? name + " unopposed"
                                        : fmt::format("{} {:g} to 1", name, number / 100.0);
    if (info.type == FactType::word && info.words.front() == "no")
        return value == "yes" ? name : "not " + name;
    return name + " " + value + (reading.as_share ? "%" : "");
}

std::string ground_words(const house::Ground& ground) {
    const auto& [reading, value, modifier] = ground;
    std::string fact = reading ? (reading->of_target  ? "target "
                                  : reading->of_enemy ? "enemy "
                                                      : "") +
                                     tested_fact_words(*reading, value)
                               : "";
    if (modifier == 0) return fact;
    return fmt::format("{:+}{}{}", modifier, fact.empty() ? "" : " for ", fact);
}

std::string roll_made_words(const house::Trace& trace) {
    std::string words;
    if (!trace.dice.empty())
        words = fmt::format("{} {}", trace.is_card ? "card" : "rolled",
                            fmt::join(trace.dice, trace.rolls > 0 ? " " : "+"));
    const auto add = [&](const std::string& more) { words += (words.empty() ? "" : ", ") + more; };
    for (const house::Ground& ground : trace.grounds) {
        if (ground.modifier != 0) add(ground_words(ground));
    }
    if (trace.total && trace.dice != std::vector{*trace.total}) add(fmt::format("making {}", *trace.total));
    if (trace.hits > 0) add(fmt::format("{} of {}", with_commas(trace.hits), counted(trace.rolls, "roll")));
    return words;
}

std::string working_words(const house::Trace& trace) {
    std::string words =
        trace.amount_dice.empty() ? "" : fmt::format("rolled {}", fmt::join(trace.amount_dice, "+"));
    if (!trace.of || (trace.times == 1 && trace.percent == 100)) return words;
    if (!words.empty()) words += ", so ";
    const long long percent = 1LL * trace.times * trace.percent;
    return words + (trace.percent == 100 ? fmt::format("{} × {}", trace.times, with_commas(*trace.of))
                                         : fmt::format("{}% of {}", percent, with_commas(*trace.of)));
}

std::string why_words(const Particulars& about) {
    const house::Trace trace = house::trace_in(about);
    return trace.table.empty() ? "" : " (" + trace_words(trace) + ")";
}

// A clause to follow a formation's name, or else a sentence.
std::string told_of_subject(const Particulars& about, const Names& names, std::string clause) {
    if (clause.ends_with('.')) clause.pop_back();
    clause += why_words(about);
    if (about.brigade != BrigadeId{}) return names.of(about.brigade) + ": " + clause;
    if (about.formation != FormationId{}) return clause;
    const std::string town = house::trace_in(about).town;
    const std::string owner = !town.empty() ? town : about.side ? names.of(*about.side) : "";
    return (owner.empty() ? capitalised(clause) : owner + ": " + clause) + ".";
}

std::string house_change_words(const Particulars& about) {
    using house::EffectKind;
    auto cells = split(about.text, '\t');
    cells.resize(3);
    const auto kind = every<EffectKind>().at(about.count);
    if (kind == EffectKind::commander)
        return (cells[2].empty() ? "a new commander" : cells[2]) + " takes over" +
               (cells[1].empty() ? "" : " from " + cells[1]);
    const std::string what = kind == EffectKind::quality ? "its commander"
                             : cells[0].empty()          ? std::string(name_of(kind))
                                                         : cells[0];
    return fmt::format("{} goes from {} to {}", what, cells[1], cells[2]);
}

std::string house_pace_words(const Particulars& about) {
    const std::string lasting = " for " + counted(about.count, "day");
    switch (static_cast<house::EffectKind>(about.before)) {
        case house::EffectKind::halt: return in_own_words("cannot march" + lasting);
        case house::EffectKind::pace_share:
            return in_own_words(fmt::format("marches at {}% of its pace{}", about.after, lasting));
        default:
            return in_own_words(fmt::format("marches {} {}{}", counted(std::abs(about.after), "hour"),
                                            about.after < 0 ? "less" : "more", lasting));
    }
}

std::string removal_words(const Particulars& about) {
    if (about.text == "leave out") return "left out of the battle";
    const std::string fate = about.text == "disband"   ? "broken up"
                             : about.text == "capture" ? "captured"
                                                       : "surrenders";
    return about.count == 0 ? fate : fate + ", with " + heads_words(about.count, about.counted_in);
}

std::optional<std::string> house_clause(std::string_view name, const Particulars& about) {
    if (name == "house change") return house_change_words(about);
    if (name == "house removal") return removal_words(about);
    if (name == "house hit")
        return "is hit, for " + (about.count > 0 ? counted(about.count, "casualty")
                                                 : heads_words(about.before, about.counted_in));
    if (name == "house line") return about.text;
    if (name == "house task") return "to do: " + about.text;
    if (name == "house briefing") return "for the set-up: " + about.text;
    if (name == "house permanent") return "no more come back, as the permanent casualty stays";
    if (name == "house victory")
        return about.count == 0
                   ? "wins the campaign"
                   : "would win the campaign, but so would the enemy: the umpire must say who has";
    if (name == "house nothing") return "no effect";
    if (name == "house sending")
        return "rolls on “" + about.text + "”" +
               (about.count > 0 ? in_own_words(" in " + counted(about.count, "day")) : "");
    return std::nullopt;
}

}  // namespace

std::string trace_words(const house::Trace& trace) {
    std::vector<std::string> parts;
    for (const house::Ground& ground : trace.grounds) {
        // What is worked with is shown there.
        const bool is_worked_with = trace.of && !working_words(trace).empty() &&
                                    ground.value == std::to_string(*trace.of) && ground.reading &&
                                    info_of(ground.reading->fact).type == house::FactType::strength;
        if (ground.modifier == 0 && !is_worked_with) parts.push_back(ground_words(ground));
    }
    parts.push_back(roll_made_words(trace));
    parts.push_back(working_words(trace));
    std::erase(parts, "");
    return trace.table + (trace.target.empty() ? "" : ", against " + trace.target) +
           (parts.empty() ? "" : ": " + joined(parts, "; "));
}

std::string subject_words(const house::Subject& subject, const Names& names) {
    switch (subject.scope) {
        case house::Scope::brigade: return names.of(BrigadeId{subject.id});
        case house::Scope::corps: return names.of(FormationId{subject.id});
        case house::Scope::side: return names.of(static_cast<Side>(subject.id));
        case house::Scope::town: return subject.town;
        default: return "The campaign";
    }
}

std::string owed_words(const house::Owed& owed) {
    if (owed.ask.kind == house::AskKind::question) return owed.question.name;
    constexpr auto purposes = name_list(
        "the loss", "the casualties", "those who come back", "the change of class", "the change of state",
        "staying out of the battle", "removal", "taking the town", "the hours", "the pace", "the halt",
        "the supply", "the commander's quality", "a new commander", "the counter", "the counter", "the diary",
        "the set-up", "the task", "the next table", "the victory");
    static_assert(purposes.size() == every<house::EffectKind>().size());
    const std::string purpose = owed.effect ? ", for " + std::string(purposes[index_of(*owed.effect)]) : "";
    if (owed.ask.kind == house::AskKind::choice)
        return owed.effect ? "Choose one" + purpose : "Choose its target";
    const house::Throw& dice = owed.dice;
    if (owed.is_card) return fmt::format("{}, numbered from 1 to {}", counted(dice.dice, "card"), dice.faces);
    if (dice.average)
        return (dice.dice == 1 ? "An average die" : fmt::format("{} average dice", dice.dice)) + purpose;
    return fmt::format("{}D{}{}", dice.dice == 1 ? "" : std::to_string(dice.dice), dice.faces, purpose);
}

std::optional<std::string> house_placeholder(std::string_view name, const Particulars& about,
                                             const Names& names) {
    if (name == "why") return why_words(about);
    if (name == "house pace") return house_pace_words(about);
    auto clause = house_clause(name, about);
    return clause ? std::optional(told_of_subject(about, names, std::move(*clause))) : std::nullopt;
}

std::optional<std::string> book_change_words(std::string_view key, std::string_view before,
                                             std::string_view after) {
    const auto parts = split(key, '.');
    if (parts.size() < 3 || parts[0] != "house") return std::nullopt;
    if (parts[1] == "order") return "the order of your " + parts[2] + " is changed";
    return fmt::format("the {} “{}” is {}", parts[1] == "table" ? "house table" : "counter",
                       key.substr(parts[0].size() + parts[1].size() + 2),
                       after == "0"    ? "removed"
                       : before == "0" ? "added"
                                       : "changed");
}

}  // namespace adjutant
