// A player's e-mail, or a sheet of orders. A line is taken only if it is plain; any doubt is a question.
//
//     I Corps: move to Leipzig via Halle
//     Dispatch to Blücher, with positions: The French are over the Sambre.
#pragma once

#include "campaign/club/dispatches.hpp"
#include "formats/orders/order_words.hpp"
#include "platform/files.hpp"

namespace adjutant {

// An order, a dispatch or "no change"; or what may be one.
struct MarkedLine : WrittenOrder {
    int number = 0;
    int last = 0;  // Of its lines, if e-mail has wrapped it.
    std::string text;
    std::string reading;  // What taking it does. Empty if it cannot be taken.
    std::optional<SendDispatch> dispatch;
    bool is_quoted = false;
    bool is_for_another_day = false;
    bool is_asked = false;
    bool is_taken = false;
};

struct Letter {
    std::string file;
    std::vector<MarkedLine> marked;
    std::vector<std::string> talk;  // The writer's own.

    // Throws a Failure if that line has nothing to take or to leave.
    void answer(int number, bool takes);
    // Throws a Failure for two orders to one corps, or else Questions.
    void require_settled(bool accept) const;

    // Of the lines that are taken.
    std::vector<ToArmy> armies() const;
    std::vector<GiveOrder> orders() const;
    std::vector<SendDispatch> dispatches() const;
};

// `view` is the writer's. Throws a Failure only for what is past a limit.
Letter read_letter(const TextFile& file, const View& view, const RefusalWords& in_words);

std::string dispatch_text(std::string_view typed);

}  // namespace adjutant
