// How brigades and generals move when the program fights a battle.
#pragma once

#include "battle/fight/battlefield.hpp"

namespace adjutant {

void move_to(Battlefield& field, int who, TablePoint point);

// Goes where the plan wants the brigade, as far as it can. Returns whether it moved.
bool manoeuvre(Battlefield& field, int who);

// Straight to the rear, stopping at the table's edge.
void fall_back(Battlefield& field, int who, int inches);

// Marks the friends through whom a rout of so many inches will pass.
void mark_routed_through(Battlefield& field, int who, int inches);

// The move that a rout, or a Stollen chip, forces on the brigade this turn.
void make_compulsory_move(Battlefield& field, int who);

// He rides to a brigade that needs rallying, or else stays amid his corps.
void move_general(Battlefield& field, int corps);

}  // namespace adjutant
