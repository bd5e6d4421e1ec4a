#include "campaign/corrections.hpp"

#include <utility>

#include "base/text.hpp"
#include "campaign/club/players.hpp"
#include "campaign/colours.hpp"
#include "campaign/counting.hpp"
#include "campaign/house/memory.hpp"
#include "campaign/house/renaming.hpp"
#include "campaign/house/secrecy.hpp"
#include "campaign/map/positions.hpp"
#include "campaign/naming.hpp"
#include "campaign/organisation.hpp"
#include "campaign/refusal.hpp"
#include "campaign/sightings.hpp"
#include "campaign/standing.hpp"

namespace adjutant {
namespace {

void put_down(const Campaign& campaign, Formation& formation, Square square) {
    require_passable(*campaign.map, square);
    if (!formation.joins_on && !has_room(campaign, formation, square)) {
        throw Refusal(RefusalKind::square_taken, {.text = campaign.map->place_name(square)});
    }
    formation.surrendered = false;
    formation.order.route.clear();
    formation.square = square;
    formation.placed = formation.in_play();
}

Formation with_detail(Formation formation, const CorrectFormation& command) {
    const Formation& given = command.formation;
    switch (command.detail) {
        case Detail::army: formation.army = given.army; break;
        case Detail::commander: formation.commander = given.commander; break;
        case Detail::quality: formation.quality = given.quality; break;
        case Detail::supply: formation.supply = given.supply; break;
        case Detail::joins_on: formation.joins_on = given.joins_on; break;
        case Detail::kind: formation.kind = given.kind; break;
        case Detail::days_carried: formation.days_carried = given.days_carried; break;
        case Detail::replacements: formation.replacements = given.replacements; break;
        default: formation.place = given.place; formation.square = given.square;
    }
    return formation;
}

void change_kind(Campaign& campaign, Formation& formation, FormationKind kind, Events& events) {
    require_out_of_battle(campaign, formation);
    const bool was_guerrilla = formation.is_guerrilla();
    formation.kind = kind;
    // Guerrillas and regulars have few orders in common.
    if (formation.is_guerrilla() != was_guerrilla && formation.order.kind != OrderKind::move)
        formation.order = {};
    if (formation.is_guerrilla() != was_guerrilla) formation.forget_former_order();
    if (campaign.map && formation.in_play()) find_room(campaign, formation, events);
}

// Each `rename` returns the event's audience, the name that was replaced, and what bears the new one.
struct Renamed {
    Audience audience;
    std::string earlier;
    EventSubject subject;
};

Renamed rename(Campaign& campaign, FormationId id, const std::string& name) {
    Formation& formation = campaign.formation(id);
    require_free_name(campaign, formation.side, name, id);
    rename_wearer(campaign.sides[index_of(formation.side)], Wearer::corps, formation.name, name);
    return {only(formation.side), std::exchange(formation.name, name), {.formations = {id}}};
}

Renamed rename(Campaign& campaign, BrigadeId id, const std::string& name) {
    const Formation& formation = campaign.formation_of(id);
    require_free_name(formation, name, id);
    return {
        only(formation.side), std::exchange(campaign.brigade(id).name, name), {.formations = {formation.id}}};
}

Renamed rename(Campaign& campaign, Side side, const std::string& name) {
    if (caseless(campaign.side_name(enemy_of(side))) == caseless(name)) {
        throw Refusal(RefusalKind::name_taken, {.text = name});
    }
    return {Audience::everyone, std::exchange(campaign.sides[index_of(side)].name, name)};
}

Renamed rename(Campaign& campaign, const ArmyName& army, const std::string& typed) {
    const std::string name =
        caseless(typed) == caseless(army.name) ? typed : army_meant(campaign, {.side = army.side}, typed);
    Renamed renamed{only(army.side), army.name};
    rename_wearer(campaign.sides[index_of(army.side)], Wearer::army, army.name, name);
    for (auto& formation : campaign.formations) {
        if (formation.side != army.side) continue;
        if (formation.army == army.name) formation.army = name;
        if (formation.army == name) renamed.subject.formations.push_back(formation.id);
    }
    return renamed;
}

Renamed rename(Campaign& campaign, DepotId id, const std::string& name) {
    Depot& depot = campaign.depot(id);
    return {only(depot.side), std::exchange(depot.name, name), EventSubject::of(depot)};
}

Renamed rename(Campaign& campaign, const BattleName& renamed, const std::string& name) {
    for (auto& battle : campaign.battles) {
        if (battle.id == renamed.id) battle.name = name;
    }
    return {Audience::everyone, renamed.name};
}

Renamed rename(Campaign& campaign, CampaignTitle, const std::string& name) {
    return {Audience::everyone, std::exchange(campaign.title, name)};
}

}  // namespace

std::string detail_of(const Campaign& campaign, const Formation& formation, Detail detail) {
    switch (detail) {
        case Detail::army: return formation.army;
        case Detail::commander: return formation.commander;
        case Detail::quality: return std::string(name_of(formation.quality));
        case Detail::place: return campaign.place_of(formation);
        case Detail::supply: return std::to_string(formation.supply);
        case Detail::joins_on:
            if (formation.has_left_for_good()) return "never";
            return formation.joins_on ? iso_date(*formation.joins_on) : "";
        case Detail::kind: return std::string(name_of(formation.kind));
        case Detail::days_carried:
            return formation.days_carried ? std::to_string(*formation.days_carried) : "";
        case Detail::replacements:
            return !formation.replacements ? "" : *formation.replacements ? "yes" : "no";
        default: return {};
    }
}

void carry_out(Campaign& campaign, const CorrectFormation& command, Events& events) {
    Formation& formation = campaign.formation(command.formation.id);
    const Formation before = formation;
    const Formation wanted = with_detail(formation, command);
    const int most = std::max(days_carried_by(wanted, *campaign.rules),
                              wanted.siege_days ? campaign.rules->sieges.days_of_supply : 0);
    if (wanted.supply != before.supply && wanted.supply > most)
        throw Refusal(RefusalKind::too_much_supply, {.count = most});
    if (wanted.joins_on != before.joins_on) {
        if (!before.joins_on) throw Refusal(RefusalKind::already_in_play, {.formation = formation.id});
        if (wanted.joins_on < campaign.date)
            throw Refusal(RefusalKind::date_not_later, {.after = campaign.date.serial});
    }
    formation.commander = wanted.commander;
    formation.quality = wanted.quality;
    formation.place = wanted.place;
    const bool carries_otherwise = command.detail == Detail::kind || command.detail == Detail::days_carried;
    formation.supply = carries_otherwise ? std::min(wanted.supply, most) : wanted.supply;
    formation.days_carried = wanted.days_carried;
    formation.replacements = wanted.replacements;
    if (wanted.kind != before.kind) change_kind(campaign, formation, wanted.kind, events);
    formation.joins_on = wanted.joins_on;
    const std::string army =
        command.detail == Detail::army ? army_meant(campaign, formation, wanted.army) : wanted.army;
    for (auto& member : campaign.formations) {
        if (member.corps() == formation.corps()) member.army = army;
    }
    if (command.detail == Detail::place) {
        if (campaign.map && (wanted.square != before.square || before.surrendered))
            put_down(campaign, formation, wanted.square);
        formation.surrendered = false;
    }
    for (const Detail detail : every<Detail>()) {
        const auto earlier = detail_of(campaign, before, detail);
        const auto now = detail_of(campaign, formation, detail);
        if (earlier == now) continue;
        events.tell(formation, EventKind::formation_corrected,
                    {.count = static_cast<int>(detail), .earlier = earlier, .text = now});
    }
    if (campaign.in_open_battle(formation.id) && campaign.place_of(formation) != campaign.place_of(before))
        events.tell(formation, EventKind::placed_in_battle, {.battle = campaign.battle_of(formation.id)->id});
    bring_on_those_due(campaign, events);
}

void carry_out(Campaign& campaign, const Rename& command, Events& events) {
    const auto [audience, earlier, subject] =
        std::visit([&](const auto& what) { return rename(campaign, what, command.name); }, command.what);
    if (earlier == command.name) return;
    const auto* battle = std::get_if<BattleName>(&command.what);
    events.tell(
        audience, battle != nullptr ? EventKind::battle_renamed : EventKind::renamed,
        {.battle = battle != nullptr ? battle->id : BattleId{}, .earlier = earlier, .text = command.name});
    events.back().subject = subject;
    house::follow_renaming(campaign, earlier, command.name);
}

void carry_out(Campaign& campaign, const Reveal& command, Events& events) {
    const Formation& formation = campaign.formation(command.formation);
    reveal(campaign, formation, {}, events,
           player_to_tell(campaign, enemy_of(formation.side), command.player));
}

void carry_out(Campaign& campaign, const WriteNote& command, Events& events) {
    if (!command.writer.empty())
        return events.confide(player_called(campaign, command.writer).id, EventKind::note,
                              {.text = command.text});
    events.tell(command.audience, EventKind::note, {.text = command.text});
}

void carry_out(Campaign& campaign, const ChangeRules& command, Events& events) {
    const Shared<Rules> old = std::exchange(campaign.rules, command.rules);
    for (const auto& [key, before, after] : command.changes) {
        const bool is_secret =
            house::is_secret_key(key, old->house) || house::is_secret_key(key, command.rules->house);
        events.tell(
            is_secret ? Audience::umpire : Audience::everyone, EventKind::rule_changed,
            {.count = command.for_the_phase ? 1 : 0, .earlier = before, .text = joined({key, after}, " = ")});
    }
    house::follow_new_names(campaign, old->house);
    recount(campaign, events);
}

RuleChange rule_change_in(const Particulars& told) {
    constexpr std::string_view equals = " = ";
    // A modifier's key is the umpire's own words, and a house table's value is TOML.
    const std::size_t sign =
        told.text.starts_with("house.") ? told.text.find(equals) : told.text.rfind(equals);
    if (sign == std::string::npos) return {told.text, told.earlier};
    return {told.text.substr(0, sign), told.earlier, told.text.substr(sign + equals.size())};
}

std::vector<RuleChange> rule_changes_in(const Events& events) {
    std::vector<RuleChange> changes;
    for (const Event& event : events) {
        if (event.kind == EventKind::rule_changed) changes.push_back(rule_change_in(event));
    }
    return changes;
}

}  // namespace adjutant
