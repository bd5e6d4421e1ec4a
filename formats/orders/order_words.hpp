// One written order: "I Corps: march to Leipzig via Halle". It is plain only if every word is understood.
#pragma once

#include <functional>

#include "campaign/orders.hpp"
#include "campaign/refusal.hpp"
#include "formats/names/lookup.hpp"
#include "formats/orders/written_line.hpp"

namespace adjutant {

// Puts what the rules refuse into words.
using RefusalWords = std::function<std::string(const Refusal&)>;

struct WrittenOrder {
    NamedCorps formations;          // Those that it speaks of, if it can be taken.
    std::vector<GiveOrder> orders;  // None for "no change".
    std::string doubt;              // Empty if it is plain.
    std::string new_place;          // On a paper map, one that the campaign does not know.

    bool is_plain() const { return doubt.empty(); }
};

// How many words say "no change", or the like, at the beginning of these.
std::size_t no_change_at(Words words);

// An order's own word stands where it should, after what may be a name. This is quick.
bool has_an_orders_word(Words words);

class OrderReader {
public:
    OrderReader(const View& view, RefusalWords in_words);

    bool knows(const std::string& folded_place) const { return places_.contains(folded_place); }
    bool opens_with_corps(Words words) const;
    WrittenOrder read(Words words, const Scope& scope) const;

private:
    WrittenOrder order_for(const NamedCorps& formations, OrderKind kind, Words rest,
                           const Scope& scope) const;
    WrittenOrder whole_order_for(const NamedCorps& formations, OrderKind kind, Words rest) const;

    const View& view_;
    RefusalWords in_words_;
    std::set<std::string> names_{"corps"};  // The last word of each of the writer's corps and commanders.
    std::set<std::string> places_;          // Where corps and depots are or are bound, folded.
};

}  // namespace adjutant
