#include "app/pages/battle.hpp"
#include "app/pages/pages.hpp"
#include "app/pages/parts.hpp"
#include "app/pages/phase_asked_for.hpp"
#include "app/reports/status.hpp"
#include "app/words/phrases.hpp"
#include "formats/names/own_words.hpp"

namespace adjutant {
namespace {

Field corps_free_to_fight(const View& view, Side side, Role role) {
    const Campaign& known = view.known();
    Field field{.kind = Field::ticks,
                .name = std::string(name_of(role)),
                .label = "The " + known.side_name(side) + " corps(pl) that are there"_own,
                .quiet = true};
    for (const Formation* formation : own_formations(view, side)) {
        if (!formation->in_play() || known.battle_of(formation->id) != nullptr) continue;
        const std::string place = known.place_of(*formation);
        field.options.push_back(
            {reference_to(formation->id), formation->name + (place.empty() ? "" : ", " + at_or_on(place))});
    }
    if (field.options.size() == 1) field.value = field.options.front().value;
    return field;
}

Response declaration_page(PageRequest& request, Side attacker) {
    Form form(request, "battle declare");
    form.then("battle").add(
        {.name = "name", .label = "The battle of", .options = place_choices(request.view())});
    TemplateContext roles;
    for (const Role role : every<Role>()) {
        const Side side = role == Role::attacker ? attacker : enemy_of(attacker);
        const Field corps = corps_free_to_fight(request.view(), side, role);
        TemplateContext army = side_heading(request.known(), side);
        army.set("role", role == Role::attacker ? "attacking" : "defending");
        army.set("field", corps.options.empty() ? "" : form.html_of(corps));
        roles.add("sides", std::move(army));
    }
    add_objective_fields(form.markup(web_template("roles", roles)), request.known());
    return framed(
        request, "battles", "Who fights?",
        web_template("battles", {{"declaration", form.button("Declare the battle", "main large")}}));
}

// A battle comes of an attack on the program's map, so there he seldom declares one.
void ask_who_attacks(TemplateContext& page, const Campaign& known) {
    for (const Side side : both_sides) {
        TemplateContext choice = side_heading(known, side);
        choice.set("attacker", side == Side::first ? 1 : 2);
        page.add("attackers", std::move(choice));
    }
    page.set("asks_first", !known.map && std::ranges::none_of(known.battles, &Battle::is_open));
}

}  // namespace

Response battles_page(PageRequest& request) {
    const bool may_declare = !request.seat.viewer.side && request.query.number("phase").value_or(
                                                              request.known().phase) == request.known().phase;
    if (const auto attacker = request.query.number("attacker"); attacker && may_declare)
        return declaration_page(request, *attacker == 1 ? Side::first : Side::second);
    constexpr int page_of_battles = 20;
    const auto before = request.query.number("before");  // Below 0 it counts from the latest.
    std::vector<BattleRecord> battles;
    TemplateContext page{{"several_phases", request.known().phase > 1}};
    request.session->read([&](const Archive& archive) {
        if (!request.query.number("phase")) {
            battles = before ? archive.battles() : archive.latest_battles(page_of_battles + 1);
            return;
        }
        archive.as_phase_ended(phase_asked_for(archive, request.query), [&](const Archive& then) {
            battles = then.battles_of_this_phase();
            page.set("phase", then.view().known().phase);
            page.set("title", then.view().known().title);
        });
    });
    const int count = static_cast<int>(battles.size());
    const int newest = std::clamp(before.value_or(count) + (before && *before < 0 ? count : 0), 0, count);
    const int oldest = std::max(0, newest - page_of_battles);
    for (int i = newest - 1; i >= oldest; --i) {
        const BattleRecord& battle = battles[i];
        // In another phase the winner's colours may be another side's.
        const bool has_colours = battle.winner && battle.sides[index_of(*battle.winner)] ==
                                                      request.known().side_name(*battle.winner);
        TemplateContext row = has_colours ? side_heading(request.known(), *battle.winner) : TemplateContext{};
        row.set("id", number_of(battle.id));
        row.set("name", battle.name);
        row.set("date", battle.dated.empty() ? long_date(battle.date) : battle.dated);
        row.set("standing", capitalised(battle_standing(battle)));
        page.add(battle.stage == BattleStage::open ? "waiting" : "battles", std::move(row));
    }
    if (oldest > 0) page.set("earlier", oldest - count);
    if (may_declare) ask_who_attacks(page, request.known());
    return framed(request, "battles", "Battles", web_template("battles", page));
}

}  // namespace adjutant
