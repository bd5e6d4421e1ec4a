#include "campaign/standing.hpp"
#include "tests/support/campaigns.hpp"
#include "tests/support/checks.hpp"

using namespace adjutant;

namespace {

// One road, from the French base at Erfurt through Jena and Gera.
Scenario highway(std::string_view french_corps, std::string_view prussian_corps = "Yorck L3") {
    MapPlan plan = plain(12, 3);
    plan.roads = {line_through("A1 L1")};
    plan.towns = {{"Erfurt", at("A1")}, {"Jena", at("D1")}, {"Gera", at("H1")}};
    Scenario scenario = on_map(plan, french_corps, prussian_corps);
    scenario.depots = {main_depot(french, "A1", 5)};
    return scenario;
}

SourceKind source_of(const Scenario& scenario, const Rules& rules = standard_rules()) {
    return standings(Game(scenario, rules)).front().source.kind;
}

}  // namespace

TEST_CASE("a corps draws from a depot within a day's march by a way clear of the enemy") {
    CHECK(source_of(highway("Ney D1")) == SourceKind::depots);
    CHECK(source_of(highway("Ney E1")) == SourceKind::out_of_reach);
    CHECK(source_of(highway("Ney E1"), house_rules({{"depots.reach_hours", "16"}})) == SourceKind::depots);
    CHECK(source_of(highway("Ney D2")) == SourceKind::out_of_reach);
    CHECK(source_of(highway("Ney D1", "Yorck A2")) == SourceKind::way_blocked);
    CHECK(source_of(highway("Ney D1, Soult A1, Davout B1", "Yorck A2")) == SourceKind::depots);
}

TEST_CASE("the main depot is topped up until the side holds five days for each corps") {
    Game game(highway("Ney F1, Soult G1"));
    game.advance();
    CHECK(game.depots[0].stock == 10);
    game.advance();
    CHECK(game.depots[0].stock == 11);
}

TEST_CASE("of several main depots, one that nobody draws on piles up no stock to starve the others") {
    Scenario scenario = highway("Ney A1, Soult B1, Davout C1");
    scenario.depots.push_back(main_depot(french, "H1", 5));
    Game game(scenario);
    game.advance(30);
    CHECK(game.depots[1].stock == 7);
    CHECK(game["Davout"].supply == 4);
}

TEST_CASE("a depot needs a town and infantry") {
    Game game(highway("Ney D1, Soult E1, Davout A1"));
    CHECK(game.refusal(OpenDepot{game.id("Soult", 1)}) == RefusalKind::not_a_town);
    CHECK(game.refusal(OpenDepot{game.id("Ney", 5)}) == RefusalKind::garrison_unfit);
    CHECK(game.refusal(OpenDepot{game.id("Davout", 1)}) == RefusalKind::depot_exists);
}

TEST_CASE("a new depot") {
    Game game(highway("Ney D1, Soult H1"));
    game.apply(Batch{{OpenDepot{game.id("Ney", 4)}, OpenDepot{game.id("Soult", 4)}}});
    const DepotId erfurt = game.depots[0].id;
    const DepotId jena = game.depots[1].id;
    const DepotId gera = game.depots[2].id;
    CHECK(game.refusal(ShiftStock{erfurt, jena, 1}) == RefusalKind::depot_not_working);
    game.advance();
    CHECK(game.depot(gera).stock == 0);
    CHECK(game["Soult"].supply == 3);

    SUBCASE("gathers a day of supply daily, and its garrison lives off the town") {
        game.advance(6);
        CHECK(game["Soult"].supply == 3);
        CHECK(game["Gera garrison"].supply == 4);
    }
    SUBCASE("takes four days of stock daily from a depot a day away by road") {
        CHECK(game.refusal(ShiftStock{erfurt, gera, 1}) == RefusalKind::no_road_for_stock);
        CHECK(game.refusal(ShiftStock{jena, erfurt, 1}) == RefusalKind::not_enough_stock);
        game.apply(ShiftStock{erfurt, jena, 3});
        CHECK(game.refusal(ShiftStock{erfurt, jena, 2}) == RefusalKind::shift_allowance);
        CHECK(game.depot(jena).stock == 3);
        game.advance();
        CHECK_FALSE(game.refusal(ShiftStock{erfurt, jena, 4}));
    }
    SUBCASE("stands idle without its garrison, until it is given one again") {
        game.apply(Rejoin{game.id("Gera garrison")});
        game.advance();
        CHECK(game.was_told(EventKind::depot_idle));
        CHECK(game["Soult"].supply == 2);
        game.apply(OpenDepot{game.id("Soult", 1)});
        CHECK(game.depots.size() == 3);
        CHECK(is_working(game, game.depot(gera)));
    }
}

TEST_CASE("a captured depot's stock is the captor's, and a main depot is main again when retaken") {
    Game game(highway("Ney F1", "Yorck A2"));
    game.move("Yorck", "A1 A3");
    game.advance();
    CHECK(game.was_told(EventKind::depot_lost));
    CHECK(game.depots[0].side == prussian);
    CHECK(game.depots[0].stock == 5);
    CHECK_FALSE(game.depots[0].is_main());
    game.move("Ney", "A1");
    game.advance(2);
    CHECK(game.depots[0].is_main());
}

TEST_CASE("a garrison does not march to the guns") {
    Game game(highway("Ney D1", "Yorck G2"));
    game.apply(OpenDepot{game.id("Ney", 4)});
    game["Ney"].square = at("F1");
    game.attack("Yorck", "F1");
    game.advance();
    CHECK(game.line_up() == "Yorck v Ney");
}
