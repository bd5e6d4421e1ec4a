#include "tests/support/campaigns.hpp"
#include "tests/support/checks.hpp"

using namespace adjutant;

namespace {

std::size_t brigades_fielded(const Game& game, Role role) {
    std::size_t count = 0;
    for (const auto& corps : setup_of(game, game.battles.front()).corps)
        count += corps.role == role ? corps.brigades.size() : 0;
    return count;
}

}  // namespace

TEST_CASE("the day waits for the result, which sets casualties and states") {
    Game game(on_paper());
    game.hurt("Yorck", "1 1");
    game.move("Ney", "Leipzig");
    game.apply(game.battle_between("Ney", "Yorck"));
    CHECK(game.refusal(Advance{}) == RefusalKind::battle_open);
    game.settle(Verdict::attacker_won, {{game.id("Yorck", 1), 3, MoraleState::rout},
                                        {game.id("Yorck", 6), 2, MoraleState::shaken, true},
                                        {game.id("Ney", 1), 1, MoraleState::disordered}});
    CHECK(game.battles.front().winner == french);
    CHECK(game.casualties("Yorck") == "3 1 0 0 0 10");
    CHECK(game["Ney"].brigades[0].state == MoraleState::steady);
    CHECK(game.refusal(RecordResult{game.battles.front().id}) == RefusalKind::battle_closed);
    CHECK(game.refusal(game.battle_between("Soult", "Yorck")) == RefusalKind::fought_today);

    game.advance();
    CHECK(game.where("Ney") == "Leipzig");
    CHECK(game["Yorck"].supply == 3);
    game.apply(game.battle_between("Ney", "Yorck"));
    CHECK(setup_of(game, game.battles.front()).corps[1].brigades[0].troops.state == MoraleState::rout);
    CHECK(brigades_fielded(game, Role::defender) == 5);
}

TEST_CASE("a result that is wrong anywhere is refused") {
    Game game(on_paper());
    game.hurt("Ney", "2");
    DeclareBattle battle = game.battle_between("Ney", "Yorck");
    battle.without = {game.id("Ney", 4)};
    game.apply(battle);
    const auto refusal = [&](std::vector<BrigadeOutcome> losses) {
        return game.refusal(RecordResult{game.battles.front().id, {Verdict::draw, std::move(losses)}});
    };
    CHECK(refusal({{game.id("Ney", 2), 1}, {game.id("Ney", 1), 1}}) == RefusalKind::casualties_fell);
    CHECK(refusal({{game.id("Ney", 2), 1}, {game.id("Ney", 2), 1}}) == RefusalKind::named_twice);
    CHECK(refusal({{game.id("Ney", 4), 1}}) == RefusalKind::not_on_the_field);
    CHECK(refusal({{game.id("Soult", 1), 1}}) == RefusalKind::not_on_the_field);
}

TEST_CASE("part of a corps, late arrivals and amendments") {
    Game game(on_paper());
    game.apply(DeclareBattle{"Lützen",
                             {game.id("Ney"), game.id("Soult")},
                             {game.id("Yorck")},
                             {game.id("Ney", 5), game.id("Ney", 6)},
                             {{game.id("Soult"), 4}}});
    const BattleId id = game.battles.front().id;
    CHECK(game.line_up() == "Ney Soult@4 v Yorck");
    CHECK(brigades_fielded(game, Role::attacker) == 10);
    CHECK(game.refusal(AmendBattle{.battle = id, .arrivals = {{game.id("Ney"), 13}}}) ==
          RefusalKind::bad_arrival_turn);
    CHECK(game.refusal(AmendBattle{.battle = id, .attackers = {game.id("Kleist")}}) ==
          RefusalKind::wrong_side);
    CHECK(game.refusal(AmendBattle{.battle = id, .withdrawn = {game.id("Yorck")}}) ==
          RefusalKind::side_without_troops);
    game.apply(AmendBattle{.battle = id,
                           .defenders = {game.id("Kleist")},
                           .withdrawn = {game.id("Soult")},
                           .with = {game.id("Ney", 5)},
                           .arrivals = {{game.id("Kleist"), 7}}});
    CHECK(game.line_up() == "Ney v Yorck Kleist@7");
    CHECK(brigades_fielded(game, Role::attacker) == 5);
}

TEST_CASE("settings leave out brigades that are in rout or badly hurt") {
    Game game(on_paper(), house_rules({{"field.leave_out_routed", "true"}, {"field.leave_out_at", "4"}}));
    game.hurt("Ney", "4 3");
    game["Ney"].brigades[2].state = MoraleState::rout;
    game.apply(game.battle_between("Ney", "Yorck"));
    CHECK(game.battles.front().left_out == std::vector{game.id("Ney", 1), game.id("Ney", 3)});
}

TEST_CASE("night needs every battle of the day closed") {
    Game game(on_paper());
    game.apply(game.battle_between("Ney", "Yorck"));
    game.apply(game.battle_between("Kleist", "Soult"));
    game.settle(Verdict::draw);
    CHECK(game.refusal(Advance{}) == RefusalKind::battle_open);
    game.apply(CancelBattle{game.battles.back().id});
    game.advance();
    CHECK(game.was_told("Ney", EventKind::unrested_fought));
    CHECK(game.was_told("Soult", EventKind::rested));
}

TEST_CASE("a battle reopens next morning, without its routed brigades and with everyone on the table") {
    Game game(on_paper());
    game.apply(DeclareBattle{"Leipzig",
                             {game.id("Ney"), game.id("Soult")},
                             {game.id("Yorck")},
                             {game.id("Yorck", 4)},
                             {{game.id("Soult"), 9}}});
    game.settle(Verdict::continues, {{game.id("Yorck", 1), 2, MoraleState::rout}});
    game.advance();
    const Battle second_day = game.battles.at(0);
    CHECK(second_day.day == 2);
    CHECK(game.line_up() == "Ney Soult v Yorck");
    CHECK(second_day.left_out == std::vector{game.id("Yorck", 1), game.id("Yorck", 4)});

    game.apply(AmendBattle{
        .battle = second_day.id, .defenders = {game.id("Kleist")}, .withdrawn = {game.id("Soult")}});
    CHECK(game.line_up() == "Ney v Yorck Kleist");
    game.apply(CancelBattle{second_day.id});
    CHECK(game.battles.empty());
    CHECK(game.casualties("Yorck") == "2 0 0 0 0 0");
}

TEST_CASE("brigades that have fought cannot fight again that day as a detachment") {
    Game game(on_paper());
    game.apply(game.battle_between("Ney", "Yorck"));
    CHECK(game.refusal(Detach{{game.id("Ney", 1)}}) == RefusalKind::in_open_battle);
    game.settle(Verdict::draw);
    game.apply(Detach{{game.id("Ney", 1)}, "Vanguard"});
    CHECK(game.refusal(game.battle_between("Vanguard", "Kleist")) == RefusalKind::fought_today);
}
