#include "tests/support/random_commands.hpp"

#include "campaign/columns.hpp"
#include "campaign/counting.hpp"
#include "formats/orders/typed_order.hpp"
#include "formats/scenario/picture.hpp"
#include "tests/support/campaigns.hpp"
#include "tests/support/pictures.hpp"

namespace adjutant {
namespace {

// Lots are drawn only in braces or in separate statements, where C++ fixes their order.
class CommandGenerator {
public:
    CommandGenerator(const Campaign& campaign, Dice& dice) : campaign_(campaign), dice_(dice) {}

    Command command() {
        if (campaign_.formations.empty()) return AddCorps{new_corps()};
        if (const Battle* battle = campaign_.first_open_battle(); battle != nullptr && !one_in(4))
            return in_battle(*battle);
        // Only where there are garrisons or bands, which a correction may make in any campaign.
        if (!std::ranges::all_of(campaign_.formations,
                                 [](const Formation& each) { return each.kind == FormationKind::corps; }) &&
            one_in(4))
            return in_the_small_war();
        const int lot = dice_.below(100);
        if (lot < 22) return Advance{};
        if (lot < 26) return club_business();
        if (lot < 54) return order();
        if (lot < 57) return Batch{{order(false), order(false)}};
        if (lot < (campaign_.map ? 59 : 66)) return declaration();
        if (lot < 72) return housekeeping();
        if (lot < 82) return depot_work();
        if (lot < 91) return reorganisation();
        return lot < 99 ? correction() : redrawing();
    }

private:
    bool one_in(int chances) { return dice_.below(chances) == 0; }

    template <class Items>
    typename Items::value_type any(const Items& items) {
        return items[dice_.below(static_cast<int>(items.size()))];
    }

    // Old deeds are still done again, so their meanings are tried too.
    bool is_as_in_format_3() const { return campaign_.day % 4 == 0; }

    Side side() { return any(both_sides); }
    Formation formation() { return any(campaign_.formations); }
    Brigade brigade() { return any(formation().brigades); }
    DepotId depot() { return campaign_.depots.empty() ? DepotId{9999} : any(campaign_.depots).id; }

    // One that suits, if there is any.
    template <class Suits>
    Formation formation(Suits suits) {
        std::vector<const Formation*> suitable;
        for (const auto& each : campaign_.formations) {
            if (suits(each)) suitable.push_back(&each);
        }
        return suitable.empty() ? formation() : *any(suitable);
    }

    Formation formation_of(Side wanted) {
        return formation([&](const Formation& each) { return each.side == wanted; });
    }

    std::string name() {
        const std::string stem =
            any(std::array{"Lützen", "1/95th", "Thurn & Taxis", "Książ", "d'Erlon", "Бородино"});
        return stem + " " + std::to_string(dice_.below(50));
    }

    Square beside(Square square) {
        const auto ways = campaign_.map->ways_from(square);
        return ways.empty() ? square : any(ways).to;
    }

    Square near(Square square, int range) {
        if (campaign_.map->has_links()) {
            for (int steps = dice_.below(std::min(range, 9) + 1); steps > 0; --steps) square = beside(square);
            return square;
        }
        const auto stray = [&](int from, int size) {
            return std::clamp(from + dice_.below(2 * range + 1) - range, 0, size - 1);
        };
        return {stray(square.column, campaign_.map->width()), stray(square.row, campaign_.map->height())};
    }

    Square destination(const Formation& corps) {
        if (one_in(2)) return formation_of(enemy_of(corps.side)).square;
        const auto& towns = campaign_.map->plan().towns;
        return !towns.empty() && one_in(2) ? any(towns).square : near(corps.square, 3);
    }

