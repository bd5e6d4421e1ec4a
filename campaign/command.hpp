// Every change to a campaign is one of these. Each is carried out by an overload of `carry_out`.
#pragma once

#include <variant>

#include "campaign/battles/at_table.hpp"
#include "campaign/battles/declaring.hpp"
#include "campaign/battles/fighting.hpp"
#include "campaign/battles/result.hpp"
#include "campaign/club/dispatches.hpp"
#include "campaign/club/players.hpp"
#include "campaign/colours.hpp"
#include "campaign/consolidation.hpp"
#include "campaign/corrections.hpp"
#include "campaign/day.hpp"
#include "campaign/house/play.hpp"
#include "campaign/map/redrawing.hpp"
#include "campaign/map/retreat.hpp"
#include "campaign/orders.hpp"
#include "campaign/organisation.hpp"
#include "campaign/phase.hpp"
#include "campaign/photographs.hpp"
#include "campaign/small_war/assault.hpp"
#include "campaign/supply/depots.hpp"
#include "campaign/surrender.hpp"
#include "campaign/to_army.hpp"
#include "campaign/victory.hpp"

namespace adjutant {

struct Command;

// Saved and undone as one.
struct Batch {
    std::vector<Command> commands;
};

// clang-format off
using CommandVariant = std::variant<
    Batch, ToArmy, Advance, BeginPhase,
    Assault,
    GiveOrder, SetMark, LimitDraw, GiveReason, DirectRetreat, Surrender,
    Consolidate, ConsolidateAll,
    GiveCommand, RemovePlayer, ReplacePlayer, DeclareReady, SendDispatch, WaylayMessenger,
    DeclareBattle, AmendBattle, CancelBattle, RecordResult, AtTable, FightBattle,
    CorrectBrigade, CorrectFormation, Rename, Reveal, SetHolder, AwardVictory, WriteNote, ChangeRules,
    AddBrigade, AddCorps, Transfer, Detach, Rejoin, Disband, Withdraw, SetOwnColumn, Reorder, SetColour,
    OpenDepot, CloseDepot, ShiftStock, CorrectDepot, CaptureDepot, DrawFrom,
    SetBridge, SetRoad, SetTerrain, ReplaceMap,
    AddPicture, RemovePicture, GiveHonour,
    RollHouseTable, AnswerOwed, SetCounter>;
// clang-format on

struct Command : CommandVariant {
    using CommandVariant::CommandVariant;

    // Defined once, because a variant this wide is slow to compile.
    Command(const Command&);
    Command(Command&&) noexcept;
    Command& operator=(const Command&);
    Command& operator=(Command&&) noexcept;
    Command();
    ~Command();
};

struct Applied {
    Campaign campaign;
    Events events;
};

// Throws a Refusal if the rules do not allow it. The campaign is taken by value, so that a refusal can
// leave nothing half done.
Applied apply_command(Campaign campaign, const Command& command);

// One step of a batch, in place. A Refusal may leave the campaign half changed.
void carry_out_any(Campaign& campaign, const Command& command, Events& events);

// What follows a command's last step.
void finish_command(Campaign& campaign, Events& events);

}  // namespace adjutant
