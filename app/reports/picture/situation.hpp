// What a view shows on the ground on one day: counters, routes, battles, depots, objectives and names.
#pragma once

#include "app/reports/map_picture.hpp"

namespace adjutant {

struct Situation {
    std::string svg;
    std::vector<CounterBox> counters;
};

Situation situation_of(const View& view, Grid grid);

}  // namespace adjutant
