#include "app/mending/differences.hpp"

#include <fmt/core.h>

#include <future>
#include <map>

#include "app/reports/status.hpp"
#include "app/reports/victory_report.hpp"
#include "app/words/house_words.hpp"
#include "app/words/names.hpp"
#include "app/words/phrases.hpp"
#include "app/words/score_words.hpp"
#include "app/words/strength_words.hpp"
#include "campaign/corrections.hpp"
#include "campaign/house/counters.hpp"
#include "campaign/outlook.hpp"
#include "campaign/pace.hpp"
#include "campaign/state_fields.hpp"
#include "formats/names/own_words.hpp"
#include "formats/rules/rule_changes.hpp"
#include "formats/rules/rule_names.hpp"

namespace adjutant {
namespace {

static_assert(state_fields == 255, "say here how the new field differs, then count it");

std::string or_else(const std::string& text, const char* nothing) { return text.empty() ? nothing : text; }

std::string loss_words(const Brigade& brigade) {
    if (brigade.counted_in == Counting::tenths) return std::to_string(brigade.lost);
    return heads_words(brigade.lost, brigade.counted_in) + " lost";
}

std::string order_in_brief(const Campaign& campaign, const Formation& formation) {
    const Order& order = formation.order;
    if (order.kind == OrderKind::none) return "without orders";
    std::string words = "ordered to " + std::string(name_of(order.kind));
    if (!order.is_march() || order.place.empty()) return words;
    words +=
        (order.kind == OrderKind::attack || order.kind == OrderKind::besiege ? " " : " to ") + order.place;
    return campaign.map || order.days == 0
               ? words
               : fmt::format("{} with {} to go", words, counted(order.days, "day"));
}

std::string presence_words(const Formation& formation) {
    if (formation.surrendered) return "surrendered";
    if (formation.has_left_for_good()) return "out of the campaign";
    return formation.joins_on ? "expected on " + day_and_month(*formation.joins_on) : "in the field";
}

std::string source_words(const Campaign& campaign, const Marks& marks) {
    if (marks.cut_off) return "cut off";
    return marks.depot == DepotId{} ? "in reach of supply"
                                    : "drawing from " + campaign.depot(marks.depot).name;
}

std::string side_or_nobody(const Campaign& campaign, std::optional<Side> side) {
    return side ? "the " + campaign.side_name(*side) + " side" : "nobody";
}

std::string outcome_words(const Campaign& campaign) {
    return campaign.decision ? decision_words(campaign) : "undecided";
}

std::string sighting_words(const Sighting* sighting) {
    if (sighting == nullptr) return "none";
    return fmt::format("{} on {}", or_else(sighting->place, "no named place"), day_and_month(sighting->date));
}

std::string count_words(const Sighting* sighting) {
    return sighting != nullptr && sighting->counted_on ? day_and_month(*sighting->counted_on) : "none";
}

std::string battle_words(const Campaign& campaign, const Battle& battle) {
    std::vector<std::string> engaged;
    engaged.reserve(battle.engaged.size());
    for (const auto& each : battle.engaged)
        engaged.push_back(label_of(campaign, campaign.formation(each.formation)));
    const std::array sides{campaign.sides[0].name, campaign.sides[1].name};
    std::vector<std::string> parts = holders_words(battle.score, sides);
    parts.insert(parts.begin(), {listed(engaged), battle.dated});
    std::erase(parts, "");
    return fmt::format(
        "{} ({})",
        battle_standing(
            {.stage = battle.stage, .winner = battle.winner, .sides = sides, .score = battle.score}),
        joined(parts, "; "));
}

using Whereabouts = std::map<BrigadeId, std::pair<const Formation*, const Brigade*>>;

Whereabouts whereabouts_in(const Campaign& campaign) {
    Whereabouts all;
    for (const auto& formation : campaign.formations) {
        for (const auto& brigade : formation.brigades) all[brigade.id] = {&formation, &brigade};
    }
    return all;
}

class Comparer {
public:
    Comparer(const Campaign& was, const Campaign& now)
        : was_(was), now_(now), brigades_were_(whereabouts_in(was)), brigades_are_(whereabouts_in(now)) {}

