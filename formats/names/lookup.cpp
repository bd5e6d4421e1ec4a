#include "formats/names/lookup.hpp"

#include <fmt/core.h>

#include <map>

#include "base/failure.hpp"
#include "base/text.hpp"
#include "campaign/columns.hpp"
#include "formats/names/labels.hpp"

namespace adjutant {
namespace {

// The army may be left out of a path.
std::vector<Path> paths_to(const Campaign& campaign, const Formation& formation) {
    const std::string& side = campaign.side_name(formation.side);
    std::vector<Path> paths{{side, formation.name}};
    if (!formation.army.empty()) paths.push_back({side, formation.army, formation.name});
    return paths;
}

// A detached brigade can still be named by way of its corps.
std::vector<Path> paths_to(const Campaign& campaign, const Formation& formation, const Brigade& brigade) {
    auto paths = paths_to(campaign, formation);
    if (formation.is_detachment()) {
        std::ranges::copy(paths_to(campaign, campaign.formation(formation.parent)),
                          std::back_inserter(paths));
    }
    for (std::size_t i = brigade.division.empty() ? 0 : paths.size(); i-- > 0;) {
        paths.push_back(paths[i]);
        paths.back().push_back(brigade.division);
    }
    for (auto& path : paths) path.push_back(brigade.name);
    return paths;
}

// A corps also answers to its commander's name, and a detachment to its brigades'.
std::vector<Path> other_paths_to(const Campaign& campaign, const Formation& formation) {
    std::vector<Path> paths;
    if (!formation.commander.empty())
        paths.push_back({campaign.side_name(formation.side), formation.commander});
    for (const auto& brigade : formation.brigades) {
        if (formation.is_detachment())
            std::ranges::copy(paths_to(campaign, formation, brigade), std::back_inserter(paths));
    }
    return paths;
}

bool is_in(const Scope& scope, FormationId id) { return std::ranges::count(scope, id) > 0; }

void add_formations(Candidates& candidates, const Campaign& campaign, const Scope& scope) {
    for (const auto& formation : campaign.formations) {
        if (formation.reported) continue;
        candidates.push_back({paths_to(campaign, formation), number_of(formation.id), Sort::formation,
                              is_in(scope, formation.id), other_paths_to(campaign, formation)});
    }
}

void add_brigades(Candidates& candidates, const Campaign& campaign, const Scope& scope) {
    for (const auto& formation : campaign.formations) {
        if (formation.reported) continue;
        for (const auto& brigade : formation.brigades) {
            candidates.push_back({paths_to(campaign, formation, brigade),
                                  number_of(brigade.id),
                                  Sort::brigade,
                                  is_in(scope, formation.id),
                                  {{campaign.side_name(formation.side), brigade.name}}});
        }
    }
}

// An army stands in the list under the id of its first corps.
void add_armies(Candidates& candidates, const Campaign& campaign, const Scope& scope) {
    std::map<std::pair<Side, std::string>, FormationId> armies;
    for (const auto& formation : campaign.formations) {
        if (!formation.army.empty() && !formation.reported &&
            armies.try_emplace({formation.side, formation.army}, formation.id).second) {
            candidates.push_back({{{campaign.side_name(formation.side), formation.army}},
                                  number_of(formation.id),
                                  Sort::army,
                                  is_in(scope, formation.id)});
        }
    }
}

// A division stands in the list under the id of its first brigade.
Candidates divisions_of(const Campaign& campaign, const Scope& scope) {
    Candidates candidates;
    for (const auto& formation : campaign.formations) {
        std::set<std::string> listed{""};
        for (const auto& brigade : formation.brigades) {
            if (formation.reported || !listed.insert(brigade.division).second) continue;
            Candidate division{paths_to(campaign, formation), number_of(brigade.id), Sort::division,
                               is_in(scope, formation.id)};
            for (auto& path : division.paths) path.push_back(brigade.division);
            if (!brigade.division_commander.empty())
                division.other_paths = {{campaign.side_name(formation.side), brigade.division_commander}};
            candidates.push_back(std::move(division));
        }
    }
    return candidates;
}

Candidates formations_and_armies(const Campaign& campaign, const Scope& scope) {
    Candidates candidates;
    add_formations(candidates, campaign, scope);
    add_armies(candidates, campaign, scope);
    return candidates;
}

// A name of the wrong kind is told as such, rather than met with a far-fetched suggestion.
template <class AddOthers>
const Candidate& the_one_and_not(AddOthers add_others, const Campaign& campaign, const Candidates& candidates,
                                 std::string_view typed, std::string_view what) {
    const auto named = matches(candidates, typed);
    if (named.size() == 1) return *named.front();
    if (!typed.starts_with('#') && named.empty()) {
        Candidates others;
        add_others(others, campaign, Scope{});
        if (const auto found = matches(others, typed); !found.empty()) {
            throw Failure(fmt::format("{} is a {}, and a {} is wanted here.", in_quotes(typed),
                                      found.front()->sort == Sort::brigade ? "brigade" : "corps", what),
                          {{"See every corps", "status"}})
                .over(typed);
        }
    }
    return the_one(candidates, typed, what);
}

// Or a player would be offered the nearest of his own corps for an ally's.
void refuse_if_an_allys(const View& view, const Candidates& his_own, std::string_view typed) {
    if (view.knowledge() == nullptr || typed.starts_with('#') || !matches(his_own, typed).empty()) return;
    for (const Sighting& ally : view.knowledge()->sightings) {
        const Candidates named{{{{view.known().side_name(ally.side), ally.name}}}};
        if (!view.shows(ally.side) || matches(named, typed).empty()) continue;
        throw Failure(
            fmt::format("{} is not under the command of {}. Leave it out, or ask the umpire to hand it over.",
                        with_side(view.known().side_name(ally.side), ally.name), view.player()->name))
            .over(typed);
    }
}

void add_sides(Candidates& candidates, const Campaign& campaign) {
    for (const Side side : both_sides)
        candidates.push_back({{{campaign.side_name(side)}}, static_cast<int>(side), Sort::side});
}

}  // namespace

Scope formations_in(const Battle& battle) {
    Scope scope;
    for (const auto& engagement : battle.engaged) scope.push_back(engagement.formation);
    return scope;
}

Scope formations_of(const View& view, Side side) {
    Scope scope;
    for (const auto& formation : view.known().formations) {
        if (formation.side == side) scope.push_back(formation.id);
    }
    return scope;
}

Side side_named(const Campaign& campaign, std::string_view typed) {
    Candidates candidates;
    add_sides(candidates, campaign);
    return static_cast<Side>(the_one(candidates, typed, "side").id);
}

FormationId formation_named(const View& view, std::string_view typed, const Scope& scope) {
    Candidates candidates;
    add_formations(candidates, view.known(), scope);
    return FormationId{the_one_and_not(add_brigades, view.known(), candidates, typed, "corps").id};
}

void NamedCorps::add(const NamedCorps& more) {
    for (const FormationId id : more) {
        if (!is_in(*this, id)) push_back(id);
    }
    armies.insert(armies.end(), more.armies.begin(), more.armies.end());
}

NamedCorps formations_named(const View& view, std::string_view typed, const Scope& scope) {
    const Campaign& campaign = view.known();
    const Candidates candidates = formations_and_armies(campaign, scope);
    refuse_if_an_allys(view, candidates, typed);
    const Candidate& found = the_one_and_not(add_brigades, campaign, candidates, typed, "corps");
    const Formation& first = campaign.formation(FormationId{found.id});
    ToArmy army{first.side, first.army, {}, false, view.player() != nullptr ? view.player()->name : ""};
    if (found.sort == Sort::army && view.shows(first.side)) army.reached = corps_reached(campaign, army);
    return army.reached.empty() ? NamedCorps{{first.id}} : NamedCorps{army.reached, {army}};
}

NamedCorps marchers_named(const View& view, std::string_view typed, const Scope& scope) {
    NamedCorps all;
    if (typed.find('+') == std::string_view::npos ||
        !matches(formations_and_armies(view.known(), {}), typed).empty()) {
        all = formations_named(view, typed, scope);
        if (all.armies.empty()) return all;
        ToArmy army = all.armies.front();
        army.only_main_body = true;
        army.reached = corps_reached(view.known(), army);
        return {army.reached, {army}};
    }
    if (const std::size_t plus = typed.rfind('+'); caseless(tidied(typed.substr(plus + 1))) == "its column") {
        const Formation& head = view.known().formation(formation_named(view, typed.substr(0, plus), scope));
        ToArmy column{.side = head.side, .army = head.army, .column = head.id};
        column.reached = corps_reached(view.known(), column);
        return {column.reached, {column}};
    }
    // "French I Corps + II Corps" are both French.
    for (const std::string& name : split(typed, '+'))
        all.add(marchers_named(
            view, name, all.empty() ? scope : formations_of(view, side_of_id(number_of(all.front())))));
    return all;
}

std::string name_of_marchers(const View& view, const std::vector<FormationId>& ids) {
    const Formation& first = view.known().formation(ids.front());
    std::string army = view.known().side_name(first.side) + "/" + first.army;
    const bool may_be_an_army =
        ids.size() > 1 || (marches_by_army(view.known()) && first.is_corps() && !first.army.empty());
    if (may_be_an_army && matches(formations_and_armies(view.known(), {}), army).size() == 1 &&
        marchers_named(view, army) == ids && formations_named(view, army) == ids)
        return army;
    if (ids.size() > 1 && column_of(view.known(), first).ids() == ids)
        return fmt::format("#{} + its column", number_of(first.id));
    std::vector<std::string> references;
    references.reserve(ids.size());
    for (const FormationId id : ids) references.push_back(fmt::format("#{}", number_of(id)));
    return joined(references, " + ");
}

BrigadeId brigade_named(const View& view, std::string_view typed, const Scope& scope) {
    Candidates candidates;
    add_brigades(candidates, view.known(), scope);
    return BrigadeId{the_one_and_not(add_formations, view.known(), candidates, typed, "brigade").id};
}

bool names_a_formation(const View& view, std::string_view typed) {
    const Candidates candidates = formations_and_armies(view.known(), {});
    const auto is_known = [&](std::string_view name) { return !matches(candidates, name).empty(); };
    return is_known(typed) ||
           (typed.find('+') != std::string_view::npos && std::ranges::all_of(split(typed, '+'), is_known));
}

std::vector<BrigadeId> division_named(const View& view, std::string_view typed, const Scope& scope) {
    const Campaign& campaign = view.known();
    Candidates brigades;
    add_brigades(brigades, campaign, scope);
    const Candidates divisions = divisions_of(campaign, scope);
    if (matches(divisions, typed).empty() || !matches(brigades, typed).empty()) return {};
    const Brigade& first = campaign.brigade(BrigadeId{the_one(divisions, typed, "division").id});
    std::vector<BrigadeId> members;
    for (const auto& brigade : campaign.formation_of(first.id).brigades) {
        if (brigade.division == first.division) members.push_back(brigade.id);
    }
    return members;
}

std::vector<BrigadeId> brigades_named(const View& view, std::string_view typed, const Scope& scope) {
    const auto division = division_named(view, typed, scope);
    return division.empty() ? std::vector{brigade_named(view, typed, scope)} : division;
}

FormationId detachment_named(const View& view, std::string_view typed) {
    const Campaign& campaign = view.known();
    Scope detachments;
    for (const auto& formation : campaign.formations) {
        if (formation.is_detachment()) detachments.push_back(formation.id);
    }
    Candidates candidates;
    add_formations(candidates, campaign, detachments);
    add_brigades(candidates, campaign, detachments);
    const Candidate& found = the_one(candidates, typed, "detachment");
    return found.sort == Sort::brigade ? campaign.formation_of(BrigadeId{found.id}).id
                                       : FormationId{found.id};
}

DepotId depot_named(const View& view, std::string_view typed) {
    const Campaign& campaign = view.known();
    Candidates candidates;
    for (const auto& depot : campaign.depots) {
        candidates.push_back(
            {{{campaign.side_name(depot.side), depot.name}}, number_of(depot.id), Sort::depot});
    }
    return DepotId{the_one(candidates, typed, "depot").id};
}

const BattleRecord& battle_among(const std::vector<BattleRecord>& battles, std::string_view typed) {
    Candidates candidates;
    for (const auto& battle : battles) {
        candidates.push_back(
            {{{battle.name}}, number_of(battle.id), Sort::battle, battle.stage == BattleStage::open});
    }
    const auto fitting = matches(candidates, typed);
    const bool take_latest = !fitting.empty() && !fitting.back()->preferred;
    const int id = take_latest ? fitting.back()->id : the_one(candidates, typed, "battle").id;
    return *std::ranges::find(battles, BattleId{id}, &BattleRecord::id);
}

decltype(Rename::what) anything_named(const View& view, std::string_view typed) {
    const Campaign& campaign = view.known();
    Candidates candidates;
    add_formations(candidates, campaign, {});
    add_brigades(candidates, campaign, {});
    add_armies(candidates, campaign, {});
    add_sides(candidates, campaign);
    // Whatever else has a side's name can be told from it by a longer path.
    for (Candidate& candidate : candidates) candidate.preferred = candidate.sort == Sort::side;
    const Candidate& found = the_one(candidates, typed, "corps, brigade, army or side");
    if (found.sort == Sort::side) return static_cast<Side>(found.id);
    if (found.sort == Sort::brigade) return BrigadeId{found.id};
    const Formation& formation = campaign.formation(FormationId{found.id});
    if (found.sort == Sort::army) return ArmyName{formation.side, formation.army};
    return formation.id;
}

}  // namespace adjutant
