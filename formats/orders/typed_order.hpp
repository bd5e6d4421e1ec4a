// From an order as it was typed, in a form, a command or a sheet, to one that the rules can try.
#pragma once

#include "campaign/orders.hpp"
#include "campaign/view.hpp"

namespace adjutant {

constexpr int most_days_of_march = 1000;

constexpr bool stays_put(OrderKind kind) { return kind == OrderKind::hold || kind == OrderKind::halt; }

struct TypedOrder {
    OrderKind kind{};
    std::string place;  // Or the enemy to attack or to recce.
    std::vector<std::string> via;
    std::optional<int> days;
};

// One for each formation. Throws a Failure or a Refusal if it does not suit the map, or a place is unknown.
std::vector<GiveOrder> orders_for(const View& view, const std::vector<FormationId>& formations,
                                  const TypedOrder& typed);

// Where armies march as one, what only some of these corps can do is left to them, and the rest keep with it.
void share_out(const Campaign& known, std::vector<GiveOrder>& orders);

}  // namespace adjutant
