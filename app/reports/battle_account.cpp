#include "app/reports/battle_account.hpp"

#include <fmt/core.h>

#include "app/reports/table_picture.hpp"
#include "app/words/phrases.hpp"
#include "app/words/strength_words.hpp"
#include "base/failure.hpp"
#include "base/text.hpp"
#include "formats/names/own_words.hpp"

namespace adjutant {
namespace {

TableNames table_names(const Account& account, const Names& names) {
    Muster muster;
    for (const AccountBrigade& brigade : account.brigades)
        muster.emplace_back(account.corps[brigade.corps].id, brigade.id);
    return {brigade_labels(muster, names), account.system, account.house_modifiers, account.counted_in};
}

bool is_of_a_corps(const Incident& incident) { return incident.kind >= IncidentKind::corps_arrives; }

std::string corps_words(const Incident& incident, const Account& account, const Names& names) {
    return names.of(account.corps[incident.detail].id) + (incident.kind == IncidentKind::corps_arrives
                                                              ? " marches on to the field."
                                                              : " gives up the fight, and falls back.");
}

std::string becomes(const Condition& after) {
    return after.chip == Chip::steady && after.state == MoraleState::rout ? "routs"
                                                                          : "is " + morale_words(after);
}

// Runs incidents together into sentences: "A charges B, which forms square; A loses 2 and routs."
class Storyteller {
public:
    Storyteller(const Account& account, const Names& names)
        : account_(account), names_(names), telling_(table_names(account, names)) {}

    Document story_of(int turn) {
        for (const Incident& incident : account_.incidents) {
            if (incident.turn == turn) tell(incident);
        }
        end_episode();
        return std::move(story_);
    }

private:
    void tell(const Incident& incident) {
        using enum IncidentKind;
        if (is_of_a_corps(incident)) {
            end_episode();
            return story_.add(Item{"", {corps_words(incident, account_, names_)}});
        }
        switch (incident.kind) {
            case shot:
                if (!incident.success) return;
                return begin(incident, incident.detail == static_cast<int>(Weapon::artillery)
                                           ? "shells"
                                           : "sends skirmishers against");
            case charge: return begin(incident, "charges");
            case relief: return begin(incident, "relieves");
            case square: return add(incident.who, incident.success ? "forms square" : "fails to form square");
            case gunners_caught: return add(incident.who, "is overrun");
            case losses: return tell_losses(incident);
            case test: return tell_test(incident);
            case reaction:
            case state_changed: return add(incident.who, becomes(incident.after));
            case heroic: return add(incident.who, "stands heroically");
            case generals_rally: return tell_rally(incident);
            case left_table:
                if (incident.after.casualties < cadre_casualties) end_episode();
                return add(incident.who, incident.after.casualties < cadre_casualties ? "flees the field"
                                                                                      : "is cut to pieces");
            default: return;
        }
    }

    void tell_losses(const Incident& incident) {
        const int token = incident.after.casualties;
        const int lost = token - incident.before.casualties;
        if (account_.counted_in != Counting::tenths) {
            add(incident.who,
                "loses " + heads_words(incident.after.lost - incident.before.lost, account_.counted_in));
        } else {
            add(incident.who, "takes " + counted(lost, "casualty") +
                                  (lost == token ? "" : fmt::format(" ({} in all)", token)));
        }
        if (incident.after.state != incident.before.state) add(incident.who, becomes(incident.after));
    }

    void tell_test(const Incident& test) {
        if (test.after.state == test.before.state) return;
        const bool routs = test.after.state == MoraleState::rout;
        if (test.detail == static_cast<int>(TestFor::rally)) {
            end_episode();
            add(test.who, !test.success                            ? "fails to rally, and routs"
                          : test.before.state == MoraleState::rout ? "halts its flight"
                                                                   : "rallies");
        } else if (test.other != BrigadeId{}) {
            add(test.who, routs ? "joins the rout" : becomes(test.after) + " at the sight");
        } else {
            add(test.who, becomes(test.after));
        }
    }

    void tell_rally(const Incident& rally) {
        if (rally.detail == static_cast<int>(RallyResult::not_yet)) return;
        end_episode();
        add(rally.who,
            rally.success ? "is rallied by its general" : "sweeps away the general who tries to rally it");
    }

    void begin(const Incident& incident, std::string_view verb) {
        end_episode();
        clauses_.push_back(
            fmt::format("{} {} {}", telling_.name(incident.who), verb, telling_.name(incident.other)));
        subject_ = incident.who;
        object_ = incident.other;
    }

    void add(BrigadeId who, const std::string& predicate) {
        if (who == object_) {
            clauses_.back() += ", which " + predicate;
        } else if (who == subject_) {
            clauses_.back() += " and " + predicate;
        } else {
            clauses_.push_back(telling_.name(who) + " " + predicate);
        }
        subject_ = who;
        object_ = {};
    }

    void end_episode() {
        if (!clauses_.empty()) story_.add(Item{"", {joined(clauses_, "; ") + "."}});
        clauses_.clear();
        subject_ = object_ = {};
    }

