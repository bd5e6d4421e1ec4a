#include "app/verbs/order_verbs.hpp"

#include "app/reports/diary_days.hpp"
#include "app/session/call.hpp"
#include "app/verbs/replies.hpp"
#include "app/verbs/verb_list.hpp"
#include "app/words/wording.hpp"
#include "base/english.hpp"
#include "base/text.hpp"
#include "base/typed.hpp"
#include "campaign/parts.hpp"
#include "formats/names/lookup.hpp"
#include "formats/names/viewer_names.hpp"
#include "formats/orders/typed_order.hpp"

namespace adjutant::order_verbs {
namespace {

namespace arg {
using namespace adjutant::arg;
constexpr Parameter order{"order", word, {"move|attack|hold|halt|recce|besiege|ambush"}, "What it is to do"};
constexpr Parameter place{"place", optional_word, type::place,
                          "Where to; on the program's map a town, a square or an enemy in sight"};
constexpr Parameter days =
    Parameter{"days", option, type::number, "How long the march takes, on a paper map", "number of days"}
        .only_if(is_on_paper);
constexpr Parameter via =
    Parameter{"via", repeated, type::place, "A waypoint, on the program's map", "place on the way"}.only_if(
        has_map);
constexpr Parameter forced =
    flag("forced", "A forced march, as your house tables have it").only_if(has_forced_marches);
constexpr Parameter sheet{"sheet", word, type::text_file, "A text file, or - to paste them"};
constexpr Parameter take{"take", repeated, {"LINE"}, "Take that line, though it is in doubt", "line to take"};
constexpr Parameter leave{"leave", repeated, {"LINE"}, "Leave that line out", "line to leave out"};
constexpr Parameter mark{"mark", word, {"contact|cut-off"}, "In contact, or cut off"};
constexpr Parameter off = flag("off", "Lift it");
constexpr Parameter most_days{"days", optional_word, type::number, "The most days of supply that it may draw",
                              "number of days"};
constexpr Parameter waive = flag("waive", "It need not retreat");
}  // namespace arg

// The same command for each corps that the name stands for.
template <class Make>
Reply for_each_corps(Session& session, const Arguments& arguments, Make make) {
    return reply_with_outlook(session.perform([&](const Archive& archive) {
        const View& view = archive.view();
        return for_each_of(marchers_named(view, arguments.text(arg::corps)),
                           [&](FormationId id) { return make(view, id); });
    }));
}

Batch batch_of(const std::vector<ToArmy>& armies, const std::vector<GiveOrder>& orders) {
    Batch batch{{armies.begin(), armies.end()}};
    batch.commands.insert(batch.commands.end(), orders.begin(), orders.end());
    return batch;
}

void force(std::vector<GiveOrder>& orders, const Campaign& known) {
    if (!has_forced_marches(known))
        throw Failure("None of your house tables says what a forced march does. Add one first.",
                      {{"Add the ready one", "house add", {{"tables", "forced-marches"}}}});
    for (GiveOrder& each : orders)
        each.order.forced = each.order.kind == OrderKind::move || each.order.kind == OrderKind::attack ||
                            each.order.kind == OrderKind::besiege;
    if (std::ranges::none_of(orders, [](const GiveOrder& each) { return each.order.forced; }))
        throw Failure("Only a march can be forced. Order it to move, attack or besiege.");
}

Reply order(Session& session, const Arguments& arguments) {
    auto via = split(joined(arguments.all(arg::via), ","), ',');
    std::erase_if(via, [](const std::string& place) { return tidied(place).empty(); });
    const TypedOrder typed{*enum_named<OrderKind>(arguments.choice(arg::order)), arguments.text(arg::place),
                           via, arguments.number(arg::days, 1, most_days_of_march)};
    const std::string kind(name_of(typed.kind));
    const bool stays = stays_put(typed.kind);
    if (!stays && typed.kind != OrderKind::ambush)
        arguments.require(arg::place, typed.kind == OrderKind::besiege ? "Say which town it is to besiege."
                                                                       : "Say where it is to " + kind + ".");
    if (typed.kind == OrderKind::ambush && (typed.days || !typed.via.empty()))
        throw UsageError("A band lies in ambush until it has another order. Give it no days and no way.");
    if (stays && (arguments.has(arg::place) || typed.days || !typed.via.empty()))
        throw UsageError("An order to " + kind + " takes no place and no days.");
    const Done done = session.perform([&](const Archive& archive) {
        const NamedCorps marchers = marchers_named(archive.view(), arguments.text(arg::corps));
        auto orders = orders_for(archive.view(), marchers, typed);
        if (arguments.has(arg::forced)) blaming(arg::forced, [&] { force(orders, archive.view().known()); });
        return batch_of(marchers.armies, orders);
    });
    Reply reply = reply_with_outlook(done);
    reply.after = done.after;
    return reply;
}

void list_lines(Reply& reply, const std::string& title, std::vector<std::string> lines) {
    constexpr std::size_t most_listed = 20;
    const std::size_t count = lines.size();
    lines.resize(std::min(count, most_listed));
    for (auto& line : lines) line = in_quotes(line);
    if (count > most_listed)
        lines.push_back("and " + with_commas(static_cast<long long>(count - most_listed)) + " more");
    if (!lines.empty()) reply.document.add(Item{title, lines});
}

// The journal keeps only the answers that tell, since a mend may change the text and so its lines.
void keep_telling_answers(Session& session, Arguments arguments, const Letter& letter) {
    arguments.erase(arg::take);
    arguments.erase(arg::leave);
    for (const MarkedLine& line : letter.marked) {
        if (!line.is_plain() || !line.is_taken)
            arguments.add(line.is_taken ? arg::take : arg::leave, std::to_string(line.number));
    }
    session.begin_call(for_the_journal(verb_named("orders"), arguments, session.given().author),
                       session.is_dry_run());
}

// The words of what he has written today to each ally for whom the letter has nothing. They are taken from
// his own news, since he must not learn what has become of a messenger.
std::map<std::string, std::vector<std::string>> dispatches_left_standing(const Archive& archive,
                                                                         const Letter& letter) {
    std::map<std::string, std::vector<std::string>> by_reader;
    if (archive.view().knowledge() == nullptr) return by_reader;
    const std::string writer = archive.view().player()->name + "\t";
    for (const DiaryDay& today : recent_days(archive, 1)) {
        for (const Passage& passage : today.passages) {
            for (const Event& event : passage.events) {
                const bool is_sent = event.kind == EventKind::dispatch_sent;
                if ((!is_sent && event.kind != EventKind::dispatch_recalled) ||
                    !event.earlier.starts_with(writer))
                    continue;
                auto& texts = by_reader[event.earlier.substr(writer.size())];
                std::erase(texts, event.text);
                if (is_sent) texts.push_back(event.text);
            }
        }
    }
    for (const SendDispatch& each : letter.dispatches()) by_reader.erase(each.reader);
    std::erase_if(by_reader, [](const auto& each) { return each.second.empty(); });
    return by_reader;
}

// A second letter may correct the first or add to it.
void offer_to_recall(Reply& reply, const std::string& writer, const std::string& reader,
                     std::vector<std::string> texts) {
    for (std::string& text : texts) text = in_quotes(tidied(text));
    reply.warn("What was written earlier to " + reader + " still stands: " + listed(texts),
               {{"Call it back", "messenger recall", {{"to", reader}, {"player", writer}}}});
}

Reply take_orders(Session& session, const Arguments& arguments) {
    Letter letter;
    std::vector<std::string> unordered;
    std::string writer;
    std::map<std::string, std::vector<std::string>> standing;
    Reply reply = reply_with_outlook(session.perform([&](const Archive& archive) {
        const View& view = archive.view();
        letter = letter_in(arguments, view);
        letter.require_settled(arguments.has(arg::accept));
        if (arguments.has(arg::leave)) keep_telling_answers(session, arguments, letter);
        const auto orders = letter.orders();
        Batch batch = batch_of(letter.armies(), orders);
        if (view.player() == nullptr || std::ranges::none_of(letter.marked, &MarkedLine::is_taken))
            return batch;
        for (const Formation& each : view.known().formations) {
            if (view.commands(each) && each.in_play() &&
                std::ranges::count(orders, each.id, &GiveOrder::formation) == 0)
                unordered.push_back(each.name);
        }
        writer = view.player()->name;
        standing = dispatches_left_standing(archive, letter);
        std::ranges::copy(letter.dispatches(), std::back_inserter(batch.commands));
        batch.commands.emplace_back(DeclareReady{view.player()->name});
        return batch;
    }));
    std::vector<std::string> left_out;
    std::vector<std::string> new_places;
    for (const MarkedLine& line : letter.marked) {
        if (!line.is_taken) left_out.push_back(line.text);
        if (line.is_taken && !line.new_place.empty() && std::ranges::count(new_places, line.new_place) == 0)
            new_places.push_back(line.new_place);
    }
    if (left_out.size() == letter.marked.size())
        reply.warn("Nothing is taken from it, so the orders are still to come.");
    for (const auto& [reader, texts] : standing) offer_to_recall(reply, writer, reader, texts);
    list_lines(reply, "New places", new_places);
    if (!unordered.empty()) reply.document.add(Item{"No new order, so carrying on as before", unordered});
    list_lines(reply, "Left out", left_out);
    list_lines(reply, "Not taken as orders", letter.talk);
    return reply;
}

Reply mark(Session& session, const Arguments& arguments) {
    const Mark chosen = *enum_named<Mark>(arguments.choice(arg::mark));
    return for_each_corps(session, arguments, [&](const View&, FormationId id) {
        return SetMark{id, chosen, !arguments.has(arg::off)};
    });
}

Reply limit(Session& session, const Arguments& arguments) {
    arguments.one_of({arg::most_days, arg::off}, "Give the number of days, or lift the limit.");
    const auto days = arguments.number(arg::most_days, 0, most_supply);
    return for_each_corps(session, arguments,
                          [&](const View&, FormationId id) { return LimitDraw{id, days}; });
}

Reply retreat(Session& session, const Arguments& arguments) {
    arguments.one_of({arg::place, arg::waive}, "Say where it retreats, or waive the retreat.");
    return for_each_corps(session, arguments, [&](const View& view, FormationId id) {
        return DirectRetreat{id, arguments.has(arg::place)
                                     ? std::optional(square_meant(view, arguments.text(arg::place)))
                                     : std::nullopt};
    });
}

Reply surrender(Session& session, const Arguments& arguments) {
    return for_each_corps(session, arguments, [](const View&, FormationId id) { return Surrender{id}; });
}

}  // namespace

Verbs declared() {
    using enum Effect;
    using enum Access;
    return {
        Verb("order", "Give a corps or an army an order, such as to move, attack or hold", changes,
             either_side, form_on("today"), order,
             {arg::corps_or_army, arg::order, arg::place, arg::days, arg::via, arg::forced, arg::dry_run}),
        Verb("orders", "Take an e-mail or a sheet of orders, and ask about any line in doubt", changes,
             either_side, form_on("today"), take_orders,
             {arg::sheet, arg::accept, arg::take, arg::leave, arg::dry_run}),
        Verb("mark", "Mark how a corps stands, on paper", changes, umpire, form_on("today"), mark,
             {arg::corps_or_army, arg::mark, arg::off})
            .only_if(is_on_paper),
        Verb("limit", "Limit what a corps may draw today", changes, umpire, form_on("corps"), limit,
             {arg::corps_or_army, arg::most_days, arg::off})
            .only_if(keeps_supply),
        Verb("retreat", "Choose where a beaten corps or army retreats, or waive it", changes, umpire,
             form_on("corps"), retreat,
             {arg::corps_or_army, arg::place.described("A town or square within a day's march"), arg::waive})
            .only_if(has_map),
        Verb("surrender", "A corps lays down its arms", changes, either_side, form_on("corps"), surrender,
             {arg::corps})
            .asks_first("The whole corps will be out of the campaign."),
    };
}

}  // namespace adjutant::order_verbs

adjutant::Letter adjutant::letter_in(const Arguments& arguments, const View& view) {
    namespace own = order_verbs::arg;
    constexpr int most_lines = 10'000'000;
    Letter letter = read_letter(*arguments.file(own::sheet), view, refusal_words(view));
    for (const Parameter* answer : {&own::leave, &own::take}) {
        for (const std::string& line : arguments.all(*answer))
            letter.answer(parse_number(answer->noun, line, 1, most_lines), answer == &own::take);
    }
    return letter;
}
