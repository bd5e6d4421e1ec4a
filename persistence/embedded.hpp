// The files that are compiled into the program, by their paths in the project.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace adjutant {

struct EmbeddedFile {
    std::string_view path;
    std::string_view text;
};

// In order of path.
std::span<const EmbeddedFile> embedded_files();

// Throws std::logic_error if there is none.
std::string_view embedded(std::string_view path);

// The names of a folder's files that have the ending, without either.
std::vector<std::string> embedded_names(std::string_view folder, std::string_view ending);

}  // namespace adjutant
