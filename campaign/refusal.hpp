// Why the rules do not allow a command.
#pragma once

#include <exception>

#include "campaign/particulars.hpp"

namespace adjutant {

enum class RefusalKind : std::uint8_t {
    unknown_id,
    paper_map_only,
    program_map_only,
    not_in_play,
    already_in_play,
    wrong_side,
    name_taken,
    date_not_later,
    too_much_supply,
    has_surrendered,
    not_an_objective,
    supply_is_off,
    army_is_gone,
    consolidation_is_off,

    no_such_player,
    not_your_corps,
    goes_with_its_corps,
    not_an_ally,
    not_an_enemy_player,
    depot_out_of_touch,
    no_such_dispatch,
    nothing_to_recall,

    attack_without_supply,
    nobody_fit,
    must_retreat,
    not_retreating,
    retreat_out_of_reach,
    impassable,
    no_route,
    already_there,
    square_taken,
    no_cavalry,
    not_in_sight,

    battle_open,
    in_open_battle,
    battle_closed,
    fought_today,
    not_in_battle,
    named_twice,
    side_without_troops,
    bad_arrival_turn,
    not_on_the_field,
    casualties_fell,
    no_such_objective,
    too_many_objectives,
    margin_without_victory,

    too_few_dice,
    not_lopsided,
    too_large_to_fight,
    begun_at_table,
    not_yet_arrived,
    off_the_table,
    no_figures,
    no_morale_tests,
    no_chips,
    no_test_owed,
    no_rally_due,
    not_ready_to_rally,
    no_rout_waiting,
    chain_goes_on,
    not_a_friend,
    not_an_enemy,
    cannot_shoot,

    guns_cannot_melee,
    rout_waiting,
    test_owed,
    night_has_fallen,

    not_resting,
    cannot_receive,

    last_brigade,
    different_corps,
    not_detached,
    not_together,
    already_in_corps,

    not_a_town,
    depot_exists,
    garrison_unfit,
    depot_not_working,
    same_depot,
    not_enough_stock,
    shift_allowance,
    no_road_for_stock,

    no_river,
    no_bridge,
    bridge_stands,
    no_road,
    not_two_towns,
    hours_of_road,
    hours_by_the_rules,
    too_many_roads,
    must_be_passable,
    no_place_on_map,

    guerrillas_avoid_battle,
    not_guerrillas,
    enemy_corps_near,
    own_town,
    not_a_garrison,
    not_before_the_town,
    corps_in_the_town,
    no_storming_party,
    day_is_spent,
    assaulted_today,
    depot_besieged,

    no_such_house_table,
    no_such_counter,
    no_such_town,
    bad_counter_value,
    bad_house_answer,
    house_table_owed,
    no_battle_to_roll_before,
    no_battle_to_roll_after,
    house_answer_unwanted,
    no_target,
    not_a_target,
};

class Refusal : public std::exception {
public:
    explicit Refusal(RefusalKind why, Particulars particulars = {})
        : kind(why), about(std::move(particulars)) {}
    const char* what() const noexcept override { return "the rules refuse the command"; }

    RefusalKind kind;
    Particulars about;
};

}  // namespace adjutant
