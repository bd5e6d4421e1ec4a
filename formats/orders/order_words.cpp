#include "formats/orders/order_words.hpp"

#include <fmt/core.h>

#include "base/english.hpp"
#include "base/text.hpp"
#include "base/typed.hpp"
#include "campaign/club/authority.hpp"
#include "formats/orders/typed_order.hpp"

namespace adjutant {
namespace {

constexpr std::size_t longest_subject = 8;  // In words.
constexpr std::size_t longest_order = 100;

std::optional<OrderKind> kind_meant(const Word& word) {
    if (word.is("move moves march marches advance advances retreat retreats withdraw withdraws"))
        return OrderKind::move;
    if (word.is("recce recces reconnoitre reconnoiter scout scouts")) return OrderKind::recce;
    if (word.is("ambush ambushes")) return OrderKind::ambush;
    if (!word.is("attack attacks hold holds halt halts besiege besieges")) return std::nullopt;
    return enum_named<OrderKind>(word.key.substr(0, word.key.find_last_not_of('s') + 1));
}

// A player means his own corps before any other man's: Blücher's "I Corps" is the Prussian I Corps. A short
// word must end the name, or "I march" would be an order.
NamedCorps subject_named(const View& view, const std::string& typed, const Scope& scope) {
    constexpr std::size_t shortest_telling_word = 5;
    const std::string sought = " " + folded(typed) + " ";
    Scope own;
    for (const Formation& each : view.known().formations) {
        const std::string name = " " + folded(each.name) + " ";
        const bool has_it = typed.size() < shortest_telling_word ? name.ends_with(sought)
                                                                 : name.find(sought) != std::string::npos;
        if (view.viewer().is_player() && view.commands(each) &&
            (name == sought || (has_it && !each.is_detachment() && sought != " corps ")))
            own.push_back(each.id);
    }
    if (own.size() == 1 && (scope.empty() || std::ranges::count(scope, own.front()) > 0)) return {own};
    return marchers_named(view, typed, scope.empty() ? own : scope);
}

Words without_last(Words words, std::string_view choices) {
    while (!words.empty() && (words.back().key.empty() || words.back().is(choices)))
        words = words.first(words.size() - 1);
    return words;
}

// Whom an order is for. It may be in a numbered list, or be followed by "will" or "is to".
NamedCorps subject_of(const View& view, Words words, const Scope& scope) {
    words = without_last(words, "will is to shall");
    const bool is_counted = words.size() > 1 &&
                            (words[0].text.ends_with('.') || words[0].text.ends_with(')')) &&
                            whole_number(words[0].key);
    const bool has_opening = words.size() > 1 && (is_counted || words[0].is("the"));
    if (has_opening && !names_a_formation(view, phrase(words))) words = words.subspan(1);
    const std::string dotted = phrase(words) + ".";  // As in "Res. Cav."
    return subject_named(view, names_a_formation(view, dotted) ? dotted : phrase(words), scope);
}

// What follows the order's own word: "to Leipzig via Halle and C5", or "to Leipzig in 3 days".
TypedOrder typed_order(OrderKind kind, Words rest) {
    TypedOrder typed{kind};
    if (rest.size() >= 3 && rest.back().is("day days")) typed.days = whole_number(rest[rest.size() - 2].key);
    if (typed.days) rest = without_last(rest.first(rest.size() - 2), "in for taking");
    if (!rest.empty() && rest.front().is("to on at towards near")) rest = rest.subspan(1);
    const auto via = std::ranges::find(rest, "via", &Word::key);
    typed.place = phrase({rest.begin(), via});
    if (via == rest.end()) return typed;
    std::string waypoints;
    for (const Word& word : Words(via + 1, rest.end()))
        waypoints += word.is("and then") ? "," : " " + word.text;
    for (const auto& place : split(waypoints, ',')) {
        if (!tidied(place).empty()) typed.via.push_back(phrase(WrittenLine(place).words));
    }
    if (typed.via.empty() || rest.back().is("and then")) typed.via.emplace_back();
    return typed;
}

// On a paper map anything would pass for a place, so it must be written as a name is.
bool is_like_a_name(const std::string& place) {
    const std::vector<Word> words = WrittenLine(place).words;
    if (words.empty() || place.find_first_of("?(") != std::string::npos) return false;
    return !words[0].is_lower_case() && std::ranges::all_of(Words(words).subspan(1), [&](const Word& word) {
        const bool is_particle =
            word.is("an am im der dem ob bei de du des la le les sur sous en di del da do of upon");
        return !(&word - 1)->ends_a_clause() &&
               (word.is_capitalised() || (is_particle && &word != &words.back()));
    });
}

bool is_plainly_written(OrderKind kind, Words rest) {
    if (stays_put(kind))
        return std::ranges::all_of(rest, [](const Word& word) {
            return word.is("position positions ground fast firm in place where it is its they are");
        });
    if (rest.empty()) return kind == OrderKind::ambush;
    const TypedOrder typed = typed_order(kind, rest);
    return is_like_a_name(typed.place) && std::ranges::all_of(typed.via, is_like_a_name);
}

}  // namespace

std::size_t no_change_at(Words words) {
    if (words.empty() || !words.front().is("no as carry orders unchanged")) return 0;
    const std::size_t count = words[0].is("unchanged") ? 1 : words.size() > 2 && words[1].is("new") ? 3 : 2;
    const char* ways =
        "no change,no changes,no orders,no new orders,orders stand,as before,carry on,unchanged";
    return count <= words.size() && is_one_of(keys_of(words.first(count)), ways) ? count : 0;
}

bool has_an_orders_word(Words words) {
    bool may_be_a_name = true;  // All the words so far.
    for (std::size_t at = 1; at < std::min(words.size(), longest_subject + 1); ++at) {
        if (kind_meant(words[at]) && (may_be_a_name || words[at - 1].text.ends_with(':'))) return true;
        may_be_a_name = may_be_a_name && !words[at].is_lower_case();
    }
    return false;
}

OrderReader::OrderReader(const View& view, RefusalWords in_words)
    : view_(view), in_words_(std::move(in_words)) {
    const Campaign& known = view.known();
    for (const Formation& each : known.formations) {
        places_.insert({folded(each.place), folded(each.order.place)});
        for (const std::string& name :
             {each.name, each.commander, known.rules->march.by_army ? each.army : "",
              "#" + std::to_string(number_of(each.id))}) {
            if (view.commands(each) && !name.empty()) names_.insert(folded(name.substr(name.rfind(' ') + 1)));
        }
    }
    for (const Depot& each : known.depots) places_.insert(folded(each.name));
    for (const Sighting& each : known.sightings) places_.insert(folded(each.place));
}

bool OrderReader::opens_with_corps(Words words) const {
    for (std::size_t at = 0; at < std::min<std::size_t>(words.size(), 4); ++at) {
        const std::string& key = words[at].key;
        if (names_.contains(key.substr(key.rfind('/') + 1)) &&
            (at + 1 < words.size() || words[at].text.ends_with(':')))
            return true;
        if (words[at].is_lower_case() || words[at].is(courtesies)) break;
    }
    return false;
}

WrittenOrder OrderReader::read(Words words, const Scope& scope) const {
    std::string why;
    if (words.size() > longest_order) return {.doubt = "It is too long for an order."};
    // A name may hold an order's word, as "Advance Guard" does.
    for (std::size_t at = 1; at < std::min(words.size(), longest_subject + 1); ++at) {
        const Words rest = without_last(words.subspan(at + 1), courtesies);
        const bool is_bare_march = words[at].is("to") && !rest.empty() && !kind_meant(rest.front());
        const auto kind = is_bare_march ? OrderKind::move : kind_meant(words[at]);
        if (!kind && no_change_at(words.subspan(at)) != rest.size() + 1) continue;
        try {
            const NamedCorps formations = subject_of(view_, words.first(at), scope);
            why.clear();
            for (const FormationId id : formations) require_command_of(view_, view_.known().formation(id));
            if (!kind) return {formations};
            WrittenOrder order = order_for(formations, *kind, rest, scope);
            if (order.is_plain() && words.back().text.ends_with('?')) order.doubt = "It ends as a question.";
            if (order.is_plain() && is_bare_march && !order.new_place.empty())
                order.doubt = "It does not say what is to be done.";
            return order;
        } catch (const Refusal& refusal) {
            return {.doubt = in_words_(refusal)};
        } catch (const Failure& failure) {
            if (why.empty()) why = failure.what();
        }
    }
    if (why.empty()) why = "It cannot be read as one order. Write it as in \"I Corps: move to Leipzig\".";
    return {.doubt = why};
}

// What is left after the plain part is a second order, or else a doubt.
WrittenOrder OrderReader::order_for(const NamedCorps& formations, OrderKind kind, Words rest,
                                    const Scope& scope) const {
    std::size_t count = rest.size();
    while (count > 0 && !is_plainly_written(kind, rest.first(count))) --count;
    if (count == 0 && !is_plainly_written(kind, {})) count = rest.size();
    // The program's map knows its places, however they are written.
    if (count < rest.size() && !stays_put(kind) && view_.known().map) {
        try {
            return whole_order_for(formations, kind, rest);
        } catch (const Failure&) {  // NOLINT(bugprone-empty-catch)
        }
    }
    WrittenOrder order = whole_order_for(formations, kind, rest.first(count));
    if (count == rest.size()) {
        if (!is_plainly_written(kind, rest) && !order.new_place.empty())
            order.doubt = in_quotes(order.new_place) + " may not be the name of a place.";
        return order;
    }
    const Words more = rest.subspan(count + (rest[count].is("and") ? 1 : 0));
    const WrittenOrder second = opens_with_corps(more) ? read(more, scope) : WrittenOrder{};
    if (second.is_plain() && !second.formations.empty()) {
        std::ranges::copy(second.formations, std::back_inserter(order.formations));
        std::ranges::copy(second.formations.armies, std::back_inserter(order.formations.armies));
        std::ranges::copy(second.orders, std::back_inserter(order.orders));
        if (order.new_place.empty()) order.new_place = second.new_place;
    } else {
        order.doubt = fmt::format("It goes on with {}, but there is one order at a time, with no conditions.",
                                  in_quotes(phrase(rest.subspan(count))));
    }
    return order;
}

WrittenOrder OrderReader::whole_order_for(const NamedCorps& formations, OrderKind kind, Words rest) const {
    const TypedOrder typed = stays_put(kind) ? TypedOrder{kind} : typed_order(kind, rest);
    if (typed.days) parse_number("number of days", std::to_string(*typed.days), 1, most_days_of_march);
    WrittenOrder order{formations, orders_for(view_, formations, typed)};
    for (const GiveOrder& each : order.orders) {
        require_possible(view_.known(), each);
        const Order& standing = view_.known().formation(each.formation).order;
        if (typed.days && standing.days > 0 && typed.days != standing.days &&
            folded(standing.place) == folded(typed.place))
            order.doubt =
                fmt::format("That march is under way, with {} to go.", counted(standing.days, "day"));
    }
    const std::string& place = order.orders.front().order.place;
    if (!view_.known().map && !place.empty() && !places_.contains(folded(place))) order.new_place = place;
    return order;
}

}  // namespace adjutant
