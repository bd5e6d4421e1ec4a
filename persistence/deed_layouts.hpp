// How the journal stores each kind of command, and each of its parts: a name, and its fields in order.
//
// This is a file format. Add a field at the end of its list, with a default that keeps the old behaviour, and
// never remove, reorder or rename. A kind or a field that is missing here does not compile.
#pragma once

#include <tuple>

#include "campaign/deeds/deed.hpp"

namespace adjutant {

// Raise it if the meaning of something stored must change, and convert the old meaning on reading.
constexpr int deed_version = 1;

template <class... Fields>
struct StoredLayout {
    std::string_view name;  // Needed only by what a variant may hold.
    std::tuple<Fields...> fields;
};

template <class... Fields>
constexpr StoredLayout<Fields...> stored_as(std::string_view name, Fields... fields) {
    return {name, {fields...}};
}

template <class Base>
struct BasePart {};

// A field that is worked out again on reading.
struct NotStored {};

template <class Type>
inline constexpr std::nullptr_t layout_of = nullptr;

// clang-format off
#define ADJUTANT_STORED(Type, ...)                  \
    template <>                                     \
    inline constexpr auto layout_of<Type> = [] {    \
        using T [[maybe_unused]] = Type;            \
        return stored_as(__VA_ARGS__);              \
    }()

ADJUTANT_STORED(DeedStep, "", &T::command, &T::losses, &T::battles, &T::ids, &T::table_events, &T::dice_position,
                &T::verdict, &T::table, &T::dice, NotStored{});
ADJUTANT_STORED(BattleBegun, "", &T::id, &T::engaged);
ADJUTANT_STORED(BrigadeLoss, "", &T::id, &T::lost, &T::state, &T::counted_in, &T::captured, &T::as_noted,
                &T::out_of, &T::left);
ADJUTANT_STORED(StatedLoss, "", &T::form, &T::amount, &T::unit, &T::out_of);
ADJUTANT_STORED(TableChange, "", &T::turn, &T::brigades, &T::routs, &T::testing, &T::source);

// The day and orders
ADJUTANT_STORED(Batch, "batch", &T::commands);
ADJUTANT_STORED(Advance, "advance", &T::march_only);
ADJUTANT_STORED(BeginPhase, "phase", &T::title, &T::start, &T::scenario, &T::as_they_stand, &T::armies,
                &T::exchanged, &T::lasting_rules, &T::lent_rules, &T::from_format_3, &T::number, NotStored{},
                NotStored{});
ADJUTANT_STORED(ToArmy, "to-army", &T::side, &T::army, &T::reached, &T::only_main_body, &T::player, &T::spared,
                &T::column);
ADJUTANT_STORED(GiveOrder, "order", &T::formation, &T::order, &T::days_unsaid);
ADJUTANT_STORED(SetMark, "mark", &T::formation, &T::mark, &T::on);
ADJUTANT_STORED(LimitDraw, "limit", &T::formation, &T::days);
ADJUTANT_STORED(GiveReason, "reason", &T::side, &T::about);
ADJUTANT_STORED(DirectRetreat, "retreat", &T::formation, &T::to);
ADJUTANT_STORED(Surrender, "surrender", &T::formation);
ADJUTANT_STORED(Assault, "assault", &T::garrison, &T::attacker, &T::dice, &T::fortress);
ADJUTANT_STORED(Consolidate, "consolidate", &T::formation, &T::into);
ADJUTANT_STORED(ConsolidateAll, "consolidate-all", &T::side);

// Battles
ADJUTANT_STORED(DeclareBattle, "declare", &T::name, &T::attackers, &T::defenders, &T::without, &T::arrivals,
                &T::objectives, &T::dated);
ADJUTANT_STORED(AmendBattle, "amend", &T::battle, &T::attackers, &T::defenders, &T::withdrawn, &T::without,
                &T::with, &T::arrivals, &T::table, &T::objectives, &T::dropped_objectives, &T::dated);
ADJUTANT_STORED(CancelBattle, "cancel", &T::battle, &T::books_losses);
ADJUTANT_STORED(RecordResult, "result", &T::battle, &T::outcome, NotStored{}, NotStored{}, &T::score);
ADJUTANT_STORED(BattleScore, "", &T::objectives, &T::margin);
ADJUTANT_STORED(BattleObjective, "", &T::name, &T::holder);
ADJUTANT_STORED(FightBattle, "fight", &T::battle, &T::quick, &T::dice, &T::house, &T::keep_account);
ADJUTANT_STORED(AtTable, "table", &T::battle, &T::step, &T::dice);
ADJUTANT_STORED(NoteHit, "hit", &T::brigade, &T::casualties, &T::heads);
ADJUTANT_STORED(TakeTest, "test", &T::brigade, &T::why, &T::situation);
ADJUTANT_STORED(Rally, "rally", &T::brigade, &T::situation);
ADJUTANT_STORED(NameFriends, "near", &T::friends);
ADJUTANT_STORED(Shoot, "shoot", &T::firer, &T::target, &T::target_in_cover);
ADJUTANT_STORED(FightMelee, "melee", &T::first, &T::second, &T::garrison, &T::square);
ADJUTANT_STORED(WaiveTest, "waive", &T::brigade);
ADJUTANT_STORED(SetMorale, "set", &T::brigade, &T::morale);
ADJUTANT_STORED(LeaveTable, "leave", &T::brigade);
ADJUTANT_STORED(EndTurn, "end-turn", &T::waive_tests);

// The umpire
ADJUTANT_STORED(CorrectBrigade, "set-brigade", &T::detail, &T::brigade, &T::loss);
ADJUTANT_STORED(CorrectFormation, "set-formation", &T::detail, &T::formation);
ADJUTANT_STORED(SetOwnColumn, "set-own", &T::brigade, &T::column);
ADJUTANT_STORED(SetHolder, "holder", &T::square, &T::holder);
ADJUTANT_STORED(AwardVictory, "victory", &T::winner);
ADJUTANT_STORED(SetColour, "colour", &T::wearer, &T::colour);
ADJUTANT_STORED(Colouring, "", &T::wearer, &T::name, &T::colour);
ADJUTANT_STORED(Rename, "rename", &T::what, &T::name);
ADJUTANT_STORED(ArmyName, "army", &T::side, &T::name);
ADJUTANT_STORED(BattleName, "battle", &T::id, &T::name);
ADJUTANT_STORED(CampaignTitle, "title");
ADJUTANT_STORED(Reveal, "reveal", &T::formation, &T::player);
ADJUTANT_STORED(WriteNote, "note", &T::text, &T::audience, &T::writer);
ADJUTANT_STORED(ChangeRules, "rules", &T::changes, NotStored{}, &T::for_the_phase, &T::book);
ADJUTANT_STORED(AddBrigade, "add-brigade", &T::formation, &T::brigade, &T::has_usual_strength);
ADJUTANT_STORED(AddCorps, "add-corps", &T::corps, &T::has_usual_strength, &T::has_usual_supply);
ADJUTANT_STORED(Transfer, "transfer", &T::brigade, &T::to);
ADJUTANT_STORED(Detach, "detach", &T::brigades, &T::name);
ADJUTANT_STORED(Rejoin, "rejoin", &T::detachment);
ADJUTANT_STORED(Disband, "disband", &T::brigade);
ADJUTANT_STORED(Withdraw, "withdraw", &T::formation, &T::until);
ADJUTANT_STORED(Reorder, "reorder", &T::brigade, &T::position);

// Pictures and honours
ADJUTANT_STORED(AddPicture, "add-picture", &T::photograph, NotStored{});
ADJUTANT_STORED(Photograph, "", &T::number, &T::id, &T::of, &T::subject, &T::side, &T::owner, &T::day, &T::turn,
                &T::caption, &T::audience, &T::ending);
ADJUTANT_STORED(RemovePicture, "remove-picture", &T::number, &T::audience);
ADJUTANT_STORED(GiveHonour, "honour", &T::brigade, &T::text);

// Players
ADJUTANT_STORED(GiveCommand, "give-command", &T::player, &T::corps);
ADJUTANT_STORED(RemovePlayer, "remove-player", &T::player);
ADJUTANT_STORED(ReplacePlayer, "replace-player", &T::player, &T::successor);
ADJUTANT_STORED(DeclareReady, "ready", &T::player, &T::ready);
ADJUTANT_STORED(SendDispatch, "dispatch", &T::writer, &T::reader, &T::text, &T::with_positions, &T::days, &T::letter);
ADJUTANT_STORED(WaylayMessenger, "waylay", &T::writer, &T::reader, &T::text, &T::mishap, &T::days, &T::captor, &T::sent,
                &T::is_only_one);

// Depots
ADJUTANT_STORED(OpenDepot, "open-depot", &T::garrison, &T::side, &T::name);
ADJUTANT_STORED(CloseDepot, "close-depot", &T::depot);
ADJUTANT_STORED(ShiftStock, "shift", &T::from, &T::to, &T::days, &T::dice, &T::passes, &T::by_orders_in_force);
ADJUTANT_STORED(CorrectDepot, "set-depot", &T::depot, &T::stock, &T::main);
ADJUTANT_STORED(CaptureDepot, "capture-depot", &T::depot);
ADJUTANT_STORED(DrawFrom, "draw", &T::formation, &T::depot);

// The map
ADJUTANT_STORED(SetBridge, "bridge", &T::one, &T::other, &T::stands);
ADJUTANT_STORED(SetRoad, "road", &T::places, &T::stands, &T::hours, &T::mends_bridges);
ADJUTANT_STORED(SetTerrain, "terrain", &T::places, &T::terrain);
ADJUTANT_STORED(ReplaceMap, "map", &T::scenario, &T::placings, &T::by_ground);

// House tables. Their state is stored in this way too, a field of house::State to a row.
ADJUTANT_STORED(RollHouseTable, "house-roll", &T::table, &T::subjects, &T::own_dice, &T::target);
ADJUTANT_STORED(AnswerOwed, "house-answer", &T::answers, &T::defaults, &T::spared);
ADJUTANT_STORED(SetCounter, "set-counter", &T::owner, &T::counter, &T::value);
ADJUTANT_STORED(house::Subject, "", &T::scope, &T::id, &T::town);
ADJUTANT_STORED(house::Ask, "", &T::table, &T::subject, &T::kind, &T::slot);
ADJUTANT_STORED(house::Answer, "", &T::ask, &T::values, &T::town);
ADJUTANT_STORED(house::State, "", &T::counters, &T::paces, &T::days, &T::battles, &T::queue, &T::answers, &T::delayed,
                &T::decks, &T::rolled_today, &T::briefings, &T::to_disband, &T::forced_on, &T::set_up_today, NotStored{});
ADJUTANT_STORED(house::CounterValues, "", &T::owner, &T::own);
ADJUTANT_STORED(house::PaceChange, "", &T::formation, &T::table, &T::kind, &T::amount, &T::first_day, &T::last_day);
ADJUTANT_STORED(house::DaySpent, "", &T::formation, &T::rested, &T::moved, &T::fought, &T::fed);
ADJUTANT_STORED(house::PastBattle, "", &T::id, &T::attacker, &T::is_over, &T::winner, &T::corps, &T::brigades, &T::score);
ADJUTANT_STORED(house::BookedLoss, "", &T::brigade, &T::lost);
ADJUTANT_STORED(house::PendingRoll, "", &T::table, &T::subjects, &T::at, &T::day, &T::date, &T::battle, &T::is_regular,
                &T::by_hand, &T::own_dice, &T::announced, &T::target);
ADJUTANT_STORED(house::Deck, "", &T::table, &T::drawn);
ADJUTANT_STORED(house::RollMade, "", &T::table, &T::subjects);
ADJUTANT_STORED(house::Briefing, "", &T::table, &T::subject, &T::text, &T::battle, &T::side, &T::known_to);

// Their parts
ADJUTANT_STORED(Order, "", &T::kind, &T::place, &T::days, &T::waypoints, &T::target, &T::route, &T::forced,
                &T::hours_in_hand);
ADJUTANT_STORED(Particulars, "", &T::formation, &T::side, &T::before, &T::text, &T::count, &T::other, &T::brigade,
                &T::battle, &T::after, &T::earlier, &T::counted_in, &T::full, &T::lost_before, &T::lost_after);
ADJUTANT_STORED(Engagement, "", &T::formation, &T::arrives, &T::withdrawn);
ADJUTANT_STORED(Outcome, "", &T::verdict, &T::brigades);
ADJUTANT_STORED(BrigadeOutcome, "", &T::id, &T::lost, &T::state, &T::captured);
ADJUTANT_STORED(Surroundings, "", &T::general, &T::support, &T::enemy, &T::cover, &T::rout_nearby,
                &T::routed_through, &T::house);
ADJUTANT_STORED(Combatant, "", &T::id, &T::hits, &T::heads_lost, &T::troops, &T::loss_tests_owed, &T::rally_owed,
                &T::melee_test_owed, &T::left_table, &T::nerve, &T::role, &T::arrives, &T::carried);
ADJUTANT_STORED(Nerve, "", &T::chip, &T::chip_turn, &T::loss_tests_taken, &T::loss_tests_passed, &T::rallied,
                &T::rally_turn, &T::doomed);
ADJUTANT_STORED(RuleChange, "", &T::key, &T::after, &T::before);
ADJUTANT_STORED(Troops, "", &T::state, &T::arm, &T::full_men, &T::troop_class, &T::full_guns, &T::firing,
                &T::skirmish, &T::lost, &T::figures, &T::counted_in);
ADJUTANT_STORED(OwnColumn, "", &T::header, &T::text);
ADJUTANT_STORED(Brigade, "", &T::id, &T::name, BasePart<Troops>{}, &T::captured, &T::lost_when_captured, &T::rank,
                &T::commander, &T::division, &T::division_commander, &T::own);
ADJUTANT_STORED(Marks, "", &T::contact, &T::cut_off, &T::depot);
ADJUTANT_STORED(Formation, "", &T::id, &T::place, &T::square, &T::supply, &T::name, &T::side, &T::brigades,
                &T::army, &T::commander, &T::quality, &T::joins_on, &T::parent, &T::rank, &T::draw_limit, &T::marks,
                &T::order, &T::moved, &T::surrendered, &T::reported, &T::player, &T::kind, &T::days_carried,
                &T::replacements, &T::siege_days, &T::skirmished, &T::placed, &T::order_changed, &T::former_order);
ADJUTANT_STORED(Scenario, "", &T::title, &T::credit, &T::start, &T::roster, &T::map, &T::depots, &T::objectives,
                &T::victory, &T::colours, NotStored{}, NotStored{});
ADJUTANT_STORED(Roster, "", &T::sides, &T::formations);
ADJUTANT_STORED(Depot, "", &T::id, &T::side, &T::name, &T::square, &T::stock, &T::opens_in, &T::base_of);
ADJUTANT_STORED(Objective, "", &T::square, &T::points, &T::holder, &T::believed_holder);
ADJUTANT_STORED(VictoryTerms, "", &T::points_to_win, &T::last_date);
ADJUTANT_STORED(MapPlan, "", &T::width, &T::height, &T::terrain, &T::boards, &T::towns, &T::roads, &T::rivers,
                &T::bridges, &T::broken, &T::tiling, &T::numbering, &T::stacking, &T::links, &T::town_pixels,
                &T::picture);
ADJUTANT_STORED(Tiling, "", &T::kind, &T::tops, &T::shift);
ADJUTANT_STORED(Numbering, "", &T::style, &T::first_column, &T::first_row, &T::rows_from);
ADJUTANT_STORED(TownLink, "", &T::from, &T::to, &T::hours);
ADJUTANT_STORED(Point, "", &T::x, &T::y);
ADJUTANT_STORED(MapPicture, "", &T::id, &T::width, &T::height, &T::marks, NotStored{});
ADJUTANT_STORED(PictureMark, "", &T::place, &T::pixel);
ADJUTANT_STORED(Placing, "", &T::id, &T::square);
ADJUTANT_STORED(Town, "", &T::name, &T::square, &T::fortress);
ADJUTANT_STORED(River, "", &T::name, &T::corners);

#undef ADJUTANT_STORED
// clang-format on

// By which a variant says what it holds.
template <class Type>
inline constexpr std::string_view stored_name = layout_of<Type>.name;
template <>
inline constexpr std::string_view stored_name<FormationId> = "formation";
template <>
inline constexpr std::string_view stored_name<BrigadeId> = "brigade";
template <>
inline constexpr std::string_view stored_name<DepotId> = "depot";
template <>
inline constexpr std::string_view stored_name<Side> = "side";
template <>
inline constexpr std::string_view stored_name<MoraleState> = "state";
template <>
inline constexpr std::string_view stored_name<Chip> = "chip";

}  // namespace adjutant
