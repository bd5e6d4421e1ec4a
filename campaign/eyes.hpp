#pragma once

#include "campaign/campaign.hpp"

namespace adjutant {

// The places within some range of a side's formations, or of a player's. None on a paper map.
class Eyes {
public:
    Eyes(const Campaign& campaign, Side side, const ClubPlayer* player = nullptr,
         std::optional<int> range = {})
        : map_(campaign.map.get()), range_(range.value_or(campaign.rules->march.sight)) {
        for (const auto& formation : campaign.formations) {
            if (map_ != nullptr && formation.side == side && formation.in_play() && !formation.reported &&
                (player == nullptr || player->commands(formation)))
                posts_.push_back(formation.square);
        }
    }

    bool see(Square square) const {
        return std::ranges::any_of(posts_,
                                   [&](Square post) { return map_->distance(post, square) <= range_; });
    }

private:
    const Map* map_;
    int range_;
    std::vector<Square> posts_;
};

}  // namespace adjutant
