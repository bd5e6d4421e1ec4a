#include "app/pages/corps_battles.hpp"

#include <map>
#include <set>

#include "app/pages/page_request.hpp"
#include "app/words/wording.hpp"
#include "base/text.hpp"

namespace adjutant {
namespace {

struct PartTaken {
    std::set<FormationId> present;  // The corps, or detachments that are now part of it.
    std::vector<std::string> losses;
};

std::string fortune_in(const BattleRecord& battle, Side side) {
    if (battle.stage != BattleStage::over) return "Undecided";
    if (!battle.winner) return "Drawn";
    return battle.winner == side ? "Won" : "Lost";
}

}  // namespace

std::string battles_of_corps(const Archive& archive, const Formation& formation) {
    constexpr int most_shown = 10;
    const Events events = archive.battle_events_of(formation.id, most_shown + 1);
    const Names names = archive.names_after(archive.head(), events);
    std::map<BattleId, PartTaken> parts;
    for (const Event& event : events) {
        using enum EventKind;
        PartTaken& part = parts[event.battle];
        if (event.kind == joined_attack || event.kind == joined_defence) part.present.insert(event.formation);
        if (event.kind == withdrew) part.present.erase(event.formation);
        if (event.kind == battle_casualties || event.kind == captured)
            part.losses.push_back(joined(clauses_of(event, names), "; "));
    }
    std::vector<BattleId> ids;
    for (const auto& [id, part] : parts) {
        if (!part.present.empty() || !part.losses.empty()) ids.push_back(id);
    }
    auto battles = archive.battles(ids);
    TemplateContext card{{"later_phase", archive.view().known().phase > 1}};
    if (std::ssize(battles) > most_shown) {
        card.set("earlier", true);
        battles.erase(battles.begin(), battles.end() - most_shown);
    }
    std::ranges::reverse(battles);
    for (const BattleRecord& battle : battles) {
        const std::string fortune =
            parts[battle.id].present.empty() ? "Withdrawn" : fortune_in(battle, formation.side);
        card.add("battles", {{"id", number_of(battle.id)},
                             {"name", battle.name},
                             {"date", long_date(battle.date)},
                             {"fortune", fortune},
                             {"lost", fortune == "Lost"},
                             {"losses", joined(parts[battle.id].losses, "; ")}});
    }
    return web_template("corps_battles", card);
}

}  // namespace adjutant
