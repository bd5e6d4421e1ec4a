// For the benchmarks that time the whole program.
#pragma once

#include <fmt/core.h>

#include <algorithm>

#include "tests/process/process.hpp"

namespace adjutant {

inline double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

// Prints figures beside their targets, and remembers a miss for the exit code.
class Scorecard {
public:
    void note(const std::string& what, double figure, std::string_view unit) const {
        fmt::print("{:<58}{:>9.2f} {}\n", what, figure, unit);
        std::fflush(stdout);
    }
    void judge(const std::string& what, double figure, std::string_view unit, double at_most) {
        missed_ = missed_ || figure > at_most;
        note(what, figure,
             fmt::format("{:<6}at most {}{}", unit, at_most, figure > at_most ? "  MISSED" : ""));
    }
    int exit_code() const { return missed_ ? 1 : 0; }

private:
    bool missed_ = false;
};

}  // namespace adjutant
