#include <map>
#include <set>

#include "base/text.hpp"
#include "campaign/casualties.hpp"
#include "campaign/columns.hpp"
#include "campaign/invariants.hpp"
#include "campaign/outlook.hpp"
#include "campaign/pace.hpp"
#include "formats/scenario/scenario_file.hpp"
#include "tests/support/campaigns.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/random_commands.hpp"

using namespace adjutant;

namespace {

struct Step {
    const Campaign& before;
    const Command& command;
    const Campaign& after;
    const Events& events;

    template <class... Kinds>
    bool is() const {
        return (std::holds_alternative<Kinds>(command) || ...);
    }
};

std::map<BrigadeId, int> casualties_in(const Campaign& campaign) {
    std::map<BrigadeId, int> casualties;
    for (const auto& formation : campaign.formations) {
        for (const auto& brigade : formation.brigades) casualties[brigade.id] = brigade.lost;
    }
    return casualties;
}

void check_casualties(const Step& step) {
    if (step.is<CorrectBrigade, BeginPhase>() ||
        step.before.rules->counted_in != step.after.rules->counted_in)
        return;
    const auto before = casualties_in(step.before);
    int change = 0;
    for (const auto& [id, now] : casualties_in(step.after)) {
        if (!before.contains(id)) continue;
        if (now == 0) REQUIRE(before.at(id) == 0);
        change += now - before.at(id);
    }
    if (step.is<Consolidate, ConsolidateAll>()) REQUIRE(change == 0);
    const auto* result = std::get_if<RecordResult>(&step.command);
    if (result == nullptr) return;
    for (const auto& entered : result->outcome.brigades) {
        const Brigade& booked = step.after.brigade(entered.id);
        REQUIRE((entered.captured ? booked.lost_when_captured : booked.lost) == entered.lost);
    }
}

int stock_in(const Campaign& campaign) {
    int stock = 0;
    for (const auto& depot : campaign.depots) stock += depot.stock;
    return stock;
}

// Stock comes only by gathering and topping up, and goes only to corps that draw it or with a closed depot.
void check_stock(const Step& step) {
    if (step.is<CorrectDepot, BeginPhase, ReplaceMap>()) return;
    const DepotRules& rules = step.before.rules->depots;
    int expected = stock_in(step.before);
    for (const auto& event : step.events) {
        if (event.kind == EventKind::drew_supply || event.kind == EventKind::depot_closed ||
            event.kind == EventKind::convoy_lost)
            expected -= event.count;
        if (event.kind != EventKind::depot_stocked) continue;
        expected += event.after - event.before;
        const auto corps = std::ranges::count(step.before.formations, event.side, &Formation::side);
        REQUIRE(event.after <= std::max<long>(event.before + rules.gathers, corps * rules.days_per_corps));
    }
    REQUIRE(stock_in(step.after) == expected);
}

// Worked out apart from the program's own search, from the rivers and bridges themselves.
bool is_within_march(const Map& map, const MarchRules& rules, Square from, Square to, int hours) {
    return from == to || std::ranges::any_of(map.ways_from(from), [&](const Way& way) {
               const Square next = way.to;
               const auto is_this_step = [&](const Bridge& each) {
                   return each == Bridge{from, next} || each == Bridge{next, from};
               };
               if (!map.is_passable(next) || (way.river && !way.bridge) ||
                   std::ranges::any_of(map.plan().broken, is_this_step))
                   return false;
               const int left = hours - *map.step_hours(from, next, rules);
               return left >= 0 && is_within_march(map, rules, next, to, left);
           });
}

void check_marches(const Step& step) {
    if (!step.after.map || !step.is<Advance>()) return;
    for (const auto& was : step.before.formations) {
        const Pace rules = pace(step.before, was);
        // These take no hours.
        const auto is_put_elsewhere = [&](const Event& event) {
            using enum EventKind;
            return event.formation == was.id && (event.kind == marched_in || event.kind == band_gave_way ||
                                                 event.kind == turned_guerrilla);
        };
        if (!was.in_play() || std::ranges::any_of(step.events, is_put_elsewhere)) continue;
        const bool fell_back = std::ranges::any_of(step.events, [&](const Event& event) {
            return event.kind == EventKind::fell_back && event.formation == was.id;
        });
        const int hours =
            (was.order.is_march() || was.order.kind == OrderKind::besiege ? rules.day_hours : 0) +
            (fell_back ? rules.day_hours : 0);
        REQUIRE(
            is_within_march(*step.after.map, rules, was.square, step.after.formation(was.id).square, hours));
    }
}

// Nothing but an order parts a column.
void check_columns(const Step& step) {
    if (!step.is<Advance>()) return;
    for (const ArmyColumn& column : columns_of(step.before)) {
        std::set<std::string> places;
        for (const FormationId id : column.ids()) {
            const Formation& corps = step.after.formation(id);
            if (corps.in_play()) places.insert(folded(step.after.place_of(corps)));
        }
        REQUIRE(places.size() <= 1);
    }
}

// Plays on with no new orders, every battle being a bloodless draw.
void check_schedule(Campaign campaign, int days) {
    const Outlook outlook = look_ahead(View(campaign, the_umpire), days);
    std::map<FormationId, std::vector<Replacement>> happened;
    for (const Date end = campaign.date + days; campaign.date < end;) {
        const Date date = campaign.date;
        const Battle* open = campaign.first_open_battle();
        const Command next = open != nullptr ? Command(RecordResult{open->id}) : Advance{};
        auto applied = apply_command(std::move(campaign), next);
        campaign = std::move(applied.campaign);
        for (const auto& event : applied.events) {
            if (event.kind == EventKind::replacement)
                happened[event.formation].push_back(
                    {date, event.brigade, event.after, event.lost_before, event.lost_after});
        }
    }
    for (const auto& [id, prospect] : outlook) REQUIRE(prospect.replacements == happened[id]);
}

// The rules must run on what he knows, and with dispatches that has nobody's forces but his own.
void check_players_views(const Campaign& campaign) {
    for (const ClubPlayer* player : players_in(campaign)) {
        const View view(campaign, {player->side, player->id});
        REQUIRE(breaches(view.known()).empty());
        REQUIRE(view.known().club.dispatches.empty());
        if (view.knowledge() == nullptr) continue;
        for (const auto& [id, prospect] : look_ahead(view, 2))
            REQUIRE(player->commands(campaign.formation(id)));
    }
}

// The campaigns begin in each unit by turns. Returns the kinds of event that came about.
std::set<EventKind> play_at_random(const Scenario& scenario, int campaigns, int commands,
                                   const Rules& rules = standard_rules()) {
    std::set<EventKind> seen;
    for (int seed = 1; seed <= campaigns; ++seed) {
        Campaign campaign =
            Game(scenario,
                 with_rules(rules,
                            {{"casualties.counted_in", std::string(enum_names(Counting{})[(seed - 1) % 3])}}),
                 seed);
        auto dice = Dice::stream(seed, 0, 0, 0);
        for (int turn = 1; turn <= commands; ++turn) {
            const Command command = random_command(campaign, dice);
            INFO("seed ", seed, ", command ", turn, " of kind ", command.index());
            std::optional<Applied> applied;
            try {
                applied = apply_command(campaign, command);
            } catch (const Refusal&) {
                continue;
            }
            const Step step{campaign, command, applied->campaign, applied->events};
            REQUIRE(breaches(step.after).empty());
            check_casualties(step);
            check_stock(step);
            check_marches(step);
            check_columns(step);
            for (const auto& event : step.events) seen.insert(event.kind);
            campaign = std::move(applied->campaign);
            if (turn % 10 == 0)
                REQUIRE(breaches(View(campaign, Viewer(both_sides[turn / 10 % 2])).known()).empty());
            if (turn % 10 == 5) check_players_views(campaign);
            if (turn % 40 == 0) check_schedule(campaign, 6);
        }
    }
    return seen;
}

bool includes(const std::set<EventKind>& seen, std::initializer_list<EventKind> kinds) {
    return std::ranges::all_of(kinds, [&](EventKind kind) { return seen.contains(kind); });
}

}  // namespace

