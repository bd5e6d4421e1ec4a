// Where a side can be fed, found by dealing tonight's rations as if nobody marched.
#pragma once

#include "campaign/standing.hpp"
#include "solo/opponent/staff.hpp"

namespace adjutant {

class Larder {
public:
    explicit Larder(const Staff& staff);

    // The days that it can march or fight before it goes hungry.
    int rations(const Formation& formation) const;
    int full_rations() const;

    // If it stays where it is.
    const Standing& tonight(const Formation& formation) const;
    // What staying would add to its rations: less than nothing if it cannot draw.
    int gain(const Formation& formation) const;

    // The working depots that have enough left over to fill another corps.
    const std::vector<Square>& stocked() const { return stocked_; }
    // The days of marching from a square until one of those is in reach.
    int days_to_food(Square square) const;
    int days_to_reach(Square square, Square depot) const;
    // Whether any working depot is in reach of the square, by a way that is clear of the enemy.
    bool can_draw_at(Square square) const;

private:
    int depot_drawn(DepotId id) const;

    const Staff& staff_;
    Sources sources_;
    std::vector<Standing> tonight_;
    std::vector<Square> stocked_;
};

}  // namespace adjutant
