#include "app/reports/battle_account.hpp"
#include "app/reports/table_picture.hpp"
#include "app/web/pages/battle.hpp"

namespace adjutant {

std::string replay_html(const Event& fought, const Names& names, int turn_asked) {
    const auto account = account_in(fought);
    // This throws if the account is damaged.
    Document opening = battle_account(fought, names, {.pictures = true});
    opening.blocks.erase(opening.blocks.begin());
    const auto is_heading = [](const Block& block) { return std::holds_alternative<Heading>(block); };
    opening.blocks.erase(std::ranges::find_if(opening.blocks, is_heading), opening.blocks.end());
    std::erase_if(opening.blocks, [](const Block& block) { return std::holds_alternative<Picture>(block); });
    const int turns = static_cast<int>(account->pictures.size()) - 1;
    const int turn = std::clamp(turn_asked, 0, turns);
    return web_template("replay", {{"id", number_of(fought.battle)},
                                   {"turn", turn},
                                   {"turns", turns},
                                   {"deployed", turn == 0},
                                   {"picture", table_svg(*account, turn)},
                                   {"story", turn == 0 ? "" : as_html(turn_in_brief(*account, turn, names))},
                                   {"opening", as_html(opening)}});
}

}  // namespace adjutant
