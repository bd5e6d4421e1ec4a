#pragma once

#include <string>

namespace adjutant {

// Checks text against a file of the project. With UPDATE_GOLDEN set in the environment it rewrites the file.
void check_golden(const std::string& path, const std::string& actual);

}  // namespace adjutant
