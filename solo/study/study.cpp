#include "solo/study/study.hpp"

#include <atomic>
#include <future>
#include <thread>

#include "solo/study/statistics.hpp"

namespace adjutant {
namespace {

using Trials = std::vector<Trial>;

Trials play_all(const Campaign& start, const StudyPlan& plan, int done_before, int total) {
    Trials trials(plan.runs);
    std::atomic<int> next_run = 0;
    const auto work = [&](bool reports) {
        try {
            Atlas atlas(start);
            for (int run = next_run++; run < plan.runs; run = next_run++) {
                trials[run] = play_to_the_end(start, plan.seed + run, plan.players, atlas);
                if (reports && plan.progress) plan.progress(done_before + run + 1, total);
            }
        } catch (...) {
            next_run = plan.runs;  // The other threads stop too.
            throw;
        }
    };
    const int threads =
        plan.threads > 0 ? plan.threads : static_cast<int>(std::thread::hardware_concurrency());
    std::vector<std::future<void>> others;
    for (int i = 1; i < std::min(threads, plan.runs); ++i)
        others.push_back(std::async(std::launch::async, work, false));
    work(true);
    for (auto& other : others) other.get();
    return trials;
}

Sample yes_or_no(bool yes) { return yes ? 1 : 0; }

Sample strength_on(const SideRecord& side, std::size_t day) {
    if (side.men.front() == 0) return std::nullopt;
    return static_cast<double>(side.men[std::min(day, side.men.size() - 1)]) /
           static_cast<double>(side.men.front());
}

Sample sample_of(const Trial& trial, Measure measure, Side side) {
    const SideRecord& record = trial.sides[index_of(side)];
    const auto lost = [&](Arm arm) { return static_cast<double>(record.men_lost[index_of(arm)]); };
    const auto& losers = trial.losers;
    switch (measure) {
        case Measure::wins: return yes_or_no(trial.winner == side);
        case Measure::draws: return yes_or_no(!trial.winner);
        case Measure::days: return trial.days;
        case Measure::battles: return trial.battles;
        case Measure::loses_next_battle:
            return losers.size() < 2 ? std::nullopt : yes_or_no(losers[1] == losers[0]);
        case Measure::loses_campaign:
            return losers.empty() ? std::nullopt : yes_or_no(trial.winner == enemy_of(losers[0]));
        case Measure::infantry_lost: return lost(Arm::infantry);
        case Measure::cavalry_lost: return lost(Arm::cavalry);
        case Measure::artillery_lost: return lost(Arm::artillery);
        case Measure::days_out_of_supply: return record.hungry_days;
        case Measure::final_strength: return strength_on(record, record.men.size());
    }
    return std::nullopt;
}

template <class Take>
Samples samples_of(const Trials& trials, Take take) {
    Samples samples;
    samples.reserve(trials.size());
    for (const auto& trial : trials) samples.push_back(take(trial));
    return samples;
}

Finding find(const std::vector<Trials>& results, Measure measure, std::optional<Side> side) {
    Finding finding{measure, side};
    const bool yes_or_no = is_share(measure) && measure != Measure::final_strength;
    std::vector<Samples> samples;
    for (const auto& trials : results) {
        samples.push_back(samples_of(
            trials, [&](const Trial& each) { return sample_of(each, measure, side.value_or(Side::first)); }));
        finding.figures.push_back(yes_or_no ? proportion_of(samples.back()) : average_of(samples.back()));
    }
    if (results.size() == 2) finding.difference = difference_between(samples[0], samples[1]);
    return finding;
}

StrengthByDay strength_by_day(const Trials& trials) {
    StrengthByDay strength;
    const std::size_t longest = std::ranges::max_element(trials, {}, &Trial::days)->days;
    for (const Side side : both_sides) {
        for (std::size_t day = 0; day <= longest; ++day) {
            const auto on_the_day = [&](const Trial& each) {
                return strength_on(each.sides[index_of(side)], day);
            };
            strength[index_of(side)].push_back(average_of(samples_of(trials, on_the_day)).estimate);
        }
    }
    return strength;
}

}  // namespace

const Finding& Study::finding(Measure measure, std::optional<Side> side) const {
    return *std::ranges::find_if(
        findings, [&](const Finding& each) { return each.measure == measure && each.side == side; });
}

Study run_study(const std::vector<Campaign>& starts, const StudyPlan& plan) {
    const Campaign& first = starts.at(0);
    Study study{first.title,
                {first.side_name(Side::first), first.side_name(Side::second)},
                first.date,
                plan.runs,
                plan.seed};
    const int total = plan.runs * static_cast<int>(starts.size());
    std::vector<Trials> results;
    for (const auto& start : starts) {
        results.push_back(play_all(start, plan, plan.runs * static_cast<int>(results.size()), total));
        study.strength.push_back(strength_by_day(results.back()));
    }
    if (plan.progress) plan.progress(total, total);
    for (const Measure measure : every<Measure>()) {
        if (measure == Measure::wins || measure >= Measure::infantry_lost) {
            for (const Side side : both_sides) study.findings.push_back(find(results, measure, side));
        } else {
            study.findings.push_back(find(results, measure, std::nullopt));
        }
    }
    return study;
}

}  // namespace adjutant
