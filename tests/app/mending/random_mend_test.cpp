// Two campaigns are played side by side: one with a mistake, in a file, and one entered rightly, in memory.
#include <fmt/core.h>

#include "app/words/wording.hpp"
#include "campaign/battles/record.hpp"
#include "campaign/columns.hpp"
#include "formats/names/lookup.hpp"
#include "formats/orders/typed_order.hpp"
#include "formats/rules/rule_changes.hpp"
#include "persistence/store.hpp"
#include "tests/app/mending/random_play.hpp"
#include "tests/support/campaigns.hpp"

using namespace adjutant;

namespace {

enum class Mistake : std::uint8_t { extra, wrong, forgotten, wrong_result };

struct Moment {
    Campaign campaign;
    Events events;
};

// What chance did at a table is the same in both by the way that they are played, but only one has the dice.
Moment without_dice(Campaign campaign, Events events) {
    for (Battle& battle : campaign.battles) battle.dice_position = 0;
    std::erase_if(events, [](const Event& event) { return event.kind == EventKind::battle_fought; });
    // A result is told in the order in which its brigades were named.
    if (std::ranges::any_of(events, gives_a_verdict, &Event::kind))
        std::ranges::stable_sort(events, {}, &Event::brigade);
    return {std::move(campaign), std::move(events)};
}

std::string in_brief(const Events& events) {
    std::string text;
    for (const Event& event : events) {
        text += fmt::format("{} #{} {}>{} {} {}; ", wording_of(event.kind).name, number_of(event.brigade),
                            event.before, event.after, event.count, event.text);
    }
    return text;
}

// Whether the same things are there, to be named by the same commands.
bool are_in_step(const Campaign& one, const Campaign& other) {
    const auto same_battle = [](const Battle& first, const Battle& second) {
        return first.id == second.id && first.stage == second.stage && first.engaged == second.engaged;
    };
    return one.day == other.day && one.marched == other.marched &&
           one.battles_declared == other.battles_declared &&
           one.sides[0].ids_issued == other.sides[0].ids_issued &&
           one.sides[1].ids_issued == other.sides[1].ids_issued &&
           std::ranges::equal(one.battles, other.battles, same_battle);
}

// The same battle, as he would have entered it with the right tokens before him.
std::optional<Command> same_losses(const Campaign& before, const Campaign& after, const Campaign& right,
                                   BattleId id) {
    const Battle& fought = after.battle(id);
    RecordResult result{id,
                        {fought.winner                       ? victory_for(*fought.winner, fought)
                         : fought.stage == BattleStage::over ? Verdict::draw
                                                             : Verdict::continues}};
    for (const auto& corps : setup_of(before, before.battle(id)).corps) {
        for (const auto& [brigade, was] : corps.brigades) {
            const Brigade& now = after.brigade(brigade);
            const Brigade& ours = right.brigade(brigade);
            if (ours.counted_in != was.counted_in || ours.state != was.state) return std::nullopt;
            const int loss = (now.captured ? now.lost_when_captured : now.lost) - was.lost;
            if (before.battle(id).table || loss > 0 || now.state != was.state || now.captured)
                result.outcome.brigades.push_back({brigade, ours.lost + loss, now.state, now.captured});
        }
    }
    return result;
}

class TwoCampaigns {
public:
    TwoCampaigns(const Player& player, int seed) : player_(player), dice_(Dice::stream(seed, 1, 0, 0)) {
        Store(player.campaign()).read([&](const Journal& journal) { wrong_ = right_ = journal.present(); });
    }

    void play(int turns, bool until_a_battle = false) {
        Store(player_.campaign()).write([&](Journal& journal) {
            for (int turn = 0; turn < turns || (until_a_battle && !has_fresh_battle() && turn < 2000); ++turn)
                play_in_both(journal);
        });
    }

    // Gives the line that mends it.
    std::string make(Mistake mistake) {
        const int number = head() + 1;
        const std::string line = mistake == Mistake::extra ? "" : enter_rightly(mistake);
        if (mistake != Mistake::forgotten) enter_wrongly(mistake);
        if (mistake == Mistake::extra) return fmt::format("mend {} --remove", number);
        if (mistake == Mistake::wrong_result)
            return "battle correct" + line.substr(line.find(" #")) + " --afresh";
        return fmt::format("mend {} --{} '{}'", number, mistake == Mistake::wrong ? "with" : "before", line);
    }

