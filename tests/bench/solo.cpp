// The study's speed and the opponent's play against their targets: the figures that docs/solo.md quotes.
#include <fmt/core.h>

#include <chrono>

#include "persistence/rules/rules_file.hpp"
#include "persistence/scenario_file.hpp"
#include "solo/study/study.hpp"

using namespace adjutant;

namespace {

Campaign start_of(const std::string& scenario) {
    Events unheard;
    return begin_campaign(load_scenario(scenario, standard_rules()), Shared(standard_rules()), 1, unheard);
}

double mean_of(const Study& study, Measure measure, std::optional<Side> side = std::nullopt) {
    return study.finding(measure, side).figures.front().estimate.mean;
}

bool report(const std::string& what, double figure, double least, double most) {
    const bool met = figure >= least && figure <= most;
    fmt::print("{:<60}{:7.2f}   target {} to {}{}\n", what, figure, least, most, met ? "" : "   MISSED");
    return met;
}

bool beats(const Campaign& start, Player other, std::string_view name, double percent) {
    bool met = true;
    for (const Side side : both_sides) {
        StudyPlan plan;
        plan.players[index_of(enemy_of(side))] = other;
        met &= report(fmt::format("Per cent won as the {} against {}", start.side_name(side), name),
                      100 * mean_of(run_study({start}, plan), Measure::wins, side), percent, 100);
    }
    return met;
}

}  // namespace

int main() {
    const Campaign saale = start_of("saale-1813");
    const auto began = std::chrono::steady_clock::now();
    const Study study = run_study({saale}, {.threads = 2});
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
    bool met = report("Seconds for 1,000 campaigns of saale-1813 on two threads", took.count(), 0, 3);
    for (const Side side : both_sides) {
        met &= report(fmt::format("Per cent won as the {} against itself", saale.side_name(side)),
                      100 * mean_of(study, Measure::wins, side), 0, 65);
    }
    met &= report("Battles in a campaign", mean_of(study, Measure::battles), 4, 7);
    met &= beats(saale, Player::random, "random orders", 80);
    met &= beats(saale, Player::headlong, "headlong attack", 60);

    const Study autumn = run_study({start_of("autumn-1813")}, {.runs = 40});
    fmt::print("\nautumn-1813, 40 campaigns: {:.0f} days and {:.0f} battles each\n",
               mean_of(autumn, Measure::days), mean_of(autumn, Measure::battles));
    for (const Side side : both_sides) {
        fmt::print(
            "  {}: win {:.0f}%, {:.1f} corps-days out of supply, end at {:.0f}% of their first strength\n",
            autumn.sides[index_of(side)], 100 * mean_of(autumn, Measure::wins, side),
            mean_of(autumn, Measure::days_out_of_supply, side),
            100 * mean_of(autumn, Measure::final_strength, side));
    }
    return met ? 0 : 1;
}
