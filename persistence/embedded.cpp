#include "persistence/embedded.hpp"

#include <algorithm>
#include <stdexcept>

namespace adjutant {

std::string_view embedded(std::string_view path) {
    for (const auto& file : embedded_files()) {
        if (file.path == path) return file.text;
    }
    throw std::logic_error("not compiled in: " + std::string(path));
}

std::vector<std::string> embedded_names(std::string_view folder, std::string_view ending) {
    std::vector<std::string> names;
    for (const auto& [path, text] : embedded_files()) {
        if (path.starts_with(folder) && path.ends_with(ending)) {
            names.emplace_back(path.substr(folder.size(), path.size() - folder.size() - ending.size()));
        }
    }
    std::ranges::sort(names);
    return names;
}

}  // namespace adjutant