    Differences all() && {
        compare_campaigns();
        auto alongside = std::async(std::launch::async, [&] { return look_ahead(View(was_, the_umpire)); });
        const Outlook outlook_now = look_ahead(View(now_, the_umpire));
        const Outlook outlook_was = alongside.get();
        pair_up(was_.formations, now_.formations, &Formation::id, label_of,
                [&](const auto& was, const auto& now) {
                    about_.formation = now.id;
                    compare_brigades(was, now);
                    compare_formations(was, now);
                    if (outlook_was.contains(now.id) && outlook_now.contains(now.id))
                        compare_prospects(outlook_was.at(now.id), outlook_now.at(now.id));
                });
        const auto depot_label = [](const Campaign&, const Depot& depot) {
            return "The depot at " + depot.name;
        };
        // A town's depot may be made anew when it changes hands.
        const auto site = [&](const Depot& depot) {
            return std::pair(depot.square, now_.map ? DepotId{} : depot.id);
        };
        pair_up(was_.depots, now_.depots, site, depot_label,
                [&](const Depot& was, const Depot& now) { compare_depots(was, now); });
        const auto battle_label = [](const Campaign&, const Battle& battle) {
            return "The " + battle_title(battle.name);
        };
        pair_up(was_.battles, now_.battles, &Battle::id, battle_label,
                [&](const Battle& was, const Battle& now) {
                    compare("", battle_words(was_, was), battle_words(now_, now));
                    if (was.table != now.table) note("what is noted at its table is different");
                });
        const auto town = [](const Campaign& campaign, const Objective& each) {
            return campaign.map->place_name(each.square);
        };
        pair_up(was_.objectives, now_.objectives, &Objective::square, town,
                [&](const auto& was, const auto& now) {
                    compare("held by ", side_or_nobody(was_, was.holder), side_or_nobody(now_, now.holder));
                });
        const auto player = [](const Campaign&, const ClubPlayer& each) {
            return each.has_left() ? "A player who has left" : each.name;
        };
        pair_up(was_.club.players, now_.club.players, &ClubPlayer::id, player,
                [&](const auto& was, const auto& now) { compare_players(was, now); });
        return std::move(found_);
    }

private:
    void note(std::string clause) { found_.emplace_back(about_).clause = std::move(clause); }

    void compare(const std::string& lead, const std::string& was, const std::string& now) {
        if (was != now) note(fmt::format("{}{}, not {}", lead, now, was));
    }

    template <class Thing, class Key, class Label, class Compare>
    void pair_up(const std::vector<Thing>& were, const std::vector<Thing>& are, Key key, Label label,
                 Compare both) {
        for (const Thing& now : are) {
            about_ = {label(now_, now)};
            const auto was = std::ranges::find(were, std::invoke(key, now), key);
            was == were.end() ? note("is there, and was not") : both(*was, now);
        }
        for (const Thing& was : were) {
            about_ = {label(was_, was)};
            if (std::ranges::count(are, std::invoke(key, was), key) == 0) note("is no longer there");
        }
    }

    void compare_campaigns() {
        compare("today is ", long_date(was_.date), long_date(now_.date));
        if (was_.marched != now_.marched)
            note(now_.marched ? "today's march is done" : "today's march is to come");
        compare("the title is ", in_quotes(was_.title), in_quotes(now_.title));
        compare("it is phase ", std::to_string(was_.phase), std::to_string(now_.phase));
        compare("the campaign: ", outcome_words(was_), outcome_words(now_));
        if (was_.victory != now_.victory)
            note(now_.victory == VictoryTerms{} ? "it has no terms of victory"
                                                : "it has other terms of victory");
        for (const Side side : both_sides)
            compare("a side is called ", was_.side_name(side), now_.side_name(side));
        if (!std::ranges::equal(was_.sides, now_.sides, {}, &SideState::colours, &SideState::colours))
            note("the colours are different");
        if (was_.map != now_.map) note("the map is another");
        if (was_.club.dispatches != now_.club.dispatches) note("other dispatches are on the road");
        if (was_.house.queue != now_.house.queue) note("other house tables are owed");
        if (was_.house.delayed != now_.house.delayed) note("other house tables are to be rolled later");
        if (was_.house.decks != now_.house.decks) note("other cards have been drawn");
        if (was_.house.briefings != now_.house.briefings)
            note("house tables have other lines for the set-up");
        compare_counters("", {});
        for (const Side side : both_sides)
            compare_counters(now_.side_name(side) + ": ", house::subject_of(side));
        for (const house::Subject& town : house::subjects_of(now_, house::Scope::town))
            compare_counters(town.town + ": ", town);
        if (was_.rules == now_.rules) return;
        for (const auto& [key, before, after] : rule_differences(*was_.rules, *now_.rules)) {
            if (const auto words = book_change_words(key, before, after)) {
                note(*words);
            } else {
                compare("the rule “" + rule_in_words(key) + "” is ", bare_value(before), bare_value(after));
            }
        }
    }

