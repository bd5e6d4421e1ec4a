// Between the fields of a struct and the cells of a row. A table lists its columns once, in a function that
// is given a RowWriter for saving and a RowReader for loading.
#pragma once

#include <stdexcept>
#include <variant>

#include "campaign/campaign.hpp"

namespace adjutant {

using Bytes = std::vector<unsigned char>;
// Checksums depend on this order.
using Value = std::variant<std::monostate, std::int64_t, std::string, Bytes>;
using Row = std::vector<Value>;

// In a state table the first column is the id.
struct Rows {
    std::vector<std::string> columns;
    std::vector<Row> rows;
};

// The file holds something that no release would have written.
class Damage : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Ids are enums over int with no names, and their 0 is stored as NULL.
template <class Field>
concept IdField = std::is_enum_v<Field> && std::is_same_v<std::underlying_type_t<Field>, int>;

inline Value to_value(const Value& value) { return value; }
Value to_value(const std::string& text);
Value to_value(Date date);  // Throws a Failure past the last year.
Value to_value(Square square);
Value to_value(const std::vector<OwnColumn>& columns);
Value to_value(const std::vector<BattleObjective>& objectives);
Value to_value(const std::vector<Colouring>& colours);
Value to_value(const std::vector<Square>& squares);
Value to_value(const std::vector<int>& numbers);
Value to_value(const std::vector<BrigadeId>& ids);

template <class Field>
    requires std::is_integral_v<Field> || std::is_enum_v<Field>
Value to_value(Field field) {
    if constexpr (NamedEnum<Field>) {
        return std::string(name_of(field));
    } else {
        return IdField<Field> && field == Field{} ? Value{} : Value(static_cast<std::int64_t>(field));
    }
}

template <class Field>
Value to_value(const std::optional<Field>& field) {
    return field ? to_value(*field) : Value{};
}

// Each of these throws Damage if the value is not of its kind.
std::int64_t number_in(const Value& value);
const std::string& text_in(const Value& value);
const Bytes& bytes_in(const Value& value);
inline void from_value(const Value& value, Value& same) { same = value; }
void from_value(const Value& value, std::string& text);
void from_value(const Value& value, Date& date);
void from_value(const Value& value, Side& side);
void from_value(const Value& value, std::vector<OwnColumn>& columns);
void from_value(const Value& value, std::vector<BattleObjective>& objectives);
void from_value(const Value& value, std::vector<Colouring>& colours);
void from_value(const Value& value, Square& square);
void from_value(const Value& value, std::vector<Square>& squares);
void from_value(const Value& value, std::vector<int>& numbers);
void from_value(const Value& value, std::vector<BrigadeId>& ids);

template <class Field>
    requires std::is_integral_v<Field> || std::is_enum_v<Field>
void from_value(const Value& value, Field& field) {
    if constexpr (NamedEnum<Field>) {
        const auto named = enum_named<Field>(text_in(value));
        if (!named) throw Damage("a word is not one of those allowed");
        field = *named;
    } else {
        field = IdField<Field> && value == Value{} ? Field{} : static_cast<Field>(number_in(value));
    }
}

template <class Field>
void from_value(const Value& value, std::optional<Field>& field) {
    field.reset();
    if (value != Value{}) from_value(value, field.emplace());
}

template <IdField Id>
std::vector<int> numbers_of(const std::vector<Id>& ids) {
    std::vector<int> numbers;
    numbers.reserve(ids.size());
    for (const Id id : ids) numbers.push_back(static_cast<int>(id));
    return numbers;
}

template <IdField Id>
std::vector<Id> ids_from(const std::vector<int>& numbers) {
    std::vector<Id> ids;
    ids.reserve(numbers.size());
    for (const int number : numbers) ids.push_back(static_cast<Id>(number));
    return ids;
}

// Adds a row.
class RowWriter {
public:
    explicit RowWriter(Rows& table) : table_(table) {
        table.rows.emplace_back().reserve(table.columns.size());
    }

    template <class Field>
    RowWriter& operator()(std::string_view column, const Field& field) {
        if (table_.rows.size() == 1) table_.columns.emplace_back(column);
        table_.rows.back().push_back(to_value(field));
        return *this;
    }

    // For a column that a migration added. Its default is stored as NULL, which counts in no checksum, so
    // rows that were shelved before the migration still agree with theirs.
    template <class Field>
    RowWriter& added(std::string_view column, const Field& field) {
        return (*this)(column, field == Field{} ? Value{} : to_value(field));
    }

private:
    Rows& table_;
};

class RowReader {
public:
    RowReader(const Rows& table, const Row& row) : table_(table), row_(row) {}

    template <class Field>
    const RowReader& operator()(std::string_view column, Field& field) const {
        from_value(cell(column), field);
        return *this;
    }

    template <class Field>
    const RowReader& added(std::string_view column, Field& field) const {
        field = get<std::optional<Field>>(column).value_or(Field{});
        return *this;
    }

    template <class Field>
    Field get(std::string_view column) const {
        Field field{};
        from_value(cell(column), field);
        return field;
    }

private:
    const Value& cell(std::string_view column) const;

    const Rows& table_;
    const Row& row_;
    mutable std::size_t next_ = 0;  // Columns are mostly asked for in order, so the search begins here.
};

}  // namespace adjutant
