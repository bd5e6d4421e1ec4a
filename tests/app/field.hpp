// A small map for tests that must not depend on how the built-in scenarios are tuned.
#pragma once

#include "tests/app/player.hpp"

namespace adjutant {

inline const std::string on_the_field = "--scenario tests/app/field.toml --seed 1";

}  // namespace adjutant
