#include "persistence/typed.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "campaign/rules.hpp"
#include "campaign/text.hpp"
#include "persistence/failure.hpp"

namespace adjutant {
namespace {

constexpr std::string_view digits = "0123456789";

// Each value with the words for it, separated by commas.
template <class Value>
using Synonyms = std::initializer_list<std::pair<Value, std::string_view>>;

template <class Value>
std::optional<Value> meaning(std::string_view text, Synonyms<Value> synonyms) {
    std::string word = folded(tidied(text));
    if (word.ends_with('.')) word.pop_back();
    for (const auto& [value, words] : synonyms) {
        if (std::ranges::count(split(words, ','), word) > 0) return value;
    }
    return std::nullopt;
}

[[noreturn]] void refuse(std::string_view what, std::string_view text, std::string_view allowed) {
    if (tidied(text).empty()) throw Failure(fmt::format("No {} is given. Write {}.", what, allowed));
    throw Failure(fmt::format("The {} cannot be {}. Write {}.", what, in_quotes(text), allowed));
}

template <class Value>
Value required(std::optional<Value> value, std::string_view what, std::string_view text,
               std::string_view allowed) {
    if (!value) refuse(what, text, allowed);
    return *value;
}

// A spreadsheet may show a whole number with a decimal or two. Three would be thousands.
std::string_view without_zero_decimals(std::string_view number) {
    for (const std::string_view ending : {".0", ",0", ".00", ",00"}) {
        if (number.ends_with(ending)) return number.substr(0, number.size() - ending.size());
    }
    return number;
}

std::optional<std::string> without_thousands_marks(std::string_view number) {
    const auto mark = number.find_first_not_of(digits);
    if (mark == std::string_view::npos) return std::string(number);
    if (std::string_view(",. '").find(number[mark]) == std::string_view::npos) return std::nullopt;
    const auto groups = split(number, number[mark]);
    const bool regular =
        mark >= 1 && mark <= 3 && number[0] != '0' &&
        std::all_of(groups.begin() + 1, groups.end(), [](auto& group) { return group.size() == 3; });
    return regular ? std::optional(joined(groups, "")) : std::nullopt;
}

std::optional<MoraleState> state_meant(std::string_view text) {
    return meaning<MoraleState>(text, {{MoraleState::steady, "steady"},
                                       {MoraleState::disordered, "disordered,disorder"},
                                       {MoraleState::shaken, "shaken"},
                                       {MoraleState::rout, "rout,routed,routing,in rout"}});
}

// A loss in men or figures, if the text is one.
std::optional<int> counted_loss(const std::string& loss, const Troops& before) {
    const auto unit_at = loss.find_first_of("fm");
    if (unit_at == std::string::npos) return std::nullopt;
    const auto in_men =
        meaning<bool>(loss.substr(unit_at), {{true, "men,man"}, {false, "figures,figure,figs,fig"}});
    if (!in_men) return std::nullopt;
    const int full = *in_men ? before.full_men : before.figures;
    if (full == 0) {
        throw Failure(
            "The brigade has no number of figures. Give the loss in casualties, or set its figures first.");
    }
    return nearest_casualties(parse_number("loss", loss.substr(0, unit_at), 0, full), full);
}

}  // namespace

std::optional<int> whole_number(std::string_view text) {
    const std::string line = folded(tidied(text));
    std::string_view number = without_zero_decimals(line);
    const bool negative = number.starts_with('-');
    if (negative || number.starts_with('+')) number.remove_prefix(1);
    const auto plain = without_thousands_marks(number);
    if (!plain || plain->find_first_not_of(digits) != std::string::npos) return std::nullopt;
    int value = 0;
    if (std::from_chars(plain->data(), plain->data() + plain->size(), value).ec != std::errc{})
        return std::nullopt;
    return negative ? -value : value;
}

std::optional<bool> yes_or_no(std::string_view text) {
    return meaning<bool>(text, {{true, "yes,y,true,on,1,x"}, {false, "no,n,false,off,0"}});
}

int parse_number(std::string_view what, std::string_view text, int least, int most) {
    const auto number = whole_number(text);
    if (!number || *number < least || *number > most) {
        refuse(what, text, fmt::format("a whole number from {} to {}", least, most));
    }
    return *number;
}

bool parse_yes_or_no(std::string_view what, std::string_view text) {
    return required(yes_or_no(text), what, text, "yes or no");
}

std::string parse_text(std::string_view what, std::string_view text, int longest) {
    const auto checked = composed(text);
    if (!checked) throw Failure(fmt::format("The {} is not UTF-8 text. Type it again.", what));
    std::string line = tidied(*checked);
    if (line.empty()) throw Failure(fmt::format("No {} is given. Write one.", what));
    if (display_width(line) > longest || std::ssize(line) > 4 * std::ptrdiff_t{longest}) {
        throw Failure(
            fmt::format("The {} {} is longer than {} letters. Shorten it.", what, in_quotes(line), longest));
    }
    return line;
}

std::string parse_name(std::string_view what, std::string_view text) {
    std::string name = parse_text(what, text, longest_name);
    if (name.starts_with('#') && name.size() > 1 && name.find_first_not_of(digits, 1) == std::string::npos) {
        throw Failure(
            fmt::format("The {} {} would be taken for an id. Leave out the #.", what, in_quotes(name)));
    }
    return name;
}

Arm parse_arm(std::string_view text) {
    return required(
        meaning<Arm>(text, {{Arm::infantry, "infantry,inf,foot,light infantry,line infantry"},
                            {Arm::cavalry, "cavalry,cav,horse,light cavalry,heavy cavalry"},
                            {Arm::artillery, "artillery,art,arty,guns,gun,foot artillery,horse artillery"}}),
        "arm", text, "infantry, cavalry or artillery");
}

TroopClass parse_class(std::string_view text) {
    return required(meaning<TroopClass>(text, {{TroopClass::a, "a,elite,guard,guards"},
                                               {TroopClass::b, "b,regular,regulars,line"},
                                               {TroopClass::c, "c,conscript,conscripts"},
                                               {TroopClass::d, "d,militia,landwehr"},
                                               {TroopClass::e, "e"}}),
                    "class", text, "A to E, or elite, regular, conscript or militia");
}

Grade parse_grade(std::string_view what, std::string_view text) {
    return required(meaning<Grade>(text, {{Grade::a, "a"}, {Grade::b, "b"}, {Grade::c, "c"}}), what, text,
                    "A, B or C");
}

CommanderQuality parse_quality(std::string_view text) {
    return required(enum_named<CommanderQuality>(folded(tidied(text))), "commander's quality", text,
                    "gifted, average or poor");
}

MoraleState parse_state(std::string_view text) {
    return required(state_meant(text), "state", text, "steady, disordered, shaken or rout");
}

MoraleState parse_lasting_state(std::string_view text) {
    const auto state = state_meant(text);
    if (state == MoraleState::disordered)
        throw Failure("Disorder ends with the battle. Write steady, shaken or rout.");
    return required(state, "state", text, "steady, shaken or rout");
}

int parse_casualties(std::string_view text) {
    const std::string line = tidied(text);
    const int scale = line.ends_with('%') ? 100 / cadre_casualties : 1;
    const auto number = whole_number(scale == 1 ? line : line.substr(0, line.size() - 1));
    if (!number || *number < 0 || *number % scale != 0 || *number / scale > cadre_casualties) {
        refuse("number of casualties", text, "0 to 10, or a percentage in tens, such as 20%");
    }
    return *number / scale;
}

int parse_casualties_after(std::string_view text, const Troops& before) {
    const std::string line = folded(tidied(text));
    if (!line.starts_with('+')) {
        if (counted_loss(line, before)) {
            throw Failure(fmt::format("A loss in men or figures needs a plus. Write +{}.", line));
        }
        return parse_casualties(text);
    }
    const auto counted = counted_loss(line.substr(1), before);
    const int after = before.casualties + (counted ? *counted : parse_casualties(line.substr(1)));
    if (after > cadre_casualties) {
        throw Failure(fmt::format("{} on top of the {} that it carried makes {} casualties. The most is 10.",
                                  in_quotes(text), before.casualties, after));
    }
    return after;
}

}  // namespace adjutant
