// doctest, with checks for messages.
#pragma once

#include <doctest/doctest.h>

#include <ostream>
#include <string>

#include "persistence/failure.hpp"

namespace adjutant {

// The message of the Failure that `step` throws.
template <class Step>
std::string failure_of(Step step) {
    try {
        step();
    } catch (const Failure& failure) {
        return failure.what();
    }
    return "(nothing failed)";
}

inline bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

}  // namespace adjutant

#define CHECK_HAS(text, part)                                 \
    do {                                                      \
        const std::string checked_text = (text);              \
        CHECK_MESSAGE(has(checked_text, part), checked_text); \
    } while (false)