    Command order(bool may_name_an_army = true) {
        using enum OrderKind;
        const Formation corps = formation();
        Order order{any(std::array{move, move, move, attack, attack, attack, hold, halt, recce})};
        if (order.kind == recce) order.target = formation_of(enemy_of(corps.side)).id;
        if (order.is_march() && campaign_.map) {
            if (one_in(5)) order.waypoints.push_back(near(corps.square, 2));
            order.waypoints.push_back(destination(corps));
        } else if (order.is_march()) {
            order.place = name();
            order.days = 1 + dice_.below(3);
        }
        if (!marches_by_army(campaign_) || one_in(4)) return GiveOrder{corps.id, order};
        std::vector<GiveOrder> orders;
        const auto column = column_of(campaign_, campaign_.formation(corps.id)).ids();
        orders.reserve(column.size());
        for (const FormationId id : column) orders.push_back({id, order});
        Batch whole{{orders.begin(), orders.end()}};
        const ToArmy army{corps.side, corps.army, column, true};
        if (may_name_an_army && !corps.army.empty() && corps_reached(campaign_, army) == column &&
            is_shared_out_as_it_is(orders))
            whole.commands.insert(whole.commands.begin(), army);
        return whole;
    }

    bool is_shared_out_as_it_is(const std::vector<GiveOrder>& orders) const try {
        std::vector<GiveOrder> shared = orders;
        share_out(campaign_, shared);
        return std::ranges::equal(shared, orders, {}, &GiveOrder::order, &GiveOrder::order);
    } catch (const Refusal&) {
        return false;
    }

    Command in_the_small_war() {
        const Formation garrison =
            formation([](const Formation& each) { return each.is_for_a_town() && each.in_play(); });
        const Formation enemy = formation([&](const Formation& each) {
            return each.side != garrison.side &&
                   (!campaign_.map || campaign_.map->distance(each.square, garrison.square) <= 2);
        });
        switch (dice_.below(5)) {
            case 0:
                return GiveOrder{formation([](const Formation& each) { return each.is_guerrilla(); }).id,
                                 {OrderKind::ambush}};
            case 1: return ShiftStock{depot(), depot(), 1};
            case 2:
                return GiveOrder{enemy.id,
                                 campaign_.map
                                     ? Order{.kind = OrderKind::besiege, .waypoints = {garrison.square}}
                                     : Order{OrderKind::besiege, garrison.place, dice_.below(2)}};
            default:
                return Assault{garrison.id, enemy.id, one_in(2) ? TypedDice({1, 6, 6, 1}) : std::nullopt};
        }
    }

    Command declaration() {
        const Formation attacker = formation();
        DeclareBattle battle{name(), {attacker.id}, {formation_of(enemy_of(attacker.side)).id}};
        if (one_in(3)) battle.without.push_back(any(attacker.brigades).id);
        if (one_in(3)) battle.arrivals.push_back({attacker.id, 1 + dice_.below(13)});
        return battle;
    }

    Command in_battle(const Battle& battle) {
        if (one_in(20)) return CancelBattle{battle.id};
        if (one_in(4)) return amendment(battle);
        Outcome outcome{any(every<Verdict>())};
        for (const auto& corps : setup_of(campaign_, battle).corps) {
            for (const auto& [id, troops] : corps.brigades) {
                if (one_in(2)) continue;
                outcome.brigades.push_back(
                    {id, std::min(troops.full(), troops.lost + dice_.below(troops.full() * 2 / 5 + 1)),
                     any(every<MoraleState>()), one_in(40)});
            }
        }
        return RecordResult{battle.id, outcome};
    }

    Command amendment(const Battle& battle) {
        const Formation engaged =
            formation([&](const Formation& each) { return battle.engagement(each.id) != nullptr; });
        AmendBattle amend{battle.id};
        switch (dice_.below(campaign_.map ? 7 : 6)) {
            case 0: amend.attackers = {formation_of(battle.attacker).id}; break;
            case 1: amend.defenders = {formation_of(enemy_of(battle.attacker)).id}; break;
            case 2: amend.withdrawn = {engaged.id}; break;
            case 3: amend.without = {any(engaged.brigades).id}; break;
            case 4: amend.with = {any(engaged.brigades).id}; break;
            case 5: amend.arrivals = {{engaged.id, 1 + dice_.below(12)}}; break;
            default: amend.table = near(battle.centre, 1);
        }
        return amend;
    }

