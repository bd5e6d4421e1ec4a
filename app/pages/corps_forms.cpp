#include "app/pages/corps_forms.hpp"

#include "app/pages/club_panels.hpp"
#include "app/pages/colour_form.hpp"
#include "app/pages/marchers.hpp"
#include "app/pages/parts.hpp"
#include "app/pages/verb_form.hpp"
#include "app/words/strength_words.hpp"
#include "base/english.hpp"
#include "campaign/columns.hpp"
#include "campaign/corrections.hpp"
#include "campaign/parts.hpp"
#include "campaign/supply/depots.hpp"
#include "formats/names/own_words.hpp"

namespace adjutant {
namespace {

Field menu(const std::string& name, const std::string& label, Options options,
           const std::string& value = "") {
    return {Field::menu, name, label, value, std::move(options)};
}

bool is_in_use(const Campaign& campaign, Detail detail) {
    if (detail == Detail::supply || detail == Detail::days_carried) return keeps_supply(campaign);
    return detail != Detail::replacements || has_replacements(campaign);
}

Options details_of(const Campaign& campaign, bool brigade) {
    Options options = options_of<Detail>();
    std::erase_if(options, [&](const Option& each) {
        const Detail detail = *enum_named<Detail>(each.value);
        return is_of_brigade(detail) != brigade || !is_in_use(campaign, detail);
    });
    return options;
}

Options depot_options(const Campaign& campaign, Side side) {
    Options options;
    for (const auto& depot : campaign.depots) {
        if (depot.side == side) options.push_back({reference_to(depot.id), depot.name});
    }
    return options;
}

Options brigade_details(const Campaign& campaign, const Formation& formation) {
    Options options = details_of(campaign, true);
    if (const Counting unit = campaign.rules->counted_in; unit != Counting::tenths)
        std::ranges::find(options, "casualties", &Option::value)->label = unit_words(unit) + " lost";
    for (const auto& brigade : formation.brigades) {
        for (const auto& [header, text] : brigade.own) {
            if (std::ranges::count(options, header, &Option::value) == 0) options.push_back({header, header});
        }
    }
    options.push_back({"own", "a new column of your own (write Élan=6)"});
    return options;
}

Field clear_field(const std::string& words) {
    return {.kind = Field::ticks,
            .name = "clear",
            .label = "Or no value",
            .options = {{"yes", words}},
            .quiet = true};
}

std::string rename_form(PageRequest& request, const Fields& about, const Options& choices) {
    return Form(request, "rename", about)
        .add(menu("name", "Rename", choices))
        .add({.name = "new-name", .label = "New name"})
        .button("Rename");
}

std::string army_reference(const Campaign& known, const Formation& formation) {
    return known.side_name(formation.side) + "/" + formation.army;
}

std::string withdrawal_fold(Form& form) {
    form.add(
        {.name = "until", .label = "Until", .hint = "The day on which it comes back, if it ever does"_own});
    return folded_away("Withdraw from the campaign", form.button("Withdraw from the campaign"));
}

std::string withdrawal_form(PageRequest& request, const Formation& formation) {
    const std::string corps = reference_to(formation.id);
    const bool has_army = !formation.army.empty() && !formation.is_detachment();
    Form form(request, "withdraw", {{has_army ? "of" : "corps", corps}});
    if (has_army)
        form.add({Field::menu,
                  "corps",
                  "Who",
                  "",
                  {{corps, formation.name},
                   {army_reference(request.known(), formation), "All of " + formation.army}}});
    return withdrawal_fold(form);
}

Options side_and_armies(const View& view, Side side) {
    const std::string& name = view.known().side_name(side);
    Options options{{name, name + " (the side)"}};
    for (const Formation* formation : own_formations(view, side)) {
        const std::string path = army_reference(view.known(), *formation);
        if (!formation->army.empty() && std::ranges::count(options, path, &Option::value) == 0)
            options.push_back({path, formation->army});
    }
    return options;
}

std::string correction_forms(PageRequest& request, const Formation& formation) {
    const Options brigades = brigade_and_division_options(request.known(), formation);
    Options everyone = brigades;
    everyone.insert(everyone.begin(), {reference_to(formation.id), formation.name});
    return folded_away(
               "Correct a brigade"_own,
               Form(request, "set", {{"of", "brigade"}})
                   .add(menu("name", "Brigade"_own, brigades))
                   .add(menu("detail", "Its", brigade_details(request.known(), formation), "casualties"))
                   .add({.name = "value", .label = "Should be"})
                   .add(clear_field("Or leave it empty, as when it is in no division"))
                   .button("Correct the brigade"_own)) +
           folded_away("Correct the corps"_own,
                       Form(request, "set", {{"name", reference_to(formation.id)}})
                           .add(menu("detail", "Its", details_of(request.known(), false), "supply"))
                           .add({.name = "value", .label = "Should be"})
                           .add(clear_field("Or leave it empty, as a commander may be"))
                           .button("Correct the corps"_own)) +
           folded_away("Rename", rename_form(request, {}, everyone));
}

std::string new_brigade_form(PageRequest& request, const Formation& formation) {
    const Counting unit = request.known().rules->counted_in;
    return folded_away(
        "Add a brigade"_own,
        Form(request, "add brigade", {{"corps", reference_to(formation.id)}})
            .add({.name = "name", .label = "Name"})
            .add(menu("arm", "Arm", options_of<Arm>()))
            .add(menu("class", "Class", options_of<TroopClass>(), "B"))
            .add({.name = unit == Counting::figures ? "figures" : "men",
                  .label = heads_heading(unit),
                  .hint = "Leave it empty for the usual strength."})
            .add({.name = "guns", .label = "Guns", .hint = "For artillery. It may be left empty."})
            .button("Add the brigade"_own));
}

std::string supply_forms(PageRequest& request, const Formation& formation) {
    if (!keeps_supply(request.known())) return "";
    const Fields corps{{"corps", reference_to(formation.id)}};
    Options sources{{"off", "An endless source"}};
    for (const auto& [depot, name] : depot_options(request.known(), formation.side))
        sources.push_back({"depot=" + depot, name});
    Fields lifted = corps;
    lifted.pairs.emplace_back("off", "yes");
    return folded_away(
               "Limit today's supply"_own,
               Form(request, "limit", corps)
                       .add({.kind = Field::stepper,
                             .name = "days",
                             .label = "Days that it may draw"_own,
                             .value = std::to_string(formation.draw_limit.value_or(0)),
                             .most = most_supply})
                       .button("Set the limit") +
                   (formation.draw_limit ? Form(request, "limit", lifted).button("Lift the limit") : "")) +
           folded_away("Choose its depot",
                       request.known().map || sources.size() == 1
                           ? ""
                           : Form(request, "depot draw", corps)
                                 .add(menu("choice:source", "It draws from", sources,
                                           "depot=" + reference_to(formation.marks.depot)))
                                 .button("Choose"));
}

// Only for an umpire who can see that the enemy has a band in ambush.
Form& with_ambush_fields(Form& form, const PageRequest& request, Side side) {
    Options bands{{"", "None but those that watch either depot"}};
    for (const Formation* band : own_formations(request.view(), enemy_of(side))) {
        if (band->order.kind == OrderKind::ambush) bands.push_back({reference_to(band->id), band->name});
    }
    if (bands.size() == 1) return form;
    if (!request.known().map) form.add(menu("past", "Guerrillas that it goes by", bands));
    return form.add({.name = "dice",
                     .label = "Your die, if it is ambushed",
                     .hint = "Leave it empty, and the program rolls."});
}

std::string shift_form(PageRequest& request, Side side) {
    const Options depots = depot_options(request.known(), side);
    if (depots.size() < 2) return "";
    Form shift(request, "depot shift", {{"of", std::to_string(index_of(side))}});
    shift.add(menu("depot", "From", depots))
        .add(menu("to", "To", depots, depots[1].value))
        .add({.kind = Field::stepper,
              .name = "days",
              .label = "Days",
              .value = "1",
              .least = 1,
              .most = most_stock});
    return with_ambush_fields(shift, request, side).button("Shift the stock");
}

std::string stock_forms(PageRequest& request, Side side) {
    const Options depots = depot_options(request.known(), side);
    if (depots.empty()) return "";
    const Fields whose{{"of", std::to_string(index_of(side))}};
    const Field depot = menu("depot", "Depot", depots);
    std::string html = folded_away("Shift stock", shift_form(request, side));
    html += folded_away("Close a depot",
                        Form(request, "depot close", whose).add(depot).button("Close it", "grave"));
    if (!request.seat.umpire) return html;
    html +=
        folded_away("Correct a depot", Form(request, "depot set", whose)
                                           .add(depot)
                                           .add(menu("what", "Its", plain_options({"stock", "main", "name"})))
                                           .add({.name = "value", .label = "Should be"})
                                           .button("Correct the depot"));
    if (request.known().map) return html;
    return html +
           folded_away("Hand a depot to the enemy",
                       Form(request, "depot capture", whose).add(depot).button("It is captured", "grave"));
}

std::string garrison_form(PageRequest& request, const Formation& formation, const std::string& label,
                          std::string_view look) {
    Options garrisons{{"", "The one least missed"}};
    for (const auto& brigade : formation.brigades) {
        if (brigade.arm == Arm::infantry && !brigade.is_cadre())
            garrisons.push_back({reference_to(brigade.id), brigade.name});
    }
    return Form(request, "depot open", {{"place", request.known().map->reference(formation.square)}})
        .add(menu("garrison", "Garrison", garrisons))
        .button(label, look);
}

}  // namespace

const Depot* depot_to_garrison(const Campaign& campaign, const Formation& formation) {
    if (!campaign.map || !keeps_supply(campaign) || !formation.in_play() || !formation.has_fit(Arm::infantry))
        return nullptr;
    const Depot* depot = campaign.depot_at(formation.square);
    const bool idle = depot != nullptr && is_idle(campaign, *depot) && !formation.is_guerrilla();
    return idle && depot->side == formation.side ? depot : nullptr;
}

std::string garrison_offer(PageRequest& request, const Formation& formation) {
    const Depot* depot = depot_to_garrison(request.known(), formation);
    if (depot == nullptr) return "";
    return web_template("garrison",
                        {{"depot", depot->name},
                         {"stock", counted(depot->stock, "day")},
                         {"form", garrison_form(request, formation, "Garrison the depot", "main")}});
}

std::string corps_dispositions(PageRequest& request, const Formation& formation) {
    if (!formation.in_play()) return "";
    const Campaign& known = request.known();
    const std::string corps = reference_to(formation.id);
    std::string html;
    if (formation.is_detachment()) {
        html +=
            folded_away("Rejoin its corps"_own, Form(request, "rejoin", {{"detachment", corps}})
                                                    .then(address_of("corps", number_of(formation.parent)))
                                                    .button("Rejoin"));
    }
    if (formation.brigades.size() > 1) {
        html += folded_away(
            "Detach brigades"_own,
            Form(request, "detach")
                .add({Field::ticks, "brigades", "Brigades"_own, "",
                      brigade_and_division_options(known, formation)})
                .add({.name = "name", .label = "The detachment's name", .hint = "It may be left empty."})
                .button("Detach"));
    }
    if (known.map && keeps_supply(known) && known.map->town(formation.square) != nullptr &&
        known.depot_at(formation.square) == nullptr && !formation.is_guerrilla()) {
        html += folded_away("Open a depot at " + known.place_of(formation),
                            garrison_form(request, formation, "Open the depot", "plain"));
    }
    return html +
           folded_away("Surrender",
                       Form(request, "surrender", {{"corps", corps}}).button("Lay down its arms", "grave"));
}

std::string retreat_forms(PageRequest& request, const Formation& formation) {
    if (formation.order_in_force().kind != OrderKind::retreat) return "";
    const std::string corps = marchers_with(request.view(), formation).reference;
    const std::string where = request.known().map
                                  ? Form(request, "retreat", {{"corps", corps}})
                                        .add({.name = "place", .label = place_label(request.known())})
                                        .button("Retreat there")
                                  : "";
    return folded_away(
        "Direct or waive its retreat",
        where + Form(request, "retreat", {{"corps", corps}, {"waive", "yes"}}).button("Waive the retreat"));
}

std::string corps_corrections(PageRequest& request, const Formation& formation) {
    std::string declared = declared_forms(request, "corps", &formation);
    if (!request.seat.umpire) return declared;
    return retreat_forms(request, formation) + correction_forms(request, formation) +
           supply_forms(request, formation) + new_brigade_form(request, formation) +
           reveal_form(request, formation) + withdrawal_form(request, formation) + declared;
}

std::string daily_forms(PageRequest& request) {
    const Campaign& known = request.known();
    std::string html;
    for (const Side side : both_sides) {
        if (keeps_supply(known) && known.rules->depots.town_stock > 0 && request.view().shows(side))
            html += folded_away("Shift " + known.side_name(side) + " stock", shift_form(request, side));
    }
    if (!request.seat.umpire || !marches_by_army(known)) return html;
    Form form(request, "withdraw");
    form.add({.name = "corps",
              .label = "Who",
              .options = arg::corps.type.choices(request.view()),
              .hint = "An army or a corps, with + between several"_own});
    return html + withdrawal_fold(form);
}

std::string depot_forms(PageRequest& request, Side side) {
    const Fields whose{{"whose", request.known().side_name(side)}};
    std::string html;
    if (!request.known().map) {
        html += folded_away("Open a depot", Form(request, "depot open", whose)
                                                .add({.name = "place", .label = "Its name"})
                                                .button("Open the depot"));
    }
    return html + stock_forms(request, side);
}

std::string side_forms(PageRequest& request, Side side) {
    if (!request.seat.umpire) return "";
    const Fields whose{{"whose", request.known().side_name(side)}};
    const bool has_kinds = !is_string_of_battles(request.known());
    Form form(request, "add corps", whose);
    form.add({.name = "name", .label = "Name"});
    if (has_kinds) form.add(menu("kind", "Kind", options_of<FormationKind>()));
    return folded_away(has_kinds ? "Add a corps, a garrison or a band"_own : "Add a corps"_own,
                       form.add({.name = "commander", .label = "Commander"})
                           .add({.name = "place", .label = "Place"})
                           .add({.name = "on", .label = "Joins on", .hint = "Leave it empty for today."_own})
                           .button("Add the corps"_own)) +
           folded_away("Choose colours", colour_form(request, side, side_and_armies(request.view(), side))) +
           folded_away("Rename the side, or an army",
                       rename_form(request, {{"of", std::to_string(index_of(side))}},
                                   side_and_armies(request.view(), side)));
}

}  // namespace adjutant
