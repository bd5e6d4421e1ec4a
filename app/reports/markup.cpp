#include "app/reports/markup.hpp"

#include <kainjow/mustache.hpp>

#include "persistence/embedded.hpp"

namespace adjutant {

std::string escaped(std::string_view text) { return kainjow::mustache::html_escape(std::string(text)); }

std::string filled(std::string_view template_path, const std::map<std::string, std::string>& values) {
    kainjow::mustache::data data;
    for (const auto& [name, value] : values) data.set(name, value);
    return kainjow::mustache::mustache(std::string(embedded(template_path))).render(data);
}

}  // namespace adjutant
