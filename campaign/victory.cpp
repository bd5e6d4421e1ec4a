#include "campaign/victory.hpp"

#include <utility>

#include "campaign/house/counters.hpp"
#include "campaign/parts.hpp"
#include "campaign/refusal.hpp"
#include "campaign/standing.hpp"

namespace adjutant {
namespace {

bool is_destroyed(const Campaign& campaign, Side side) {
    return std::ranges::count(campaign.formations, side, &Formation::side) > 0 &&
           std::ranges::none_of(campaign.formations, [&](const Formation& each) {
               return each.side == side && each.can_fight() && !each.has_left_for_good();
           });
}

std::array<int, 2> score_in(const Campaign& campaign, const house::Counter* counter) {
    std::array<int, 2> score{};
    for (const Side side : both_sides)
        score[index_of(side)] = counter != nullptr ? value_of(campaign, house::subject_of(side), *counter)
                                                   : points_held(campaign, side);
    return score;
}

std::optional<Side> leader_in(const std::array<int, 2>& score) {
    if (score[0] == score[1]) return std::nullopt;
    return score[0] > score[1] ? Side::first : Side::second;
}

void decide(Campaign& campaign, std::optional<Side> winner, VictoryBy how, Events& events,
            const house::Counter* counter = nullptr) {
    if (campaign.partial) {
        return events.announce(
            EventKind::verdict_due,
            {.count = static_cast<int>(is_last_turn(campaign) ? VictoryBy::last_date : how)});
    }
    const auto score = score_in(campaign, counter);
    campaign.decision = {campaign.date, winner, score, is_awarded(how)};
    for (auto& objective : campaign.objectives) objective.believed_holder.fill(objective.holder);
    const Side first = winner.value_or(Side::first);
    events.announce(winner ? EventKind::campaign_won : EventKind::campaign_drawn,
                    {.side = winner,
                     .before = score[index_of(enemy_of(first))],
                     .after = score[index_of(first)],
                     .count = static_cast<int>(how),
                     .text = counter != nullptr ? counter->name : ""});
}

// If both sides reach the mark and are level, play goes on.
bool is_decided_by_a_counter(Campaign& campaign, Events& events) {
    for (const house::Counter& counter : campaign.rules->house.counters) {
        if (counter.of != house::Scope::side) continue;
        const auto score = score_in(campaign, &counter);
        const bool is_reached =
            counter.wins_at && leader_in(score) && std::ranges::max(score) >= *counter.wins_at;
        if (!is_reached && !(counter.decides && is_last_turn(campaign))) continue;
        decide(campaign, leader_in(score), VictoryBy::counter, events, &counter);
        return true;
    }
    return false;
}

}  // namespace

int points_held(const Campaign& campaign, Side side) {
    int points = 0;
    for (const auto& objective : campaign.objectives)
        points += objective.holder == side ? objective.points : 0;
    return points;
}

void judge_victory(Campaign& campaign, Events& events) {
    const VictoryTerms& terms = campaign.victory;
    if (campaign.decision || is_decided_by_a_counter(campaign, events) || terms == VictoryTerms{}) return;
    const auto leader = leader_in(score_in(campaign, nullptr));
    const bool first_destroyed = is_destroyed(campaign, Side::first);
    if (leader && terms.points_to_win > 0 && points_held(campaign, *leader) >= terms.points_to_win) {
        decide(campaign, leader, VictoryBy::objectives, events);
    } else if (first_destroyed != is_destroyed(campaign, Side::second)) {
        decide(campaign, first_destroyed ? Side::second : Side::first, VictoryBy::no_enemy, events);
    } else if (is_last_turn(campaign)) {
        decide(campaign, leader, VictoryBy::last_date, events);
    }
}

void win_by_table(Campaign& campaign, std::optional<Side> winner, Events& events) {
    decide(campaign, winner, VictoryBy::table, events);
}

void carry_out(Campaign& campaign, const AwardVictory& command, Events& events) {
    decide(campaign, command.winner, VictoryBy::umpire, events);
}

void carry_out(Campaign& campaign, const SetHolder& command, Events& events) {
    require_program_map(campaign);
    const auto objective = std::ranges::find(campaign.objectives, command.square, &Objective::square);
    if (objective == campaign.objectives.end())
        throw Refusal(RefusalKind::not_an_objective, {.text = campaign.map->place_name(command.square)});
    const auto earlier = std::exchange(objective->holder, command.holder);
    if (earlier == command.holder) return;
    // Only a town that nobody held can change hands behind a side's back.
    const Audience audience = earlier ? Audience::everyone : only(*command.holder);
    for (const Side side : both_sides) {
        if (earlier || side == command.holder) objective->believed_holder[index_of(side)] = command.holder;
    }
    events.tell(audience, EventKind::objective_awarded,
                {.side = command.holder,
                 .count = objective->points,
                 .text = campaign.map->place_name(command.square)});
    events.back().subject.square = command.square;
}

}  // namespace adjutant
