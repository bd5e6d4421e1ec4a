#include "formats/army_orders.hpp"

#include "base/text.hpp"
#include "campaign/columns.hpp"
#include "formats/names/labels.hpp"
#include "formats/orders/order_form.hpp"

namespace adjutant {
namespace {

bool is_for_an_army(const Campaign& known, const MarkedLine& line) {
    const auto is_of_it = [&](FormationId id) {
        return are_of_one_army(known.formation(id), known.formation(line.formations.front()));
    };
    return line.formations.size() > 1 && std::ranges::all_of(line.formations, is_of_it);
}

bool has_its_own_line(FormationId id, const MarkedLine& armys, const std::vector<MarkedLine>& lines) {
    return std::ranges::any_of(lines, [&](const MarkedLine& each) {
        return each.is_plain() && each.formations.size() < armys.formations.size() &&
               std::ranges::count(each.formations, id) > 0;
    });
}

// Empty unless they all have one order.
std::string reading_as_one(const Campaign& known, const std::vector<GiveOrder>& orders) {
    const Formation& first = known.formation(orders.front().formation);
    std::vector<std::string> names;
    for (const GiveOrder& each : orders) {
        if (each.order != orders.front().order) return "";
        names.push_back(known.formation(each.formation).name);
    }
    const auto in_all = std::ranges::count_if(
        known.formations, [&](const Formation& each) { return are_of_one_army(each, first); });
    return with_side(known.side_name(first.side), in_all == std::ssize(names) ? first.army : listed(names)) +
           ": " + order_as_written(known, orders.front().order);
}

}  // namespace

void read_by_army(const Campaign& known, std::vector<MarkedLine>& lines) {
    const std::vector<MarkedLine> as_written = lines;
    for (MarkedLine& line : lines) {
        if (!is_for_an_army(known, line)) continue;
        MarkedLine rest = line;
        std::erase_if(rest.formations,
                      [&](FormationId id) { return has_its_own_line(id, line, as_written); });
        std::erase_if(rest.orders, [&](const GiveOrder& each) {
            return has_its_own_line(each.formation, line, as_written);
        });
        // With nobody left for it, it is at odds with the others, and is asked about.
        if (rest.formations.empty() || rest.orders.empty() != line.orders.empty()) continue;
        line = std::move(rest);
        if (line.orders.empty()) continue;
        if (std::string reading = reading_as_one(known, line.orders); !reading.empty())
            line.reading = std::move(reading);
    }
}

}  // namespace adjutant
