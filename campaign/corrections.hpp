// The umpire's word, which overrules the rules.
#pragma once

#include <variant>

#include "battle/stated_loss.hpp"
#include "campaign/campaign.hpp"
#include "campaign/event.hpp"

namespace adjutant {

// What can be corrected, by the name of its column in a roster. Campaign files store the numbers: append
// only.
enum class Detail : std::uint8_t {
    arm,
    troop_class,
    firing,
    skirmish,
    men,
    guns,
    figures,
    casualties,
    state,
    captured,
    army,
    commander,
    quality,
    place,
    supply,
    joins_on,
    division,
    division_commander,
    brigade_commander,
    kind,
    days_carried,
    replacements,
};
constexpr auto enum_names(Detail) {
    return name_list("arm", "class", "firing", "skirmish", "men", "guns", "figures", "casualties", "state",
                     "captured", "army", "commander", "quality", "place", "supply", "joins_on", "division",
                     "division_commander", "brigade_commander", "kind", "days_carried", "replacements");
}
constexpr bool is_of_brigade(Detail detail) {
    return detail <= Detail::captured || (detail >= Detail::division && detail <= Detail::brigade_commander);
}

// As a roster writes it.
std::string detail_of(const Brigade& brigade, Detail detail);
std::string detail_of(const Campaign& campaign, const Formation& formation, Detail detail);

// Of `brigade` only the id and that detail count. Capture makes a cadre, and release gives back what it then
// had. A loss that is set includes whatever has been noted at the table.
struct CorrectBrigade {
    Brigade brigade;
    Detail detail{};
    std::optional<StatedLoss> loss;  // If given, it counts in place of the brigade's.
};

// Of `formation` only the id and that detail count. Setting a place is not a move.
struct CorrectFormation {
    Formation formation;
    Detail detail{};
};

// With no text, the brigade has nothing in that column.
struct SetOwnColumn {
    BrigadeId brigade{};
    OwnColumn column;
};

// A line in the brigade's record. It has no rule.
struct GiveHonour {
    BrigadeId brigade{};
    std::string text;
};

struct ArmyName {
    Side side{};
    std::string name;
};

// A battle that is over is not in the campaign, so the command carries its name.
struct BattleName {
    BattleId id{};
    std::string name;
};

struct CampaignTitle {};

struct Rename {
    std::variant<FormationId, BrigadeId, Side, ArmyName, DepotId, BattleName, CampaignTitle> what;
    std::string name;
};

// Shows a formation to its enemy.
struct Reveal {
    FormationId formation{};
    std::string player;  // The enemy who learns of it, when news goes by dispatch. If empty, they all do.
};

struct WriteNote {
    std::string text;
    Audience audience = Audience::umpire;
    std::string writer;  // A player who keeps it to himself.
};

struct RuleChange {
    std::string key;
    std::string before;
    std::string after;
};

struct ChangeRules {
    Shared<Rules> rules;
    std::vector<RuleChange> changes;
    bool for_the_phase = false;  // Not the umpire's choice, so each `before` comes back when the phase ends.
    // If a whole book of rules was loaded, how it differs from the standard one.
    std::optional<std::vector<RuleChange>> book;
};

// The event keeps its key and its new value in one field.
RuleChange rule_change_in(const Particulars& told);
std::vector<RuleChange> rule_changes_in(const Events& events);

// For a battery that states only its men, in the rules' proportion.
int guns_for(int gunners, const Rules& rules);
inline bool is_for_the_phase(const Particulars& rule_changed) { return rule_changed.count != 0; }

void carry_out(Campaign& campaign, const CorrectBrigade& command, Events& events);
void carry_out(Campaign& campaign, const CorrectFormation& command, Events& events);
void carry_out(Campaign& campaign, const SetOwnColumn& command, Events& events);
void carry_out(Campaign& campaign, const GiveHonour& command, Events& events);
void carry_out(Campaign& campaign, const Rename& command, Events& events);
void carry_out(Campaign& campaign, const Reveal& command, Events& events);
void carry_out(Campaign& campaign, const WriteNote& command, Events& events);
void carry_out(Campaign& campaign, const ChangeRules& command, Events& events);

}  // namespace adjutant
