#include <fmt/core.h>

#include "app/words/house_words.hpp"
#include "app/words/phrases.hpp"
#include "app/words/reasons.hpp"
#include "app/words/score_words.hpp"
#include "app/words/small_war_words.hpp"
#include "app/words/strength_words.hpp"
#include "app/words/table_words.hpp"
#include "app/words/wording.hpp"
#include "base/text.hpp"
#include "campaign/battles/record.hpp"
#include "campaign/battles/rolling.hpp"
#include "campaign/corrections.hpp"
#include "campaign/parts.hpp"
#include "campaign/supply/source.hpp"
#include "campaign/victory.hpp"
#include "formats/names/own_words.hpp"
#include "formats/rules/rule_names.hpp"

namespace adjutant {
namespace {

// A stored number may be out of range in a damaged file.
template <NamedEnum Enum>
Enum as(int number) {
    return every<Enum>().at(number);
}

std::string supply_words(const Particulars& about) {
    if ((about.count & without_supply) != 0) return "";
    if ((about.count & rations_counted) == 0) return "in supply";
    if (about.before == about.after) return "supply " + counted(about.after, "day");
    return fmt::format("supply {} to {}", about.before, counted(about.after, "day"));
}

std::string short_draw_words(const Particulars& about) {
    switch (as<SourceKind>(about.count)) {
        case SourceKind::out_of_reach: return "drew nothing: no working depot within reach";
        case SourceKind::way_blocked: return "drew nothing: the enemy bars the way to its depot";
        case SourceKind::cut_off: return "drew nothing: cut off";
        case SourceKind::besieged: return "drew nothing: besieged";
        default:
            return about.before != 0 ? "could not fill up: today's draw was limited"
                                     : "could not fill up: stock ran short";
    }
}

std::string victory_words(const Particulars& about) {
    switch (static_cast<VictoryBy>(about.count)) {
        case VictoryBy::objectives: return "it holds enough objectives";
        case VictoryBy::no_enemy: return "its enemy has nobody left to fight";
        case VictoryBy::counter:
            return about.side ? "it has the most " + about.text : "the sides are level in " + about.text;
        case VictoryBy::table: return "so a house table has it";
        case VictoryBy::umpire: return "so the umpire judges";
        default:
            return about.side ? "it holds more objectives at the end of the last day"_own
                              : "the sides are level at the end of the last day"_own;
    }
}

std::string final_score_words(const Particulars& about, const Names& names) {
    if (is_awarded(static_cast<VictoryBy>(about.count))) return "";
    const Side first = about.side.value_or(Side::first);
    return fmt::format(" The final score is {} {}, {} {}.", names.of(first), about.after,
                       names.of(enemy_of(first)), about.before);
}

std::string verdict_due_words(const Particulars& about) {
    return static_cast<VictoryBy>(about.count) == VictoryBy::last_date
               ? "This is the last day. The campaign is decided tonight, by who truly holds each objective."
               : "The campaign may be decided tonight. That depends on what the enemy does today.";
}

std::string lapse_words(const Particulars& about, const Names& names) {
    if (!about.side) return "neither side has a brigade left to put in the field, so it is drawn"_own;
    return fmt::format("the {} side has no {} left to put in the field, so it is a victory for the {} side",
                       names.of(enemy_of(*about.side)), "brigade"_own, names.of(*about.side));
}

std::string apart_words(const Particulars& about, const Names& names) {
    const auto where = [](int days, const std::string& place) {
        if (days > 0) return fmt::format("{} from {}", counted(days, "day"), place);
        return place.empty() ? "elsewhere" : at_or_on(place);
    };
    return fmt::format("it was {} and {} {}", where(about.before, about.earlier), names.of(about.other),
                       where(about.after, about.text));
}

std::string or_none(const std::string& text) { return text.empty() ? "none" : text; }

// From "supply.days_carried = 3".
std::string rule_change_words(const Particulars& about) {
    const RuleChange change = rule_change_in(about);
    if (const auto words = book_change_words(change.key, change.before, change.after))
        return (is_for_the_phase(about) ? "For this phase, " + *words : capitalised(*words)) + ".";
    const std::string rule = rule_in_words(change.key);
    const std::string now = or_none(bare_value(change.after));
    const std::string before = or_none(bare_value(about.earlier));
    return is_for_the_phase(about)
               ? fmt::format("For this phase, “{}” is {} (otherwise {}).", rule, now, before)
               : fmt::format("House rule: “{}” is now {} (it was {}).", rule, now, before);
}

std::string reached_words(const std::string& place) {
    return (place.starts_with(road_name_beginning) ? "along " : "to ") + place;
}

std::string correspondents_words(const Particulars& about) {
    return "from " + joined(split(about.earlier, '\t'), " to ") +
           (about.before != 0 ? " (with positions)" : "");
}

std::string placeholder(std::string_view name, const Particulars& about, const Names& names) {
    if (name == "corps") return names.of(about.formation);
    if (name == "other") return names.of(about.other);
    if (name == "brigade") return names.of(about.brigade);
    if (name == "battle") return names.of(about.battle);
    if (name == "side") return names.of(about.side.value_or(Side{}));
    if (name == "text") return or_none(about.text);
    if (name == "earlier") return or_none(about.earlier);
    // On paper a garrison need have no place.
    if (name == "town") return about.text.empty() ? "the town" : about.text;
    if (name == "Town") return about.text.empty() ? "The town" : about.text;
    // Only a title can have been empty.
    if (name == "old name") return about.earlier.empty() ? "The campaign" : about.earlier;
    if (name == "before") return with_commas(about.before);
    if (name == "after") return with_commas(about.after);
    if (name == "count") return with_commas(about.count);
    // `before` is the days of earlier phases.
    if (name == "date and day") return date_and_day(Date{about.after}, about.count - about.before);
    if (name == "no gain") return (about.count & without_replacements) != 0 ? "no rest" : "no replacement";
    if (name == "days") return counted(about.count, "day");
    if (name == "men") return heads_words(about.count, about.counted_in);
    if (name == "other strength")
        return heads_words(about.before,
                           about.counted_in == Counting::figures ? Counting::men : Counting::figures);
    if (name == "change") return strength_change_words(about);
    if (name == "new strength") return new_strength_words(about);
    if (name == "lost before") return with_commas(about.full == 0 ? about.before : about.lost_before);
    if (name == "lost after") return with_commas(about.full == 0 ? about.after : about.lost_after);
    if (name == "strengths")
        return heads_words(std::stoll(about.earlier), about.counted_in) + " against " +
               with_commas(std::stoll(about.text));
    if (name == "old loss")
        return fmt::format("{} of {} {}", with_commas(about.before), with_commas(about.after),
                           unit_words(as<Counting>(about.count)));
    if (name == "new loss")
        return fmt::format("{} of {} {}", with_commas(about.lost_after), with_commas(about.full),
                           unit_words(about.counted_in));
    if (name == "points") return counted(about.count, "point");
    if (name == "date") return long_date(Date{about.after});
    if (name == "state before") return state_words(as<MoraleState>(about.before));
    if (name == "state after") return state_words(as<MoraleState>(about.after));
    if (name == "detail") return joined(split(name_of(as<Detail>(about.count)), '_'), " ");
    if (name == "rule change") return rule_change_words(about);
    if (name == "dice wanted") return dice_wanted_words(dice_wanted(about), names.of(about.brigade));
    if (name == "spare dice") return spare_dice_words(about.count);
    if (name == "correspondents") return correspondents_words(about);
    if (name == "ride") return about.count > 0 ? " has " + counted(about.count, "place") + " to go, and" : "";
    if (name == "supply") return supply_words(about);
    if (name == "short draw") return in_own_words(short_draw_words(about));
    if (name == "reason") return fill_pattern(reason_pattern(about), about, names);
    if (name == "side's victory") return victory_by(names.of(about.side.value_or(Side{})), margin_in(about));
    if (name == "victory") return victory_words(about);
    if (name == "score") return final_score_words(about, names);
    if (name == "verdict due") return in_own_words(verdict_due_words(about));
    if (name == "lapse") return lapse_words(about, names);
    if (name == "apart") return apart_words(about, names);
    if (name == "holder") return about.side ? "the " + names.of(*about.side) + " side" : "neither side";
    // An event from an older file has no stock.
    if (name == "stock left") return about.before > 0 ? ", leaving " + with_commas(about.after) : "";
    if (name == "from")
        return about.earlier.empty() || about.earlier == about.text ||
                       about.earlier.starts_with(road_name_beginning)
                   ? ""
                   : " from " + about.earlier;
    if (name == "at") return about.text.empty() ? "" : " " + at_or_on(about.text);
    if (name == "road hours") return about.count > 0 ? ", in " + counted(about.count, "hour") : "";
    if (name == "title") return about.text.empty() ? "" : ": " + about.text;
    if (name == "taking")
        return (about.count > 1 ? ", taking " + counted(about.count, "day") : "") +
               (about.before != 0 ? ", by forced march" : "");
    if (name == "on turn") return about.count > 1 ? ", from turn " + std::to_string(about.count) : "";
    if (name == "progress") {
        return about.earlier.empty()
                   ? fmt::format("towards {}, {} to go", about.text, counted(about.count, "day"))
                   : reached_words(about.earlier) +
                         (about.earlier == about.text ? "" : ", bound for " + about.text);
    }
    if (name == "main") return about.after != 0 ? "a main depot" : "an ordinary depot";
    if (name == "fresh start")
        return about.before != 0 ? ""
                                 : " Every brigade and corps is at full strength"_own +
                                       (about.after == without_supply ? "." : " and supply.");
    if (name == "earlier days") return about.count > 1 ? " Its earlier fighting stands, as a draw." : "";
    if (auto words = house_placeholder(name, about, names)) return std::move(*words);
    if (auto words = small_war_placeholder(name, about, names)) return std::move(*words);
    throw std::logic_error("no placeholder " + std::string(name));
}

}  // namespace

std::string fill_pattern(std::string_view pattern, const Particulars& about, const Names& names) {
    std::string text;
    for (auto open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
        const auto close = pattern.find('}', open);
        text += in_own_words(pattern.substr(0, open));
        const std::string filled = placeholder(pattern.substr(open + 1, close - open - 1), about, names);
        constexpr std::string_view at = " at ";
        constexpr std::string_view battle = "battle of ";
        if (text.ends_with(battle)) {
            text.replace(text.size() - battle.size(), battle.size(), battle_title(filled));
        } else if (text.ends_with(at)) {
            text.replace(text.size() - at.size() + 1, at.size(), at_or_on(filled));
        } else {
            text += filled;
        }
        pattern.remove_prefix(close + 1);
    }
    return text += in_own_words(pattern);
}

std::vector<std::string> clauses_of(const Event& event, const Names& names) {
    if (event.kind == EventKind::incident) return {incident_words(event, names)};
    auto clauses = split(wording_of(event.kind).pattern, '|');
    for (auto& clause : clauses) clause = fill_pattern(clause, event, names);
    std::erase(clauses, "");
    return clauses;
}

std::string sentence_of(const Event& event, const Names& names) {
    const std::string clauses = joined(clauses_of(event, names), "; ");
    return event.formation == FormationId{} ? clauses : names.of(event.formation) + ": " + clauses + ".";
}

}  // namespace adjutant
