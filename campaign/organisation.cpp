#include "campaign/organisation.hpp"

#include "base/text.hpp"
#include "campaign/battles/declaring.hpp"
#include "campaign/columns.hpp"
#include "campaign/counting.hpp"
#include "campaign/house/memory.hpp"
#include "campaign/map/positions.hpp"
#include "campaign/naming.hpp"
#include "campaign/refusal.hpp"
#include "campaign/standing.hpp"

namespace adjutant {
namespace {

Brigade take_out(Formation& formation, BrigadeId id) {
    const auto found = std::ranges::find(formation.brigades, id, &Brigade::id);
    Brigade brigade = std::move(*found);
    formation.brigades.erase(found);
    return brigade;
}

void hand_over(Formation& from, BrigadeId id, Formation& to, Events& events) {
    Brigade brigade = take_out(from, id);
    const std::string name = free_name(to, brigade.name, from.name);
    if (name != brigade.name)
        events.tell(only(to.side), EventKind::renamed, {.earlier = brigade.name, .text = name});
    brigade.name = name;
    insert_in_order(to.brigades, std::move(brigade), &Brigade::rank);
}

void remove_formation(Campaign& campaign, FormationId id) {
    for (auto& battle : campaign.battles) {
        std::erase_if(battle.engaged, [&](const Engagement& each) { return each.formation == id; });
    }
    std::erase_if(campaign.formations, [&](const Formation& each) { return each.id == id; });
}

// The first of a corps' detachments carries on as the corps.
void dissolve_if_empty(Campaign& campaign, FormationId id, Events& events) {
    if (!campaign.formation(id).brigades.empty()) return;
    events.tell(campaign.formation(id), EventKind::formation_dissolved);
    remove_formation(campaign, id);
    FormationId heir{};
    for (auto& formation : campaign.formations) {
        if (formation.parent != id) continue;
        formation.parent = heir;
        if (heir != FormationId{}) continue;
        heir = formation.id;
        if (campaign.map && formation.in_play()) find_room(campaign, formation, events);
    }
}

// Brigades that change formation carry with them that they have marched or fought today.
void share_the_day(Campaign& campaign, const Formation& from, Formation& to) {
    to.moved = to.moved || from.moved;
    to.skirmished = to.skirmished || from.skirmished;
    const Battle* battle = campaign.battle_of(from.id);
    if (battle != nullptr && campaign.battle_of(to.id) == nullptr)
        engage(campaign.battle(battle->id), to.id, 1).withdrawn = !battle->is_seen_out_by(from.id);
}

// Where it is, or on a paper map where it is bound.
std::string whereabouts(const Campaign& campaign, const Formation& formation) {
    return formation.order.days > 0 ? formation.order.place : campaign.place_of(formation);
}

// Brigades may change formation over any distance on the umpire's word, with a warning.
void warn_if_apart(const Campaign& campaign, const Formation& from, const Formation& to, Events& events) {
    const Particulars about{.other = to.id,
                            .before = from.order.days,
                            .after = to.order.days,
                            .earlier = whereabouts(campaign, from),
                            .text = whereabouts(campaign, to)};
    const bool apart = campaign.map
                           ? !campaign.map->are_in_contact(from.square, to.square)
                           : about.before != about.after || folded(about.earlier) != folded(about.text);
    if (apart && from.in_play() && to.in_play()) events.tell(from, EventKind::came_from_afar, about);
}

// One brigade does not spoil the rest of the corps that it joins, nor gain by it.
void carry_the_day(Campaign& campaign, const Formation& from, BrigadeId id) {
    auto& unrested = campaign.sides[index_of(from.side)].unrested;
    const bool busy = from.moved || from.skirmished || campaign.battle_of(from.id) != nullptr;
    if (busy && std::ranges::count(unrested, id) == 0) unrested.push_back(id);
}

// Men who joined it would be in the books, but nowhere on the map.
void require_not_surrendered(const Formation& formation) {
    if (formation.surrendered) throw Refusal(RefusalKind::has_surrendered, {.formation = formation.id});
}

int last_rank(const Campaign& campaign, Side side) {
    int last = 0;
    for (const auto& formation : campaign.formations) {
        if (formation.side == side && !formation.brigades.empty())
            last = std::max(last, formation.brigades.back().rank);
    }
    return last;
}

// It ranks after `last` even if its id is lower, as it may be once a mend has put in an earlier brigade.
void enrol(Campaign& campaign, Side side, Brigade& brigade, int last) {
    brigade.id = BrigadeId{campaign.issue_id(side)};
    brigade.rank = std::max(number_of(brigade.id), last + 1);
    recount(brigade, *campaign.rules);
}

void forget_left_out(Campaign& campaign, BrigadeId id) {
    for (auto& battle : campaign.battles) std::erase(battle.left_out, id);
}

// Whoever sees it go stops looking for it. The rest keep their last news of it.
void see_off(Campaign& campaign, const Formation& formation) {
    const bool is_at_close_quarters = !campaign.map && (formation.marks.contact || formation.siege_days ||
                                                        campaign.battle_of(formation.id) != nullptr);
    const auto is_seen_to_go = [&](const Sighting& each) {
        return each.formation == formation.id && (each.in_sight || is_at_close_quarters);
    };
    std::erase_if(campaign.sightings, is_seen_to_go);
    for (ClubPlayer& player : campaign.club.players) {
        if (player.knowledge)
            std::erase_if(player.knowledge->sightings,
                          [&](const Sighting& each) { return each.in_sight && is_seen_to_go(each); });
    }
}

}  // namespace

Formation& enlist(Campaign& campaign, Formation formation) {
    formation.id = FormationId{campaign.issue_id(formation.side)};
    formation.rank = campaign.formations.empty() ? 1 : campaign.formations.back().rank + 1;
    int last = last_rank(campaign, formation.side);
    for (auto& brigade : formation.brigades) {
        enrol(campaign, formation.side, brigade, last);
        last = brigade.rank;
    }
    return campaign.formations.emplace_back(std::move(formation));
}

void bring_on_those_due(Campaign& campaign, Events& events) {
    for (auto& formation : campaign.formations) {
        if (!formation.joins_on || *formation.joins_on > campaign.date) continue;
        if (campaign.map) find_room(campaign, formation, events);
        formation.joins_on.reset();
        rejoin_army(campaign, formation);
        events.tell(formation, EventKind::corps_joined, {.text = campaign.place_of(formation)});
    }
}

void carry_out(Campaign& campaign, const AddBrigade& command, Events& events) {
    Formation& formation = campaign.formation(command.formation);
    require_not_surrendered(formation);
    require_free_name(formation, command.brigade.name);
    const int last = last_rank(campaign, formation.side);
    Brigade& brigade = formation.brigades.emplace_back(command.brigade);
    enrol(campaign, formation.side, brigade, last);
    events.tell(formation, EventKind::brigade_added, {.brigade = brigade.id, .count = brigade.heads()});
}

void carry_out(Campaign& campaign, const AddCorps& command, Events& events) {
    require_free_name(campaign, command.corps.side, command.corps.name);
    const Date due = command.corps.joins_on.value_or(campaign.date);
    if (due < campaign.date) throw Refusal(RefusalKind::date_not_later, {.after = campaign.date.serial});
    if (campaign.map) require_passable(*campaign.map, command.corps.square);
    Formation& corps = enlist(campaign, command.corps);
    corps.army = army_meant(campaign, corps, corps.army);
    corps.joins_on = due;
    events.tell(corps, due == campaign.date ? EventKind::corps_added : EventKind::corps_expected,
                {.after = due.serial, .count = corps.heads()});
    bring_on_those_due(campaign, events);
}

void carry_out(Campaign& campaign, const Transfer& command, Events& events) {
    Formation& from = campaign.formation_of(command.brigade);
    Formation& to = campaign.formation(command.to);
    if (from.id == to.id)
        throw Refusal(RefusalKind::already_in_corps, {.formation = to.id, .brigade = command.brigade});
    if (from.side != to.side) throw Refusal(RefusalKind::wrong_side, {.formation = to.id, .side = from.side});
    require_not_surrendered(to);
    require_out_of_battle(campaign, from);
    require_out_of_battle(campaign, to);
    events.tell(from, EventKind::transferred, {.brigade = command.brigade, .other = to.id});
    warn_if_apart(campaign, from, to, events);
    carry_the_day(campaign, from, command.brigade);
    forget_left_out(campaign, command.brigade);
    hand_over(from, command.brigade, to, events);
    dissolve_if_empty(campaign, from.id, events);
}

void carry_out(Campaign& campaign, const Detach& command, Events& events) {
    const Formation source = campaign.formation_of(command.brigades.at(0));
    require_in_play(source);
    require_out_of_battle(campaign, source);
    if (!command.name.empty()) require_free_name(campaign, source.side, command.name);
    Formation fresh = source;
    fresh.parent = source.corps();
    const Brigade& senior = campaign.brigade(command.brigades.front());
    const bool is_division =
        !senior.division.empty() && std::ranges::all_of(source.brigades, [&](const Brigade& each) {
            return (each.division == senior.division) == (std::ranges::count(command.brigades, each.id) > 0);
        });
    fresh.commander = is_division ? senior.division_commander : "";
    fresh.quality = CommanderQuality::average;
    fresh.brigades.clear();
    if (fresh.order.kind != OrderKind::retreat) fresh.order = {};
    fresh.name =
        command.name.empty()
            ? free_name(campaign, source.side,
                        is_division ? senior.division : campaign.formation(fresh.parent).name + " detachment")
            : command.name;
    Formation& detachment = enlist(campaign, std::move(fresh));
    Formation& from = campaign.formation(source.id);
    for (const BrigadeId id : command.brigades) {
        if (std::ranges::count(command.brigades, id) > 1)
            throw Refusal(RefusalKind::named_twice, {.brigade = id});
        if (campaign.formation_of(id).id != from.id) throw Refusal(RefusalKind::different_corps);
        if (from.brigades.size() == 1) throw Refusal(RefusalKind::last_brigade, {.formation = from.id});
        events.tell(from, EventKind::detached, {.brigade = id, .other = detachment.id});
        hand_over(from, id, detachment, events);
    }
    share_the_day(campaign, from, detachment);
    house::note_detachment(campaign, from.id, detachment.id);
}

void carry_out(Campaign& campaign, const Rejoin& command, Events& events) {
    Formation& detachment = campaign.formation(command.detachment);
    if (!detachment.is_detachment()) throw Refusal(RefusalKind::not_detached, {.formation = detachment.id});
    Formation& corps = campaign.formation(detachment.parent);
    for (const Formation* formation : {&detachment, &corps}) {
        require_in_play(*formation);
        require_out_of_battle(campaign, *formation);
    }
    if (campaign.map && detachment.square != corps.square) {
        throw Refusal(RefusalKind::not_together,
                      {.formation = detachment.id, .other = corps.id, .text = campaign.place_of(corps)});
    }
    events.tell(detachment, EventKind::rejoined, {.other = corps.id});
    warn_if_apart(campaign, detachment, corps, events);
    while (!detachment.brigades.empty()) {
        forget_left_out(campaign, detachment.brigades.front().id);
        hand_over(detachment, detachment.brigades.front().id, corps, events);
    }
    share_the_day(campaign, detachment, corps);
    remove_formation(campaign, detachment.id);
}

void carry_out(Campaign& campaign, const Disband& command, Events& events) {
    Formation& formation = campaign.formation_of(command.brigade);
    require_out_of_battle(campaign, formation);
    events.tell(formation, EventKind::disbanded, {.brigade = command.brigade});
    forget_left_out(campaign, command.brigade);
    take_out(formation, command.brigade);
    dissolve_if_empty(campaign, formation.id, events);
}

void carry_out(Campaign& campaign, const Withdraw& command, Events& events) {
    Formation& formation = campaign.formation(command.formation);
    if (!formation.joins_on) require_in_play(formation);
    require_out_of_battle(campaign, formation);
    if (command.until < campaign.date)
        throw Refusal(RefusalKind::date_not_later, {.after = campaign.date.serial});
    if (command.until == formation.joins_on.value_or(campaign.date)) return;
    see_off(campaign, formation);
    formation.joins_on = command.until;
    if (command.until == campaign.date) return bring_on_those_due(campaign, events);
    formation.order = {};
    formation.forget_former_order();
    formation.marks.contact = false;
    formation.siege_days.reset();
    formation.supply = std::min(formation.supply, days_carried_by(formation, *campaign.rules));
    if (formation.has_left_for_good()) return events.tell(formation, EventKind::left_for_good);
    events.tell(formation, EventKind::left_until, {.after = command.until.serial});
}

// The brigades keep the ranks that they hold between them, so that no other formation's order changes.
void carry_out(Campaign& campaign, const Reorder& command, Events& events) {
    Formation& formation = campaign.formation_of(command.brigade);
    auto& brigades = formation.brigades;
    const int position = std::clamp(command.position, 1, static_cast<int>(brigades.size()));
    if (brigades[position - 1].id == command.brigade) return;
    std::vector<int> ranks;
    std::ranges::transform(brigades, std::back_inserter(ranks), &Brigade::rank);
    Brigade moved = take_out(formation, command.brigade);
    brigades.insert(brigades.begin() + position - 1, std::move(moved));
    for (std::size_t i = 0; i < ranks.size(); ++i) brigades[i].rank = ranks[i];
    events.tell(formation, EventKind::reordered, {.brigade = command.brigade, .count = position});
}

}  // namespace adjutant
