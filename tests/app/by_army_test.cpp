#include "tests/app/player.hpp"

using namespace adjutant;

namespace {

constexpr const char* brunswick = "--scenario brunswick-1813 --seed 1";

int times_in(const std::string& text, const std::string& words) {
    int count = 0;
    for (auto at = text.find(words); at != std::string::npos; at = text.find(words, at + 1)) ++count;
    return count;
}

}  // namespace

TEST_CASE("an army takes one order, which does not reach a corps that has left it") {
    const Player umpire(brunswick);
    CHECK_HAS(umpire("order '1st Army' move Celle"), "French 1st Army: ordered to move to Celle;");
    CHECK_HAS(umpire("order 'III Corps' move Brunswick"), "French III Corps: ordered to move to Brunswick");
    CHECK_HAS(umpire("advance"), "French 1st Army: marched from Gifhorn to Celle (I Corps and II Corps);");
    CHECK_HAS(umpire("order '1st Army' move Peine"), "French I Corps and II Corps: ordered to move to Peine");
    umpire("order 'III Corps' move Peine");
    umpire("advance");
    CHECK_HAS(umpire("order '1st Army' halt"), "French 1st Army: ordered to halt");
    CHECK_HAS(umpire("order 'I Corps + Victor' hold"), "French I Corps and II Corps: ordered to hold");
}

TEST_CASE("the post has a line for each army, and a side's has none for an enemy that it has not met") {
    const Player umpire(brunswick);
    for (const char* line : {"order '2nd Army' attack Helmstedt", "order 'South Army' move Egeln", "advance",
                             "battle result Helmstedt --winner French", "advance"})
        umpire(line);
    const std::string post = umpire("diary --from 1813-03-01 --to 1813-03-01");
    CHECK(times_in(post, " Army**: ") == 6);
    CHECK_HAS(post, "**Prussian South Army**: marched from Halberstadt to Egeln\n");
    CHECK_HAS(post, "**Prussian Centre Army**: was attacked at Helmstedt\n");
    CHECK_HAS(post, "French 2nd Army attacked Prussian Centre Army.");
    CHECK_HAS(post, "**French 1st Army**: rested at Gifhorn\n");
    CHECK_FALSE(has(umpire("diary --side French"), "South Army"));
    CHECK_HAS(umpire("retreat 'Centre Army' Oebisfelde"),
              "Prussian Centre Army: is to retreat to Oebisfelde");
    CHECK_HAS(umpire("advance"), "Prussian Centre Army: retreated from Helmstedt to Oebisfelde");
}

TEST_CASE("a letter orders an army in a line, but for any corps that has its own") {
    const Player umpire(brunswick);
    umpire("player add Anne '1st Army' '2nd Army'");
    const std::string letter =
        umpire.write("letter.txt", "III Corps: hold\n1st Army: move to Celle\nIV Corps + V Corps: halt\n");
    const std::string reply = umpire("orders --player Anne " + letter);
    CHECK_HAS(reply, "ordered to move to Celle");
    CHECK(umpire.json("status", "/corps/2/order/kind") == R"("hold")");
    const std::string report = umpire("report --player Anne");
    CHECK_HAS(report, "1st Army: move to Celle");
    CHECK_HAS(report, "2nd Army: halt");
    CHECK_HAS(report, "VI Corps: hold");
}

TEST_CASE("on paper a battle that is declared with one corps has its whole column") {
    const Player umpire;
    for (const char* line : {"rules set march.by_army yes", "set #1 army Elbe", "set #1 place Halle",
                             "add corps French Guard --place Halle --army Elbe"})
        umpire(line);
    CHECK_HAS(umpire("battle declare Halle --attacker #1 --defender #501"), "French Elbe: attacks at Halle");
}

TEST_CASE("a player who has his news by dispatch reads nothing of his army's other corps") {
    const Player plain(brunswick);
    const Player secret(brunswick);
    for (const Player* umpire : {&plain, &secret}) {
        for (const char* line : {"set 'III Corps' place Hanover", "player add Anne 'I Corps' 'II Corps'",
                                 "player add Ben 'III Corps'", "rules set players.dispatches yes"})
            (*umpire)(line);
    }
    secret("order 'III Corps' move Hildesheim");
    for (const Player* umpire : {&plain, &secret}) {
        for (const char* line : {"order '1st Army' attack Oebisfelde --player Anne", "advance"})
            (*umpire)(line);
    }
    for (const std::string line : {"diary", "diary --full", "report", "log"})
        CHECK(plain(line + " --player Anne") == secret(line + " --player Anne"));
    CHECK_HAS(plain("diary --player Anne"), "**French 1st Army**: marched");
}

TEST_CASE("after a mend, an order to an army reaches the corps that it would if typed again") {
    for (const std::string forgotten : {"order #15 move Brunswick", "withdraw #8 --until 1813-03-03",
                                        "set #15 army Reserve", "set #1 army Reserve"}) {
        INFO(forgotten);
        const Player mended(brunswick);
        const Player retyped(brunswick);
        const auto both = [&](const std::string& line) {
            mended(line);
            retyped(line);
        };
        both("order '1st Army' move Celle");
        retyped(forgotten);
        for (const char* line : {"advance", "order '1st Army' move Peine", "advance"}) both(line);
        const std::string unmended = mended("status");
        mended("mend 3 --before '" + forgotten + "'");
        CHECK(mended("status") == retyped("status"));
        mended("mend 3 --remove");
        CHECK(mended("status") == unmended);
    }
}

