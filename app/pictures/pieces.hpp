// The counters of a map, each as large and as full as there is room for.
#pragma once

#include "app/pictures/symbols.hpp"
#include "campaign/view.hpp"

namespace adjutant {

// A formation, an army's column, or the memory of one.
struct MapPiece {
    FormationId id{};
    Square square;
    Counter counter;
    bool is_small = false;  // It is not a corps.
    std::string caption;
    std::string description;
    Box box;           // In the middle of its square.
    std::string name;  // The army's, if it stands for several corps.
};

// Those with the best claim to the middle of a square come first. The column of `opened` has one for each
// corps.
std::vector<MapPiece> pieces_of(const View& view, const Grid& grid, FormationId opened);

}  // namespace adjutant
