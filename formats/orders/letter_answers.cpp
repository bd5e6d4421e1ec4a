#include <fmt/core.h>

#include <map>

#include "base/questions.hpp"
#include "formats/orders/letter.hpp"

namespace adjutant {

void Letter::answer(int number, bool takes) {
    const auto line = std::ranges::find(marked, number, &MarkedLine::number);
    if (line == marked.end() || (takes && line->reading.empty()))
        throw Failure(fmt::format("{}, line {}: No order or dispatch can be read there.", file, number));
    line->is_taken = takes;
    line->is_asked = false;
}

void Letter::require_settled(bool accept) const {
    std::vector<Question> questions;
    std::map<FormationId, int> given_on;
    for (const MarkedLine& line : marked) {
        const std::string number = std::to_string(line.number);
        if (line.is_asked)
            questions.push_back(
                {file, line.number, in_quotes(line.text) + " is in doubt. " + line.doubt, "Leave it out",
                 line.reading.empty() ? Action{"To leave out this line", "", {{"leave", number}}}
                                      : Action{"To take it as " + line.reading, "", {{"take", number}}}});
        for (const GiveOrder& order : line.orders) {
            if (line.is_taken && !given_on.try_emplace(order.formation, line.number).second)
                throw Failure(
                    fmt::format("{}, line {}: It has its order already, on line {}. Keep one of the two.",
                                file, number, given_on[order.formation]));
        }
    }
    if (marked.empty())
        questions.push_back({file, 0,
                             "It has no orders. Write each on a line, as in \"I Corps: move to Leipzig\", or "
                             "write \"No change\".",
                             "Take nothing from it"});
    if (!questions.empty() && !accept) throw Questions(std::move(questions));
}

std::vector<ToArmy> Letter::armies() const {
    std::vector<ToArmy> taken;
    for (const MarkedLine& line : marked) {
        if (!line.is_taken || line.orders.empty()) continue;
        for (ToArmy army : line.formations.armies) {
            for (const MarkedLine& other : marked) {
                std::ranges::copy_if(other.formations, std::back_inserter(army.spared), [&](FormationId id) {
                    return std::ranges::count(line.formations, id) == 0 && other.formations.armies.empty();
                });
            }
            taken.push_back(std::move(army));
        }
    }
    return taken;
}

std::vector<GiveOrder> Letter::orders() const {
    std::vector<GiveOrder> taken;
    for (const MarkedLine& line : marked) {
        if (line.is_taken) std::ranges::copy(line.orders, std::back_inserter(taken));
    }
    return taken;
}

std::vector<SendDispatch> Letter::dispatches() const {
    std::vector<SendDispatch> taken;
    for (const MarkedLine& line : marked) {
        if (line.is_taken && line.dispatch) taken.push_back(*line.dispatch);
    }
    for (SendDispatch& dispatch : taken) {
        for (const SendDispatch& other : taken) {
            if (other.reader == dispatch.reader) dispatch.letter.push_back(other.text);
        }
    }
    return taken;
}

}  // namespace adjutant
