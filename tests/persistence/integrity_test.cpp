#include "persistence/integrity.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "persistence/backups.hpp"
#include "persistence/checksums.hpp"
#include "persistence/migrations.hpp"
#include "persistence/schema.hpp"
#include "tests/persistence/stored_campaign.hpp"
#include "tests/support/golden.hpp"

namespace adjutant {
namespace {

struct FoughtCampaign : StoredCampaign {
    FoughtCampaign() {
        play(Game(on_paper()).battle_between("Ney", "Yorck"));
        play(FightBattle{BattleId{1}});
        play(Advance{});
    }
};

struct FormatTwo : StoredCampaign {
    FormatTwo() { write("test.campaign", bytes_of_file("tests/saves/format-2.campaign")); }
};

TEST_CASE("the schema that is compiled in is the one that the migrations make") {
    Connection fresh;
    migrate(fresh, current_format());
    check_golden("migrations/schema.txt", schema_text(fresh));
}

TEST_CASE_FIXTURE(FoughtCampaign, "a change to any cell of the journal or the history fails its checksum") {
    Connection connection(file, Connection::Mode::existing);
    connection.database().exec("PRAGMA ignore_check_constraints = ON; PRAGMA foreign_keys = OFF");
    int cells = 0;
    for (const std::string table : {"command", "event", "event_detail", "roll", "side_history"}) {
        for (const auto& column :
             connection.query("SELECT name, type FROM pragma_table_info(?)", {table}).rows) {
            const std::string& name = text_in(column[0]);
            const std::string& type = text_in(column[1]);
            const std::string other = type == "INTEGER" ? "-1 - coalesce({1}, 0)"
                                      : type == "TEXT"  ? "coalesce({1}, '') || 'x'"
                                                        : "x'01'";
            INFO(table, ".", name);
            connection.database().exec("BEGIN");
            connection.query(fmt::format(fmt::runtime("UPDATE {0} SET {1} = " + other), table, name));
            CHECK_THROWS_AS(verify_checksums(connection), Damage);
            connection.database().exec("ROLLBACK");
            ++cells;
        }
    }
    CHECK(cells > 35);
    verify_checksums(connection);
}

TEST_CASE_FIXTURE(FoughtCampaign,
                  "a changed letter in the list of tables is noticed, though SQLite overlooks it") {
    const std::string sound = bytes_of_file(file);
    const std::string listed = "tableformationformation";
    for (const std::size_t letter : {0, 6, 15}) {
        std::string bytes = sound;
        bytes.at(sound.rfind(listed) + letter) ^= 'a' - 'A';
        write("test.campaign", bytes);
        CHECK_THROWS_AS(Store(file).check(), Failure);
    }
}

TEST_CASE_FIXTURE(FoughtCampaign, "a backup with damage far back in its history is not good") {
    tamper("UPDATE command SET given = 'plaid' WHERE id = 2");
    CHECK_HAS(refusal_untouched(), "command 2 of its history is not as it was saved");
    const Backups backups(file);
    const std::string sound = backups.names().at(0);
    std::filesystem::copy_file(file, backups.path_of("2999-01-01-120000.backup"));
    CHECK_FALSE(backups.date_in("2999-01-01-120000.backup"));
    CHECK(backups.latest_good_hourly() == sound);
}

TEST_CASE_FIXTURE(FoughtCampaign, "check reads every past state, even under a good checksum") {
    tamper("UPDATE campaign_history SET date = '1813-02-30' WHERE command = 2");
    Connection connection(file, Connection::Mode::existing);
    renew_checksums(connection);
    CHECK_HAS(refusal_untouched(), "after command 2, a date cannot be read");
}

TEST_CASE_FIXTURE(StoredCampaign, "damage to the present is not saved into the history") {
    tamper("UPDATE formation SET supply = supply - 1");
    CHECK_HAS(failure_of([&] { play(Advance{}); }), "the table formation does not agree with its history");
}

TEST_CASE("a campaign that brings SQL of its own is refused before any is run") {
    const std::string edit_schema = "PRAGMA writable_schema = ON; UPDATE sqlite_schema SET sql = ";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"CREATE TRIGGER gift AFTER UPDATE ON head BEGIN DELETE FROM event; END",
         "trigger \"gift\" is not Adjutant's"},
        {"DROP TABLE town; CREATE VIEW town AS SELECT 1 AS id", "view \"town\" is not Adjutant's"},
        {"CREATE INDEX slow ON side (length(zeroblob(9)), name)", "index \"slow\" is not Adjutant's"},
        {"ALTER TABLE head ADD COLUMN more INTEGER AS (command + 1)",
         "table \"head\" is not as Adjutant made it"},
        {edit_schema + "replace(sql, 'day >= 1', 'day < 9') WHERE name = 'campaign'",
         "table \"campaign\" is not as"},
        {"DROP INDEX battle_milestones", "index \"battle_milestones\" is missing"}};
    const StoredCampaign stored;
    for (const auto& bytes : {bytes_of_file(stored.file), bytes_of_file("tests/saves/format-1.campaign")}) {
        for (const auto& [sql, words] : cases) {
            stored.write("test.campaign", bytes);
            stored.tamper(sql);
            CHECK_HAS(stored.refusal_untouched(), words);
            CHECK_HAS(failure_of([&] { stored.reloaded(); }), words);
        }
    }
}

TEST_CASE_FIXTURE(StoredCampaign, "a campaign that a database tool has tidied is still sound") {
    tamper("ANALYZE; VACUUM");
    play(Advance{});
    Store(file).check();
    CHECK(reloaded().day == 2);
}

TEST_CASE_FIXTURE(FormatTwo, "an older format has checksums from its upgrade on") {
    Store(file).check();
    tamper("UPDATE event SET text = 'The guns were lost in the march.' WHERE kind = 5");
    CHECK_HAS(refusal_untouched(), "is not as it was saved");
}

TEST_CASE_FIXTURE(FormatTwo,
                  "an older campaign with an unreadable past still plays, but is never called good") {
    tamper("UPDATE event SET numbers = '1 2 3' WHERE kind = 261");
    std::filesystem::create_directory(Backups(file).folder());
    write("test.campaign.backups/2020-01-01-120000.backup", bytes_of_file(file));
    write("test.campaign.backups/2019-01-01-120000.backup", bytes_of_file("tests/saves/format-2.campaign"));
    CHECK(reloaded().phase == 2);
    CHECK_HAS(refusal_untouched(),
              "Its latest good backup is " + Backups(file).path_of("2019-01-01-120000.backup"));
}

TEST_CASE("the last day of the calendar cannot be ended") {
    Game game(on_paper());
    game.date = *date_from(last_year, 12, 30);
    const StoredCampaign stored(game);
    stored.play(Advance{});
    CHECK_HAS(failure_of([&] { stored.play(Advance{}); }), "The calendar ends on 31 December 9000");
    CHECK(stored.reloaded().date == date_from(last_year, 12, 31));

    SUBCASE("and a campaign that had gone past it can be undone") {
        stored.tamper(
            "UPDATE campaign SET date = '9001-01-01'; UPDATE campaign_history SET date = '9001-01-01' WHERE "
            "command = 2");
        CHECK(long_date(stored.reloaded().date) == "1 January 9001");
        Store(stored.file).write([](Journal& journal) { journal.go_to(1); });
        CHECK(stored.reloaded().date == game.date);
    }
}

}  // namespace
}  // namespace adjutant
