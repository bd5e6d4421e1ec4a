#include "app/reports/status.hpp"
#include "app/web/pages/pages.hpp"
#include "app/web/pages/parts.hpp"
#include "app/words/phrases.hpp"

namespace adjutant {
namespace {

std::string declaration_form(Visit& visit) {
    const Campaign& known = visit.known();
    Form form(visit, "battle declare");
    form.then("battle").add(
        {.name = "name", .label = "The battle of", .options = place_options(visit.view())});
    Filling roles;
    for (const Side side : both_sides) {
        Filling army = side_heading(known, side);
        for (const Formation* formation : own_formations(visit.view(), side)) {
            if (!formation->in_play() || known.battle_of(formation->id) != nullptr) continue;
            const std::string corps = reference_to(formation->id);
            const std::string place = known.place_of(*formation);
            army.add(
                "corps",
                {{"field", form.html_of({.kind = Field::radios,
                                         .name = "choice:" + corps,
                                         .label = formation->name + (place.empty() ? "" : ", at " + place),
                                         .options = {{"", "Not there"},
                                                     {"attacker=" + corps, "Attacks"},
                                                     {"defender=" + corps, "Defends"}}})}});
        }
        roles.add("sides", std::move(army));
    }
    return form.markup(web_template("roles", roles)).button("Declare the battle", "main");
}

}  // namespace

Response battles_page(Visit& visit) {
    constexpr int page_of_battles = 50;
    const auto battles = visit.session->reading([](const Archive& archive) { return archive.battles(); });
    const int count = static_cast<int>(battles.size());
    const int newest = std::clamp(visit.query.number("before").value_or(count), 0, count);
    const int oldest = std::max(0, newest - page_of_battles);
    Filling page{{"on_map", visit.known().map != nullptr}};
    for (int i = newest - 1; i >= oldest; --i) {
        const BattleRecord& battle = battles[i];
        page.add("battles",
                 {{"id", number_of(battle.id)},
                  {"name", battle.name},
                  {"date", long_date(battle.date)},
                  {"open", battle.stage == BattleStage::open},
                  {"standing", capitalised(battle_standing(visit.known(), battle.stage, battle.winner))}});
    }
    if (oldest > 0) page.set("earlier", oldest);
    if (!visit.seat.side) page.set("declare", declaration_form(visit));
    return framed(visit, "battles", "Battles", web_template("battles", page));
}

}  // namespace adjutant
