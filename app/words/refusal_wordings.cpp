#include "app/words/wording.hpp"

namespace adjutant {
namespace {

std::string_view pattern_of(RefusalKind kind) {
    using enum RefusalKind;
    // clang-format off
    switch (kind) {
        case unknown_id: return "Nothing in the campaign has the id #{count}.";
        case paper_map_only: return "That is for a paper map. On the program's map it follows from where the corps(pl) stand.";
        case program_map_only: return "That needs the program's map, and this campaign is on a paper map. Say what happened by giving an order, marking a corps or revealing it.";
        case not_in_play: return "{corps} is not in play: it has yet to join, has withdrawn, or has surrendered. The umpire can correct the day on which it joins, or its place.";
        case already_in_play: return "{corps} has already joined the campaign, so it has no date to join on.";
        case wrong_side: return "A corps of the {side} side is wanted there, and {corps} is not one. Name another.";
        case army_is_gone: return "No corps would be in {text}.";
        case supply_is_off: return "This campaign keeps no supply. Change that rule first, if you want it.";
        case consolidation_is_off: return "Under these rules nobody consolidates. Change that rule first, if you want it.";
        case no_such_player: return "There is no player called {text}. Name one who is in the campaign.";
        case not_your_corps: return "{corps} is not under the command of {text}. Leave it out, or ask the umpire to hand it over.";
        case goes_with_its_corps: return "{corps} is a detachment, and goes with its corps. Hand over {other}.";
        case not_an_ally: return "A dispatch goes to another player of the same side, and {text} is not one. Name an ally.";
        case not_an_enemy_player: return "Only the {side} side could learn of that, and {text} is not on it. Name one of its players.";
        case depot_out_of_touch: return "The depot at {text} is out of your reach. Write to an ally who is near it, or ask the umpire.";
        case no_such_dispatch: return "That dispatch is not on the road. Choose one that is.";
        case nothing_to_recall: return "No dispatch to {text} can be called back: it must be of today, and not yet read. Write to him again.";
        case name_taken: return "The name \"{text}\" is already taken there. Choose another.";
        case date_not_later: return "That date is past: today is {date}. Give today or a later day.";
        case too_much_supply: return "A corps carries at most {days} of supply. Give less, or change the rule on days carried.";
        case has_surrendered: return "{corps} has surrendered, so nobody can join it. Choose another corps, or first put it back on the map by setting its place.";
        case not_an_objective: return "{text} is not an objective. Name one of the towns that count towards victory.";

        case attack_without_supply: return "{corps} began the day with no supply, so it cannot attack. Let it rest and draw, or have the umpire overrule this.";
        case nobody_fit: return "{corps} has no brigade fit to take the field, so it cannot attack. Let it rest and take replacements.";
        case must_retreat: return "{corps} lost a battle and must spend a day retreating. The umpire can choose where, or waive it.";
        case not_retreating: return "{corps} does not have to retreat. Order it to move instead.";
        case retreat_out_of_reach: return "{corps} cannot reach {text} in a day. Choose a nearer place, or waive the retreat and set its place.";
        case impassable: return "{text} is impassable, or off the map. Choose another place.";
        case no_route: return "There is no way for {corps} to reach {text}: no road, bridge or passable ground leads there. Choose another place.";
        case already_there: return "{corps} is already at {text}. Order it to hold, or name another place.";
        case square_taken: return "There is no room at {text}: it holds another corps, or an enemy. Choose another place.";
        case no_cavalry: return "{corps} has no cavalry fit for a recce. Send a corps that has.";
        case not_in_sight: return "{corps} can only recce an enemy within its own sight. Move closer first.";

        case battle_open: return "The battle of {battle} is still open. First record its result, have it fought, or call it off.";
        case in_open_battle: return "{corps} is in the open battle of {battle}. Record the result first, or withdraw it if it has not fought.";
        case battle_closed: return "The battle of {battle} already has its result. Correct that, if it is wrong.";
        case fought_today: return "{corps} is already in the battle of {battle}, and a corps fights once a day. Leave it out, or wait for tomorrow.";
        case not_in_battle: return "{corps} is not in the battle of {text}. Name one that is, or bring it in as an attacker or a defender.";
        case named_twice: return "{brigade} is named twice. Name it once.";
        case side_without_troops: return "That would leave the {side} side with no brigade on the field. Bring in another, or cancel the battle.";
        case bad_arrival_turn: return "A corps must arrive on a turn from 1 to {count}. Give one of those.";
        case not_on_the_field: return "{brigade} of {corps} is not on the field at {battle}. Leave it out of the result, or bring it in.";
        case no_such_objective: return "The battle of {battle} has no objective called “{text}”. Amend the battle to name it, or give one that it has.";
        case too_many_objectives: return "A battle may have {count} objectives at most. Leave some out.";
        case margin_without_victory: return "Only a victory has a margin. Name the winner, or leave the margin out.";
        case casualties_fell: return "{brigade} of {corps} began with {lost before} lost and cannot end with {lost after}: casualties cannot fall during a battle. Give all that it has lost by nightfall, or this battle's loss with a plus, as in +1.";

        case guerrillas_avoid_battle: return "{corps} are guerrillas, who join no battle and lay no siege. Have them assault a garrison or lay an ambush, or change their kind.";
        case not_guerrillas: return "Only guerrillas lay an ambush, and {corps} is not of that kind. Give it another order, or change its kind.";
        case enemy_corps_near: return "{corps} has an enemy corps close by, so it can neither assault nor lie in ambush. Move it further off first.";
        case own_town: return "{text} is not a town that the enemy could hold. Name one that has his garrison in it.";
        case not_a_garrison: return "{other} is not the garrison of a town, so it cannot be assaulted. Attack it, or have the umpire make its kind garrison.";
        case not_before_the_town: return "{corps} is not next to {town}. Order it to besiege the town, and assault when it has come up.";
        case corps_in_the_town: return "{other} stands in {town} with the garrison. Attack it, and fight a battle first.";
        case no_storming_party: return "{corps} has no infantry fit to lead an assault. Send another, or let it rest.";
        case day_is_spent: return "{corps} has fought today already. Assault tomorrow.";
        case assaulted_today: return "{Town} has been fought for today already, and there is one assault a day. Wait for tomorrow.";
        case depot_besieged: return "{text} is besieged, so its depot neither gives nor receives. Drive off the besieger first.";

        case too_few_dice: return "{dice wanted}";
        case not_lopsided: return "One roll settles only a battle at odds of {before} to {after} or worse, and {battle} has {strengths}. It must be fought in full.";
        case too_large_to_fight: return "The program fights battles of up to {count} brigades. Divide {battle} into several, or fight it on the table.";
        case begun_at_table: return "{battle} has been begun at the table. Finish it there and record the result, or undo those steps first.";
        case not_yet_arrived: return "{brigade} of {corps} has yet to march on. End turns until it does, or change its arrival.";
        case off_the_table: return "{brigade} of {corps} has left the table. Unless it is a cadre, you can bring it back by ruling on its state.";
        case no_figures: return "The roster does not say how many figures {brigade} has. Give casualties instead, or say how many.";
        case no_morale_tests: return "These rules have no morale tests. Give the result of your own by ruling on the brigade's state.";
        case no_chips: return "Only the stollen system has chips. Give steady, disordered, shaken or rout.";
        case no_test_owed: return "{brigade} of {corps} owes no test. Choose one that does.";
        case no_rally_due: return "{brigade} of {corps} has no rally test due: it takes one on each turn that it begins shaken or in rout. The umpire can overrule that.";
        case not_ready_to_rally: return "A general cannot rally {brigade} of {corps} now. He may try once a turn, after a permanently shaken unit has routed and stood idle. The umpire can overrule that.";
        case no_rout_waiting: return "No rout is waiting for its friends to be named.";
        case chain_goes_on: return "{brigade} of {corps} has yet to test for the last rout. Test it first.";
        case not_a_friend: return "{brigade} of {corps} is an enemy of the brigade that routed. Name only its friends.";
        case not_an_enemy: return "{brigade} of {corps} is on the same side. Name an enemy.";
        case cannot_shoot: return "{brigade} of {corps} is cavalry, which does not shoot. It can charge.";
        case guns_cannot_melee: return "Gunners do not fight each other hand to hand. They can fire.";
        case rout_waiting: return "{brigade} of {corps} has routed, and the friends near it have not been named. Name them, or waive their tests.";
        case test_owed: return "{brigade} of {corps} still owes a test. Take it, or waive it.";
        case night_has_fallen: return "Night has fallen at {battle}. Say who won.";

        case not_resting: return "{corps} is not resting today, and by your rules only a resting corps may consolidate. Let it rest, or change the rule.";
        case cannot_receive: return "{brigade} cannot take the casualties of {corps}. Name one of that corps' own infantry brigades that is neither detached nor captured.";

        case last_brigade: return "That would leave {corps} with no brigade. Keep one back, or give the order to the whole of it.";
        case different_corps: return "Those brigades are in different corps(pl). Detach each corps' brigades by themselves.";
        case not_detached: return "{corps} is not a detachment, so it has nothing to rejoin. Name a detachment or one of its brigades.";
        case not_together: return "{corps} must be in the same place as {other} to rejoin it. Order it to {text} first.";
        case already_in_corps: return "{brigade} is already in {corps}. Name another corps.";

        case not_a_town: return "{corps} is at {text}, and a depot must stand in a town. March it to one first.";
        case depot_exists: return "There is already a depot at {text}. Draw from that one, or choose another place.";
        case garrison_unfit: return "{brigade} cannot garrison a depot. Name an infantry brigade that is not a cadre.";
        case depot_not_working: return "The depot at {text} is not working: it is still opening, or has no garrison. Wait a day, or detach infantry there.";
        case same_depot: return "Stock is shifted between two different depots of one side. Name two such.";
        case not_enough_stock: return "The depot at {text} holds only {days} of stock. Shift no more than that.";
        case shift_allowance: return "A side may shift {days} of stock daily, and has shifted {before} today. Shift less, or wait for tomorrow.";
        case no_road_for_stock: return "No road of {count} hours or less, clear of the enemy, joins {earlier} and {text}. Shift the stock by way of a depot between them.";

        case no_river: return "No river runs between {text}. Name two places that face each other across one.";
        case no_bridge: return "No bridge stands between {text}, so there is none to break.";
        case bridge_stands: return "The way between {text} is already open. To cut it, break its bridge.";
        case no_road: return "No road runs straight all the way between {text}. Name each town that it passes, and each place where it turns.";
        case not_two_towns: return "{text} will not do: on a map of links only towns are joined, or have a terrain. Name different towns.";
        case hours_of_road: return "On a map of links a road needs its hours. Give them; a day's march is 12.";
        case hours_by_the_rules: return "On this map the rules give the hours of every road. Leave them out.";
        case too_many_roads: return "The map has had as many roads as it can hold. Redraw it whole in the map maker.";
        case must_be_passable: return "{text} has a town or a road, so it cannot be impassable. Take that away first.";
        case no_place_on_map: return "That map has no place for {text}. Say where each is to stand; a depot needs a town of its own.";

        case no_such_house_table: return "There is no house table called “{text}”. Add it first.";
        case no_such_counter: return "It has no counter called “{text}”. Add the counter first.";
        case no_such_town: return "There is no town called “{text}”. On a paper map, only places with depots are towns.";
        case bad_counter_value: return "{earlier} cannot be “{text}”. Give one of its values, or change the counter.";
        case bad_house_answer: return "The table “{text}” cannot use {count}. Check the dice and answers that it asks for.";
        case house_answer_unwanted: return "The table “{text}” no longer waits for dice or answers, so those that you gave it would not be used. Leave them out.";
        case no_target: return "The table “{text}” has nothing there to be rolled against: its target must be next to the troops, or on the table with them, and of the kind that the table asks for. Choose other troops.";
        case not_a_target: return "The table “{text}” cannot be rolled against that: its target must be next to the troops, or on the table with them, and of the kind that the table asks for. Choose another.";
        case house_table_owed: return "The table “{text}” waits for your dice or answers. Give them, or take the defaults.";
        case no_battle_to_roll_before: return "“{text}” is rolled before or during a battle, and none is open for them. Declare the battle first.";
        case no_battle_to_roll_after: return "“{text}” is rolled after a battle, and none is on record for them. Enter a result first.";
    }
    // clang-format on
    return {};
}

}  // namespace

std::string words_of(const Refusal& refusal, const Names& names) {
    return fill_pattern(pattern_of(refusal.kind), refusal.about, names);
}

}  // namespace adjutant
