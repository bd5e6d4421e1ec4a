// What verbs are declared with: the types of value, the conditions, and the parameters that many share.
#pragma once

#include "app/session/verb.hpp"
#include "formats/scenario/scenario_file.hpp"

namespace adjutant {

bool has_map(const Campaign& campaign);
bool is_on_paper(const Campaign& campaign);
bool has_players(const Campaign& campaign);
bool has_open_battle(const Campaign& campaign);

// Those that the viewer may name.
Options side_choices(const View& view);
Options corps_choices(const View& view);
Options army_choices(const View& view);
Options brigade_choices(const View& view);
Options depot_choices(const View& view);
Options battle_choices(const View& view);
Options player_choices(const View& view);
// Towns; or, on a paper map, the places where corps are.
Options place_choices(const View& view);

bool is_built_in_rules(const std::string& name);
bool is_built_in_scenario(const std::string& name);

// The file's name as a message gives it.
std::string file_shown(const std::string& path);
void read_text(Arguments& arguments, const Parameter& parameter);

// One table with those columns, which may be a sheet of a workbook.
template <const SheetColumns& Columns>
void read_sheet(Arguments& arguments, const Parameter& parameter) {
    const std::string path = arguments.text(parameter);
    arguments.files[std::string(parameter.name)] =
        table_in(file_shown(path), read_bytes(path, spreadsheet_file.most_bytes), Columns);
}

// From the file or the built-in rules that the parameter names, on top of `base`.
Rules rules_in(const Arguments& arguments, const Parameter& parameter, const Rules& base);

namespace type {
inline constexpr ValueType text;
inline constexpr ValueType paragraphs{.placeholder = "TEXT", .kind = ValueType::paragraphs};
inline constexpr ValueType number{"N"};
inline constexpr ValueType date{"DATE"};
inline constexpr ValueType side{"SIDE", side_choices};
inline constexpr ValueType corps{"CORPS", corps_choices};
inline constexpr ValueType brigade{"BRIGADE", brigade_choices};
inline constexpr ValueType depot{"DEPOT", depot_choices};
inline constexpr ValueType battle{"BATTLE", battle_choices};
inline constexpr ValueType player{"PLAYER", player_choices};
inline constexpr ValueType place = ValueType{"PLACE", place_choices}.or_any();
inline constexpr ValueType path{.placeholder = "FILE", .kind = ValueType::path};
inline constexpr ValueType text_file = path.holding(typed_file, read_text);
inline constexpr ValueType rules{.placeholder = "NAME_OR_PATH",
                                 .kind = ValueType::path,
                                 .file = &typed_file,
                                 .is_built_in = is_built_in_rules};
inline constexpr ValueType scenario{.placeholder = "NAME_OR_PATH",
                                    .kind = ValueType::path,
                                    .file = &scenario_file_kind,
                                    .is_built_in = is_built_in_scenario};
}  // namespace type

// Each file of verbs has its own `arg`, which adds to these.
namespace arg {
using enum Parameter::Form;
using enum Parameter::Trait;
inline constexpr Parameter corps{"corps", word, type::corps, "Such as \"French/I Corps\", or '#1'"};
inline constexpr Parameter corps_or_army{
    corps.name, word, {.placeholder = "CORPS", .choices = corps_choices, .takes_an_army = true}, corps.help};
inline constexpr Parameter brigade{"brigade", word, type::brigade,
                                   "Such as \"I Corps/1st Brigade\", or '#2'"};
inline constexpr Parameter battle{"battle", word, type::battle, "Its name, or '#1'"};
inline constexpr Parameter phase{"phase", option, type::number, "Of that phase alone, as it ended"};
inline constexpr Parameter dice{
    "dice", option, {"D,D..."}, "Dice that you rolled, in order of use; otherwise the program rolls"};
inline constexpr Parameter seed{"seed", option, type::number, "Fixes the program's dice"};
inline constexpr Parameter threads{"threads",           option,
                                   type::number,        "Otherwise one for each core; the answer is the same",
                                   "number of threads", not_on_forms};
inline constexpr Parameter output{
    "output", option, type::path, "Write it to this file", "file to write", abbreviated | writes};
inline constexpr Parameter dry_run =
    flag("dry-run", "Show what would happen, and save nothing").with(previews | not_on_forms);
inline constexpr Parameter accept = flag("accept", "Answer every question as is proposed");

// The first is the default.
constexpr Parameter formats(std::string_view names) {
    return {"format", option,      {names}, "The first, unless the file's ending says otherwise",
            "",       not_on_forms};
}
}  // namespace arg

}  // namespace adjutant
