// Timing, and figures beside their targets.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <stdexcept>

#include "tests/process/served.hpp"

namespace adjutant {

inline double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

// The median of several runs.
template <class Work>
double milliseconds_for(int runs, Work work) {
    std::vector<double> times(runs);
    for (double& time : times) {
        const auto began = std::chrono::steady_clock::now();
        work();
        time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
    }
    return median(times);
}

// From connecting to the last byte.
inline double milliseconds_to_serve(const Served& served, const std::string& page, int runs = 11) {
    return milliseconds_for(runs, [&] {
        if (!served.fetch(page).starts_with("HTTP/1.1 200"))
            throw std::runtime_error(page + " was not served");
    });
}

// Remembers a miss, for the exit code.
class Scorecard {
public:
    void note(const std::string& what, double figure, std::string_view unit) const {
        fmt::print("{:<58}{:>9.2f} {}\n", what, figure, unit);
        std::fflush(stdout);
    }
    void at_most(const std::string& what, double figure, std::string_view unit, double target) {
        judge(what, figure, fmt::format("{:<6}at most {}", unit, target), figure <= target);
    }
    void at_least(const std::string& what, double figure, std::string_view unit, double target) {
        judge(what, figure, fmt::format("{:<6}at least {}", unit, target), figure >= target);
    }
    int exit_code() const { return missed_ ? 1 : 0; }

private:
    void judge(const std::string& what, double figure, const std::string& target, bool met) {
        missed_ = missed_ || !met;
        note(what, figure, met ? target : target + "  MISSED");
    }

    bool missed_ = false;
};

}  // namespace adjutant