    Command housekeeping() {
        const Formation corps = formation();
        switch (dice_.below(8)) {
            case 0: return Consolidate{corps.id};
            case 1: return Consolidate{corps.id, any(corps.brigades).id};
            case 2: return ConsolidateAll{one_in(2) ? std::optional(corps.side) : std::nullopt};
            case 3: return LimitDraw{corps.id, one_in(4) ? std::nullopt : std::optional(dice_.below(3))};
            default: return campaign_.map ? retreat() : SetMark{corps.id, any(every<Mark>()), one_in(2)};
        }
    }

    Command retreat() {
        const Formation loser =
            formation([](const Formation& each) { return each.order.kind == OrderKind::retreat; });
        if (one_in(15)) return Surrender{loser.id};
        return DirectRetreat{loser.id, one_in(3) ? std::nullopt : std::optional(near(loser.square, 2))};
    }

    Command depot_work() {
        const int lot = dice_.below(20);
        if (lot < 8) {
            const Formation corps = formation([&](const Formation& each) {
                return campaign_.map && campaign_.map->town(each.square) != nullptr;
            });
            return OpenDepot{any(corps.brigades).id, corps.side, name()};
        }
        if (lot < 13) return ShiftStock{depot(), depot(), 1 + dice_.below(4)};
        if (lot < 15)
            return CorrectDepot{depot(), dice_.below(12),
                                one_in(3) ? std::optional(one_in(2)) : std::nullopt};
        if (lot < 18) return DrawFrom{formation().id, one_in(4) ? DepotId{} : depot()};
        return lot < 19 ? Command(CaptureDepot{depot()}) : CloseDepot{depot()};
    }

    Formation new_corps() {
        const Side owner = side();
        Formation corps = standard_corps(owner, name(), campaign_.map ? "A1" : "Erfurt");
        if (campaign_.map)
            corps.square = near(corps.square, std::max(campaign_.map->width(), campaign_.map->height()));
        if (one_in(2)) corps.joins_on = campaign_.date + dice_.below(4);
        return corps;
    }

    Command reorganisation() {
        const Formation corps = formation();
        const int lot = dice_.below(12);
        if (lot < 4) return Detach{{any(corps.brigades).id}, one_in(2) ? name() : ""};
        if (lot < 7) return Rejoin{formation([](const Formation& each) { return each.is_detachment(); }).id};
        if (lot < 9) return Transfer{any(corps.brigades).id, formation_of(corps.side).id};
        if (lot < 10 && one_in(2))
            return Withdraw{corps.id, one_in(4) ? never_due : campaign_.date + dice_.below(4)};
        if (lot < 10) return Disband{any(corps.brigades).id};
        if (lot < 11) return AddCorps{new_corps()};
        Brigade raised = brigade();
        raised.name = name();
        return AddBrigade{corps.id, raised};
    }

    Command keepsake(const std::string& words, Side whose) const {
        const BrigadeId first = campaign_.formations.front().brigades.front().id;
        if (campaign_.day % 6 == 0) return GiveHonour{first, words};
        if (campaign_.day % 6 == 2) return RemovePicture{1, only(whose)};
        const Shared bytes(whole_jpeg(words));
        return AddPicture{{.number = 1,
                           .id = picture_id(*bytes),
                           .day = campaign_.day,
                           .caption = words,
                           .audience = only(whose)},
                          bytes};
    }