    void compare_counters(const std::string& lead, const house::Subject& owner) {
        for (const house::Counter& counter : now_.rules->house.counters) {
            if (counter.of != owner.scope) continue;
            compare(lead + counter.name + " ", text_of(counter, value_of(was_, owner, counter)),
                    text_of(counter, value_of(now_, owner, counter)));
        }
    }

    void compare_formations(const Formation& was, const Formation& now) {
        const auto drawing = [](const Formation& each) {
            return each.draw_limit ? "at most " + counted(*each.draw_limit, "day") : "in full";
        };
        compare("called ", was.name, now.name);
        compare("", presence_words(was), presence_words(now));
        const auto where = [](const Campaign& campaign, const Formation& formation) {
            return campaign.map ? campaign.map->exact_name(formation.square)
                                : or_else(formation.place, "no place");
        };
        compare("at ", where(was_, was), where(now_, now));
        compare("", order_in_brief(was_, was), order_in_brief(now_, now));
        if (was.order == now.order && was.order_in_force().kind != now.order_in_force().kind)
            note(now.order_changed ? "its order is new today" : "its order is already in force");
        if (was.order.forced != now.order.forced)
            note(now.order.forced ? "its march is forced" : "its march is not forced");
        compare_counters("", house::subject_of(now.id));
        if (was_.house.paces != now_.house.paces)
            compare("marches ", counted(pace(was_, was).hours_today, "hour"),
                    counted(pace(now_, now).hours_today, "hour"));
        compare("supply ", counted(was.supply, "day"), counted(now.supply, "day"));
        compare("", source_words(was_, was.marks), source_words(now_, now.marks));
        compare("draws ", drawing(was), drawing(now));
        if (was.marks.contact != now.marks.contact) note(now.marks.contact ? "in contact" : "not in contact");
        compare("in ", or_else(was.army, "no army"), or_else(now.army, "no army"));
        compare("its player is ", or_else(was.player, "nobody"), or_else(now.player, "nobody"));
        compare("under ", or_else(was.commander, "nobody"), or_else(now.commander, "nobody"));
        compare("its commander is ", std::string(name_of(was.quality)), std::string(name_of(now.quality)));
        compare("its kind is ", std::string(name_of(was.kind)), std::string(name_of(now.kind)));
        const auto siege = [](const Formation& each) {
            return each.siege_days ? "besieged for " + counted(*each.siege_days, "day") : "free of any siege";
        };
        compare("", siege(was), siege(now));
        if (was.days_carried != now.days_carried)
            compare("carries ", counted(days_carried_by(was, *was_.rules), "day"),
                    counted(days_carried_by(now, *now_.rules), "day"));
        if (was.gets_replacements() != now.gets_replacements())
            note(now.gets_replacements() ? "gets replacements" : "gets no replacements");
        const Sighting* seen_then = was_.sighting_of(was.id);
        const Sighting* seen_now = now_.sighting_of(now.id);
        if (sighting_words(seen_then) == sighting_words(seen_now))
            compare("the enemy's last count of it: ", count_words(seen_then), count_words(seen_now));
        // Of a corps that is in sight, this only repeats its place.
        if (seen_then == nullptr || seen_now == nullptr || !seen_then->in_sight || !seen_now->in_sight)
            compare("the enemy's last sight of it: ", sighting_words(seen_then), sighting_words(seen_now));
    }

    void compare_brigades(const Formation& was, const Formation& now) {
        for (const Brigade& brigade : now.brigades) {
            about_.brigade = brigade.id;
            const auto old = brigades_were_.find(brigade.id);
            if (old == brigades_were_.end()) {
                note(brigade.name + ": is there, and was not");
                continue;
            }
            if (old->second.first->id != now.id)
                note(brigade.name + ": here, not in " + old->second.first->name);
            compare_brigade(*old->second.second, brigade);
        }
        for (const Brigade& brigade : was.brigades) {
            about_.brigade = brigade.id;
            if (!brigades_are_.contains(brigade.id)) note(brigade.name + ": is no longer there");
        }
        about_.brigade = {};
        if (was.brigades.size() == now.brigades.size() &&
            !std::ranges::equal(was.brigades, now.brigades, {}, &Brigade::id, &Brigade::id) &&
            std::ranges::is_permutation(was.brigades, now.brigades, {}, &Brigade::id, &Brigade::id))
            note("its brigades are in another order"_own);
    }

