// The chain of routs. When a brigade routs, each friend close by that is not in rout tests at once, in roster
// order. Those that rout are then treated the same way, in the order in which they routed.
//
// This is only the order of events. Who is close by is for the player or a tape measure to say.
#pragma once

#include <optional>
#include <vector>

namespace adjutant {

// Brigades are known by their place in the battle's list, which is roster order within a side.
struct Chain {
    std::vector<int> routs;    // Those whose friends have not yet been named.
    std::vector<int> testing;  // The friends of `source` that have yet to test.
    int source = 0;

    bool is_over() const { return routs.empty() && testing.empty(); }

    // The rout whose friends must be named before the chain can go on.
    std::optional<int> awaiting_friends() const {
        return testing.empty() && !routs.empty() ? std::optional(routs.front()) : std::nullopt;
    }

    std::optional<int> next_to_test() const {
        return testing.empty() ? std::nullopt : std::optional(testing.front());
    }

    // Deals with the awaited rout: of `count` brigades, those for which `must_test` holds will test.
    template <class MustTest>
    void spread(int count, MustTest must_test) {
        source = routs.front();
        routs.erase(routs.begin());
        for (int who = 0; who < count; ++who) {
            if (must_test(who)) testing.push_back(who);
        }
    }

    void tested(int who) { std::erase(testing, who); }

    void routed(int who) {
        tested(who);
        routs.push_back(who);
    }

    bool operator==(const Chain&) const = default;
};

}  // namespace adjutant