    const Account& account_;
    const Names& names_;
    TableNames telling_;
    Document story_;
    std::vector<std::string> clauses_;
    BrigadeId subject_{};  // Of the last clause, and the name with which it ends.
    BrigadeId object_{};
};

Document turn_in_full(const Account& account, int turn, const Names& names) {
    const TableNames telling = table_names(account, names);
    Document story;
    for (const Incident& incident : account.incidents) {
        if (incident.turn != turn) continue;
        story.add(Item{"",
                       {is_of_a_corps(incident) ? corps_words(incident, account, names)
                                                : incident_words(incident, telling)}});
    }
    return story;
}

// A picture needs a heading for each turn. Without pictures, quiet turns are run together.
void add_turns(Document& story, const Account& account, Side attacker, const Names& names,
               AccountStyle style) {
    const int turns = static_cast<int>(account.pictures.size()) - 1;
    const auto told = [&](int turn) {
        return style.every_die ? turn_in_full(account, turn, names) : turn_in_brief(account, turn, names);
    };
    bool joined_battle = false;
    for (int turn = 1; turn <= turns; ++turn) {
        const Document events = told(turn);
        const int first = turn;
        while (events.blocks.empty() && style.pictures == nullptr && turn < turns &&
               told(turn + 1).blocks.empty())
            ++turn;
        story.heading(
            first == turn ? fmt::format("Turn {}", turn) : fmt::format("Turns {} to {}", first, turn), 2);
        if (events.blocks.empty())
            story.say(joined_battle ? "No blood is drawn." : "The attack goes forward.");
        joined_battle = joined_battle || !events.blocks.empty();
        story.append(events);
        if (style.pictures != nullptr)
            story.add(Picture{table_svg({account, attacker, names, *style.pictures}, turn),
                              fmt::format("The table after turn {}", turn)});
    }
}

Table loss_table(const Account& account, const std::array<std::string, 2>& sides) {
    const bool exact = account.counted_in != Counting::tenths;
    Table table{{{exact ? heads_heading(account.counted_in) + " lost" : "Casualties"},
                 {"Infantry", true},
                 {"Cavalry", true},
                 {"Gunners", true},
                 {"Brigades in rout"_own, true}}};
    for (const Role role : every<Role>()) {
        std::array<int, 4> counts{};
        for (std::size_t who = 0; who < account.brigades.size(); ++who) {
            if (account.corps[account.brigades[who].corps].role != role) continue;
            const Condition& last = account.pictures.back().brigades[who].condition;
            const Condition& first = account.pictures.front().brigades[who].condition;
            counts[index_of(account.brigades[who].arm)] +=
                exact ? last.lost - first.lost : last.casualties - first.casualties;
            counts.back() += last.state == MoraleState::rout ? 1 : 0;
        }
        auto& row = table.rows.emplace_back(1, sides[index_of(role)]);
        for (const int count : counts) row.push_back(with_commas(count));
    }
    return table;
}

}  // namespace

Account sound_account(const Event& fought) {
    auto account = account_in(fought);
    if (!account)
        throw Failure("The account of that battle is damaged. Its result stands, and is in the diary.");
    return *account;
}

std::string opening_words(const Account& account, const Names& names) {
    std::array<std::vector<std::string>, 2> corps;
    for (const AccountCorps& each : account.corps) corps[index_of(each.role)].push_back(names.of(each.id));
    return fmt::format("{} {} {}.", listed(corps[0]), corps[0].size() == 1 ? "attacks" : "attack",
                       listed(corps[1]));
}

Document correction_notice(const Event& fought) {
    Document notice;
    if (is_corrected(fought))
        notice.say(
            "The umpire has corrected the result. These are the turns as the program fought them, and the "
            "books have the corrected result.");
    if (is_outdated(fought))
        notice.say(
            "It was fought before a mend changed what some had already lost. These turns show the strengths "
            "of that time.");
    return notice;
}

Document nightfall_report(const Account& account, Side attacker, const Names& names) {
    const std::array sides{names.of(attacker), names.of(enemy_of(attacker))};
    Document story;
    const std::string verdict =
        account.verdict == Verdict::draw
            ? "Neither side holds it."
            : fmt::format("The {} side holds it.", sides[account.verdict == Verdict::attacker_won ? 0 : 1]);
    story.heading("Nightfall", 2);
    story.say(fmt::format("{} in good order on the defender's ground: {} {}, {} {}. {}",
                          heads_heading(account.counted_in), sides[0], with_commas(account.men_holding[0]),
                          sides[1], with_commas(account.men_holding[1]), verdict));
    story.add(loss_table(account, sides));
    return story;
}

Document turn_in_brief(const Account& account, int turn, const Names& names) {
    return Storyteller(account, names).story_of(turn);
}

Document battle_account(const Event& fought, const Names& names, AccountStyle style) {
    const Account account = sound_account(fought);
    Document story;
    story.heading("The " + battle_title(names.of(fought.battle)) +
                  (fought.count > 1 ? fmt::format(", day {}", fought.count) : ""));
    story.append(correction_notice(fought));
    story.say(opening_words(account, names));
    const Side attacker = fought.side.value_or(Side{});
    if (style.pictures != nullptr)
        story.add(
            Picture{table_svg({account, attacker, names, *style.pictures}, 0), "The armies as they deploy"});
    add_turns(story, account, attacker, names, style);
    story.append(nightfall_report(account, attacker, names));
    return story;
}

}  // namespace adjutant
