#include "app/blog/battle_day.hpp"

#include <fmt/core.h>

#include <map>

#include "app/words/phrases.hpp"
#include "app/words/score_words.hpp"
#include "base/english.hpp"
#include "base/text.hpp"
#include "formats/names/own_words.hpp"

namespace adjutant {
namespace {

// Those that it still had when it was taken. 0 if the reader had not counted them.
int guns_taken_with(const View& before, const Event& capture) {
    for (const Formation& formation : before.known().formations) {
        const auto found = std::ranges::find(formation.brigades, capture.brigade, &Brigade::id);
        if (found == formation.brigades.end()) continue;
        Troops taken = static_cast<const Troops&>(*found);
        taken.lost = capture.full == 0 ? capture.before : capture.lost_before;
        return taken.guns();
    }
    return 0;
}

}  // namespace

BattleDay::BrigadeLoss& BattleDay::loss_of(const Event& event, const Names& names) {
    const auto found = std::ranges::find(brigades_, event.brigade, &BrigadeLoss::id);
    if (found != brigades_.end()) return *found;
    return brigades_.emplace_back(BrigadeLoss{event.brigade, side_of_id(number_of(event.formation)),
                                              names.of(event.formation), names.of(event.brigade)});
}

BattleDay::Engaged BattleDay::engaged(FormationId id, const Names& names) {
    const auto fellows = names.army_with(id);
    return {id, names.of(id), names.of(fellows), fellows};
}

std::string BattleDay::by_army(const std::vector<Engaged>& role) {
    const auto is_there = [&](FormationId id) { return std::ranges::count(role, id, &Engaged::id) > 0; };
    std::vector<std::string> names;
    for (const Engaged& each : role) {
        const bool is_whole = std::ranges::all_of(each.fellows, is_there);
        if (!is_whole) names.push_back(each.name);
        if (is_whole && each.id == each.fellows.front()) names.push_back(each.army);
    }
    return listed(names);
}

void BattleDay::take(const Archive& archive, const Passage& passage, const Event& event) {
    using enum EventKind;
    const Names& names = passage.names;
    name_ = names.of(event.battle);
    sides_ = {names.of(Side::first), names.of(Side::second)};
    is_open_ = std::ranges::any_of(archive.view().known().battles, [&](const Battle& each) {
        return each.id == event.battle && each.is_open();
    });
    add_loss(losses_, archive, passage.command, event);
    switch (event.kind) {
        case joined_attack: corps_[0].push_back(engaged(event.formation, names)); break;
        case joined_defence: corps_[1].push_back(engaged(event.formation, names)); break;
        case withdrew:
            for (auto& role : corps_)
                std::erase_if(role, [&](const Engaged& each) { return each.id == event.formation; });
            break;
        case battle_won:
            verdict_ = victory_by(names.of(event.side.value_or(Side{})), margin_in(event)) + ".";
            break;
        case objective_held: score_.objectives.push_back({event.text, event.side}); break;
        case battle_drawn: verdict_ = "It was a draw."; break;
        case battle_adjourned: verdict_ = "Night left it undecided."; break;
        case battle_cancelled: is_called_off_ = true; break;
        case battle_lapsed: verdict_ += " " + sentence_of(event, names); break;
        case captured:
            loss_of(event, names).fate = "captured";
            loss_of(event, names).guns_taken =
                guns_taken_with(archive.view_after(passage.command - 1), event);
            [[fallthrough]];
        case battle_casualties: loss_of(event, names).lost += event.count; break;
        case battle_state:
            if (auto& fate = loss_of(event, names).fate;
                fate != "captured" && event.after != static_cast<int>(MoraleState::steady))
                fate = event.after == static_cast<int>(MoraleState::rout) ? "routed" : "shaken";
            break;
        default: break;
    }
}

std::string BattleDay::line_up() const {
    if (corps_[0].empty() || corps_[1].empty()) return "";
    return fmt::format("{} attacked {}. ", by_army(corps_[0]), by_army(corps_[1]));
}

// "1st Brigade and Cavalry of French I Corps".
std::vector<std::string> BattleDay::those_who(Side side, std::string_view fate) const {
    std::map<std::string, std::vector<std::string>> by_corps;
    for (const BrigadeLoss& each : brigades_) {
        if (each.side != side || each.fate != fate) continue;
        by_corps[each.corps].push_back(
            each.guns_taken == 0 ? each.name
                                 : fmt::format("{} ({})", each.name, counted(each.guns_taken, "gun")));
    }
    std::vector<std::string> parts;
    parts.reserve(by_corps.size());
    for (const auto& [corps, brigades] : by_corps) parts.push_back(listed(brigades) + " of " + corps);
    return parts;
}

Document BattleDay::in_brief() const {
    Document story;
    const char* const no_result = is_called_off_ ? "It was called off."
                                  : is_open_     ? "It has still to be fought."
                                                 : "There is no news of how it ended.";
    story.say(line_up() + (has_result() ? verdict_ : no_result));
    if (!has_result() && !is_called_off_) return story;
    if (!score_.objectives.empty()) story.add(Item{"Objectives", holders_words(score_, sides_)});
    for (const Side side : both_sides)
        story.add(Item{sides_[index_of(side)] + " losses", {losses_by_arm_words(losses_[index_of(side)])}});
    for (const char* fate : {"routed", "captured"}) {
        Item item{capitalised(fate)};
        for (const Side side : both_sides)
            std::ranges::move(those_who(side, fate), std::back_inserter(item.clauses));
        if (!item.clauses.empty()) story.add(std::move(item));
    }
    return story;
}

Document BattleDay::brigade_losses() const {
    const bool all_stood =
        std::ranges::all_of(brigades_, [](const BrigadeLoss& each) { return each.fate.empty(); });
    Table table{{{"Corps"_own}, {"Brigade"_own}, {"Lost", true}}};
    if (!all_stood) table.columns.push_back({"At nightfall"});
    auto rows = brigades_;
    std::ranges::stable_sort(rows, {}, &BrigadeLoss::side);
    for (const BrigadeLoss& each : rows) {
        if (each.lost == 0 && each.fate.empty()) continue;
        table.rows.push_back({each.corps, each.name, with_commas(each.lost)});
        if (!all_stood) table.rows.back().push_back(each.fate);
    }
    return table.rows.empty() ? Document{} : Document{{table}};
}

}  // namespace adjutant
