// From what the player typed to what he meant, among what his view shows.
//
// A thing is named by any unambiguous tail of its path ("French/I Corps/1st Brigade"), in any letter case and
// with or without its accents, or by its id ("#7"). Each function throws a Failure that lists the candidates
// for an ambiguous name, or suggests the nearest to an unknown one.
#pragma once

#include "campaign/battles/record.hpp"
#include "campaign/corrections.hpp"
#include "campaign/to_army.hpp"
#include "campaign/view.hpp"
#include "formats/names/matching.hpp"

namespace adjutant {

// Where a name fits several, those in these formations are meant.
using Scope = std::vector<FormationId>;

Scope formations_in(const Battle& battle);
Scope formations_of(const View& view, Side side);

Side side_named(const Campaign& campaign, std::string_view typed);

FormationId formation_named(const View& view, std::string_view typed, const Scope& scope = {});

// The corps that a name stands for, and the armies by which it does.
struct NamedCorps : Scope {
    std::vector<ToArmy> armies;

    void add(const NamedCorps& more);
};

// A corps, or those of an army.
NamedCorps formations_named(const View& view, std::string_view typed, const Scope& scope = {});

// Those whom an order reaches. That is an army's main body, if it marches as one; "I Corps + II Corps";
// or "I Corps + its column".
NamedCorps marchers_named(const View& view, std::string_view typed, const Scope& scope = {});

// What `marchers_named` takes for just these: their army's name if they are all of it, or their
// column, or else their ids.
std::string name_of_marchers(const View& view, const std::vector<FormationId>& ids);

BrigadeId brigade_named(const View& view, std::string_view typed, const Scope& scope = {});

bool names_a_formation(const View& view, std::string_view typed);

// Its brigades. None if the name is no division's, or is a brigade's as well.
std::vector<BrigadeId> division_named(const View& view, std::string_view typed, const Scope& scope = {});

// One brigade, or those of a division.
std::vector<BrigadeId> brigades_named(const View& view, std::string_view typed, const Scope& scope = {});

// A detachment, by its own name or by that of one of its brigades.
FormationId detachment_named(const View& view, std::string_view typed);

// An enemy that `side` has in sight, by its name or its place.
FormationId enemy_named(const View& view, Side side, std::string_view typed);

DepotId depot_named(const View& view, std::string_view typed);

// A town or a square; or, given a side, an enemy that it has in sight.
Square square_meant(const View& view, std::string_view typed, std::optional<Side> side = std::nullopt);

// The same on a map that need not be the campaign's yet.
Square square_on(const Map& map, const Campaign& campaign, std::string_view typed,
                 std::optional<Side> side = std::nullopt);

// By "#ID" or by name, which means the open one, else the latest.
const BattleRecord& battle_among(const std::vector<BattleRecord>& battles, std::string_view typed);

// A corps, brigade, army or side.
decltype(Rename::what) anything_named(const View& view, std::string_view typed);

}  // namespace adjutant
