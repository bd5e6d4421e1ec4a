#include "battle/dice.hpp"
#include "tests/support/campaigns.hpp"
#include "tests/support/checks.hpp"

using namespace adjutant;

namespace {

Scenario exchanged(Scenario scenario) {
    std::swap(scenario.roster.sides[0], scenario.roster.sides[1]);
    for (auto& formation : scenario.roster.formations) formation.side = enemy_of(formation.side);
    std::ranges::stable_sort(scenario.roster.formations, {}, &Formation::side);
    for (auto& depot : scenario.depots) depot.base_of = depot.side = enemy_of(depot.side);
    for (auto& objective : scenario.objectives) {
        if (objective.holder) objective.holder = enemy_of(*objective.holder);
    }
    return scenario;
}

const std::array everyone{"Ney", "Soult", "Davout", "Yorck", "Kleist", "Bulow"};

// The same orders and results by name, whichever side is listed first.
std::string story_of(Game game, int seed, int& battles) {
    auto dice = Dice::stream(seed, 0, 0, 0);
    std::string story;
    for (int day = 0; day < 10; ++day) {
        for (const char* corps : everyone) {
            const auto kind = std::array{OrderKind::move, OrderKind::attack, OrderKind::halt}[dice.below(3)];
            const Square goal{2 + dice.below(4), dice.below(6)};
            const auto order = game.order_for(corps, kind, kind == OrderKind::halt ? "" : square_name(goal));
            if (!game.refusal(order)) game.apply(order);
        }
        game.advance();
        for (std::size_t nth = 1; nth <= game.battles.size(); ++nth, ++battles) {
            story += game.line_up(nth) + "\n";
            game.settle(every<Verdict>()[dice.below(3)]);
        }
        if (game.marched) game.advance();
        for (const char* corps : everyone)
            story += game.where(corps) + " " + std::to_string(game[corps].supply) + " " +
                     game.casualties(corps) + "\n";
    }
    return story;
}

}  // namespace

TEST_CASE("exchanging the order of the sides in the roster changes nothing") {
    int battles = 0;
    for (int seed = 1; seed <= 12; ++seed) {
        CHECK(story_of(Game(river_valley(), standard_rules(), seed), seed, battles) ==
              story_of(Game(exchanged(river_valley()), standard_rules(), seed), seed, battles));
    }
    CHECK(battles > 50);
}
