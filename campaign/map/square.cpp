#include "campaign/map/square.hpp"

#include <cctype>

namespace adjutant {
namespace {

constexpr int letters = 26;

}  // namespace

std::string column_name(int column) {
    std::string name = column < letters ? "" : column_name(column / letters - 1);
    name += static_cast<char>('A' + column % letters);
    return name;
}

std::string square_name(Square square) { return column_name(square.column) + std::to_string(square.row + 1); }

std::optional<Square> square_named(std::string_view name) {
    const auto digits = name.find_first_of("0123456789");
    if ((digits != 1 && digits != 2) || name.size() > digits + 4) return std::nullopt;
    int column = 0;
    int row = 0;
    for (const unsigned char letter : name.substr(0, digits)) {
        if (std::isalpha(letter) == 0) return std::nullopt;
        column = column * letters + std::toupper(letter) - 'A' + 1;
    }
    for (const unsigned char digit : name.substr(digits)) {
        if (std::isdigit(digit) == 0) return std::nullopt;
        row = row * 10 + digit - '0';
    }
    if (row == 0) return std::nullopt;
    return Square{column - 1, row - 1};
}

}  // namespace adjutant
