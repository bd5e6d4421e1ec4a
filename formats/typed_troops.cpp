#include "formats/typed_troops.hpp"

#include <fmt/core.h>

#include "base/english.hpp"
#include "base/failure.hpp"
#include "base/text.hpp"
#include "campaign/rules.hpp"
#include "formats/typed_table.hpp"

namespace adjutant {
namespace {

constexpr auto words_for_left = name_list("left", "remain", "remaining", "present");

std::optional<MoraleState> state_meant(std::string_view text) {
    return meaning<MoraleState>(text, {{MoraleState::steady, "steady"},
                                       {MoraleState::disordered, "disordered,disorder"},
                                       {MoraleState::shaken, "shaken"},
                                       {MoraleState::rout, "rout,routed,routing,in rout"}});
}

std::optional<Counting> unit_meant(std::string_view text) {
    return meaning<Counting>(
        text, {{Counting::tenths, "tenths,tenth"},
               {Counting::men, "men,man"},
               {Counting::figures, "figures,figure,figs,fig,bases,base,stands,stand,points,point,pts,sp"}});
}

StatedLoss parse_amount(LossForm form, const std::string& text, const Troops& troops) {
    const bool in_tenths = troops.counted_in == Counting::tenths;
    if (text.ends_with('%')) {
        const Strength share =
            in_tenths ? Strength{cadre_casualties, parse_casualties(text)} : parse_loss(text);
        return {form, share.lost_out_of(StatedLoss::all), Counting::tenths, StatedLoss::all};
    }
    const auto unit_at = std::min(text.find_first_of("bfmpst"), text.size());
    Troops as_typed = troops;
    as_typed.counted_in = unit_meant(text.substr(unit_at)).value_or(troops.counted_in);
    const std::string number = unit_meant(text.substr(unit_at)) ? text.substr(0, unit_at) : text;
    if (as_typed.full() == 0) {
        throw Failure(
            fmt::format("The brigade has no number of {0}. Give the loss in {1}, or set its {0} first.",
                        name_of(as_typed.counted_in), in_tenths ? "casualties" : name_of(troops.counted_in)));
    }
    const int amount = as_typed.counted_in == Counting::tenths
                           ? parse_casualties(number)
                           : parse_number("loss", number, 0, as_typed.full());
    return {form, amount, as_typed.counted_in, as_typed.full()};
}

}  // namespace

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
        refuse_value("number of casualties", text, "0 to 10, or a percentage in tens, such as 20%");
    }
    return *number / scale;
}

std::string as_todays_loss(std::string_view text) {
    const std::string line = tidied(text);
    const bool says_otherwise =
        line.starts_with('+') || line.starts_with('-') ||
        std::ranges::any_of(words_for_left, [&](auto word) { return folded(line).ends_with(word); });
    return says_otherwise ? line : "+" + line;
}

StatedLoss parse_stated_loss(std::string_view text, const Troops& before) {
    const std::string line = folded(tidied(text));
    for (const std::string_view ending : words_for_left) {
        if (line.ends_with(ending) && !line.starts_with('+'))
            return parse_amount(LossForm::left, tidied(line.substr(0, line.size() - ending.size())), before);
    }
    if (!line.starts_with('+') && !line.starts_with('-')) {
        const auto unit = unit_meant(line.substr(std::min(line.find_first_of("bfmps"), line.size())));
        if (unit && unit != before.counted_in)
            throw Failure(fmt::format("A loss in {} needs a plus. Write +{}.", name_of(*unit), line));
        return parse_amount(LossForm::in_all, line, before);
    }
    const StatedLoss change = parse_amount(line.starts_with('+') ? LossForm::more : LossForm::fewer,
                                           tidied(line.substr(1)), before);
    const int after = change.total_for(before);
    if (after < 0 || after > before.full()) {
        throw Failure(fmt::format(
            "{} on top of the {} that it carried makes {}{}. {}", in_quotes(text), with_commas(before.lost),
            with_commas(after), before.counted_in == Counting::tenths ? " casualties" : "",
            after < 0 ? "A loss cannot be less than 0." : "The most is " + with_commas(before.full()) + "."));
    }
    return change;
}

int parse_lost(std::string_view text, const Troops& before) {
    return parse_stated_loss(text, before).total_for(before);
}

bool rounds_to_nothing(std::string_view text, const Troops& before) {
    const std::string line = tidied(text);
    const bool is_change = line.starts_with('+') || line.starts_with('-');
    return line.find_first_of("123456789") != std::string::npos && (is_change || line.ends_with('%')) &&
           parse_lost(line, before) == (is_change ? before.lost : 0);
}

}  // namespace adjutant
