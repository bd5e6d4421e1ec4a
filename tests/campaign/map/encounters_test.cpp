#include "tests/support/campaigns.hpp"
#include "tests/support/checks.hpp"

using namespace adjutant;

TEST_CASE("an attack that comes up with the enemy declares a battle, and the day waits") {
    MapPlan plan = ground({".........", ".........", "....w....", ".........", "........."});
    plan.towns = {{"Lützen", at("F4")}};
    Game game(on_map(plan, "Ney B4", "Yorck E4"));
    game.attack("Ney", "E4");
    game.advance();
    CHECK(game.where("Ney") == "D4");
    CHECK(game.line_up() == "Ney v Yorck");
    CHECK(game.battles[0].name == "Lützen");
    CHECK(game.day == 1);
    // Ney comes from the west: the woods are on his left, and the town is at the back.
    CHECK(setup_of(game, game.battles[0]).cover ==
          std::array{false, false, false, true, false, false, false, true, false});
    game.settle(Verdict::draw);
    game.advance(2);
    CHECK(game.where("Ney") + game.where("Yorck") == "D4E4");
    CHECK(game.was_told("Ney", EventKind::unrested_contact));
}

TEST_CASE("an enemy already next to the corps is attacked where they stand, even across a river") {
    MapPlan plan = plain(4, 3);
    plan.rivers = {{"Saale", line_through("C1 C4")}};
    Game game(on_map(plan, "Ney B1", "Yorck C2"));
    game.attack("Ney", "C2");
    game.advance();
    CHECK(game.line_up() == "Ney v Yorck");
    CHECK(game.where("Ney") == "B1");
}

TEST_CASE("an attack on a corps that moves off") {
    SUBCASE("catches it if it is slow") {
        Game game(on_map(ground({"..w.."}), "Ney A1", "Yorck B1"));
        game.attack("Ney", "B1");
        game.move("Yorck", "E1");
        game.advance();
        CHECK(game.line_up() == "Ney v Yorck");
    }
    SUBCASE("takes its square and no more if it gets clear") {
        Game game(on_map(plain(5, 1), "Ney A1", "Yorck B1"));
        game.attack("Ney", "B1");
        game.move("Yorck", "E1");
        game.advance();
        CHECK(game.where("Ney") + game.where("Yorck") == "B1D1");
        CHECK(game.day == 2);
    }
}

TEST_CASE("with orders to halt a corps falls back from an attack, if it can") {
    for (const int width : {5, 4}) {
        Game game(on_map(plain(width, 1), "Ney A1", "Yorck D1"));
        game.attack("Ney", "D1");
        game.apply(game.order_for("Yorck", OrderKind::halt));
        game.advance();
        CHECK(game.where("Yorck") == (width == 5 ? "E1" : "D1"));
        CHECK(game.line_up() == (width == 5 ? "no battle" : "Ney v Yorck"));
    }
}

TEST_CASE("several attackers on one defender make one battle, and corps near the table march on") {
    Game game(on_map(plain(9, 9), "Ney C5, Soult E3, Davout C7, Victor A5", "Yorck E5, Kleist F6, Bulow G4"));
    game.attack("Ney", "E5");
    game.attack("Soult", "E5");
    game.advance();
    CHECK(game.battles.size() == 1);
    CHECK(game.line_up() == "Ney Soult Davout@5 v Yorck Kleist Bulow@5");

    game.apply(AmendBattle{.battle = game.battles[0].id, .table = at("D6")});
    CHECK(game.line_up() == "Ney Soult@5 Davout v Yorck Kleist@5");
}

TEST_CASE("a corps that two battles want goes to the nearer") {
    Game game(on_map(plain(9, 6), "Ney C2, Soult C5", "Yorck D2, Kleist D5, Bulow E4"));
    game.attack("Ney", "D2");
    game.attack("Soult", "D5");
    game.advance();
    CHECK(game.line_up(1) == "Ney v Yorck");
    CHECK(game.line_up(2) == "Soult v Kleist Bulow");
}

TEST_CASE("two defenders on one table are attacked in one battle") {
    Game game(on_map(plain(9, 6), "Ney C2, Soult C3", "Yorck D2, Kleist D3"));
    game.attack("Ney", "D2");
    game.attack("Soult", "D3");
    game.advance();
    CHECK(game.battles.size() == 1);
    CHECK(game.line_up() == "Ney Soult v Yorck Kleist");
}

TEST_CASE("a corps with no supply does not join an attack, but does join a defence") {
    Game game(on_map(plain(5, 3), "Ney B2, Soult B1", "Yorck C2, Kleist D2"));
    game["Soult"].supply = game["Kleist"].supply = 0;
    game.attack("Ney", "C2");
    game.advance();
    CHECK(game.line_up() == "Ney v Yorck Kleist");
}

TEST_CASE("a corps with nobody to put in the field gives way") {
    const auto attacked = [](int width, const std::string& casualties) {
        Game game(on_map(plain(width, 1), "Ney A1", "Yorck B1"), house_rules({{"field.leave_out_at", "5"}}));
        game.hurt("Yorck", casualties);
        game.attack("Ney", "B1");
        game.advance();
        return game;
    };
    CHECK(attacked(3, "5 5 5 5 5 5").where("Yorck") == "C1");
    CHECK(attacked(2, "10 10 10 10 10 10")["Yorck"].surrendered);
    const Game cornered = attacked(2, "5 5 5 5 5 5");
    CHECK(cornered.battles.at(0).left_out.empty());
}
