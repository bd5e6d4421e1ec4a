// Battles that the program fights.
#include <fmt/core.h>

#include "app/blog/articles.hpp"
#include "app/reports/battle_account.hpp"
#include "app/reports/table_reports.hpp"
#include "app/verbs/replies.hpp"
#include "app/verbs/table_arguments.hpp"
#include "app/verbs/verb_list.hpp"
#include "formats/names/lookup.hpp"
#include "formats/typed_table.hpp"

namespace adjutant::fight_verbs {
namespace {

namespace arg {
using namespace adjutant::arg;
constexpr Parameter modifier{
    "modifier", repeated, {"NAME=SIDE"}, "A modifier of your own that applies to all the tests of that side"};
constexpr Parameter full = flag("full", "Tell of every die");
constexpr Parameter runs{"runs", option, type::number, "Otherwise 10,000", "number of runs"};
constexpr Parameter quick = flag("quick", "Settle a lopsided battle by one roll of 2D6");
constexpr Parameter format = formats("text|html|markdown");
}  // namespace arg

constexpr int most_runs = 1'000'000;

HouseChoices house_choices_given(const Arguments& arguments, const Campaign& campaign, const Battle& battle) {
    HouseChoices choices{};
    for (const auto& text : arguments.all(arg::modifier)) {
        const auto [name, side] = assignment(text, "Emperor in sight=French");
        const Role role = side_named(campaign, side) == battle.attacker ? Role::attacker : Role::defender;
        choices[index_of(role)] |= parse_house_choice({name}, campaign.rules->battle);
    }
    return choices;
}

const Event* account_among(const Events& events, BattleId battle) {
    const auto found = std::ranges::find_if(events, [&](const Event& event) {
        return event.kind == EventKind::battle_fought && event.battle == battle;
    });
    return found == events.end() ? nullptr : &*found;
}

Reply have_it_fought(Session& session, const Arguments& arguments) {
    BattleId id{};
    Done done = session.perform_as_umpire([&](const Archive& archive) {
        const Battle& battle = open_battle_named(archive, arguments.text(arg::battle));
        id = battle.id;
        return FightBattle{id, arguments.has(arg::quick), dice_given(arguments),
                           house_choices_given(arguments, archive.view().known(), battle)};
    });
    const Event* fought = account_among(done.events, id);
    if (fought == nullptr) return reply_to_result(done, id);
    Document story = battle_account(*fought, done.names,
                                    {.every_die = arguments.has(arg::full) || arguments.has(arg::dice)});
    Json json = reply_to(done).json;
    std::erase_if(done.events, [](const Event& event) { return event.kind == EventKind::battle_fought; });
    story.append(reply_to_result(done, id).document);
    story.hint({"See a picture of each turn",
                "battle account",
                {{"battle", reference_to(id)}, {"output", "battle.html"}}});
    return {.document = std::move(story),
            .json = std::move(json),
            .brief = "The battle is fought, and its result recorded."};
}

Reply tell_account(Session& session, const Arguments& arguments) {
    const std::string format = chosen_format(arguments, arg::format);
    return session.reading([&](const Archive& archive) {
        const BattleRecord record = archive.battle_named(arguments.text(arg::battle));
        const auto entries = archive.entries(record.last_result, record.last_result);
        const Event* fought = entries.empty() ? nullptr : account_among(entries.front().events, record.id);
        const Document story =
            fought == nullptr
                ? battle_article(archive, record, format == "html" ? ColoursShown::yes : ColoursShown::no)
                : battle_account(
                      *fought, archive.names_in(entries.front()),
                      {arguments.has(arg::full), format == "html" ? &archive.view().known() : nullptr});
        return deliver(session, arguments, in_format(story, format, "The " + battle_title(record.name)),
                       "the account");
    });
}

Reply give_forecast(Session& session, const Arguments& arguments) {
    ForecastPlan plan{.progress = session.options().progress};
    plan.runs = arguments.number(arg::runs, 1, most_runs).value_or(plan.runs);
    plan.seed = seed_given(arguments).value_or(plan.seed);
    plan.threads = arguments.number(arg::threads, 1, 256).value_or(plan.threads);
    // The fighting is done outside the transaction, so that it keeps nobody else from the file.
    std::optional<View> view;
    BattleId id{};
    Setup setup;
    session.read([&](const Archive& archive) {
        const Battle& battle = open_battle_named(archive, arguments.text(arg::battle));
        view = archive.view();
        id = battle.id;
        setup = setup_to_fight(view->known(), battle);
    });
    const Campaign& campaign = view->known();
    const Battle& battle = campaign.battle(id);
    plan.house = house_choices_given(arguments, campaign, battle);
    const Forecast result = forecast_battle(setup, campaign.rules->battle, plan);
    return {forecast_report(result, campaign, battle, Names(*view)), forecast_json(result, campaign, battle)};
}

}  // namespace

Verbs declared() {
    using enum Effect;
    using enum Access;
    return {
        Verb("battle forecast", "Give the chances of a battle, by fighting it many times", shows, either_side,
             shown_on("battle"), give_forecast,
             {arg::battle, arg::runs, arg::seed.described("Another seed gives other dice"), arg::threads,
              arg::modifier}),
        Verb("battle fight", "Have the program fight a battle, and record the result", changes,
             umpire_behind_fog, form_on("battle"), have_it_fought,
             {arg::battle, arg::quick, arg::dice, arg::full, arg::modifier})
            .only_if(has_open_battle),
        Verb("battle account",
             "Tell of a battle that is fought; as HTML, with pictures if the program fought it", shows,
             either_side, shown_on("battle"), tell_account,
             {arg::battle, arg::format, arg::full, arg::output})
            .fetched_as("account.html"),
    };
}

}  // namespace adjutant::fight_verbs
