#include "app/reports/command_words.hpp"

#include <fmt/core.h>

#include <set>

#include "app/words/wording.hpp"
#include "base/english.hpp"
#include "base/text.hpp"
#include "campaign/battles/at_table.hpp"
#include "campaign/photographs.hpp"
#include "formats/names/own_words.hpp"

namespace adjutant {
namespace {

const Formation* corps_with(const Campaign& campaign, BrigadeId brigade) {
    const auto found = std::ranges::find_if(campaign.formations, [&](const Formation& formation) {
        return std::ranges::count(formation.brigades, brigade, &Brigade::id) > 0;
    });
    return found == campaign.formations.end() ? nullptr : &*found;
}

bool names_what_is_absent(const Event& event, const Campaign& campaign) {
    const auto is_absent = [&](FormationId id) {
        return id != FormationId{} && campaign.find_formation(id) == nullptr;
    };
    return is_absent(event.formation) || is_absent(event.other) ||
           (event.brigade != BrigadeId{} && corps_with(campaign, event.brigade) == nullptr) ||
           (event.battle != BattleId{} &&
            std::ranges::count(campaign.battles, event.battle, &Battle::id) == 0);
}

// What the command removed has its name only before it.
Names names_around(const Journal& journal, int command, const Event& event, const View& after) {
    Names names;
    if (command > 1 && names_what_is_absent(event, after.known()))
        names.learn(View(journal.after(command - 1), after.viewer()));
    names.learn(after);
    return names;
}

// A command goes by the first of the most telling things that he saw it cause. An alarm is mostly a warning
// about the deed, and not the deed.
int how_telling(const Event& event) {
    const Weight weight = wording_of(event.kind).weight;
    if (event.kind == EventKind::phase_begun) return 3;
    if (weight == Weight::milestone || event.kind == EventKind::surrendered) return 2;
    if (event.incident && event.incident->kind == IncidentKind::melee) return 2;
    return weight == Weight::alarm ? 0 : 1;
}

std::string event_in_words(const Event& event, const Names& names, const View& view) {
    const Formation* owner = corps_with(view.known(), event.brigade);
    const bool names_no_corps = event.formation == FormationId{} && owner != nullptr;
    return (names_no_corps ? names.of(owner->id) + ": " : "") + tidied(sentence_of(event, names));
}

// It causes no event, so the rout is found as it waited beforehand.
std::string naming_of_friends(const Journal& journal, const JournalEntry& entry, Viewer viewer) {
    const View before(journal.after(entry.number - 1), viewer);
    const Names names(before);
    for (const Battle& battle : before.known().battles) {
        if (!battle.is_open()) continue;
        const BattleState table = table_of(before.known(), battle);
        const auto routed = table.chain.awaiting_friends();
        const BrigadeId brigade = routed ? table.brigades[*routed].id : BrigadeId{};
        if (const Formation* owner = corps_with(before.known(), brigade))
            return fmt::format("{}: the naming of the friends near {}.", names.of(owner->id),
                               names.of(brigade));
    }
    return "the naming of the friends near a rout";
}

// Their numbers mean nothing to one who has only seen them.
std::string what_befell_pictures(const Events& events) {
    const auto added = std::ranges::count(events, EventKind::picture_added, &Event::kind);
    const auto removed = std::ranges::count(events, EventKind::picture_removed, &Event::kind);
    if (removed == 0) return "the saving of " + counted(added, "picture");
    return added == 0 ? "the removal of " + counted(removed, "picture") : "the change to a picture";
}

}  // namespace

std::string command_in_words(const Journal& journal, const JournalEntry& entry, Viewer viewer) {
    constexpr int longest = 200;
    const std::string& name = entry.verb;
    if (name == "advance" || name == "play") {
        const bool ended = std::ranges::count(entry.events, EventKind::day_began, &Event::kind) > 0;
        if (const auto& [side, player] = entry.author; !ended && name == "play" && !entry.author.is_umpire())
            return "the program's play for " + (player.empty() ? "the " + side + " side" : player);
        return (ended ? "the end of " : "the march of ") + long_date(entry.date);
    }
    if (name == "table near") return naming_of_friends(journal, entry, viewer);
    if (const auto mend = std::ranges::find(entry.events, EventKind::mended, &Event::kind);
        mend != entry.events.end())
        return fmt::format("the mend of {}: {}", long_date(Date{mend->after}), mend->text);
    const Events events = known_to(viewer, entry.events);
    if (events.empty()) return "the last command";
    const Event& chief = *std::ranges::max_element(events, {}, how_telling);
    if (is_picture_event(chief.kind)) return what_befell_pictures(events);
    if (const auto rules = std::ranges::count(events, EventKind::rule_changed, &Event::kind);
        rules > 1 && chief.kind == EventKind::rule_changed)
        return "the change of " + counted(rules, "rule");
    const View view(entry.number == journal.head() ? journal.present() : journal.after(entry.number), viewer);
    std::set<FormationId> alike;
    for (const Event& event : events) {
        if (event.formation != FormationId{} && event.formation != chief.formation &&
            (name == "orders" || event.kind == chief.kind))
            alike.insert(event.formation);
    }
    const Names names = names_around(journal, entry.number, chief, view);
    auto party = names.army_with(chief.formation);
    std::erase_if(party, [&](FormationId id) {
        const auto befell_it = [&](const Event& event) {
            return event.formation == id && event.kind == chief.kind && event.text == chief.text;
        };
        return id != chief.formation && (std::ranges::none_of(events, befell_it) || alike.erase(id) == 0);
    });
    std::string words = event_in_words(chief, party.size() > 1 ? names.speaking_of(party) : names, view);
    if (viewer.is_umpire() && !entry.author.player.empty())
        words = "From " + entry.author.player + ", " + words;
    if (display_width(words) > longest) words = std::string(fitting(words, longest)) + "…";
    return alike.empty() ? words
                         : fmt::format(fmt::runtime("{} And {} more corps(pl)."_own), words, alike.size());
}

}  // namespace adjutant
