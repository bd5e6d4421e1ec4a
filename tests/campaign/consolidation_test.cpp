#include "tests/support/campaigns.hpp"
#include "tests/support/checks.hpp"

using namespace adjutant;

namespace {

std::string after_consolidating(const std::string& before, const Rules& rules = standard_rules()) {
    Game game(on_paper(), rules);
    game.hurt("Ney", before);
    game.apply(Consolidate{game.id("Ney")});
    return game.casualties("Ney");
}

}  // namespace

TEST_CASE("each brigade keeps its permanent casualty, and the rest go to the most hurt") {
    CHECK(after_consolidating("3 2 2 0") == "5 1 1 0 0 0");
    CHECK(after_consolidating("1 1 1 1") == "1 1 1 1 0 0");
    CHECK(after_consolidating("4 4 4 4") == "10 4 1 1 0 0");
    CHECK(after_consolidating("2 0 3 2 4 3") == "1 0 5 1 4 3");
    CHECK(after_consolidating("3 2 2 0", house_rules({{"casualties.permanent", "0"}})) == "7 0 0 0 0 0");
    CHECK(after_consolidating("3 4 1 0", house_rules({{"casualties.permanent", "2"}})) == "2 5 1 0 0 0");
}

TEST_CASE("who receives") {
    Game game(on_paper());
    game.hurt("Ney", "3 3 3 0");
    SUBCASE("among equals, the worst class") {
        game["Ney"].brigades[1].troop_class = TroopClass::c;
        game.apply(Consolidate{game.id("Ney")});
        CHECK(game.casualties("Ney") == "1 7 1 0 0 0");
    }
    SUBCASE("the player's choice of infantry") {
        CHECK(game.refusal(Consolidate{game.id("Ney"), game.id("Ney", 5)}) == RefusalKind::cannot_receive);
        CHECK(game.refusal(Consolidate{game.id("Ney"), game.id("Soult", 1)}) == RefusalKind::cannot_receive);
        game.apply(Consolidate{game.id("Ney"), game.id("Ney", 4)});
        CHECK(game.casualties("Ney") == "1 1 1 6 0 0");
    }
    SUBCASE("never a captured or detached brigade") {
        game.hurt("Ney", "10 3 3 4");
        game["Ney"].brigades[0].captured = true;
        game.apply(Detach{{game.id("Ney", 4)}, "Rearguard"});
        game.apply(ConsolidateAll{});
        CHECK(game.casualties("Ney") == "10 5 1 0 0");
        CHECK(game.casualties("Rearguard") == "4");
    }
}

TEST_CASE("nothing to move is no error") {
    Game game(on_paper());
    game.hurt("Soult", "2 2");
    CHECK(could_consolidate(game) == std::vector{game.id("Soult")});
    game.apply(Consolidate{game.id("Ney")});
    CHECK(game.was_told("Ney", EventKind::nothing_to_consolidate));
}

TEST_CASE("a corps may not consolidate in an open battle, but may overnight") {
    Game game(on_paper());
    game.hurt("Ney", "3 2");
    game.apply(game.battle_between("Ney", "Yorck"));
    CHECK(game.refusal(Consolidate{game.id("Ney")}) == RefusalKind::in_open_battle);
    game.settle(Verdict::continues);
    game.apply(Consolidate{game.id("Ney")});
    CHECK(game.casualties("Ney") == "4 1 0 0 0 0");
}

TEST_CASE("a setting lets only a resting corps consolidate") {
    Game game(on_paper(), house_rules({{"consolidation.when", "resting-only"}}));
    game.hurt("Ney", "3 2");
    game.hurt("Soult", "3 2");
    game.move("Ney", "Lützen");
    CHECK(game.refusal(Consolidate{game.id("Ney")}) == RefusalKind::not_resting);
    game.apply(ConsolidateAll{});
    CHECK(game.casualties("Ney") == "3 2 0 0 0 0");
    CHECK(game.casualties("Soult") == "4 1 0 0 0 0");
}

TEST_CASE("a setting has every resting corps consolidate before its replacement comes") {
    Game game(on_paper(), house_rules({{"consolidation.when", "every-rest"}}));
    game.hurt("Ney", "3 2 2");
    game.hurt("Soult", "3 2 2");
    game.move("Ney", "Lützen");
    game.advance();
    CHECK(game.casualties("Ney") == "3 2 2 0 0 0");
    CHECK(game.casualties("Soult") == "4 1 1 0 0 0");
}

TEST_CASE("a setting merges cavalry and guns across an army, and no further") {
    Game game(on_paper(), house_rules({{"consolidation.across_army", "true"}}));
    game["Kleist"].army = "Bohemia";
    for (const char* corps : {"Ney", "Yorck"}) game.hurt(corps, "0 0 0 0 3 2");
    for (const char* corps : {"Soult", "Kleist"}) game.hurt(corps, "0 0 0 0 2 4");
    game.apply(ConsolidateAll{});
    CHECK(game.casualties("Ney") == "0 0 0 0 4 1");
    CHECK(game.casualties("Soult") == "0 0 0 0 1 5");
    CHECK(game.casualties("Kleist") == "0 0 0 0 2 4");
}
