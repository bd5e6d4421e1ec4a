#include "tests/persistence/stored_campaign.hpp"

using namespace adjutant;

TEST_CASE("a long read lets a command through, and still sees the campaign as it was") {
    const StoredCampaign stored;
    stored.play(Advance{});
    Store reader(stored.file);
    reader.take_turns();
    reader.read([&](const Journal& journal) {
        // It would wait for this very read, and then be refused.
        stored.play(Advance{});
        CHECK(journal.head() == 2);
        CHECK(journal.present().day == 2);
        CHECK(journal.after(2) == journal.present());
    });
    reader.read([](const Journal& journal) { CHECK(journal.present().day == 3); });
}

TEST_CASE("a long read is refused if the past is changed under it") {
    const StoredCampaign stored;
    stored.play(Advance{});
    Store reader(stored.file);
    reader.take_turns();
    const auto read_while_he_changes_his_mind = [&] {
        reader.read([&](const Journal&) {
            Store(stored.file).write([](Journal& journal) { journal.undo(); });
            stored.play(WriteNote{"Not yet"});
        });
    };
    CHECK_HAS(failure_of(read_while_he_changes_his_mind), "past was changed");
    reader.read([](const Journal& journal) { CHECK(journal.present().day == 1); });
}

TEST_CASE("a check that takes turns finds damage, and names the campaign") {
    const StoredCampaign stored;
    stored.play(WriteNote{"It rains"});
    const auto check = [&] {
        Store store(stored.file);
        store.take_turns();
        store.check();
    };
    check();
    stored.tamper("UPDATE event SET text = 'It snows'");
    CHECK_HAS(failure_of(check), stored.file + " is damaged: command 2");
}
