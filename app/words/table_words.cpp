#include "app/words/table_words.hpp"

#include <fmt/core.h>

#include <set>

#include "app/words/phrases.hpp"
#include "app/words/strength_words.hpp"
#include "base/text.hpp"
#include "campaign/battles/account.hpp"

namespace adjutant {
namespace {

// A stored number may be out of range in a damaged file.
template <NamedEnum Enum>
Enum detail_as(int number) {
    return every<Enum>().at(number);
}

std::string modifier_list(const Tally& tally, const TableNames& telling) {
    std::vector<std::string> parts;
    parts.reserve(tally.lines.size());
    for (const Modifier& line : tally.lines) {
        parts.push_back(with_sign(line.value) + " " + modifier_words(line, telling.house_modifiers));
    }
    return joined(parts, ", ");
}

// "rolls 3 and 4, -1 target in cover, making 6".
std::string roll_words(const Incident& incident, const TableNames& telling) {
    const Roll& roll = incident.roll;
    const Tally& tally = incident.attempt.modifiers;
    std::string words = roll.second == 0 ? fmt::format("rolls {}", roll.first)
                                         : fmt::format("rolls {} and {}", roll.first, roll.second);
    if (!tally.lines.empty()) words += ", " + modifier_list(tally, telling);
    return tally.lines.empty() && roll.second == 0 ? words
                                                   : fmt::format("{}, making {}", words, incident.total());
}

std::string attempt_words(const Incident& incident, const TableNames& telling) {
    return fmt::format("{}, and needs {}", roll_words(incident, telling), incident.attempt.needed);
}

bool morale_changed(const Incident& incident) {
    return incident.before.state != incident.after.state || incident.before.chip != incident.after.chip;
}

std::string test_result_words(const Incident& test, const TableNames& telling) {
    if (telling.system == MoraleSystem::stollen) return test.success ? "It passes." : "It fails.";
    const std::string state = morale_words(test.after);
    if (test.success && morale_changed(test)) return fmt::format("It rallies, and is now {}.", state);
    if (test.success)
        return test.after.state == MoraleState::steady ? "It passes."
                                                       : fmt::format("It passes, but is still {}.", state);
    if (!morale_changed(test)) return fmt::format("It fails, and is still {}.", state);
    return test.after.state == MoraleState::rout ? "It routs." : fmt::format("It is {}.", state);
}

std::string test_words(const Incident& test, const TableNames& telling) {
    const std::string reason = test.other == BrigadeId{} ? reason_words(detail_as<TestFor>(test.detail))
                                                         : "for the rout of " + telling.name(test.other);
    return fmt::format("tests {}: it {}. {}", reason, attempt_words(test, telling),
                       test_result_words(test, telling));
}

std::string no_test_words(const Incident& incident, const TableNames& telling) {
    if (telling.system == MoraleSystem::stollen) {
        return incident.after.chip == Chip::destroyed ? "is destroyed, and past testing."
                                                      : "is heroic, and does not test.";
    }
    if (telling.system == MoraleSystem::none) return "does not test: these rules have no morale tests.";
    return fmt::format("has lost {}%, and is {}. No die is rolled.", incident.after.percent_lost,
                       morale_words(incident.after));
}

std::string losses_words(const Incident& incident, const TableNames& telling) {
    const Condition& after = incident.after;
    std::string words = telling.counted_in != Counting::tenths
                            ? fmt::format("loses {}, and its token is {}",
                                          heads_words(after.lost - incident.before.lost, telling.counted_in),
                                          after.casualties)
                        : after.casualties == incident.before.casualties
                            ? "still has " + counted(after.casualties, "casualty")
                            : fmt::format("goes from {} to {}", incident.before.casualties,
                                          counted(after.casualties, "casualty"));
    if (telling.system == MoraleSystem::stollen || after.percent_lost != 10 * after.casualties) {
        words += fmt::format(" ({}% lost)", after.percent_lost);
    }
    return words + (morale_changed(incident) ? ", and is " + morale_words(after) : "") + ".";
}

std::string rally_words(const Incident& incident, const TableNames& telling) {
    constexpr auto results =
        name_list("It rallies, and fights on, still permanently shaken, with a penalty on every roll.",
                  "It does not rally. He may try again next turn.",
                  "He is swept away, and the unit will be destroyed next turn.");
    return fmt::format("is urged to rally by a general, who {}. {}", attempt_words(incident, telling),
                       results.at(incident.detail));
}

// What follows the brigade's name.
std::string predicate_of(const Incident& incident, const TableNames& telling) {
    using enum IncidentKind;
    const std::string other = incident.other == BrigadeId{} ? "" : telling.name(incident.other);
    const Tally& tally = incident.attempt.modifiers;
    switch (incident.kind) {
        case losses: return losses_words(incident, telling);
        case test: return test_words(incident, telling);
        case no_test: return no_test_words(incident, telling);
        case test_waived:
            return fmt::format("is let off its test {}.", reason_words(detail_as<TestFor>(incident.detail)));
        case reaction:
            return fmt::format("{} for its reaction, and is {}{}.", roll_words(incident, telling),
                               morale_changed(incident) ? "" : "still ", morale_words(incident.after));
        case heroic: return "has passed both its tests for losses. It is heroic, and tests no more today.";
        case generals_rally: return rally_words(incident, telling);
        case shot:
            return fmt::format(
                "{} {}: it {}. {}",
                detail_as<Weapon>(incident.detail) == Weapon::artillery ? "fires on" : "skirmishes with",
                other, attempt_words(incident, telling), incident.success ? "A hit." : "A miss.");
        case square:
            return fmt::format("tries to form square: it {}. {}", attempt_words(incident, telling),
                               incident.success ? "The square is formed." : "It is too late.");
        case melee_factor:
            return fmt::format("has a melee factor of {}{}.", with_sign(tally.total),
                               tally.lines.empty() ? "" : ": " + modifier_list(tally, telling));
        case who_rolls:
            return fmt::format("and {} are equals, and a die decides who rolls. It shows {}, for {}.", other,
                               incident.roll.first, incident.success ? telling.name(incident.who) : other);
        case melee:
            return fmt::format("{}: {}.", roll_words(incident, telling),
                               melee_result_words(detail_as<MeleeResult>(incident.detail), "it", other));
        case gunners_caught: return fmt::format("is caught by {}.", other);
        case state_changed:
        case time_passed: return fmt::format("is now {}.", morale_words(incident.after));
        case left_table:
            return incident.after.casualties >= cadre_casualties
                       ? "is cut down to a cadre, and leaves the table."
                       : "leaves the table.";
        case charge: return fmt::format("charges {}.", other);
        case relief: return fmt::format("takes the place of {} in the line.", other);
        default: return {};
    }
}

}  // namespace

std::function<std::string(BrigadeId)> brigade_labels(const Muster& muster, const Names& names) {
    const auto short_label = [&](FormationId corps, BrigadeId brigade) {
        return with_side(names.side_of(corps), names.of(brigade));
    };
    std::set<std::string> taken;
    std::set<std::string> sides_with_namesakes;
    for (const auto& [corps, brigade] : muster) {
        if (!taken.insert(short_label(corps, brigade)).second)
            sides_with_namesakes.insert(names.side_of(corps));
    }
    std::map<BrigadeId, std::string> labels;
    for (const auto& [corps, brigade] : muster) {
        labels[brigade] = sides_with_namesakes.contains(names.side_of(corps))
                              ? names.of(corps) + "/" + names.of(brigade)
                              : short_label(corps, brigade);
    }
    return [labels](BrigadeId id) { return labels.contains(id) ? labels.at(id) : "a brigade"; };
}

std::string percent(double share) {
    if (share > 0 && share < 0.0005) return "<0.1%";
    if (share < 1 && share >= 0.9995) return ">99.9%";
    return share == 0 || share == 1 ? fmt::format("{:.0f}%", 100 * share)
                                    : fmt::format("{:.1f}%", 100 * share);
}

std::string chance_words(const Chance& chance) {
    const bool is_fraction = chance.fraction.find('/') != std::string::npos;
    return is_fraction ? fmt::format("{} ({})", percent(chance.value), chance.fraction)
                       : percent(chance.value);
}

std::string modifier_words(const Modifier& modifier, const std::vector<std::string>& house_modifiers) {
    using enum ModifierFor;
    const int detail = modifier.detail;
    switch (modifier.reason) {
        case troop_class: return fmt::format("class {}", name_of(detail_as<TroopClass>(detail)));
        case general_in_contact:
            return detail == 0 ? "general in base contact" : fmt::format("general within {}\"", detail);
        case no_general: return fmt::format("no general within {}\"", detail);
        case support: return fmt::format("support within {}\"", detail);
        case no_support: return fmt::format("no support within {}\"", detail);
        case cover: return "in a garrison or woods";
        case far_from_enemy: return fmt::format("enemy {}\" or more away", detail);
        case casualties: return detail == 1 ? "casualty" : "casualties";
        case rout_nearby: return fmt::format("friend in rout within {}\"", detail);
        case routed_through: return "routed through by a friend";
        case state: return state_words(detail_as<MoraleState>(detail));
        case house: return house_modifiers.at(detail);
        case rallied: return "rallied";
        case grade: return fmt::format("grade {}", name_of(detail_as<Grade>(detail)));
        case target_in_cover: return "target in cover";
        case better_firing: return "better firing grade";
        case garrison: return "garrison";
        case square: return "in square";
        case advantage: return "higher factor";
        case fortress: return "fortress";
        case numbers: return detail == 2 ? "twice the men" : fmt::format("{} times the men", detail);
        case out_of_supply: return "out of supply";
        case second_band: return "second band";
    }
    return {};
}

std::string score_words(const Attempt& attempt, int dice) {
    const int score = attempt.score_needed();
    const std::string_view roll = dice == 1 ? "a D6" : "2D6";
    if (score <= dice) return fmt::format("any score on {}", roll);
    if (score > dice * die_faces) return fmt::format("{} on {}, which cannot be rolled", score, roll);
    return fmt::format("{}{} on {}", score, score == dice * die_faces ? "" : " or more", roll);
}

std::string reason_words(TestFor why) {
    constexpr auto reasons =
        name_list("for its losses", "to rally", "for a friend's rout", "after the melee", "for surprise",
                  "for shock", "for an attack in flank or rear", "for facing a charge", "its morale");
    return std::string(reasons[index_of(why)]);
}

std::string chip_words(Chip chip) {
    std::string words = fmt::format("{} ({} chip)", name_of(chip), colour_of(chip));
    std::ranges::replace(words, '-', ' ');
    return words;
}

std::string morale_words(const Condition& condition) {
    return condition.chip == Chip::steady ? state_words(condition.state) : chip_words(condition.chip);
}

std::string morale_words(const Combatant& brigade) {
    Condition shown = condition_of(brigade);
    shown.chip = brigade.nerve.chip_shown();
    return morale_words(shown);
}

std::string effect_words(Chip chip, const StollenRules& rules) {
    const std::string idle = counted(rules.reforming_turns, "idle turn");
    switch (chip) {
        case Chip::hesitant: return "does nothing for " + counted(rules.hesitant_turns, "turn");
        case Chip::under_pressure: return "next turn retires " + counted(rules.under_pressure_moves, "move");
        case Chip::temporarily_shaken:
            return fmt::format("next turn retreats {}; {}", counted(rules.shaken_charge_moves, "charge move"),
                               idle);
        case Chip::permanently_shaken:
            return fmt::format("next turn routs {}; {}; may be rallied",
                               counted(rules.rout_charge_moves, "charge move"), idle);
        default:
            return fmt::format("flees the table, {} a turn", counted(rules.rout_charge_moves, "charge move"));
    }
}

std::string duty_words(Duty duty, Arm arm, const BattleRules& rules) {
    constexpr auto patterns =
        name_list("acts freely", "does nothing", "retires {}\" in good order", "retreats {}\" in disorder",
                  "routs {}\"", "stands idle to re-form", "waits for a general to rally it",
                  "flees {}\" towards the nearest edge");
    return fmt::format(fmt::runtime(patterns[index_of(duty)]), inches_for(duty, arm, rules));
}

std::string melee_result_words(MeleeResult result, const std::string& roller, const std::string& other) {
    if (result == MeleeResult::both_disordered) return "both are disordered";
    const bool routs = result == MeleeResult::roller_routs || result == MeleeResult::other_routs;
    return (result < MeleeResult::both_disordered ? roller : other) +
           (routs ? " routs" : " falls back shaken");
}

std::string incident_words(const Incident& incident, const TableNames& telling) {
    if (incident.kind == IncidentKind::lopsided) {
        return fmt::format("The {} is so much the stronger that one roll settles it. He {}.",
                           name_of(detail_as<Role>(incident.detail)), roll_words(incident, telling));
    }
    return capitalised(telling.name(incident.who)) + " " + predicate_of(incident, telling);
}

std::string incident_words(const Event& event, const Names& names) {
    const auto incident = incident_in(event);
    if (!incident) return "Something happened at the table, but its record is damaged.";
    return incident_words(*incident,
                          {[&](BrigadeId id) { return names.of(id); }, detail_as<MoraleSystem>(event.count),
                           house_modifiers_in(event), event.counted_in}) +
           (is_corrected(event) ? " The umpire has corrected the result." : "");
}

std::string roll_named(RollFor roll, const std::string& name) {
    constexpr auto rolls = name_list(
        "the morale test of {}", "the reaction of {}, which failed its test", "the general's rally of {}",
        "the fire of {}", "the skirmishing of {}", "the square of {}",
        "who rolls in the melee, where 1 to 3 is {}", "the melee, rolled by {}", "the lopsided battle",
        "who rolls in the assault, where 1 to 3 is {}", "the assault, rolled by {}", "the ambush of {}");
    return fmt::format(fmt::runtime(rolls.at(index_of(roll))), name);
}

std::string dice_wanted_words(const DiceWanted& wanted, const std::string& name) {
    return fmt::format(
        "Too few dice: {} given, and {} wanted next for {}. Give them all again, with {} added.",
        wanted.given, wanted.missing == 1 ? "one more is" : "two more are", roll_named(wanted.roll, name),
        wanted.missing == 1 ? "that" : "those");
}

std::string spare_dice_words(int count) {
    return count == 1 ? "The last die was not needed."
                      : fmt::format("The last {} dice were not needed.", count);
}

}  // namespace adjutant