    int head() const {
        int number = 0;
        Store(player_.campaign()).read([&](const Journal& journal) { number = journal.head(); });
        return number;
    }

    // Command for command, and so day for day.
    void check_story(const Journal& journal) const {
        std::size_t next = 0;
        for (const auto& entry : journal.entries(2, journal.head() - 1)) {
            if (entry.line.empty()) continue;
            const Moment& wanted = story_.at(next++);
            INFO("command ", entry.number, ": ", journal.texts(entry.number, entry.number).at(0).deed,
                 "\ngave ", in_brief(entry.events), "\nwanted ", in_brief(wanted.events));
            REQUIRE((without_dice({}, entry.events).events == wanted.events));
            const bool brings_a_morning =
                std::ranges::count(entry.events, EventKind::day_began, &Event::kind) > 0;
            if (brings_a_morning)
                REQUIRE((without_dice(journal.after(entry.number), {}).campaign == wanted.campaign));
        }
        CHECK(next == story_.size());
        CHECK((without_dice(journal.present(), {}).campaign == story_.back().campaign));
    }

    bool differ() const { return without_dice(wrong_, {}).campaign != story_.back().campaign; }

private:
    bool has_fresh_battle() const {
        return wrong_.first_open_battle() != nullptr && !wrong_.first_open_battle()->table;
    }

    std::optional<Command> as_entered_rightly(const Command& command, const Recorded& done) const {
        if (done.deed.size() == 1) {
            if (const auto battle = battle_settled_by(done.deed.front()))
                return same_losses(wrong_, done.campaign, right_, *battle);
        }
        if (!done.deed.empty() && std::holds_alternative<ToArmy>(done.deed.front().command))
            return retyped_for_the_army(done.deed);
        const auto* change = std::get_if<ChangeRules>(&command);
        if (change == nullptr) return command;
        return changing(*right_.rules, change->changes);
    }

    // He types the army's name, which may reach other corps in the other campaign.
    std::optional<Command> retyped_for_the_army(const Deed& orders) const try {
        const auto& army = std::get<ToArmy>(orders.front().command);
        const View view(right_, the_umpire);
        std::vector<GiveOrder> given;
        for (const FormationId id : marchers_named(view, right_.side_name(army.side) + "/" + army.army))
            given.push_back({id, std::get<GiveOrder>(orders.back().command).order});
        share_out(right_, given);
        return Batch{{given.begin(), given.end()}};
    } catch (const std::exception&) {
        return std::nullopt;
    }

    void play_in_both(Journal& journal) try {
        const Command command = any_command(wrong_, dice_);
        auto wrong = attempt(wrong_, command);
        const auto meant = wrong ? as_entered_rightly(command, *wrong) : std::nullopt;
        auto right = meant ? attempt(right_, *meant) : std::nullopt;
        if (!right || !are_in_step(wrong->campaign, right->campaign)) return;
        // It is one game at the table, whatever the books say.
        if (!right->deed.empty() && right->deed.front().table != wrong->deed.front().table) return;
        if (std::holds_alternative<AtTable>(command) && right->deed.front().dice != wrong->deed.front().dice)
            return;
        if (!save_in(journal, wrong_, *wrong)) return;
        wrong_ = std::move(wrong->campaign);
        go_rightly(std::move(right->campaign), std::move(right->events));
    } catch (const Refusal&) {
        return;  // It names a brigade that only one of them has.
    }

    void go_rightly(Campaign campaign, Events events) {
        right_ = campaign;
        story_.push_back(without_dice(std::move(campaign), std::move(events)));
    }

