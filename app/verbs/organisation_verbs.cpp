#include <utility>

#include "app/verbs/replies.hpp"
#include "app/verbs/verb_list.hpp"
#include "base/english.hpp"
#include "base/text.hpp"
#include "campaign/naming.hpp"
#include "campaign/refusal.hpp"
#include "formats/details.hpp"
#include "formats/names/lookup.hpp"
#include "formats/typed_troops.hpp"

namespace adjutant::organisation_verbs {
namespace {

namespace arg {
using namespace adjutant::arg;
constexpr Parameter or_division{
    "brigade",
    word,
    {.placeholder = "BRIGADE", .choices = brigade_choices, .takes_a_division = true},
    "A brigade, or a division"};
constexpr Parameter receiver{"corps", word, type::corps, "The corps that gets it", "new corps"};
constexpr Parameter name{"name", word, type::text, "What to call it"};
constexpr Parameter whose{"whose", word, type::side, "Its side", "side"};
constexpr Parameter on{"on", option, type::date, "The day on which it joins; otherwise today", "date"};
constexpr Parameter new_brigades{
    "brigade", repeated, {"NAME=ARM"}, "One of its brigades; with none a corps has the usual six"};
constexpr Parameter brigades{"brigades", words, type::brigade, "One or more of the same corps", "brigade"};
constexpr Parameter detachment_name{"name", option, type::text, "What to call the detachment"};
constexpr Parameter detachment{"detachment", word, type::corps, "Its name, or that of one of its brigades"};
constexpr Parameter position{"place", word, type::number,
                             "Counting from 1. Where brigades are equal, the rules take the first",
                             "place in the list"};
constexpr Parameter until{"until", option, type::date, "The day on which it comes back, if it ever does"};
}  // namespace arg

constexpr std::array corps_details{Detail::army,         Detail::commander,   Detail::quality,
                                   Detail::place,        Detail::supply,      Detail::kind,
                                   Detail::days_carried, Detail::replacements};

template <NamedEnum Enum>
constexpr ValueType any_of{"VALUE", [](const View&) { return options_of<Enum>(); }};

Parameter option_for(Detail detail) {
    static const std::map<Detail, ValueType> types{{Detail::arm, any_of<Arm>},
                                                   {Detail::troop_class, any_of<TroopClass>},
                                                   {Detail::kind, any_of<FormationKind>},
                                                   {Detail::quality, any_of<CommanderQuality>},
                                                   {Detail::place, type::place}};
    return {name_of(detail), Parameter::option,
            types.contains(detail) ? types.at(detail) : ValueType{"VALUE"},
            "As in a roster's column of that name"};
}

Reply add_brigade(Session& session, const Arguments& arguments) {
    TypedDetails details;
    for (const Detail detail : every<Detail>()) {
        const Parameter name = option_for(detail);
        if (arguments.has(name)) details[detail] = arguments.text(name);
    }
    const bool arm_assumed = details.try_emplace(Detail::arm, "infantry").second;
    Brigade brigade;
    Reply reply = reply_to(session.perform([&](const Archive& archive) {
        const View& view = archive.view();
        const FormationId corps = formation_named(view, arguments.text(arg::corps));
        brigade = new_brigade(parse_name("brigade", arguments.text(arg::name)), details,
                              with_usual_figures(view.known()));
        const bool is_sized = details.contains(Detail::men) || details.contains(Detail::figures) ||
                              details.contains(Detail::guns);
        return AddBrigade{corps, brigade, !is_sized};
    }));
    if (brigade.full_guns > 0 && !details.contains(Detail::guns))
        reply.document.say("It has " + counted(brigade.full_guns, "gun") + ", in proportion to its men.");
    if (arm_assumed)
        reply.document.hint({"It is infantry. For another arm, undo this and add", "", {{"arm", "cavalry"}}});
    return reply;
}

std::vector<Brigade> brigades_for(const Arguments& arguments, const Rules& rules) {
    static const std::vector<std::string> usual{"1st Brigade=infantry", "2nd Brigade=infantry",
                                                "3rd Brigade=infantry", "4th Brigade=infantry",
                                                "Cavalry=cavalry",      "Artillery=artillery"};
    Formation corps;
    for (const auto& text : arguments.has(arg::new_brigades) ? arguments.all(arg::new_brigades) : usual) {
        const auto [name, arm] = assignment(text, "Hussars=cavalry");
        Brigade brigade = new_brigade(parse_name("brigade", name), {{Detail::arm, arm}}, rules);
        require_free_name(corps, brigade.name, BrigadeId{-1});
        corps.brigades.push_back(std::move(brigade));
    }
    return corps.brigades;
}

Command add_corps(const Archive& archive, const Arguments& arguments) {
    const Campaign& campaign = archive.view().known();
    const Rules& rules = *campaign.rules;
    Formation corps{.side = side_named(campaign, arguments.text(arg::whose)),
                    .name = parse_name("corps", arguments.text(arg::name)),
                    .supply = rules.supply.days_carried,
                    .joins_on = arguments.date(arg::on, days_from(campaign.date)),
                    .brigades = brigades_for(arguments, with_usual_figures(campaign))};
    for (const Detail detail : corps_details) {
        const Parameter name = option_for(detail);
        if (arguments.has(name)) set_detail(corps, detail, arguments.text(name));
    }
    const int carried = days_carried_by(corps, rules);
    const bool has_usual_supply = !arguments.has(option_for(Detail::supply));
    if (has_usual_supply) corps.supply = carried;
    if (corps.supply > carried) throw Refusal(RefusalKind::too_much_supply, {.count = carried});
    // A garrison or a band is one brigade, unless he lists its own.
    if (corps.kind != FormationKind::corps && !arguments.has(arg::new_brigades)) corps.brigades.resize(1);
    if (campaign.map) {
        arguments.require(option_for(Detail::place), "Say where it enters the map.");
        corps.square = square_meant(archive.view(), std::exchange(corps.place, ""));
    }
    return AddCorps{corps, true, has_usual_supply};
}

Command transfer(const Archive& archive, const Arguments& arguments) {
    const View& view = archive.view();
    const auto brigades = brigades_named(view, arguments.text(arg::brigade));
    const FormationId to =
        formation_named(view, arguments.text(arg::corps),
                        formations_of(view, view.known().formation_of(brigades.front()).side));
    Batch batch;
    for (const BrigadeId brigade : brigades) batch.commands.emplace_back(Transfer{brigade, to});
    return batch;
}

Command detach(const Archive& archive, const Arguments& arguments) {
    Detach command{.name =
                       arguments.has(arg::name) ? parse_name("detachment", arguments.text(arg::name)) : ""};
    Scope scope;
    for (const auto& name : arguments.all(arg::brigades)) {
        std::ranges::copy(brigades_named(archive.view(), name, scope), std::back_inserter(command.brigades));
        scope = {archive.view().known().formation_of(command.brigades.front()).id};
    }
    return command;
}

Command rejoin(const Archive& archive, const Arguments& arguments) {
    return Rejoin{detachment_named(archive.view(), arguments.text(arg::detachment))};
}

Command disband(const Archive& archive, const Arguments& arguments) {
    return Disband{brigade_named(archive.view(), arguments.text(arg::brigade))};
}

// A name may have a + of its own.
bool is_one_name(const View& view, const std::string& typed) try {
    return !formations_named(view, typed).empty();
} catch (const Failure&) {
    return typed.find('+') == std::string::npos;
}

Command withdraw(const Archive& archive, const Arguments& arguments) {
    const View& view = archive.view();
    const Date until = arguments.date(arg::until, days_from(view.known().date)).value_or(never_due);
    NamedCorps corps;
    const std::string typed = arguments.text(arg::corps);
    for (const std::string& name : is_one_name(view, typed) ? std::vector{typed} : split(typed, '+'))
        corps.add(formations_named(view, name));
    return for_each_of(corps, [&](FormationId id) { return Withdraw{id, until}; });
}

Command reorder(const Archive& archive, const Arguments& arguments) {
    const View& view = archive.view();
    const auto brigades = brigades_named(view, arguments.text(arg::brigade));
    const int count = static_cast<int>(view.known().formation_of(brigades.front()).brigades.size());
    const int first =
        std::min(*arguments.number(arg::position, 1, count), count + 1 - static_cast<int>(brigades.size()));
    // Those that go down the list go last first, and then those that go up, so that none shifts another.
    const auto& roster = view.known().formation_of(brigades.front()).brigades;
    Batch batch;
    for (int place = first; const BrigadeId brigade : brigades) {
        const bool goes_down = std::ranges::find(roster, brigade, &Brigade::id) - roster.begin() + 1 < place;
        batch.commands.insert(goes_down ? batch.commands.begin() : batch.commands.end(),
                              Reorder{brigade, place++});
    }
    return batch;
}

}  // namespace

Verbs declared() {
    using enum Effect;
    using enum Access;
    Parameters brigade{arg::corps, arg::name};
    for (const Detail detail : every<Detail>()) {
        if (is_of_brigade(detail)) brigade.push_back(option_for(detail));
    }
    Parameters corps{arg::whose, arg::name, arg::on, arg::new_brigades};
    std::ranges::transform(corps_details, std::back_inserter(corps), option_for);
    return {
        Verb("add brigade", "Add a brigade to a corps: class B infantry unless you say otherwise", changes,
             umpire, form_on("corps"), add_brigade, brigade),
        Verb("add corps", "Add a corps, today or on a later date", changes, umpire, form_on("corps"),
             performing<add_corps>, corps),
        Verb("transfer", "Move a brigade or a division to another corps", changes, umpire,
             form_on("corps", "Transfer a brigade"), performing<transfer>, {arg::or_division, arg::receiver}),
        Verb("detach", "Detach brigades, or a division, from their corps", changes, either_side,
             form_on("corps"), performing<detach>, {arg::brigades, arg::detachment_name}),
        Verb("rejoin", "Bring a detachment back into its corps", changes, either_side, form_on("corps"),
             performing<rejoin>, {arg::detachment}),
        Verb("reorder", "Give a brigade or a division another place in its corps' roster, which breaks ties",
             changes, umpire, form_on("corps", "Reorder the brigades"), performing<reorder>,
             {arg::or_division, arg::position}),
        Verb("withdraw", "Take a corps or an army out of the campaign, or say when it comes back", changes,
             umpire, form_on("corps"), performing<withdraw>, {arg::corps_or_army, arg::until}),
        Verb("disband", "Strike a brigade from the roster", changes, umpire,
             form_on("corps", "Disband a brigade"), performing<disband>, {arg::brigade})
            .asks_first("The brigade will be struck from the roster."),
    };
}

}  // namespace adjutant::organisation_verbs
