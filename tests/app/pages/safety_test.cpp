// What the pages say and do about the safety of the file.
#include <filesystem>

#include "persistence/safekeeping.hpp"
#include "tests/app/pages/browsing.hpp"

namespace adjutant {

TEST_CASE("a backup that fails is on every page of the umpire's, across a restart, until one is made") {
    const Player player;
    const std::string obstacle = player.write("test.campaign.backups", "in the way");
    for (int start = 0; start < 2; ++start) {
        Site site = site_for(player, true);
        const Visitor umpire(site);
        CHECK(says(umpire.get("today"), "no backup was made"));
        CHECK(umpire.send({{"do", "note"}, {"text", "Rain"}}) == 303);
        CHECK(umpire.send({{"do", "try again"}}) == 303);
        for (const char* page : {"today", "rules", "backups"})
            CHECK(says(umpire.get(page), "no backup was made"));
        CHECK(says(umpire.get("backups"), "None could be made"));
        CHECK_FALSE(says(umpire.get("today"), "Nothing was changed"));
        CHECK_FALSE(says(Visitor(site, 1).get("today"), "no backup was made"));
        if (start == 0) continue;
        std::filesystem::remove(obstacle);
        CHECK(umpire.send({{"do", "try again"}}) == 303);
        CHECK_FALSE(says(umpire.get("today"), "no backup was made"));
        CHECK(Backups(player.campaign()).names().size() == 1);
    }
}

TEST_CASE(
    "a file that is swapped under the server is told of, and takes no form that was made for the other") {
    const Player player;
    const Player other;
    player("note Here");
    other("note There");
    Site site = site_for(player, true);
    const Visitor umpire(site);
    const Visitor side(site, 1);
    const Fields end_the_day = umpire.form({{"do", "advance"}});
    const Fields sides_note = side.form({{"do", "note"}, {"text", "Ours"}});
    std::filesystem::rename(other.campaign(), player.campaign());
    CHECK(code_of(umpire.post(end_the_day)) == 409);
    CHECK(says(side.get("today"), "The umpire must first"));
    CHECK(code_of(side.post(sides_note)) == 403);
    CHECK(says(umpire.get("today"), "has been replaced"));
    CHECK_HAS(player.json("status", "/warnings/0"), "has been replaced");
    CHECK(says(umpire.get("backups"), "until another copy took its place"));
    CHECK(umpire.send({{"do", "dismiss"}}) == 303);
    CHECK(code_of(side.post(sides_note)) == 409);
    CHECK_FALSE(says(umpire.get("today"), "has been replaced"));
    player("restore " + Backups(player.campaign()).names_for(swapped_out).at(0));
    CHECK_HAS(player("log"), "Here");
}

TEST_CASE("the notice of a swap has a button that brings back the play which was replaced") {
    const Player player;
    const Player other;
    player("note Here");
    other("note There");
    std::filesystem::rename(other.campaign(), player.campaign());
    Site site = site_for(player, true);
    const Visitor umpire(site);
    CHECK(says(umpire.get("today"), R"(name="do" value="restore")"));
    CHECK(says(umpire.get("backups"), "The copy that has taken the place of your play"));
    const std::string kept = Backups(player.campaign()).names_for(swapped_out).at(0);
    CHECK(umpire.send({{"do", "restore"}, {"backup", kept}}) == 303);
    CHECK(Visitor(site, 1).send({{"do", "restore"}, {"backup", kept}}) == 400);
    CHECK_HAS(player("log"), "Here");
    CHECK_FALSE(says(umpire.get("today"), "has been replaced"));
}

TEST_CASE("play that a side's command sets aside is offered to the umpire on the page") {
    const Player player;
    player("advance --days 2");
    player("undo --to 1813-05-01");
    player("note Ready --side French");
    Browsing umpire(player, "rules");
    CHECK_HAS(umpire.words(), "2 commands of 1 May 1813 to 2 May 1813");
    umpire.press(umpire.form("redo"), "Bring them back");
    CHECK(player.json("status", "/day") == "3");
    umpire.go("undone");
    CHECK_HAS(umpire.words(), "Ready");
    umpire.press(umpire.form("redo"), "Bring this back");
    CHECK(player.json("status", "/day") == "1");
}

TEST_CASE("a second place is suggested once, named on the page, and has the end of the sitting") {
    const Player player;
    const Scratch stick;
    player("advance --days 3");
    Site site = site_for(player);
    const Visitor umpire(site);
    CHECK_FALSE(says(umpire.get("today"), "second place"));
    player("advance --days 5");
    CHECK(says(umpire.get("today"), "second place"));
    CHECK_FALSE(says(umpire.get("today"), "second place"));
    CHECK(umpire.send({{"do", "backups"}, {"also", "my stick"}}, "backups") == 422);
    CHECK(umpire.send({{"do", "backups"}, {"also", '"' + stick.path("") + '"'}}, "backups") == 303);
    CHECK(umpire.send({{"do", "advance"}}) == 303);
    site.end_sitting();
    for (const Backups& place : {Backups(player.campaign()), Backups(stick.path("test.campaign"))})
        CHECK(place.date_in(place.names().at(0)) == date_from(1813, 5, 10));
    CHECK(player.json("backups --also off", "/also") == "\"\"");
}

TEST_CASE("a campaign is put away with its backups, and taken out whole") {
    const Player player;
    player("advance");
    const std::string played = player("log");
    Browsing umpire(player, "begin");
    umpire.press(umpire.form("put away"), "Put it away");
    CHECK_FALSE(has(umpire.words(), "Go on with a campaign"));
    CHECK_FALSE(has(umpire.words(), "was deleted"));
    umpire.press(umpire.form("take out"), "Take it out");
    CHECK(player("log") == played);
    CHECK(Backups(player.campaign()).latest_good());
}

TEST_CASE("a report is not said to have been saved") {
    const Player player;
    player("depot open Erfurt --side French");
    for (const char* line : {"depot log Erfurt", "undone", "backups"}) {
        const Printed printed = player.run(line);
        CHECK(printed.code == ExitCode::done);
        CHECK_FALSE(printed.saved);
    }
}

}  // namespace adjutant