    void compare_brigade(const Brigade& was, const Brigade& now) {
        if (was == now) return;
        const std::string lead = now.name + ": ";
        compare(lead + "called ", was.name, now.name);
        if (was.lost > 0 || now.lost > 0) compare(lead, loss_words(was), loss_words(now));
        compare(lead, condition_of(was), condition_of(now));
        for (const Detail detail : every<Detail>()) {
            if (detail == Detail::casualties || detail == Detail::state || detail == Detail::captured)
                continue;
            // They come and go with the unit, which is told once.
            if (detail == Detail::figures && std::min(was.figures, now.figures) == 0 &&
                was.counted_in != now.counted_in)
                continue;
            std::string name(name_of(detail));
            std::ranges::replace(name, '_', ' ');
            compare(lead + name + " ", or_else(detail_of(was, detail), "none"),
                    or_else(detail_of(now, detail), "none"));
        }
        if (was.own != now.own) note(lead + "your own columns are different");
    }

    void compare_prospects(const Prospect& was, const Prospect& now) {
        if (was.restored_on && now.restored_on) {
            compare("whole on ", day_and_month(*was.restored_on), day_and_month(*now.restored_on));
        } else if (now.restored_on) {
            note("whole on " + day_and_month(*now.restored_on));
        }
        const auto when = [](std::optional<Date> date) { return date ? day_and_month(*date) : "never"; };
        if (!now.hungry_on && was.hungry_on) return note("does not go hungry on " + when(was.hungry_on));
        if (now.hungry_on && !was.hungry_on) return note("goes hungry on " + when(now.hungry_on));
        compare("goes hungry on ", when(was.hungry_on), when(now.hungry_on));
    }

    void compare_players(const ClubPlayer& was, const ClubPlayer& now) {
        compare("called ", was.name, now.name);
        if ((was.ready_for == was_.day) != (now.ready_for == now_.day))
            note(now.ready_for == now_.day ? "is ready" : "is not ready");
        if (!was.knowledge || !now.knowledge) return;
        const Knowledge& knew = *was.knowledge;
        const Knowledge& knows = *now.knowledge;
        std::vector<std::string> subjects;
        for (const Formation& each : now_.formations) {
            const auto held_in = [&](const Knowledge& knowledge) {
                const auto found = std::ranges::find(knowledge.sightings, each.id, &Sighting::formation);
                return found == knowledge.sightings.end() ? Sighting{} : *found;
            };
            if (held_in(knew) != held_in(knows)) subjects.push_back(label_of(now_, each));
        }
        if (knew.depots != knows.depots || knew.depot_sightings != knows.depot_sightings)
            subjects.emplace_back("depots");
        if (knew.objectives != knows.objectives) subjects.emplace_back("objectives");
        if (!subjects.empty()) note("has other news of " + listed(subjects));
    }

    void compare_depots(const Depot& was, const Depot& now) {
        const auto rank = [](const Depot& depot) {
            return depot.is_main() ? "a main depot" : "a lesser depot";
        };
        const auto opening = [](const Depot& depot) {
            return depot.opens_in == 0 ? "open" : "opens in " + counted(depot.opens_in, "day");
        };
        compare("called ", was.name, now.name);
        compare("held by ", side_or_nobody(was_, was.side), side_or_nobody(now_, now.side));
        compare("holds ", counted(was.stock, "day"), counted(now.stock, "day"));
        compare("", rank(was), rank(now));
        compare("", opening(was), opening(now));
    }

    const Campaign& was_;
    const Campaign& now_;
    Whereabouts brigades_were_;
    Whereabouts brigades_are_;
    DifferenceToday about_;
    Differences found_;
};

}  // namespace

std::string DifferenceToday::text() const {
    if (subject.empty()) return capitalised(clause);
    return subject + (brigade == BrigadeId{} ? ": " : ", ") + clause;
}

Differences differences_between(const Campaign& was, const Campaign& now, Viewer viewer) {
    if (viewer.side) return differences_between(View(was, viewer).known(), View(now, viewer).known());
    return was == now ? Differences{} : Comparer(was, now).all();
}

std::optional<std::string> other_outcome(const Campaign& was, const Campaign& now) {
    if (outcome_words(was) == outcome_words(now)) return std::nullopt;
    return fmt::format("Phase {}: {}, not {}.", now.phase, outcome_words(now), outcome_words(was));
}

Document differences_report(const Differences& differences) {
    Document report;
    for (const DifferenceToday& difference : differences) {
        if (difference.subject.empty()) {
            report.say(difference.text() + ".");
            continue;
        }
        const auto* last = report.blocks.empty() ? nullptr : std::get_if<Item>(&report.blocks.back());
        if (last == nullptr || last->subject != difference.subject) report.add(Item{difference.subject});
        std::get<Item>(report.blocks.back()).clauses.push_back(difference.clause);
    }
    return report;
}

}  // namespace adjutant