TEST_CASE("random campaigns on paper keep the ledger's invariants") {
    using enum EventKind;
    CHECK(
        includes(play_at_random(on_paper(), 12, 250), {attrition, replacement, consolidated, battle_reopened,
                                                       rejoined, drew_supply, phase_begun, dispatch_read}));
}

TEST_CASE("random campaigns on each kind of map keep the ledger's invariants and the map's") {
    using enum EventKind;
    CHECK(includes(play_at_random(river_valley(), 16, 250),
                   {battle_won, retreated, fell_back, stopped_by_enemy, stopped_by_friend, depot_taken}));
    CHECK(includes(play_at_random(hex_ridge(), 6, 250),
                   {battle_won, retreated, stopped_by_enemy, terrain_changed}));
    CHECK(includes(play_at_random(linked_towns(), 6, 250),
                   {battle_won, retreated, stopped_by_enemy, road_laid}));
}

TEST_CASE("random campaigns with garrisons and guerrillas keep them too") {
    using enum EventKind;
    Scenario scenario = small_war();
    scenario.roster.formations.back().order = {OrderKind::ambush};
    scenario.depots.resize(3);
    CHECK(includes(play_at_random(scenario, 24, 80),
                   {siege_begun, siege_lifted, assault_casualty, town_fell, ambush_sprung}));
    Scenario paper = on_paper();
    add_small(paper, prussian, FormationKind::militia, "Militia", "Zeitz");
    add_small(paper, prussian, FormationKind::guerrilla, "Band", "Harz");
    CHECK(includes(play_at_random(paper, 6, 150), {siege_begun, assault_casualty, town_fell}));
}

