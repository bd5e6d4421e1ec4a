#include "app/reports/reinforcements.hpp"

#include <fmt/core.h>

#include "app/reports/prospects.hpp"
#include "app/words/names.hpp"
#include "app/words/phrases.hpp"
#include "app/words/strength_words.hpp"
#include "base/failure.hpp"
#include "campaign/casualties.hpp"
#include "formats/names/own_words.hpp"

namespace adjutant {
namespace {

std::string hindrances(const Standing& standing) {
    std::vector<std::string> reasons;
    if (standing.moved) reasons.emplace_back("on the march");
    if (standing.contact) reasons.emplace_back(standing.fought ? "in battle" : "in contact with the enemy");
    if (!standing.fed) reasons.emplace_back("out of supply");
    return listed(reasons);
}

std::string ending(const Campaign& campaign, const Formation& formation, const Prospect& prospect) {
    if (!formation.gets_replacements()) return "It gets no replacements, so its losses are for good.";
    if (prospect.restored_on)
        return fmt::format("As strong as it can be at the end of {}.", long_date(*prospect.restored_on));
    if (replaceable_loss(formation, *campaign.rules) == 0) {
        return formation.lost() == 0 ? "At full strength."
                                     : "Already as strong as it can be: the casualties left are for good.";
    }
    if (campaign.rules->reinforcements.per_move == 0) return "No replacements come: your rules allow none.";
    if (prospect.last.resting())
        return fmt::format("It will not be made good within {}.", counted(furthest_outlook, "day"));
    return fmt::format("As things stand it will not be made good: it stays {}.", hindrances(prospect.last));
}

// "3 → 2" of a token, or "3,200 → 3,600" of the men or figures present.
std::string replacement_words(const Campaign& campaign, const Replacement& replacement) {
    const Brigade& brigade = campaign.brigade(replacement.brigade);
    if (brigade.counted_in == Counting::tenths)
        return from_to(std::to_string(replacement.casualties + 1), std::to_string(replacement.casualties));
    return from_to(with_commas(brigade.full() - replacement.lost_before),
                   with_commas(brigade.full() - replacement.lost_after));
}

}  // namespace

Document reinforcements_report(const View& view, const Outlook& outlook,
                               const std::vector<FormationId>& formations) {
    const Campaign& campaign = view.known();
    const Names names(view);
    Document report;
    report.say(
        fmt::format("Replacements from tonight, {}, if no new orders are given.", long_date(campaign.date)));
    for (const auto& formation : campaign.formations) {
        if (!std::ranges::binary_search(formations, formation.id)) continue;
        const Prospect& prospect = outlook.at(formation.id);
        report.heading(label_of(campaign, formation), 3);
        if (formation.joins_on) {
            report.say("It " + absence_words(formation) + ".");
        } else if (!prospect.tonight.resting() && formation.gets_replacements()) {
            report.say(fmt::format("No replacement tonight: {}.", hindrances(prospect.tonight)));
        }
        report.say(ending(campaign, formation, prospect));
        if (const auto warning = hunger_warning(campaign, formation, prospect))
            report.warn("It will be " + *warning + ".");
        const Counting unit = campaign.rules->counted_in;
        Table table{{{"Night of", true},
                     {"Brigade"_own},
                     {unit == Counting::tenths ? "Token" : heads_heading(unit), true, 0, true}}};
        for (const Replacement& replacement : prospect.replacements)
            table.rows.push_back({long_date(replacement.date), names.of(replacement.brigade),
                                  replacement_words(campaign, replacement)});
        if (!table.rows.empty()) report.add(std::move(table));
    }
    return report;
}

}  // namespace adjutant