    Command correction() {
        const int lot = dice_.below(24);
        if (lot < 5) return brigade_correction();
        if (lot < 10) return formation_correction();
        if (lot < 14) return renaming();
        if (lot < 15 && !campaign_.objectives.empty())
            return SetHolder{any(campaign_.objectives).square,
                             one_in(3) ? std::nullopt : std::optional(side())};
        if (lot < 16 && one_in(2)) return AwardVictory{one_in(3) ? std::nullopt : std::optional(side())};
        if (lot < 16) return Reveal{formation().id};
        // By the day, so that the dice fall as they would for a note.
        if (lot == 17 && campaign_.day % 2 == 0) {
            const std::string words = name();
            return keepsake(words, side());
        }
        if (lot < 18) return WriteNote{name(), only(side())};
        if (lot < 23) return rule_change();
        BeginPhase phase{name(), campaign_.date + dice_.below(3)};
        phase.as_they_stand = one_in(3);
        if (!one_in(3)) return phase;
        Scenario scenario = campaign_.map ? river_valley() : on_paper();
        for (Formation& formation : scenario.roster.formations) {
            for (Brigade& brigade : formation.brigades) recount(brigade, *campaign_.rules);
        }
        phase.scenario = Shared(std::move(scenario));
        return phase;
    }

    Command redrawing() {
        static const auto scenarios = one_of_each_map();
        if (!campaign_.map && !one_in(6)) return correction();
        if (!campaign_.map || one_in(6)) return replacement(any(scenarios));
        const Map& map = *campaign_.map;
        const Square town = any(map.plan().towns).square;
        if (one_in(4)) return SetTerrain{{one_in(2) ? town : near(town, 2)}, any(every<Terrain>())};
        if (one_in(3))
            return SetRoad{{town, any(map.plan().towns).square},
                           one_in(2),
                           map.has_links() ? 1 + dice_.below(14) : 0,
                           is_as_in_format_3()};
        std::vector<SetBridge> changes;
        for (const Square bank : map.places()) {
            for (const Way& way : map.ways_from(bank)) {
                if (way.river) changes.push_back({bank, way.to, !way.bridge});
            }
        }
        for (const auto& [from, to, hours] : map.plan().links)
            changes.push_back({{0, from}, {0, to}, one_in(3)});
        return changes.empty() ? SetBridge{town, town} : any(changes);
    }

    Command replacement(Scenario scenario) {
        scenario.roster.formations.clear();
        const auto& towns = scenario.map->plan().towns;
        std::vector<Placing> placings;
        placings.reserve(campaign_.formations.size());
        for (const auto& each : campaign_.formations)
            placings.push_back({number_of(each.id), any(towns).square});
        for (std::size_t i = 0; i < std::min(campaign_.depots.size(), towns.size()); ++i)
            placings.push_back({number_of(campaign_.depots[i].id), towns[i].square});
        return ReplaceMap{Shared(std::move(scenario)), placings, !is_as_in_format_3()};
    }

    std::string general() { return any(std::array{"Ney", "Blücher", "d'Erlon", "Кутузов"}); }

    std::string player() {
        const auto players = players_in(campaign_);
        return players.empty() ? general() : any(players)->name;
    }

    Command club_business() {
        const int lot = dice_.below(12);
        if (players_in(campaign_).size() < 3 || lot == 0) return GiveCommand{general(), {formation().id}};
        if (!campaign_.rules->players.dispatches && lot > 5) return setting("players.dispatches", "true");
        if (lot == 1) return RemovePlayer{player()};
        if (lot == 2) return ReplacePlayer{player(), name()};
        if (lot == 3) return DeclareReady{player(), !one_in(3)};
        if (lot == 4) return setting("players.dispatches", one_in(2) ? "true" : "false");
        if (campaign_.club.dispatches.empty() || one_in(3))
            return SendDispatch{one_in(5) ? "" : player(), player(), name(), one_in(2),
                                one_in(2) ? std::optional(2) : std::nullopt};
        const Dispatch dispatch = any(campaign_.club.dispatches);
        return WaylayMessenger{find_player(campaign_, dispatch.writer)->name,
                               find_player(campaign_, dispatch.reader)->name, dispatch.text,
                               any(every<Mishap>()), 1 + dice_.below(3)};
    }

