#include "app/reports/narrative.hpp"

#include <map>

namespace adjutant {

Document narrate(const Events& events, const Names& names, Weight least) {
    Document story;
    std::map<FormationId, std::size_t> line_of;
    for (const auto& event : events) {
        const Weight weight = wording_of(event.kind).weight;
        if (weight < least) continue;
        if (event.formation == FormationId{}) {
            if (weight == Weight::milestone) line_of.clear();
            story.add(Paragraph{sentence_of(event, names), weight == Weight::alarm});
            continue;
        }
        const auto [found, is_new] = line_of.try_emplace(event.formation, story.blocks.size());
        if (is_new) story.add(Item{names.of(event.formation)});
        Item& item = std::get<Item>(story.blocks[found->second]);
        item.warning = item.warning || weight == Weight::alarm;
        for (auto& clause : clauses_of(event, names)) item.clauses.push_back(std::move(clause));
    }
    return story;
}

}  // namespace adjutant