TEST_CASE("random campaigns of armies that march as one keep them too") {
    using enum EventKind;
    CHECK(includes(play_at_random(in_armies(on_paper()), 4, 200, by_army()), {arrived, battle_won}));
    for (const Scenario& scenario : {river_valley(), hex_ridge(), linked_towns(), small_war()}) {
        for (const char* reach : {"0", "1"}) {
            CHECK(includes(play_at_random(gathered(in_armies(scenario)), 5, 200,
                                          by_army({{"field.reach", reach}, {"cavalry.own_pace", "yes"}})),
                           {arrived, battle_won, retreated}));
        }
    }
}

TEST_CASE("random campaigns of each built-in scenario keep them too") {
    using enum EventKind;
    for (const auto& each : built_in_scenarios()) {
        INFO(each.name);
        const Scenario scenario = load_scenario(each.name, standard_rules());
        const int campaigns = scenario.map->size() < 200 ? 4 : 1;
        CHECK(includes(play_at_random(scenario, campaigns, 150,
                                      scenario.rules->march.by_army ? *scenario.rules : standard_rules()),
                       {marched, drew_supply, enemy_sighted}));
    }
}

TEST_CASE("random campaigns keep them where a place is a table, militia keep out and towns are depots") {
    using enum EventKind;
    const Rules rules = load_rules("1813-armies", standard_rules());
    CHECK(includes(play_at_random(small_war(), 16, 150, rules),
                   {turned_guerrilla, marched_in, battle_won, depot_taken, left_for_good, left_until}));
    for (const Scenario& scenario : {on_paper(), river_valley(), hex_ridge(), linked_towns()})
        CHECK(includes(play_at_random(scenario, 3, 200, rules), {battle_won}));
}

TEST_CASE("random commands are of every kind, in their old meanings and their new") {
    // These three are added by tests/app/mending/random_play.cpp.
    std::set<std::size_t> kinds{Command(AtTable{}).index(), Command(FightBattle{}).index(),
                                Command(GiveReason{}).index()};
    // And these by random_tables.cpp, where there are tables to give them to.
    kinds.insert(
        {Command(RollHouseTable{}).index(), Command(AnswerOwed{}).index(), Command(SetCounter{}).index()});
    // It heads a batch, and is replayed in tests/app/mending/journal_test.cpp.
    kinds.insert(Command(ToArmy{}).index());
    std::set<bool> mends_bridges;
    std::set<bool> by_ground;
    Game paper(on_paper());
    paper.apply(paper.battle_between("Ney", "Yorck"));
    Game club(river_valley(), house_rules({{"players.dispatches", "true"}}));
    for (const auto& corps : std::vector(club.formations)) club.apply(GiveCommand{corps.name, {corps.id}});
    club.apply(SendDispatch{club.formations[0].name, club.formations[1].name, "Come"});
    auto dice = Dice::stream(1, 0, 0, 0);
    for (Game game : {paper, club, Game(small_war())}) {
        for (game.day = 1; game.day <= 8000; ++game.day) {
            const Command command = random_command(game, dice);
            kinds.insert(command.index());
            if (const auto* road = std::get_if<SetRoad>(&command)) mends_bridges.insert(road->mends_bridges);
            if (const auto* move = std::get_if<ReplaceMap>(&command)) by_ground.insert(move->by_ground);
        }
    }
    for (std::size_t kind = 0; kind < std::variant_size_v<CommandVariant>; ++kind)
        CHECK_MESSAGE(kinds.contains(kind), "random_commands.cpp never gives kind ", kind);
    CHECK(mends_bridges.size() == 2);
    CHECK(by_ground.size() == 2);
}
