// A brigade's record, against the ledger from which it is drawn.
#include "app/reports/brigade_record.hpp"
#include "campaign/battles/account.hpp"
#include "persistence/store.hpp"
#include "tests/app/mending/random_play.hpp"
#include "tests/support/campaigns.hpp"

namespace adjutant {
namespace {

// What the campaign itself shows of one brigade, from each command to the next.
struct LedgerLines {
    std::map<BattleId, int> battles;  // Each with its loss.
    std::map<BattleId, Conduct> worst;
    std::vector<Service> changes;
};

std::map<BrigadeId, std::pair<FormationId, Brigade>> brigades_in(const Campaign& campaign) {
    std::map<BrigadeId, std::pair<FormationId, Brigade>> all;
    for (const Formation& formation : campaign.formations) {
        for (const Brigade& brigade : formation.brigades) all[brigade.id] = {formation.id, brigade};
    }
    return all;
}

void note_changes(std::map<BrigadeId, LedgerLines>& ledger, const Campaign& before, const Campaign& after) {
    const auto earlier = brigades_in(before);
    for (const auto& [id, now] : brigades_in(after)) {
        auto& changes = ledger[id].changes;
        if (!earlier.contains(id)) continue;
        const auto& [corps, was] = earlier.at(id);
        if (now.second.name != was.name) changes.push_back(Service::renaming);
        if (now.first != corps) changes.push_back(Service::transfer);
        if (now.second.troop_class != was.troop_class)
            changes.push_back(now.second.troop_class < was.troop_class ? Service::promotion
                                                                       : Service::demotion);
    }
}

void note_battle(std::map<BrigadeId, LedgerLines>& ledger, const Campaign& before, const Campaign& after,
                 const Battle& battle) {
    const auto later = brigades_in(after);
    for (const Engagement& engagement : battle.engaged) {
        for (const Brigade& brigade : before.formation(engagement.formation).brigades) {
            if (!battle.fields(brigade)) continue;
            const Brigade& now = later.at(brigade.id).second;
            ledger[brigade.id].battles[battle.id] += brigade.heads() - now.heads();
            Conduct& worst = ledger[brigade.id].worst[battle.id];
            worst = std::max(worst, now.captured                       ? Conduct::captured
                                    : now.state == MoraleState::rout   ? Conduct::routed
                                    : now.state == MoraleState::shaken ? Conduct::shaken
                                                                       : Conduct::stood);
        }
    }
}

// Gives the number of battles that it found.
int check_records(const Journal& journal) {
    std::map<BrigadeId, LedgerLines> ledger;
    Campaign before = journal.after(1);
    for (const JournalEntry& entry : journal.entries(2, journal.head())) {
        const Campaign after = journal.after(entry.number);
        note_changes(ledger, before, after);
        for (const Event& event : entry.events) {
            if (gives_a_verdict(event.kind)) note_battle(ledger, before, after, before.battle(event.battle));
        }
        before = after;
    }
    const Archive archive(journal, the_umpire);
    const auto battles = archive.battles();
    int found = 0;
    for (const auto& [id, expected] : ledger) {
        CAPTURE(number_of(id));
        const BrigadeRecord record = record_of(archive, id).value();
        CHECK(record.is_gone == !brigades_in(before).contains(id));
        LedgerLines told;
        for (const RecordLine& line : record.lines) {
            if (line.kind == Service::battle) {
                told.battles[line.battle] = line.lost;
                told.worst[line.battle] = line.conduct;
                const auto battle = std::ranges::find(battles, line.battle, &BattleRecord::id);
                CHECK((line.fortune == Fortune::won) == (battle->winner == record.corps.side));
            }
            if (line.kind == Service::renaming || line.kind == Service::transfer ||
                line.kind == Service::promotion || line.kind == Service::demotion)
                told.changes.push_back(line.kind);
        }
        CHECK(told.battles == expected.battles);
        CHECK(told.worst == expected.worst);
        CHECK(told.changes == expected.changes);
        found += static_cast<int>(told.battles.size());
    }
    return found;
}

// What is noted at a table may be booked before the result, where the ledger alone cannot say whose loss it
// was.
bool is_noted_at_table(const Command& command) { return std::holds_alternative<AtTable>(command); }

}  // namespace

TEST_CASE("each brigade's record agrees with the ledger of a random campaign, before and after a mend") {
    int battles = 0;
    for (int seed = 1; seed <= 4; ++seed) {
        CAPTURE(seed);
        const Player player;
        begin_anew(player, seed % 2 == 0 ? river_valley() : on_paper(), seed);
        Dice dice = Dice::stream(seed, 0, 0, 0);
        Store(player.campaign()).write([&](Journal& journal) {
            for (int step = 0; step < 400; ++step) {
                const Campaign before = journal.present();
                const Command command = any_command(before, dice);
                if (const auto done = is_noted_at_table(command) ? std::nullopt : attempt(before, command))
                    save_in(journal, before, *done);
            }
            battles += check_records(journal);
        });
        player("mend 2 --before 'set #2 casualties 4' --drop all --open-battles cancel");
        Store(player.campaign()).read([&](const Journal& journal) { battles += check_records(journal); });
    }
    CHECK(battles > 100);
}

TEST_CASE("a record follows its brigade through battles, honours, a transfer, a mend and a phase") {
    const Player player;
    for (const char* line :
         {"house add veterans", "battle declare Halle --attacker '#1' --defender '#501' --without '#5'",
          "battle result Halle --winner French --casualties '#3=2' --routed '#4'", "honour '#3' Halle",
          "rename '#3' Voltigeurs", "advance", "detach '#3' --name Vanguard",
          "battle declare Gera --attacker '#501' --defender Vanguard",
          "battle result Gera --winner Prussian --casualties '#3=5' --routed '#3'", "phase"})
        player(line);
    const std::string record = player("record Voltigeurs");
    for (const char* words :
         {"2 battles: 1 victory, stood in 1, routed in 1. It has lost 2,000 men in all.",
          "Battle of Halle. A victory; it stood; lost 800 men", "Promoted from class B to A (Veterans",
          "Honour: Halle", "Became Voltigeurs, having been 2nd Brigade", "Joined Vanguard",
          "Battle of Gera. A defeat; it routed; lost 1,200 men", "Made up to full strength"})
        CHECK_HAS(record, words);
    CHECK(player.json("record '#5'", "/battles") == "0");
    player("battle correct Halle --casualties '#3=1'");
    CHECK_HAS(player("record Voltigeurs"), "it stood; lost 400 men");
    player("disband Voltigeurs");
    CHECK_HAS(player("record Voltigeurs"), "Disbanded");
    CHECK(player.json("record '#3' --phase 1", "/gone") == "false");
}

TEST_CASE("a record tells of a rout at the table from which the brigade rallied") {
    const Player player;
    for (const char* line :
         {"battle declare Halle --attacker '#1' --defender '#501'", "table set '#3' rout",
          "table end-turn --waive", "table set '#3' steady", "battle result Halle --winner French"})
        player(line);
    CHECK_HAS(player("record '#3'"), "A victory; it routed, and rallied");
    CHECK(player.json("record '#3'", "/routed") == "1");
    CHECK(player.json("record '#3'", "/stood") == "0");
    CHECK_HAS(player("record '#2'"), "A victory; it stood");
}

TEST_CASE("a fought battle lists the routs that its account has") {
    int routs = 0;
    for (int seed = 1; seed <= 4; ++seed) {
        const Player player("--roster examples/roster.csv --start 1813-05-01 --seed " + std::to_string(seed));
        player("battle declare Halle --attacker '#1' --defender '#501'");
        player("battle fight Halle");
        Store(player.campaign()).read([&](const Journal& journal) {
            const Events events = journal.entries(3, 3).at(0).events;
            Event listed = *std::ranges::find(events, EventKind::battle_fought, &Event::kind);
            Event as_once_saved = listed;
            as_once_saved.before = 0;
            as_once_saved.earlier.clear();
            listed.account = {};
            for (const AccountBrigade& brigade : as_once_saved.account->brigades) {
                CHECK(tells_of_rout(listed, brigade.id) == tells_of_rout(as_once_saved, brigade.id));
                routs += tells_of_rout(listed, brigade.id) ? 1 : 0;
            }
        });
    }
    CHECK(routs > 0);
}

}  // namespace adjutant
