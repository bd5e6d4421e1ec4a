#include "app/reports/stock_book.hpp"
#include "app/verbs/replies.hpp"
#include "app/verbs/table_arguments.hpp"
#include "app/verbs/verb_list.hpp"
#include "campaign/parts.hpp"
#include "formats/names/lookup.hpp"
#include "formats/typed_troops.hpp"

namespace adjutant::depot_verbs {
namespace {

namespace arg {
using namespace adjutant::arg;
constexpr Parameter depot{"depot", word, type::depot, "Its name, such as Erfurt"};
constexpr Parameter place{"place", word, type::place, "The town, or the depot's name"};
constexpr Parameter garrison =
    Parameter{"garrison", option, type::brigade, "The brigade to leave there; otherwise the one least missed"}
        .only_if(has_map);
constexpr Parameter to{"to", word, type::depot, "The depot that gets it", "destination"};
constexpr Parameter days{"days", word, type::number, "How many days of stock", "number of days"};
constexpr Parameter die = dice.described("Your own die for an ambush, should there be one");
constexpr Parameter past =
    Parameter{"past", repeated, type::corps, "On a paper map, a band in ambush that the convoy goes by",
              "band by the road"}
        .only_if(is_on_paper);
constexpr Parameter days_back{"days", option, type::number, "How far back; otherwise 7 days",
                              "number of days"};
constexpr Parameter off = flag("off", "None: its source is endless again");
constexpr Parameter what{"what", word, {"stock|main|name"}, "What to correct", "thing to correct"};
constexpr Parameter value{"value", word, type::text, "Days of stock, yes or no, or the name"};
}  // namespace arg

// The brigade that the corps will miss least: the most hurt of its worst class.
BrigadeId garrison_for(const View& view, const Arguments& arguments) {
    const Campaign& campaign = view.known();
    const Square square = square_meant(view, arguments.text(arg::place));
    Scope present;
    const Brigade* spare = nullptr;
    const auto spareness = [&](const Brigade& brigade) {
        return std::tuple(!campaign.formation_of(brigade.id).is_corps(), brigade.troop_class,
                          brigade.casualties());
    };
    for (const auto& formation : campaign.formations) {
        if (formation.square != square || !formation.in_play() || !view.commands(formation) ||
            formation.is_guerrilla())
            continue;
        present.push_back(formation.id);
        for (const auto& brigade : formation.brigades) {
            if (brigade.arm == Arm::infantry && !brigade.is_cadre() &&
                (spare == nullptr || spareness(brigade) > spareness(*spare)))
                spare = &brigade;
        }
    }
    if (arguments.has(arg::garrison))
        spare = &campaign.brigade(brigade_named(view, arguments.text(arg::garrison), present));
    if (spare == nullptr || campaign.formation_of(spare->id).square != square) {
        throw Failure("A depot needs an infantry brigade in its town as a garrison. March one to " +
                      campaign.map->place_name(square) + " first.");
    }
    return spare->id;
}

Command open_depot(const Archive& archive, const Arguments& arguments) {
    const View& view = archive.view();
    if (view.known().map) return OpenDepot{garrison_for(view, arguments)};
    if (!view.side()) throw UsageError("Say whose depot it is.", {{"Add", "", {{"side", ""}}}});
    if (arguments.has(arg::garrison))
        throw UsageError("On a paper map a depot needs no garrison.",
                         {{"Detach one all the same", "detach"}});
    return OpenDepot{.side = *view.side(), .name = parse_name("depot", arguments.text(arg::place))};
}

template <class Make>
Reply for_depot(Session& session, const Arguments& arguments, Make make) {
    return reply_to(session.perform([&](const Archive& archive) {
        return make(archive.view(), depot_named(archive.view(), arguments.text(arg::depot)));
    }));
}

Reply close_depot(Session& session, const Arguments& arguments) {
    return for_depot(session, arguments, [](const View&, DepotId id) { return CloseDepot{id}; });
}

Reply capture_depot(Session& session, const Arguments& arguments) {
    return for_depot(session, arguments, [](const View& view, DepotId id) {
        if (view.known().map)
            throw Failure(
                "On the program's map a depot is captured by marching into its town. Order a corps there, or "
                "set its place.");
        return CaptureDepot{id};
    });
}

Reply shift_stock(Session& session, const Arguments& arguments) {
    return for_depot(session, arguments, [&](const View& view, DepotId id) {
        ShiftStock shift{id, depot_named(view, arguments.text(arg::to)),
                         *arguments.number(arg::days, 1, most_stock),
                         blaming(arg::dice, [&] { return dice_given(arguments); })};
        shift.by_orders_in_force = true;
        if (view.side() && (shift.dice || arguments.has(arg::past)))
            throw UsageError("Only the umpire knows of an ambush, and rolls for it. Give just the days.");
        for (const auto& name : arguments.all(arg::past)) {
            if (view.known().map) throw Refusal(RefusalKind::paper_map_only);
            const Formation& band = view.known().formation(formation_named(view, name));
            if (band.order_in_force().kind != OrderKind::ambush || band.side == view.known().depot(id).side)
                throw Failure(
                    band.name +
                    " is not an enemy in ambush. It must have had that order when a day was played.")
                    .over(name);
            shift.passes.push_back(band.id);
        }
        return shift;
    });
}

Reply correct_depot(Session& session, const Arguments& arguments) {
    const std::string what = arguments.choice(arg::what);
    const std::string value = arguments.text(arg::value);
    return for_depot(session, arguments, [&](const View&, DepotId id) -> Command {
        if (what == "name") return Rename{id, parse_name("name", value)};
        if (what == "main") return CorrectDepot{.depot = id, .main = parse_yes_or_no("answer", value)};
        return CorrectDepot{id, parse_number("stock", value, 0, most_stock)};
    });
}

Reply draw_from(Session& session, const Arguments& arguments) {
    arguments.one_of({arg::depot, arg::off}, "Name a depot, or say that it draws from none.");
    return reply_with_outlook(session.perform([&](const Archive& archive) {
        const DepotId depot =
            arguments.has(arg::depot) ? depot_named(archive.view(), arguments.text(arg::depot)) : DepotId{};
        return for_each_of(formations_named(archive.view(), arguments.text(arg::corps)),
                           [&](FormationId id) { return DrawFrom{id, depot}; });
    }));
}

Reply log_stock(Session& session, const Arguments& arguments) {
    constexpr int most_days = 100'000;
    const int days = arguments.number(arg::days_back, 1, most_days).value_or(days_in_stock_book);
    return session.reading([&](const Archive& archive) {
        auto entries = stock_book(archive, days);
        if (arguments.has(arg::depot)) {
            const Depot& depot =
                archive.view().known().depot(depot_named(archive.view(), arguments.text(arg::depot)));
            std::erase_if(entries, [&](const StockEntry& each) {
                return each.side != depot.side || each.depot != depot.name;
            });
        }
        return Reply{stock_report(entries), stock_json(entries)};
    });
}

bool has_depots_on_paper(const Campaign& campaign) { return keeps_supply(campaign) && !campaign.map; }

}  // namespace

Verbs declared() {
    using enum Effect;
    using enum Access;
    return {
        Verb("depot open", "Open a depot: in a town where you have infantry, or by name on a paper map",
             changes, either_side, form_on("corps"), performing<open_depot>, {arg::place, arg::garrison})
            .only_if(keeps_supply),
        Verb("depot shift", "Shift stock from one depot to another", changes, either_side, form_on("corps"),
             shift_stock, {arg::depot, arg::to, arg::days, arg::die, arg::past})
            .only_if(keeps_supply),
        Verb("depot log", "Show where the stock went: each gathering, draw and shift", shows, either_side,
             shown_on("corps"), log_stock, {arg::depot.optional("Only this one"), arg::days_back})
            .only_if(keeps_supply),
        Verb("depot close", "Close a depot, and lose its stock", changes, either_side, form_on("corps"),
             close_depot, {arg::depot})
            .only_if(keeps_supply)
            .asks_first("Its stock will be lost."),
        Verb("depot draw", "Say which depot a corps draws from, on a paper map", changes, umpire,
             form_on("corps"), draw_from, {arg::corps, arg::depot.optional(arg::depot.help), arg::off})
            .only_if(has_depots_on_paper),
        Verb("depot capture", "Hand a depot and its stock to the enemy, on a paper map", changes, umpire,
             form_on("corps"), capture_depot, {arg::depot})
            .only_if(has_depots_on_paper)
            .asks_first("The enemy gets it, with all its stock."),
        Verb("depot set", "Correct a depot", changes, umpire, form_on("corps"), correct_depot,
             {arg::depot, arg::what, arg::value})
            .only_if(keeps_supply),
    };
}

}  // namespace adjutant::depot_verbs