    std::string right_line(Mistake mistake) {
        if (mistake == Mistake::wrong_result) {
            const Battle& battle = *right_.first_open_battle();
            const Formation& corps = right_.formation(battle.engaged.front().formation);
            const auto brigade = corps.brigades[dice_.below(static_cast<int>(corps.brigades.size()))].id;
            return fmt::format("battle result #{} --draw --casualties #{}=+2", number_of(battle.id),
                               number_of(brigade));
        }
        const Formation& corps = right_.formations[dice_.below(static_cast<int>(right_.formations.size()))];
        const int id = number_of(corps.id);
        switch (dice_.below(5)) {
            case 0: return fmt::format("set #{} supply {}", id, dice_.below(3));
            case 1: return fmt::format("order #{} move {}", id, right_.map ? "D4" : "Dresden --days 4");
            case 2: return "rules set reinforcements.per_move 2";
            default: return fmt::format("set #{} casualties 40%", number_of(corps.brigades.front().id));
        }
    }

    // The program itself says what the line does, and it is taken back.
    std::string enter_rightly(Mistake mistake) {
        for (int tries = 0;; ++tries) {
            REQUIRE(tries < 50);
            std::string line = right_line(mistake);
            const int before = head();
            if (player_.run(line).code != ExitCode::done || head() == before) continue;
            Store(player_.campaign()).write([&](Journal& journal) {
                go_rightly(journal.present(), journal.entries(before + 1, before + 1).at(0).events);
                journal.undo();
            });
            return line;
        }
    }

    void enter_wrongly(Mistake mistake) {
        Store(player_.campaign()).write([&](Journal& journal) {
            for (int tries = 0;; ++tries) {
                REQUIRE(tries < 2000);
                const Command command = any_command(wrong_, dice_);
                if (std::holds_alternative<RecordResult>(command) != (mistake == Mistake::wrong_result))
                    continue;
                if (std::holds_alternative<AtTable>(command)) continue;
                auto done = attempt(wrong_, command);
                if (!done || done->campaign == wrong_ || !are_in_step(done->campaign, right_)) continue;
                save_in(journal, wrong_, *done);
                wrong_ = std::move(done->campaign);
                return;
            }
        });
    }

    const Player& player_;
    Dice dice_;
    Campaign wrong_;
    Campaign right_;
    std::vector<Moment> story_;
};

// Returns whether the mistake still showed on the last day.
bool mend_at_random(const Player& player, const Scenario& scenario, int seed, bool with_armies) {
    const auto mistake = static_cast<Mistake>(seed % 4);
    begin_anew(player, scenario, seed, with_armies);
    TwoCampaigns both(player, seed);
    both.play(15, mistake == Mistake::wrong_result);
    const std::string mend = both.make(mistake);
    INFO("seed ", seed, ": ", mend);
    both.play(90);

    using Everything = std::pair<std::vector<std::int64_t>, Campaign>;
    const auto everything = [&] {
        Everything all;
        Store(player.campaign()).read([&](const Journal& journal) {
            all = {checksums_in(journal), journal.present()};
        });
        return all;
    };
    const Everything old = everything();
    CHECK(player.json(mend, "/drift_from") == "null");
    Store(player.campaign()).read([&](const Journal& journal) { both.check_story(journal); });
    const Everything mended = everything();
    player("undo");
    CHECK((everything() == old));
    player("redo");
    CHECK((everything() == mended));
    player("check");
    return both.differ();
}

void mend_several(const Scenario& scenario, bool with_armies = false) {
    const Player player;
    int lasting = 0;
    for (int seed = 1; seed <= 8; ++seed)
        lasting += mend_at_random(player, scenario, seed, with_armies) ? 1 : 0;
    CHECK(lasting >= 3);
}

}  // namespace

TEST_CASE(
    "a mistake in a random campaign on paper is mended to the campaign entered rightly, and undone exactly") {
    mend_several(on_paper());
}

TEST_CASE(
    "a mistake in a random campaign on the map is mended to the campaign entered rightly, and undone "
    "exactly") {
    mend_several(river_valley());
}

TEST_CASE("so are random mends among garrisons and guerrillas") { mend_several(small_war()); }

TEST_CASE("so are random mends among armies that march as one") {
    mend_several(in_armies(on_paper()), true);
    mend_several(gathered(in_armies(river_valley())), true);
}
