// One thing that a verb can be told. It is declared once, as a constant, which is also the key to its value.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "campaign/view.hpp"
#include "platform/files.hpp"

namespace adjutant {

struct Arguments;
struct Parameter;

struct Option {
    std::string value;
    std::string label;
};

using Options = std::vector<Option>;

// Each is its own label.
Options plain_options(const std::vector<std::string>& values);
// "joins_on" is labelled "joins on".
Options options_for_keys(const std::vector<std::string>& keys);

template <NamedEnum Enum>
Options options_of() {
    const auto names = enum_names(Enum{});
    return options_for_keys({names.begin(), names.end()});
}

// Whether a verb or a parameter has any use in that campaign. Null for always.
using Applicability = bool (*)(const Campaign&);

// What a value is, from which each front end knows how to ask for it.
struct ValueType {
    enum Kind : std::uint8_t {
        text,
        paragraphs,
        losses,   // Of the brigades in a battle.
        command,  // Another call, within this one.
        path,     // On this computer, so no form may give one.
    };

    std::string_view placeholder;  // "CORPS". With bars it lists the only values, as "fight|cancel".
    Options (*choices)(const View&) = nullptr;
    Kind kind = text;
    bool only_suggests = false;     // The choices are not the only values.
    bool takes_a_division = false;  // For all its brigades.
    bool takes_an_army = false;     // For its corps.
    bool is_pair = false;           // One of the choices, and a value for it: "CORPS=TURN".

    // Of a path: what the file holds, if a form may send that in its place; how a front end reads it, unless
    // the verb does; and the names that stand for no file.
    const FileKind* file = nullptr;
    void (*read)(Arguments&, const Parameter&) = nullptr;
    bool (*is_built_in)(const std::string&) = nullptr;

    std::vector<std::string> fixed_values() const;

    constexpr ValueType or_any() const {
        ValueType open = *this;
        open.only_suggests = true;
        return open;
    }
    constexpr ValueType paired(std::string_view shown) const {
        return {.placeholder = shown, .choices = choices, .kind = kind, .is_pair = true};
    }
    constexpr ValueType holding(const FileKind& contents,
                                void (*reader)(Arguments&, const Parameter&)) const {
        return {.placeholder = placeholder, .kind = path, .file = &contents, .read = reader};
    }
};

struct Parameter {
    enum Form : std::uint8_t {
        word,  // By position.
        optional_word,
        words,     // The rest, by position; at least one.
        toggle,    // --name
        option,    // --name VALUE
        repeated,  // --name VALUE, as often as wanted.
        list,      // --name VALUE VALUE...
    };
    enum Trait : std::uint8_t {
        previews = 1,       // With it, the verb saves nothing.
        not_on_forms = 2,   // It makes sense only at a terminal.
        umpires = 4,        // A player's form may not give it.
        abbreviated = 8,    // Its first letter is a flag too: -o.
        writes = 16,        // With it, a verb that otherwise only shows saves something.
        may_be_blank = 32,  // On a form, a blank field is then a value, and not the lack of one.
        last_choice = 64,  // A flag that a form offers at the end of the menu before it, in place of a value.
        may_be_none = 128,  // Of `words`.
    };

    std::string_view name;
    Form form = word;
    ValueType type;
    std::string_view help;
    std::string_view noun;  // To follow "the" or "no", if its name will not do.
    int traits = 0;
    Applicability applies = nullptr;

    bool is_positional() const { return form <= words; }
    bool is_required() const { return form == word || (form == words && !is(may_be_none)); }
    bool takes_several() const { return form == words || form >= repeated; }
    bool is(Trait trait) const { return (traits & trait) != 0; }
    std::string label() const;
    // In a line of help: its type's, or for a single word by position its own name in capitals.
    std::string placeholder() const;
    // How it is typed: "-o" and "--output". None if it goes by position.
    std::vector<std::string> flags() const;

    constexpr Parameter described(std::string_view other_help) const {
        return {name, form, type, other_help, noun, traits, applies};
    }
    constexpr Parameter optional(std::string_view other_help) const {
        return {name, optional_word, type, other_help, noun, traits, applies};
    }
    constexpr Parameter only_if(Applicability condition) const {
        return {name, form, type, help, noun, traits, condition};
    }
    constexpr Parameter with(int more_traits) const {
        return {name, form, type, help, noun, traits | more_traits, applies};
    }
    constexpr Parameter named(std::string_view other_name) const {
        return {other_name, form, type, help, "", traits, applies};
    }
};

using Parameters = std::vector<Parameter>;

Parameters operator+(Parameters some, const Parameters& more);

constexpr Parameter flag(std::string_view name, std::string_view help) {
    return {name, Parameter::toggle, {}, help};
}

}  // namespace adjutant
