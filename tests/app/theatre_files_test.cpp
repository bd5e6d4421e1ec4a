#include "tests/app/pages/visitor.hpp"

namespace adjutant {
namespace {

constexpr const char* first_theatre = "--scenario spain-1813 --seed 1";

TEST_CASE("a saved file's name says whose it is, and of which phase and day") {
    const Player player(first_theatre);
    for (const char* line : {"advance", "phase --scenario saale-1813"}) player(line);
    Site site = site_for(player);
    const Visitor umpire(site);
    for (const auto& [page, name] : std::map<std::string, std::string>{
             {"post?phase=1&day=1", "map-umpire-1813-06-01.png"},
             {"post?phase=1&day=1&side=1", "map-french-1813-06-01.png"},
             {"post?phase=1&side=2", "last-map-allied.png"},
             {"post?phase=2&day=3&side=2", "map-phase-2-allied-1813-04-28.png"}})
        CHECK_HAS(umpire.get(page).body, "data-png=\"" + name);
    for (const auto& [query, name] :
         std::map<std::string, std::string>{{"summary&phase=1", "summary-umpire-1813-06-02.html"},
                                            {"summary&phase=2", "summary-phase-2-umpire-1813-04-28.html"},
                                            {"map&phase=1&side=1", "map-french-1813-06-02.svg"}})
        CHECK_HAS(header_of(umpire.get("download?what=" + query), "Content-Disposition"), "\"" + name);
}

TEST_CASE("of two theatres on the same dates, a day's map is the present one's, or he is asked") {
    const Player player(first_theatre);
    player("phase --scenario saale-1813 --start 1813-06-01");
    CHECK_HAS(player("map --on 1813-06-01"), "Leipzig");
    for (const char* line :
         {"advance --days 2", "phase --armies 1", "advance --days 2", "phase --start 1813-07-01"})
        player(line);
    CHECK_HAS(player.refused("map --on 1813-06-02"), "--phase N");
    Site site = site_for(player);
    const Visitor umpire(site);
    CHECK(says(umpire.get("files"), "Phase 2: The Saale"));
    CHECK(says(umpire.get("files?what=map&on=1813-06-02&phase=2"), "Leipzig"));
    CHECK(says(umpire.get("files?what=map&on=1813-06-02&phase=3"), "Burgos"));
}

TEST_CASE("a side reads an earlier phase as itself, though the enemy then had its name") {
    const Player player;
    for (const char* line :
         {"note SECRET --side French", "phase", "rename French Old", "rename Prussian French"})
        player(line);
    CHECK_FALSE(has(player("diary --phase 1 --side French"), "SECRET"));
    CHECK_HAS(player("diary --phase 1 --side Old"), "SECRET");
}

TEST_CASE("the stock book goes back through the phases") {
    const Player player(first_theatre);
    for (const char* line : {"advance", "phase --as-they-ended", "advance"}) player(line);
    const std::string book = player("depot log Burgos");
    for (const char* words : {"at Burgos, in phase 1", "1 June", "2 June"}) CHECK_HAS(book, words);
}

TEST_CASE("a town whose garrison is taken in battle has fallen") {
    const Player player(first_theatre);
    for (const char* line : {"battle declare Burgos --attacker Graham --defender 'Burgos garrison'",
                             "battle result Burgos --winner Allied --captured 'Burgos garrison/Garrison'"})
        player(line);
    for (const std::string reader : {"", " --side French", " --side Allied"})
        CHECK_HAS(player("phase list" + reader), "Towns that fell: Burgos to the Allied side on 1 June");
}

TEST_CASE("the night's news is not under a battle's heading") {
    const Player player(first_theatre);
    for (const char* line : {"order Hill move C7", "battle declare Dueñas --attacker Gazan --defender Graham",
                             "battle result Dueñas --winner Allied", "note 'A hard day.'", "advance"})
        player(line);
    const std::string post = player("diary --to 1813-06-01");
    CHECK(post.find("marched from Tordesillas") < post.find("The battle of Dueñas"));
    CHECK(post.find("The battle of Dueñas") < post.find("A hard day."));
}

TEST_CASE("a side's post says that the umpire's notes are left out, and he may put them in") {
    const Player player(first_theatre);
    for (const char* line :
         {"note MINE", "note THEIRS --side Allied",
          "battle declare Dueñas --attacker Gazan --defender Graham", "battle result Dueñas --winner Allied"})
        player(line);
    Site site = site_for(player);
    const Visitor umpire(site);
    const Response without = umpire.get("post?day=1&side=1");
    CHECK(says(without, "Your own notes are left out"));
    CHECK_FALSE(says(without, "MINE"));
    const Response with = umpire.get("post?day=1&side=1&notes=yes");
    CHECK(says(with, "MINE"));
    CHECK_FALSE(says(with, "THEIRS"));
    CHECK(says(umpire.get("post?id=1&side=1"), "<b>what the French side knows</b>"));

    Site shared = site_for(player, true);
    const Response sides_own = Visitor(shared, 1).get("post?day=1&notes=yes");
    CHECK(says(sides_own, "The battle of Dueñas"));
    CHECK_FALSE(says(sides_own, "MINE"));
}

TEST_CASE("the war so far tells only the end of a very long phase, and its summary tells all") {
    const Player player;
    for (const std::string name : {"Halle", "Pegau"}) {
        player("battle declare " + name + " --attacker #1 --defender #501");
        player("battle result " + name + " --draw");
        player("advance --days 110");
    }
    Site site = site_for(player);
    const Response war = Visitor(site).get("war");
    CHECK(says(war, "Since 22 May 1813"));
    CHECK(says(war, "<td>Pegau"));
    CHECK_FALSE(says(war, "<td>Halle"));
    CHECK_HAS(player("phase summary"), "Halle");
}

TEST_CASE("while players are at war, the umpire is asked what a post is to tell") {
    const Player player(first_theatre);
    player("note MINE");
    player("player add Soult Gazan");
    Site site = site_for(player);
    const Visitor umpire(site);
    const Response asking = umpire.get("post?day=1");
    CHECK(says(asking, "What is it to tell?"));
    CHECK_FALSE(says(asking, "MINE"));
    CHECK_FALSE(says(asking, "<svg"));
    CHECK(says(umpire.get("post?day=1&side=0"), "MINE"));
    player("victory French");
    CHECK(says(umpire.get("post?day=1"), "MINE"));
}

}  // namespace
}  // namespace adjutant