TEST_CASE("a mend readdresses an army's order that reached one corps, and leaves that corps' own alone") {
    for (const std::string whom : {"1st Army", "I Corps"}) {
        for (const bool by_letter : {false, true}) {
            INFO(whom, by_letter);
            const Player mended(brunswick);
            const Player retyped(brunswick);
            mended("withdraw 'II Corps + III Corps'");
            for (const Player* each : {&mended, &retyped}) {
                (*each)(by_letter ? "orders " + each->write("letter.txt", whom + ": move to Celle")
                                  : "order '" + whom + "' move Celle");
                (*each)("advance");
            }
            mended("mend 2 --remove");
            CHECK(mended("status") == retyped("status"));
        }
    }
}

TEST_CASE("after a mend, whatever was given to an army by its name reaches the corps that it then has") {
    for (const std::string given : {"set '1st Army' supply 1", "withdraw '1st Army'", "limit '1st Army' 0",
                                    "reveal '1st Army'", "surrender '1st Army'"}) {
        for (const std::string forgotten : {"set #15 army Reserve", "set \"IV Corps\" army \"1st Army\""}) {
            INFO(given, " after ", forgotten);
            const Player mended(brunswick);
            const Player retyped(brunswick);
            std::string as_split_here = forgotten;
            std::ranges::replace(as_split_here, '"', '\'');
            retyped(as_split_here);
            for (const Player* each : {&mended, &retyped}) (*each)(given);
            mended("mend 2 --before '" + forgotten + "'");
            CHECK(mended("status --json") == retyped("status --json"));
            CHECK(mended("status --json --side French") == retyped("status --json --side French"));
        }
    }
}

TEST_CASE("an army's order does not go with its only corps to another army, but follows a change of name") {
    const Player umpire(brunswick);
    umpire("set #1 army Vanguard");
    umpire("order Vanguard move Celle");
    CHECK_HAS(umpire.refused("mend 2 --remove"), "No corps would be in Vanguard.");
    umpire("mend 2 --with 'set #1 army Van'");
    CHECK_HAS(umpire("status"), "marching to Celle");
}

TEST_CASE("a corps that has a line of its own in a letter keeps it when a mend puts it in the army") {
    const Player mended(brunswick);
    const Player retyped(brunswick);
    mended("set 'II Corps' army Reserve");
    for (const Player* each : {&mended, &retyped})
        (*each)("orders " + each->write("letter.txt", "1st Army: move to Celle\nII Corps: no change"));
    mended("mend 2 --remove");
    CHECK(mended("status") == retyped("status"));
}

TEST_CASE("an order to a column reaches those that march with its head, after a mend too") {
    const Player umpire(brunswick);
    umpire("order #15 move Brunswick");
    umpire("order '#1 + its column' move Celle");
    const auto goals = [&] {
        return umpire.json("status", "/corps/0/order/place") + umpire.json("status", "/corps/1/order/place") +
               umpire.json("status", "/corps/2/order/place");
    };
    CHECK(goals() == R"("Celle""Celle""Brunswick")");
    umpire("mend 2 --remove");
    CHECK(goals() == R"("Celle""Celle""Celle")");
    umpire("undo");
    umpire("mend 3 --before 'set #8 army Reserve'");
    CHECK(umpire.json("status", "/corps/1/order") == "null");
    CHECK(umpire.json("status", "/corps/2/order/place") == R"("Brunswick")");
}

TEST_CASE("an army is one army in any letter case") {
    const Player umpire(brunswick);
    umpire("set #15 army '2nd army'");
    umpire("add corps French Young --army '2ND ARMY' --place Hanover");
    umpire("rename 'French/3rd Army' '2nd armY'");
    const std::string status = umpire("status --json");
    for (const char* slip : {"2nd army", "2ND ARMY", "2nd armY"}) CHECK_FALSE(has(status, slip));
    umpire("rename 'French/2nd Army' '2ND ARMY'");
    CHECK_HAS(umpire("status --json"), "2ND ARMY");
}

TEST_CASE("a mend readdresses an army's retreat") {
    const Player mended(brunswick);
    const Player retyped(brunswick);
    mended("withdraw '6th Corps'");
    for (const char* line :
         {"order '2nd Army' attack Helmstedt", "advance", "battle result Helmstedt --winner French",
          "advance", "retreat 'Centre Army' Erxleben", "advance"}) {
        mended(line);
        retyped(line);
    }
    mended("mend 2 --remove");
    CHECK(mended("status") == retyped("status"));
}

TEST_CASE("a hit of his gunnery is among the post's losses, and a battery that has not arrived cannot fire") {
    const Player umpire(brunswick);
    umpire("order '2nd Army' attack Helmstedt");
    umpire("advance");
    const std::string shot =
        " --against '4th Corps/1st Brigade' --with Range=short --with Cover=none --dice 6";
    CHECK_HAS(umpire.refused("house roll Gunnery --for 'V Corps/Artillery'" + shot), "not on the table");
    umpire("house roll Gunnery --for 'IV Corps/Artillery'" + shot);
    umpire("battle result Helmstedt --draw");
    const std::string post = umpire("diary");
    CHECK_HAS(post, "**Prussian losses**: 400 infantry");
    CHECK_FALSE(has(post, "Gunnery"));
}
