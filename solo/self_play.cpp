#include "solo/self_play.hpp"

#include "campaign/club/authority.hpp"
#include "campaign/refusal.hpp"
#include "campaign/standing.hpp"
#include "solo/baselines.hpp"
#include "solo/opponent/opponent.hpp"

namespace adjutant {
namespace {

enum class Record : std::uint8_t { kept, none };

// A general keeps his temper long enough to carry a plan through.
constexpr int days_in_one_mind = 14;

Dice dice_for(const Campaign& campaign, Side side, int period) {
    return Dice::stream(campaign.seed, period, static_cast<int>(DicePurpose::opponent),
                        static_cast<int>(side));
}

// The only way in to a player is its side's view.
std::vector<Command> orders_of(const Campaign& campaign, Side side, Player player, Atlas& atlas,
                               Record record) {
    const View view(campaign, Viewer(side));
    Dice dice =
        dice_for(campaign, side, player == Player::random ? campaign.day : campaign.day / days_in_one_mind);
    if (player == Player::random) return random_orders(view, atlas, dice);
    if (player == Player::headlong) return headlong_orders(view, atlas);
    std::vector<Command> orders;
    for (auto& directive : plan_the_day(view, atlas, dice)) {
        orders.push_back(std::move(directive.command));
        if (record == Record::kept) orders.emplace_back(record_of(directive, side));
    }
    return orders;
}

bool may_upset_the_enemy(const Command& command) {
    return std::holds_alternative<ShiftStock>(command) || std::holds_alternative<Assault>(command);
}

// An ambush or an assault may spoil what the other side had planned. So these come last, and one that is no
// longer possible is left out, with its reason. Neither changes anything if it is refused.
template <class Give>
void give_both_sides(const std::array<std::vector<Command>, 2>& sheets, Give give) {
    for (const bool last : {false, true}) {
        for (auto& sheet : sheets) {
            bool is_given = false;
            for (const Command& order : sheet) {
                if (!std::holds_alternative<GiveReason>(order)) is_given = may_upset_the_enemy(order) == last;
                try {
                    if (is_given) give(order);
                } catch (const Refusal&) {
                    if (!last) throw;
                    is_given = false;
                }
            }
        }
    }
}

Batch play(Campaign& campaign, const Players& players, Atlas& atlas, Record record, Events& events) {
    Batch done;
    const auto give = [&](Command command) {
        carry_out_any(campaign, command, events);
        if (record == Record::kept) done.commands.push_back(std::move(command));
    };
    const auto fight_battles = [&] {
        while (const Battle* battle = campaign.first_open_battle())
            give(FightBattle{.battle = battle->id, .keep_account = record == Record::kept});
    };
    const int today = campaign.day;
    fight_battles();
    if (!campaign.marched) {
        // Both sides write their orders before either's are given.
        std::array<std::vector<Command>, 2> orders;
        for (const Side side : both_sides)
            orders[index_of(side)] = orders_of(campaign, side, players[index_of(side)], atlas, record);
        give_both_sides(orders, give);
    }
    give(Advance{});
    // It may wait for a table of forced marches, and then for its battles.
    while (campaign.day == today) {
        fight_battles();
        give(Advance{});
    }
    return done;
}

}  // namespace

Batch orders_for(const Campaign& campaign, Side side) {
    Atlas atlas(campaign);
    require_no_open_battle(campaign);
    return {orders_of(campaign, side, Player::opponent, atlas, Record::kept)};
}

Batch orders_for(const Campaign& campaign, const ClubPlayer& player) {
    Atlas atlas(campaign);
    require_no_open_battle(campaign);
    const Viewer viewer(player.side, player.id);
    const View view(campaign, viewer);
    Dice dice = dice_for(campaign, player.side, campaign.day / days_in_one_mind);
    Batch orders;
    Campaign trial = campaign;
    for (const auto& directive : plan_the_day(view, atlas, dice)) {
        // A player's staff plans as if there were no allies, so a step that is theirs to take is dropped.
        try {
            require_authority(View(trial, viewer), directive.command);
            trial = apply_command(trial, directive.command).campaign;
        } catch (const Refusal&) {
            continue;
        }
        orders.commands.push_back(directive.command);
        orders.commands.emplace_back(record_of(directive, player.side));
    }
    orders.commands.emplace_back(DeclareReady{player.name});
    return orders;
}

Batch whole_day(const Campaign& campaign) {
    Atlas atlas(campaign);
    Campaign rehearsal = campaign;
    Events unheard;
    return play(rehearsal, {}, atlas, Record::kept, unheard);
}

void play_out_day(Campaign& campaign, const Players& players, Atlas& atlas, Events& events) {
    play(campaign, players, atlas, Record::none, events);
    finish_command(campaign, events);
}

}  // namespace adjutant