    Command setting(const std::string& key, const std::string& value) const {
        return ChangeRules{Shared(with_rules(*campaign_.rules, {{key, value}})), {{key, "", value}}};
    }

    Command brigade_correction() {
        Brigade wanted = brigade();
        wanted.lost = dice_.below(wanted.full() + 1);
        wanted.troop_class = any(every<TroopClass>());
        wanted.figures = 1 + dice_.below(24);
        wanted.captured = one_in(2);
        wanted.division = wanted.division_commander = wanted.commander = name();
        if (one_in(8)) return SetOwnColumn{wanted.id, {"Élan", one_in(4) ? "" : name()}};
        if (one_in(8)) return Reorder{wanted.id, 1 + dice_.below(7)};
        using enum Detail;
        return CorrectBrigade{
            wanted, any(std::array{casualties, casualties, casualties, troop_class, figures, captured,
                                   division, division_commander, brigade_commander})};
    }

    Command formation_correction() {
        Formation wanted = formation();
        wanted.supply = dice_.below(6);
        wanted.quality = any(every<CommanderQuality>());
        wanted.commander = name();
        wanted.army = one_in(2) ? "Army of the Elbe" : "";
        if (campaign_.map) {
            wanted.square = near(wanted.square, 2);
        } else {
            wanted.place = name();
        }
        wanted.kind = any(every<FormationKind>());
        wanted.days_carried = 1 + dice_.below(6);
        wanted.replacements = one_in(2);
        using enum Detail;
        return CorrectFormation{wanted, any(std::array{supply, quality, commander, army, place, place, kind,
                                                       days_carried, replacements})};
    }

    Command renaming() {
        switch (dice_.below(7)) {
            case 5: return SetColour{formation().id, any(named_colours).colour};
            case 6: return SetColour{side(), any(named_colours).colour};
            case 0: return Rename{formation().id, name()};
            case 1: return Rename{brigade().id, name()};
            case 2: return Rename{side(), name()};
            case 3: return Rename{depot(), name()};
            default: return Rename{CampaignTitle{}, name()};
        }
    }

    Command rule_change() {
        using Setting = std::pair<std::string, std::string>;
        const auto [key, value] = any(std::vector<Setting>{{"consolidation.when", "resting-only"},
                                                           {"consolidation.when", "every-rest"},
                                                           {"consolidation.across_army", "true"},
                                                           {"reinforcements.moves_per_day", "3"},
                                                           {"supply.count_days", "false"},
                                                           {"supply.count_days", "true"},
                                                           {"supply.days_carried", "2"},
                                                           {"supply.days_carried", "6"},
                                                           {"field.leave_out_routed", "true"},
                                                           {"field.leave_out_at", "3"},
                                                           {"field.reach", "0"},
                                                           {"field.militia_joins", "false"},
                                                           {"field.rest_beside_enemy", "true"},
                                                           {"depots.town_stock", "2"},
                                                           {"depots.town_stock", "0"},
                                                           {"march.road_hours", "3"},
                                                           {"march.sight", "1"},
                                                           {"cavalry.own_pace", "true"},
                                                           {"sieges.surrender_after", "2"},
                                                           {"casualties.counted_in", "tenths"},
                                                           {"casualties.counted_in", "men"},
                                                           {"casualties.counted_in", "figures"},
                                                           {"depots.gathers", "0"},
                                                           {"depots.days_to_open", "0"}});
        return setting(key, value);
    }

    const Campaign& campaign_;
    Dice& dice_;
};

}  // namespace

Command random_command(const Campaign& campaign, Dice& dice) {
    return CommandGenerator(campaign, dice).command();
}

}  // namespace adjutant
