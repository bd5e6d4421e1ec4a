#include "app/verbs/house_arguments.hpp"
#include "app/verbs/replies.hpp"
#include "app/verbs/verb_list.hpp"
#include "base/text.hpp"
#include "formats/details.hpp"
#include "formats/names/lookup.hpp"
#include "formats/names/viewer_names.hpp"
#include "formats/typed_troops.hpp"

namespace adjutant::umpire_verbs {
namespace {

Options corps_and_brigades(const View& view) {
    Options options = corps_choices(view);
    std::ranges::move(brigade_choices(view), std::back_inserter(options));
    return options;
}

Options every_objective(const View& view) {
    const Map& map = *view.known().map;
    Options options;
    for (const Objective& each : view.known().objectives)
        options.push_back({map.reference(each.square), map.place_name(each.square)});
    return options;
}

Options every_detail(const View&) { return options_of<Detail>(); }

namespace arg {
using namespace adjutant::arg;
constexpr Parameter name{"name",
                         word,
                         {"NAME", corps_and_brigades},
                         "A corps or a brigade; for a counter, also a side, a town or campaign"};
constexpr Parameter detail{
    "detail",
    word,
    {"DETAIL", every_detail},
    "A column of the roster, such as casualties, supply, a counter or one of your own; or own, "
    "with HEADER=TEXT, for a new one",
    "thing to correct"};
constexpr Parameter value{"value", optional_word, type::text, "What it should be"};
constexpr Parameter clear = flag("clear", "Leave it empty, as a commander or an army may be");
constexpr Parameter any_battle{"battle", word, type::battle.or_any(), "Its name, or '#1'"};
constexpr Parameter new_name{"new-name", word, type::text, "What to call it"};
constexpr Parameter title{"title", word, type::text, "For the head of the diary"};
constexpr Parameter place{"place", word, {"PLACE", every_objective}, "Its town or square", "objective"};
constexpr Parameter holder{"holder", optional_word, type::side, "The side that holds it",
                           "side that holds it"};
constexpr Parameter nobody = flag("nobody", "Neither side").with(last_choice);
constexpr Parameter winner{"winner", optional_word, type::side, "The side that has won"};
constexpr Parameter draw = flag("draw", "Neither: it is a draw").with(last_choice);
constexpr Parameter to =
    Parameter{"to", option, type::player, "The one who learns of it, when news goes by dispatch", "player"}
        .only_if(has_players);
constexpr Parameter all = flag("all", "All the enemy's players do").only_if(has_players);
}  // namespace arg

constexpr int longest_own_text = 500;

// A loss with a plus counts from what has been noted at the table.
CorrectBrigade brigade_correction(const Campaign& campaign, BrigadeId id, Detail detail,
                                  const std::string& value) {
    const Battle* battle = campaign.battle_of(campaign.formation_of(id).id);
    const Brigade brigade = battle != nullptr ? as_it_stands(campaign, *battle, id) : campaign.brigade(id);
    CorrectBrigade correction{brigade, detail};
    blaming(arg::value, [&] { set_detail(correction.brigade, detail, value); });
    if (detail == Detail::casualties) correction.loss = parse_stated_loss(value, brigade);
    return correction;
}

Batch division_renaming(const Campaign& campaign, const std::vector<BrigadeId>& division,
                        const std::string& name) {
    Batch batch;
    for (const BrigadeId id : division)
        batch.commands.emplace_back(brigade_correction(campaign, id, Detail::division, name));
    batch.commands.emplace_back(
        CorrectBrigade{campaign.brigade(division.front()), Detail::division_commander});
    return batch;
}

Command correction(const View& view, const std::string& name, Detail detail, const std::string& value) {
    const Campaign& campaign = view.known();
    if (detail == Detail::commander && !names_a_formation(view, name))
        detail = division_named(view, name).empty() ? Detail::brigade_commander : Detail::division_commander;
    if (is_of_brigade(detail)) {
        Batch each;
        for (const BrigadeId id : brigades_named(view, name))
            each.commands.emplace_back(brigade_correction(campaign, id, detail, value));
        return each;
    }
    return for_each_of(formations_named(view, name), [&](FormationId id) {
        Formation formation{.id = id};
        if (detail == Detail::place && campaign.map) {
            formation.square = square_meant(view, value);
        } else {
            set_detail(formation, detail, value, days_from(campaign.date));
        }
        return CorrectFormation{formation, detail};
    });
}

// The header of one of his own columns, as the roster has it.
std::optional<std::string> own_header_meant(const Campaign& campaign, const std::string& typed) {
    for (const auto& formation : campaign.formations) {
        for (const auto& brigade : formation.brigades) {
            for (const auto& [header, text] : brigade.own) {
                if (folded(header) == folded(tidied(typed))) return header;
            }
        }
    }
    return std::nullopt;
}

Command own_column_correction(const View& view, const std::string& name, const std::string& header,
                              const std::string& text) {
    const OwnColumn column{
        own_header_meant(view.known(), header).value_or(parse_name("column", header)),
        tidied(text).empty() || tidied(text) == "-" ? "" : parse_text("text", text, longest_own_text)};
    Batch batch;
    for (const BrigadeId id : brigades_named(view, name))
        batch.commands.emplace_back(SetOwnColumn{id, column});
    return batch;
}

// "lost" and "full" are as status has them.
std::optional<Detail> detail_meant(const std::string& typed, Counting unit) {
    if (caseless(typed) == "lost") return Detail::casualties;
    if (caseless(typed) == "full") return unit == Counting::figures ? Detail::figures : Detail::men;
    return enum_named<Detail>(caseless(typed));
}

bool may_be_empty(Detail detail, const Campaign& campaign) {
    using enum Detail;
    return detail == army || detail == commander || detail == division || detail == division_commander ||
           detail == brigade_commander || detail == days_carried || detail == replacements ||
           (detail == place && !campaign.map);
}

Reply correct(Session& session, const Arguments& arguments) {
    arguments.one_of({arg::value, arg::clear}, "Say what it should be, or else that it is to be left empty.");
    const std::string what = arguments.text(arg::detail);
    const std::string name = arguments.text(arg::name);
    const std::string value = arguments.text(arg::value);
    bool of_a_corps = false;
    const Done done = session.perform([&](const Archive& archive) -> Command {
        const View& view = archive.view();
        if (auto counter = counter_correction(view, name, what, value)) return std::move(*counter);
        if (const auto detail = detail_meant(what, view.known().rules->counted_in)) {
            if (arguments.has(arg::clear) && !may_be_empty(*detail, view.known()))
                throw Failure("That cannot be left empty. Say what it should be.");
            of_a_corps = !is_of_brigade(*detail);
            return correction(view, name, *detail, value);
        }
        if (own_header_meant(view.known(), what)) return own_column_correction(view, name, what, value);
        constexpr auto ours = enum_names(Detail{});
        std::vector<std::string> choices{ours.begin(), ours.end()};
        for (const auto& counter : view.known().rules->house.counters) choices.push_back(counter.name);
        choices.emplace_back("own");
        arguments.choice(arg::detail, choices);
        const auto [header, text] = blaming(arg::value, [&] { return assignment(value, "Élan=7"); });
        if (auto counter = counter_correction(view, name, header, text)) return std::move(*counter);
        return own_column_correction(view, name, header, text);
    });
    return of_a_corps ? reply_with_outlook(done) : reply_to(done);
}

Command rename(const Archive& archive, const Arguments& arguments) {
    const std::string name = parse_name("new name", arguments.text(arg::new_name));
    const auto division = division_named(archive.view(), arguments.text(arg::name));
    if (!division.empty() && !names_a_formation(archive.view(), arguments.text(arg::name)))
        return division_renaming(archive.view().known(), division, name);
    return Rename{anything_named(archive.view(), arguments.text(arg::name)), name};
}

Command rename_battle(const Archive& archive, const Arguments& arguments) {
    const std::string name = parse_name("new name", arguments.text(arg::new_name));
    const BattleRecord battle = archive.battle_named(arguments.text(arg::battle));
    return Rename{BattleName{battle.id, battle.name}, name};
}

Reply retitle(Session& session, const Arguments& arguments) {
    const std::string title = parse_name("title", arguments.text(arg::title));
    return reply_to(session.perform([&](const Archive&) { return Rename{CampaignTitle{}, title}; }));
}

// Empty for all of that side.
std::string player_who_learns(const Campaign& campaign, Side side, const Arguments& arguments) {
    if (campaign.rules->players.dispatches &&
        std::ranges::count(players_in(campaign), side, &ClubPlayer::side) > 1)
        arguments.one_of({arg::to, arg::all},
                         "News goes by dispatch, so say which player learns of it, or that they all do.");
    return arguments.has(arg::to) ? player_named(campaign, arguments.text(arg::to)).name : "";
}

Command reveal(const Archive& archive, const Arguments& arguments) {
    const Campaign& campaign = archive.view().known();
    return for_each_of(formations_named(archive.view(), arguments.text(arg::corps)), [&](FormationId id) {
        return Reveal{id, player_who_learns(campaign, enemy_of(campaign.formation(id).side), arguments)};
    });
}

Command set_holder(const Archive& archive, const Arguments& arguments) {
    arguments.one_of({arg::holder, arg::nobody}, "Name the side that holds it, or say that nobody does.");
    SetHolder command{square_meant(archive.view(), arguments.text(arg::place))};
    if (arguments.has(arg::holder))
        command.holder = side_named(archive.view().known(), arguments.text(arg::holder));
    return command;
}

Command award_victory(const Archive& archive, const Arguments& arguments) {
    arguments.one_of({arg::winner, arg::draw}, "Name the side that has won, or say that it is a draw.");
    AwardVictory command;
    if (arguments.has(arg::winner))
        command.winner = side_named(archive.view().known(), arguments.text(arg::winner));
    return command;
}

}  // namespace

Verbs declared() {
    using enum Effect;
    using enum Access;
    return {
        Verb("set", "Correct a brigade, or a corps' army, place or other detail", changes, umpire,
             form_on("corps"), correct, {arg::name, arg::detail, arg::value, arg::clear}),
        Verb("rename", "Rename a corps, division, brigade, army or side", changes, umpire, form_on("corps"),
             performing<rename>, {arg::name.described("What to rename"), arg::new_name}),
        Verb("battle rename", "Rename a battle", changes, umpire, form_on("battle"),
             performing<rename_battle>, {arg::any_battle, arg::new_name})
            .only_if([](const Campaign& campaign) { return campaign.battles_declared > 0; }),
        Verb("title", "Give the campaign a title", changes, umpire, form_on("campaign"), retitle,
             {arg::title}),
        Verb("reveal", "Show a corps, as it now is, to its enemy", changes, umpire, form_on("corps"),
             performing<reveal>, {arg::corps, arg::to, arg::all}),
        Verb("objective", "Say who holds an objective", changes, umpire,
             form_on("campaign", "Say who holds an objective"), performing<set_holder>,
             {arg::place, arg::holder, arg::nobody})
            .only_if([](const Campaign& campaign) { return !campaign.objectives.empty(); }),
        Verb("victory", "Say who has won the campaign, or this phase of it", changes, umpire,
             form_on("war", "Say who has won it"), performing<award_victory>, {arg::winner, arg::draw}),
    };
}

}  // namespace adjutant::umpire_verbs
