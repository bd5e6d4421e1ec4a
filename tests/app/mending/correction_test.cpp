#include "tests/app/player.hpp"

using namespace adjutant;

namespace {

const std::string declare_pegau =
    "battle declare Pegau --attacker 'French/I Corps' --defender 'Prussian/I Corps'";

}  // namespace

TEST_CASE("a fought battle that is corrected keeps its account, marked as corrected") {
    const Player player;
    player(declare_pegau);
    player("battle fight Pegau");
    const std::string fought = player("battle account Pegau --full");
    CHECK_HAS(player("battle correct Pegau"), "It was so already");
    CHECK(player("battle account Pegau --full") == fought);

    const std::string turns = fought.substr(fought.find("Turn 1"));
    for (const char* mend : {"battle correct Pegau --captured Landwehr", "battle correct Pegau --draw",
                             "mend 2 --before 'title Spring'"}) {
        player(mend);
        CHECK_HAS(player("battle account Pegau --full"), "The umpire has corrected the result.");
        CHECK_HAS(player("battle account Pegau --full"), turns);
    }
    CHECK(player.json("status", "/corps/1/brigades/3/captured") == "true");
    player("check");
}

TEST_CASE("a battle that one roll settled keeps the roll when it is corrected, marked so") {
    const Player player;
    player("detach '#2' --name Post");
    player("battle declare Halle --attacker '#501' --defender Post");
    player("battle fight Halle --quick --dice 1,4");
    CHECK_HAS(player("battle account Halle"), "He rolls 1 and 4");
    CHECK_FALSE(has(player("battle account Halle"), "corrected"));
    player("battle correct Halle --winner French");
    for (const char* line : {"battle account Halle", "log"}) {
        CHECK_HAS(player(line), "He rolls 1 and 4");
        CHECK_HAS(player(line), "The umpire has corrected the result.");
    }
}

TEST_CASE("a march on paper whose place was named again keeps the days that a mend gives it") {
    const Player player;
    for (const char* line : {"order '#1' move Dresden --days 3", "advance", "order '#1' attack Dresden"})
        player(line);
    player("mend 2 --with 'order #1 move Dresden --days 6'");
    CHECK_HAS(player("status"), "attacking Dresden (5 days to go)");
}

TEST_CASE("a mend says which player has other news, and of what") {
    const Player player("--scenario saale-1813 --seed 1");
    for (const char* line :
         {"player add Ney #1", "player add Yorck #508", "rules set players.dispatches yes"})
        player(line);
    CHECK_HAS(player("mend 2 --before 'set #8 place D8'"), "Ney: has other news of French IV Corps");
}

TEST_CASE("a fought battle's account says if a mend has changed the strengths that it began with") {
    const Player player;
    player(declare_pegau);
    player("battle fight Pegau");
    player("mend 2 --before 'title Spring'");
    CHECK_FALSE(has(player("battle account Pegau"), "before a mend"));
    player("mend 2 --before 'set Landwehr casualties 1'");
    CHECK_HAS(player("battle account Pegau"), "before a mend");
    player("mend 2 --remove");
    CHECK_FALSE(has(player("battle account Pegau"), "before a mend"));
}

TEST_CASE("a battle's report says if its result has less loss than was noted at the table") {
    const Player player;
    for (const std::string& line :
         {declare_pegau, std::string("table hit Landwehr 2"), std::string("battle result Pegau --draw")})
        player(line);
    CHECK_FALSE(has(player("battle account Pegau"), "less loss"));
    player("battle correct Pegau --casualties Landwehr=+0");
    CHECK_HAS(player("battle account Pegau"), "less loss");
}

TEST_CASE("a mend says if an earlier phase would end otherwise") {
    const Player player;
    for (const char* line : {"victory French", "phase Two", "advance"}) player(line);
    CHECK_HAS(player("mend 2 --remove --dry-run"), "Phase 1: undecided, not French victory");
    CHECK_FALSE(has(player("mend 2 --before 'title Spring' --dry-run"), "Phase 1:"));
}

TEST_CASE("a dispatch that a mend rewords is still captured, but no other is in its place") {
    const Player player("--scenario saale-1813 --seed 1");
    for (const char* line :
         {"player add Ney #1", "player add Macdonald #22", "rules set players.dispatches yes",
          "dispatch Macdonald Come --player Ney", "messenger capture 1"})
        player(line);
    player("mend 5 --with 'dispatch Macdonald Hurry --player Ney'");
    CHECK_HAS(player("log --side Allied"), "Hurry");
    player("dispatch Macdonald Wait --player Ney");
    player("messenger lose 2");
    CHECK_HAS(player.refused("mend 8 --remove"), "not on the road");
}

TEST_CASE("a result is corrected by the names of today, or of its own day") {
    const Player player;
    player(declare_pegau);
    player("battle result Pegau --draw");
    player("advance");
    player("rename 'French/I Corps/2nd Brigade' 'Old Guard'");
    player("rename French Imperial");
    player("battle correct Pegau --winner Imperial --casualties 'Old Guard=1' --shaken 'Imperial/Old Guard'");
    CHECK(player.tokens(0) == "0 1 0 0 0 0");
    CHECK_HAS(player("battle list"), "French victory");
    CHECK_HAS(player.refused("battle correct Pegau --casualties 'Old Gaurd=1'"), "Old Guard");
    player("battle correct Pegau --casualties 'French/I Corps/2nd Brigade=0'");
    CHECK(player.tokens(0) == "0 0 0 0 0 0");
}

TEST_CASE("a note that is emptied is removed") {
    const Player player;
    player("note 'It rained'");
    CHECK_HAS(player("mend 2 --text ' ' --on 1813-05-01"), "a note was removed");
    CHECK_FALSE(has(player("diary"), "It rained"));
}

TEST_CASE("a cancelled battle's losses go into the books, unless he discards them") {
    const Player player;
    player(declare_pegau);
    player("table hit Landwehr 2");
    player("battle cancel Pegau --discard-losses");
    CHECK(player.tokens(1) == "0 0 0 0 0 0");
    player("undo");
    CHECK_HAS(player("battle cancel Pegau"), "Landwehr");
    CHECK(player.tokens(1) == "0 0 0 2 0 0");
    CHECK_HAS(player("diary"), "It was called off.");
    CHECK_HAS(player("diary"), "800");
    player("mend 2 --before 'set Landwehr casualties 1'");
    CHECK(player.tokens(1) == "0 0 0 3 0 0");
}
