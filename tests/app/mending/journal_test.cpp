#include <set>

#include "app/mending/past.hpp"
#include "app/mending/replay.hpp"
#include "app/verbs/verb_list.hpp"
#include "persistence/deed_codec.hpp"
#include "persistence/deed_layouts.hpp"
#include "persistence/store.hpp"
#include "persistence/written.hpp"
#include "tests/app/mending/random_play.hpp"
#include "tests/support/campaigns.hpp"

using namespace adjutant;

namespace {

using Kinds = std::set<std::string_view>;

template <class... Types>
void strike_off(Kinds& kinds, const std::variant<Types...>& value) {
    kinds.erase(std::array{stored_name<Types>...}[value.index()]);
}

template <class... Types>
Kinds every_kind_of(const std::variant<Types...>&) {
    const Kinds kinds{stored_name<Types>...};
    REQUIRE(kinds.size() == sizeof...(Types));
    return kinds;
}

struct Untried {
    Kinds commands = every_kind_of(CommandVariant{});
    Kinds table_steps = every_kind_of(TableStep{});

    void strike(const Command& command) {
        strike_off(commands, command);
        if (const auto* at_table = std::get_if<AtTable>(&command)) strike_off(table_steps, at_table->step);
    }
};

void play_into(Journal& journal, int seed, int turns, Untried& untried) {
    Campaign campaign = journal.present();
    auto dice = Dice::stream(seed, 0, 0, 0);
    for (int turn = 0; turn < turns; ++turn) {
        const Command command = any_command(campaign, dice);
        auto done = attempt(campaign, command);
        if (!done || !save_in(journal, campaign, *done)) continue;
        const Applied plain = apply_command(campaign, command);
        REQUIRE((plain.campaign == done->campaign && plain.events == done->events));
        untried.strike(command);
        for (const DeedStep& step : done->deed) untried.strike(step.command);
        campaign = std::move(done->campaign);
    }
}

void check_replay(const Journal& journal) {
    const auto stored = checksums_in(journal);
    Campaign campaign = journal.after(1);
    Replay replay(journal);
    for (const PastCommand& command : past_commands(journal, verbs(), 2, journal.head())) {
        INFO("command ", command.number, ": ", command.given.deed);
        // Without its stored events, a step at the table has to come out the same from its dice.
        Deed deed = command.deed;
        if (!deed.empty() && deed.front().table) deed.front().told.clear();
        Recorded done = replay.again(campaign, deed, {});
        REQUIRE(encoded(done.deed) == command.given.deed);
        REQUIRE((done.events == command.events));
        const Written written = written_by(campaign, done.campaign, done.events, command.given);
        REQUIRE(static_cast<std::int64_t>(written.checksum()) == stored.at(command.number - 1));
        campaign = std::move(done.campaign);
    }
    CHECK((campaign == journal.present()));
}

}  // namespace

TEST_CASE("the journal of a random campaign replays to the same rows, with every kind of command") {
    const Player player;
    Untried untried;
    std::vector<Scenario> scenarios = one_of_each_map();
    scenarios.insert(scenarios.end(), {small_war(), on_paper(), on_paper(), in_armies(on_paper())});
    // Each is played once, and then again for as long as some rare kind has yet to come up.
    for (int seed = 1; seed <= 30 && (seed <= std::ssize(scenarios) || !untried.commands.empty() ||
                                      !untried.table_steps.empty());
         ++seed) {
        INFO("seed ", seed);
        const Scenario& scenario = scenarios[(seed - 1) % scenarios.size()];
        begin_anew(player, scenario, seed, &scenario == &scenarios.back());
        Store store(player.campaign());
        store.write([&](Journal& journal) { play_into(journal, seed, 400, untried); });
        store.read(check_replay);
    }
    // These need house tables, and are replayed where those are tested.
    for (const Command& command : std::vector<Command>{RollHouseTable{}, AnswerOwed{}, SetCounter{}})
        untried.strike(command);
    for (const Kinds& kinds : {untried.commands, untried.table_steps}) {
        for (const std::string_view kind : kinds)
            FAIL_CHECK("any_command never gave one that was taken: ", kind);
    }
}

TEST_CASE("the journal's form of a command is fixed, and a day's is tiny") {
    Game game(on_paper());
    const auto stored = [&](const Command& command) {
        const Recorded done = apply_and_record(game, command);
        game.apply(command);
        return encoded(done.deed);
    };
    CHECK(stored(Advance{}) == R"([1,[["advance"]]])");
    CHECK(stored(game.order_for("Soult", OrderKind::move, "Jena", 2)) ==
          R"([1,[["order",8,["move","Jena",2]]]])");
    CHECK(stored(Detach{{game.id("Soult", 2)}}) == R"([1,[["detach",[10]],[],[],[15]]])");
    CHECK(stored(game.battle_between("Ney", "Yorck")) ==
          R"([1,[["declare","Battle 1",[1],[501]],[],[[1,[1,501]]]]])");
    game.hurt("Ney", "2");
    CHECK(stored(RecordResult{BattleId{1},
                              {Verdict::attacker_won, {{game.id("Ney", 1), 5, MoraleState::shaken}}}}) ==
          R"([1,[["result",1,["attacker-won"]],[[2,3,"shaken"]]]])");
}

TEST_CASE("a command in the journal that no release wrote is damage") {
    for (const char* text :
         {"", "[]", "[2]", "[1,[[\"fly\"]]]", "[1,[[\"advance\",0,0]]]", "[1,[[\"order\",\"x\"]]]",
          "[1,[[\"mark\",1,\"nonsense\"]]]", "[1,[[\"reason\",2]]]"}) {
        INFO(text);
        CHECK_THROWS_AS(decoded_deed(text), Damage);
    }
}
