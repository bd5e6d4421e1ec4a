#include "campaign/house/memory.hpp"

#include <set>
#include <utility>

#include "campaign/house/actors.hpp"
#include "campaign/house/before_battle.hpp"
#include "campaign/house/counters.hpp"
#include "campaign/house/parts.hpp"
#include "campaign/house/roster_columns.hpp"

namespace adjutant::house {
namespace {

PastBattle& record_of(Campaign& campaign, const Battle& battle) {
    auto& battles = campaign.house.battles;
    const auto found = std::ranges::find(battles, battle.id, &PastBattle::id);
    return found != battles.end() ? *found : battles.emplace_back(PastBattle{battle.id, battle.attacker});
}

void add_loss(PastBattle& battle, BrigadeId id, int lost) {
    auto found = std::ranges::lower_bound(battle.brigades, id, {}, &BookedLoss::brigade);
    if (found == battle.brigades.end() || found->brigade != id) found = battle.brigades.insert(found, {id});
    found->lost += lost;
}

void add_corps(PastBattle& battle, FormationId id) {
    if (!std::ranges::binary_search(battle.corps, id)) insert_in_order(battle.corps, id, std::identity{});
}

bool is_for(const Campaign& campaign, const Briefing& line, const Battle& battle) {
    if (line.battle != BattleId{}) return line.battle == battle.id;
    return !Cast(campaign, battle.id).related_to({line.subject}, line.subject.scope).empty();
}

bool is_borne(const Campaign& campaign, Fact fact, const std::string& name) {
    const auto is_it = [&](const std::string& other) { return is_same_word(other, name); };
    if (fact != Fact::army && std::ranges::any_of(campaign.sides, is_it, &SideState::name)) return true;
    if (fact == Fact::side) return false;
    if (fact == Fact::army) return std::ranges::any_of(campaign.formations, is_it, &Formation::army);
    return std::ranges::any_of(Cast(campaign).towns(), is_it, &HeldTown::name) ||
           std::ranges::any_of(campaign.formations, [&](const Formation& each) {
               return is_it(each.name) || std::ranges::any_of(each.brigades, is_it, &Brigade::name);
           });
}

void restart_counters(Campaign& campaign) {
    for (const Counter& counter : campaign.rules->house.counters) {
        // Otherwise it would win the next phase too, on its first night.
        const bool has_won =
            counter.of == Scope::side && counter.wins_at && std::ranges::any_of(both_sides, [&](Side side) {
                return value_of(campaign, subject_of(side), counter) >= *counter.wins_at;
            });
        if (!counter.restarts && !has_won) continue;
        const auto clear = [&](std::vector<OwnColumn>& own) {
            std::erase_if(own,
                          [&](const OwnColumn& each) { return is_same_word(each.header, counter.name); });
        };
        for (auto& [owner, own] : campaign.house.counters) clear(own);
        for (Formation& formation : campaign.formations) {
            for (Brigade& brigade : formation.brigades) clear(brigade.own);
        }
    }
}

// The roll that is to set such a counter again is for the corps alone, so a detachment would keep it for
// good.
void drop_those_to_be_set(std::vector<OwnColumn>& own, const Campaign& campaign, FormationId corps) {
    for (const auto* rolls : {&campaign.house.queue, &campaign.house.delayed}) {
        for (const PendingRoll& roll : *rolls) {
            const Table* table = campaign.rules->house.table(roll.table);
            if (table == nullptr || std::ranges::count(roll.subjects, subject_of(corps)) == 0) continue;
            for_each_effect(*table, [&](const Effect& effect) {
                if (effect.kind != EffectKind::set || effect.whom != Whom::subject) return;
                std::erase_if(own,
                              [&](const OwnColumn& each) { return is_same_word(each.header, effect.name); });
            });
        }
    }
}

}  // namespace

void note_day(Campaign& campaign, const std::vector<Standing>& today) {
    auto& days = campaign.house.days;
    days.clear();
    if (campaign.rules->house.tables.empty()) return;
    for (std::size_t i = 0; i < today.size(); ++i) {
        const Standing& day = today[i];
        const Formation& formation = campaign.formations[i];
        if (formation.in_play() && !formation.reported)
            days.push_back({formation.id, day.fed, day.moved, day.fought, day.resting()});
    }
    std::ranges::sort(days, {}, &DaySpent::formation);
}

void note_those_fielded(Campaign& campaign, const Battle& battle) {
    PastBattle& record = record_of(campaign, battle);
    for (const Engagement& each : battle.engaged) {
        add_corps(record, each.formation);
        for (const Brigade& brigade : campaign.formation(each.formation).brigades) {
            if (battle.fields(brigade)) add_loss(record, brigade.id, 0);
        }
    }
}

void note_loss(Campaign& campaign, const Battle& battle, BrigadeId brigade, int lost) {
    add_loss(record_of(campaign, battle), brigade, lost);
}

void note_ending(Campaign& campaign, const Battle& battle) {
    PastBattle ended = record_of(campaign, battle);
    ended.is_over = true;
    ended.winner = battle.winner;
    ended.score = battle.score;
    auto& battles = campaign.house.battles;
    std::erase_if(battles, [&](const PastBattle& each) { return each.id == battle.id; });
    battles.push_back(std::move(ended));
    std::erase_if(campaign.house.briefings, [&](const Briefing& each) { return each.battle == battle.id; });
}

void hand_out_briefings(Campaign& campaign, const Battle& battle) {
    for (Briefing& line : campaign.house.briefings) {
        if (is_for(campaign, line, battle)) line.battle = battle.id;
    }
}

std::vector<Briefing> briefing(const Campaign& campaign, const Battle& battle) {
    std::vector<Briefing> lines;
    std::ranges::copy_if(campaign.house.briefings, std::back_inserter(lines),
                         [&](const Briefing& line) { return is_for(campaign, line, battle); });
    return lines;
}

void note_detachment(Campaign& campaign, FormationId from, FormationId detachment) {
    State& state = campaign.house;
    std::vector<OwnColumn> own = columns_of(campaign, subject_of(from));
    drop_those_to_be_set(own, campaign, from);
    if (!own.empty()) columns_to_change(campaign, subject_of(detachment)) = std::move(own);
    share_tests(state, from, detachment);
    const auto copy_in = [&]<class Item>(std::vector<Item>& items) {
        for (Item item : std::vector(items)) {
            if (std::exchange(item.formation, detachment) == from)
                insert_in_order(items, item, &Item::formation);
        }
    };
    copy_in(state.paces);
    copy_in(state.days);
    for (PastBattle& battle : state.battles) {
        if (std::ranges::binary_search(battle.corps, from)) add_corps(battle, detachment);
    }
}

void follow_renaming(Campaign& campaign, const std::string& earlier, const std::string& name) {
    if (campaign.rules->house == Book{}) return;
    const Cast cast(campaign);
    const auto has_town = [&](const std::string& town) {
        return std::ranges::count(cast.towns(), town, &HeldTown::name) > 0;
    };
    if (!has_town(earlier) && has_town(name)) {
        if (auto own = columns_of(campaign, subject_of_town(earlier)); !own.empty()) {
            columns_to_change(campaign, subject_of_town(name)) = std::move(own);
            columns_to_change(campaign, subject_of_town(earlier)).clear();
        }
        for (auto* rolls : {&campaign.house.queue, &campaign.house.delayed}) {
            for (PendingRoll& roll : *rolls) {
                std::ranges::replace(roll.subjects, subject_of_town(earlier), subject_of_town(name));
                if (roll.target == subject_of_town(earlier)) roll.target = subject_of_town(name);
            }
        }
    }
    Rules rules = *campaign.rules;
    for (Table& table : rules.house.tables) {
        for_each_test(table, [&](Test& test) {
            const Fact fact = test.reading.fact;
            const auto old = std::ranges::find_if(
                test.words, [&](const auto& word) { return is_same_word(word, earlier); });
            if ((fact != Fact::name && fact != Fact::side && fact != Fact::army) || old == test.words.end() ||
                is_same_word(earlier, name) || !is_borne(campaign, fact, name))
                return;
            if (!is_borne(campaign, fact, earlier)) test.words.erase(old);
            if (std::ranges::count(test.words, name) == 0) test.words.push_back(name);
        });
    }
    if (rules != *campaign.rules) campaign.rules = Shared<Rules>(std::move(rules));
}

void begin_phase(Campaign& campaign, const State& last_phase, bool same_armies) {
    State fresh{.counters = campaign.house.counters, .battles = campaign.house.battles};
    if (same_armies) {
        fresh.paces = last_phase.paces;
        fresh.delayed = last_phase.delayed;
    }
    const auto goes_on = [](const CounterValues& each) {
        return each.owner.scope == Scope::side || each.owner.scope == Scope::campaign;
    };
    std::erase_if(fresh.counters, goes_on);
    std::ranges::copy_if(last_phase.counters, std::back_inserter(fresh.counters), goes_on);
    std::ranges::sort(fresh.counters, {}, &CounterValues::owner);
    campaign.house = std::move(fresh);
    take_in_roster_columns(campaign);
    restart_counters(campaign);
}

void forget_what_has_gone(Campaign& campaign) {
    State& state = campaign.house;
    std::vector<FormationId> present;
    std::ranges::transform(campaign.formations, std::back_inserter(present), &Formation::id);
    std::ranges::sort(present);
    const auto has_gone = [&](FormationId id) { return !std::ranges::binary_search(present, id); };
    const auto goes_on = [&](BattleId id) {
        return std::ranges::any_of(campaign.battles, [&](const Battle& each) {
            return each.id == id && each.stage != BattleStage::over;
        });
    };
    std::erase_if(state.counters, [&](const CounterValues& each) {
        return each.own.empty() || (each.owner.scope == Scope::corps && has_gone(FormationId{each.owner.id}));
    });
    std::erase_if(state.paces, [&](const PaceChange& each) {
        return each.last_day < campaign.day || has_gone(each.formation);
    });
    // A battle that is called off gives back the lines that were not made for it.
    std::erase_if(state.briefings, [&](const Briefing& line) {
        const Table* table = campaign.rules->house.table(line.table);
        return table == nullptr || (table->when == Moment::before_battle && !goes_on(line.battle));
    });
    for (Briefing& line : state.briefings) {
        if (!goes_on(line.battle)) line.battle = {};
    }
    if (!state.queue.empty()) return;
    std::set<FormationId> accounted_for;
    for (auto battle = state.battles.end(); battle != state.battles.begin();) {
        --battle;
        bool is_wanted = !battle->is_over && goes_on(battle->id);
        for (const FormationId id : battle->corps)
            is_wanted = (battle->is_over && !has_gone(id) && accounted_for.insert(id).second) || is_wanted;
        if (!is_wanted) battle = state.battles.erase(battle);
    }
}

}  // namespace adjutant::house
