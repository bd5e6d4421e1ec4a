// House tables in play: on the pages, and in the hands of the program.
#include "tests/app/pages/browsing.hpp"

namespace adjutant {
namespace {

const std::string tables_for_the_field = R"(
[[counter]]
name = "Zeal"
of = "corps"
start = 2

[[house_table]]
name = "Speech"
when = "on-demand"
each = "corps"
rows = [{ then = [{ add = 1, to = "Zeal" }, { brief = "It moves first" }] }]
)";

}  // namespace

TEST_CASE("rules that lack one of his tables are loaded only if he says that it is to go") {
    const Player player;
    player("house add weather");
    CHECK_HAS(player.refused("rules load stollen"), "Mud");
    CHECK_HAS(player("rules load stollen --dry-run"), "is removed");
    player("rules load stollen --remove-tables");
    CHECK_FALSE(has(player("rules show"), "Mud"));
}

TEST_CASE("if one roll makes both sides win, neither does") {
    const Player player;
    player("house add " + player.write("end.toml", R"([[house_table]]
name = "The end"
when = "on-demand"
each = "side"
rows = [{ then = [{ win = true }] }]
)"));
    CHECK_HAS(player("house roll 'The end'"), "but so would the enemy");
    CHECK_HAS(player("phase list"), "Undecided");
    CHECK_HAS(player("house roll 'The end' --for Prussian"), "so a house table has it");
    CHECK_HAS(player("phase list"), "Prussian victory");
}

TEST_CASE("a counter that has won one phase does not win the next") {
    const Player player;
    player("house add " +
           player.write("glory.toml", "[[counter]]\nname = 'Glory'\nof = 'side'\nwins_at = 5\n"));
    for (const char* line : {"set French Glory 3", "phase Two"}) player(line);
    CHECK(player.json("status", "/sides/0/own/Glory") == "\"3\"");
    for (const char* line : {"set French Glory 5", "advance", "phase Three", "advance"}) player(line);
    CHECK(player.json("status", "/sides/0/own/Glory") == "\"0\"");
}

TEST_CASE("in figures, the result form asks for this battle's loss") {
    const Player player;
    player("rules set casualties.counted_in figures");
    player("set #2 casualties 3");
    player("battle declare Halle --attacker #1 --defender #501");
    Browsing browsing(player, "battle?id=1");
    FormOnPage form = browsing.form("battle result");
    CHECK(form["casualties:#2"].value == "0");
    form["casualties:#2"].value = "6";
    form["casualties:#3"].value = "20 left";
    form["choice:verdict"].value = "draw";
    browsing.press(form, "Record the result");
    CHECK(player.json("status", "/corps/0/brigades/0/lost") == "9");
    CHECK(player.json("status", "/corps/0/brigades/1/lost") == "4");
    Site site = site_for(player);
    CHECK(says(Visitor(site).get("correct?id=1"), R"(name="casualties:#2" value="6")"));
}

TEST_CASE("a table is rolled from a corps' page, and its line and counter reach the set-up") {
    const Player player;
    player.write("tables.toml", tables_for_the_field);
    player("rules load " + player.path("tables.toml"));
    Browsing browsing(player, "corps?id=1");
    CHECK_HAS(browsing.words(), "Zeal 2");
    browsing.press(browsing.form("house roll"), "Roll");
    CHECK_HAS(browsing.words(), "Zeal 3");
    player("battle declare Halle --attacker 'French/I Corps' --defender 'Prussian/I Corps'");
    browsing.go("set-up?id=1");
    CHECK_HAS(browsing.html(), "Zeal 3");
    CHECK_HAS(browsing.html(), "It moves first (Speech)");
}

TEST_CASE("a band raids from its page, with his own die, and the post tells of it") {
    const Player player("--scenario spain-1813 --seed 1");
    player("house add raids");
    CHECK(Browsing(player, "corps?id=1").words().find("Roll on Raid") == std::string::npos);
    player("set #529 place E5");
    Browsing browsing(player, "corps?id=529");
    FormOnPage form = browsing.form("house roll");
    form["each:#529 against Valladolid"].value = "3";
    browsing.send(form.sent());
    CHECK_HAS(browsing.words(), "raids, and fails (Raid, against Valladolid");
    CHECK_HAS(player("diary --format blog"), "raids, and fails");
}

TEST_CASE("a solo player is asked for his own dice, and sees no line of the enemy's") {
    const Player player("--scenario saale-1813 --seed 1 --solo french");
    player.write("tables.toml", R"(
[[house_table]]
name = "Omens"
when = "morning"
each = "side"
roll = "D6"
rows = [{ on = "..5", then = [] }, { on = 6, then = [{ say = "An eagle" }] }]
)");
    player("house add " + player.path("tables.toml"));
    player("rules set house.dice mine");
    Browsing browsing(player, "end-day");
    browsing.send(browsing.form("advance").sent());
    browsing.go("today");
    FormOnPage sheet = browsing.form("house answer");
    REQUIRE(sheet.controls.size() == 1);
    CHECK_HAS(browsing.words(), "French: D6");
    sheet["give:1"].value = "6";
    browsing.press(sheet, "Enter them");
    CHECK_HAS(browsing.words(), "An eagle (Omens: rolled 6)");
    CHECK(player.json("status", "/owed") == "[]");
}

TEST_CASE("a forced march is a tick on the order, only where there is a table for it") {
    const Player player;
    CHECK(Browsing(player, "today?corps=1").words().find("forced march") == std::string::npos);
    CHECK_HAS(player.refused("order 'French/I Corps' move Jena --forced"), "None of your house tables");
    player("rules load data/house/forced-marches.toml");
    CHECK_HAS(player.refused("order 'French/I Corps' hold --forced"), "Only a march can be forced");
    Browsing browsing(player, "today?corps=1&place=Jena&days=3&forced=yes");
    browsing.press(browsing.form("order"), "Give the order");
    CHECK_HAS(browsing.words(), "by forced march");
    player("advance");
    browsing.go("today");
    CHECK_HAS(browsing.words(), "Fatigue 1");
    player("rules load data/house/weather.toml --remove-tables");
    browsing.go("today");
    CHECK_HAS(browsing.words(), "Weather clear");
}

TEST_CASE("the opponent and a study play under his tables, though he rolls his own dice") {
    const Player player("--scenario saale-1813 --seed 1");
    player.write("tables.toml", R"(
[[house_table]]
name = "Broken"
when = "after-battle"
each = "brigade"
if = { lost_in_battle = "1.." }
roll = "D6"
rows = [{ on = "1..6", then = [{ remove = "disband" }] }]

[[counter]]
name = "Favour"
of = "side"
wins_at = 6

[[house_table]]
name = "Favour"
when = "night"
each = "side"
if = { side = "French" }
rows = [{ then = [{ add = 1, to = "Favour" }] }]
)");
    player("rules load " + player.path("tables.toml"));
    player("rules set house.dice mine");
    CHECK_HAS(player("study --runs 4"), "100.0%");
    const std::string played = player("play --days 9");
    CHECK_HAS(played, "broken up");
    CHECK_HAS(played, "it has the most Favour");
}

}  // namespace adjutant
