#include "battle/odds.hpp"
#include "tests/battle/trial.hpp"

using namespace adjutant;
using enum MoraleState;

namespace {

// Who tested, for whose rout, and with what modifier.
std::vector<std::array<int, 3>> story_of(Tabletop& table, int routed, std::vector<int> faces) {
    Dice dice = Dice::typed(std::move(faces));
    Incidents record;
    begin_rout(table, routed, rules_for());
    run_chain(table, rules_for(), dice, &record);
    CHECK(dice.spare() == 0);
    std::vector<std::array<int, 3>> story;
    story.reserve(record.size());
    for (const Incident& test : record) {
        story.push_back(
            {static_cast<int>(test.who), static_cast<int>(test.other), test.attempt.modifiers.total});
    }
    return story;
}

Tabletop random_table(Dice& dice) {
    Tabletop table;
    const auto somewhere = [&] {
        return TablePoint{static_cast<float>(dice.below(8)), static_cast<float>(dice.below(3))};
    };
    for (int i = 0; i < 4; ++i) {
        const Troops troops = foot(static_cast<TroopClass>(dice.below(4)), dice.below(4));
        add_brigade(table, in_state(troops, static_cast<MoraleState>(dice.below(3))), somewhere());
        table.stands.back().cover = dice.below(3) == 0;
    }
    if (dice.below(2) == 0) table.generals.push_back({Role::attacker, somewhere()});
    if (dice.below(2) == 0) add_brigade(table, foot(), {0, 21}, Role::defender);
    return table;
}

}  // namespace

TEST_CASE("a situation is measured point to point, and a distance that is exactly the limit is within it") {
    Tabletop table;
    add_brigade(table, foot(), {10.1F, 7.3F});
    add_brigade(table, in_state(foot(), rout), {12.5F, 10.5F});
    add_brigade(table, foot(), {10.1F, 15.3F});
    table.generals = {{Role::defender, {10.1F, 7.3F}}, {Role::attacker, {13.1F, 11.3F}}};
    const Surroundings situation = situation_of(table, 0, rules_for());
    CHECK(situation.rout_nearby);
    CHECK(situation.support == doctest::Approx(8));
    CHECK(situation.general == doctest::Approx(5));
    CHECK(situation.enemy == 0);
    add_brigade(table, foot(), {10.1F, 27.3F}, Role::defender);
    CHECK(morale_modifiers(foot(), situation_of(table, 0, rules_for()), rules_for()).total == 0);
}

TEST_CASE(
    "friends test in roster order, then the friends of each that routed, with the modifiers of the moment") {
    Tabletop line = ranks_of(1, 5);
    CHECK(story_of(line, 2, {1, 1, 6, 6}) ==
          std::vector<std::array<int, 3>>{{2, 3, -3}, {4, 3, -3}, {1, 2, -5}, {5, 4, -5}});
    CHECK(line.state.brigades[0].troops.state == shaken);
}

TEST_CASE("a brigade tests once for each neighbour that routs, and an enemy never does") {
    Tabletop table;
    for (const float x : {0.0F, 1.0F, 2.0F}) add_brigade(table, foot(), {x, 0});
    add_brigade(table, foot(), {1, 1}, Role::defender);
    CHECK(story_of(table, 0, {2, 1, 6}) ==
          std::vector<std::array<int, 3>>{{2, 1, -1}, {3, 1, -1}, {2, 3, -4}});
}

TEST_CASE("the odds of a test") {
    const TestOdds odds =
        test_odds(combatant({}, {}, foot(TroopClass::b, 1)), TestFor::losses, plain_situation, rules_for());
    CHECK(odds.pass.fraction == "1/2");
    CHECK(odds.states.at(shaken).fraction == "1/3");
    CHECK(odds.states.at(rout).value == doctest::Approx(1.0 / 6));
    const TestOdds stollen =
        test_odds(combatant({}, {}, foot()), TestFor::losses, {}, rules_for(MoraleSystem::stollen));
    CHECK(stollen.chips.at(Chip::hesitant).fraction == "1/9");
    CHECK(stollen.chips.at(Chip::destroyed).fraction == "1/18");
    CHECK(test_odds(combatant({}, {}, foot(TroopClass::b, 6)), TestFor::losses, {}, rules_for())
              .states.at(rout)
              .fraction == "1");
}

TEST_CASE("exact odds of a chain equal those from playing it with every throw") {
    Dice dice = Dice::stream(3, 0, 0, 0);
    int uncertain = 0;
    for (int trial = 0; trial < 12; ++trial) {
        const BattleRules rules =
            rules_for(trial % 2 == 0 ? MoraleSystem::of_1813 : MoraleSystem::of_1813_disorder);
        Tabletop start = random_table(dice);
        begin_rout(start, dice.below(4), rules);
        const ChainOdds odds = chain_odds(start, rules);
        for (int who = 0; who < start.state.size(); ++who) {
            auto brute = odds_of([&](Dice& faces) {
                Tabletop table = start;
                run_chain(table, rules, faces);
                return table.state.brigades[who].in_rout() ? 1 : 0;
            });
            CHECK(odds.rout[who] == brute[1]);
            uncertain += brute[0].value > 0 && brute[1].value > 0 ? 1 : 0;
        }
    }
    CHECK(uncertain > 12);
}

TEST_CASE("down a line the chance halves with each brigade, and the last has no support") {
    Tabletop line = ranks_of(1, 12);
    begin_rout(line, 0, rules_for());
    const ChainOdds odds = chain_odds(line, rules_for());
    CHECK(odds.samples == 0);
    CHECK(odds.rout[0].fraction == "1");
    CHECK(odds.rout[10].fraction == "1/1024");
    CHECK(odds.rout[11].fraction == "5/6144");
}

TEST_CASE("past the limit of states the odds are sampled, and agree within their margin") {
    Tabletop table = ranks_of(2, 2);
    begin_rout(table, 0, rules_for());
    const ChainOdds exact = chain_odds(table, rules_for());
    const ChainOdds sampled = chain_odds(table, rules_for(), 2);
    REQUIRE(sampled.samples > 0);
    for (int who = 0; who < 4; ++who) {
        const double share = sampled.rout[who].value;
        CHECK(std::abs(share - exact.rout[who].value) < 2 * margin_of_error(share, sampled.samples));
    }
}

TEST_CASE("systems with no chain leave the neighbours alone") {
    Tabletop line = ranks_of(1, 2);
    const BattleRules rules = rules_for(MoraleSystem::stollen);
    begin_rout(line, 0, rules);
    CHECK(chain_odds(line, rules).rout == std::vector<Chance>{{"1", 1}, {"0", 0}});
}
