#include "app/pages/help.hpp"

#include "app/pages/pages.hpp"
#include "app/pages/requests/manual.hpp"

namespace adjutant {

std::string help_address_for(const std::string& page) {
    static const std::map<std::string, std::string> places{{"begin", "browser#beginning"},
                                                           {"armies", "rosters#in-the-browser"},
                                                           {"new-forces", "rosters#in-the-browser"},
                                                           {"maker", "map-maker"},
                                                           {"maker-campaign", "map-maker#in-mid-campaign"},
                                                           {"today", "browser#a-day"},
                                                           {"end-day", "rules#the-day"},
                                                           {"players", "club"},
                                                           {"corps", "browser#a-corps"},
                                                           {"battles", "battles"},
                                                           {"battle", "battles"},
                                                           {"table", "battles#at-your-table"},
                                                           {"diary", "browser#the-diary"},
                                                           {"post", "posting"},
                                                           {"pictures", "pictures"},
                                                           {"brigade", "pictures#a-brigades-record"},
                                                           {"war", "phases"},
                                                           {"mend", "mending"},
                                                           {"mend-command", "mending"},
                                                           {"mend-saving", "mending"},
                                                           {"correct", "mending"},
                                                           {"rules", "browser#rules"},
                                                           {"house-table", "house-tables#making-a-table"},
                                                           {"house-sheet", "house-tables"},
                                                           {"campaign", "browser#the-campaign"},
                                                           {"files", "browser#files-to-keep-or-send"},
                                                           {"reckon", "browser#reckoners-and-reports"},
                                                           {"backups", "file#backups"},
                                                           {"undone", "mending#undoing-to-a-date"},
                                                           {"tablet", "browser#a-tablet-or-a-second-player"},
                                                           {"stop", "browser#starting-and-stopping"}};
    const auto found = places.find(page);
    return manual_address(found == places.end() ? manual_contents : found->second);
}

Response help_page(PageRequest& request) {
    if (const auto picture = manual_picture(request.query.text("picture")))
        return {Status::ok, std::string(*picture), "image/png"};
    const std::string asked = request.query.text("page");
    const auto chapter =
        asked.empty() ? manual().begin() : std::ranges::find(manual(), asked, &Chapter::name);
    if (chapter == manual().end() || !request.query.text("picture").empty())
        throw HttpError(Status::not_found, "The manual has no such page.");
    const TemplateContext page{
        {"text", chapter->html}, {"back", way_back(request)}, {"contents", chapter == manual().begin()}};
    // Its contents leave no room for another control.
    request.redo_words.clear();
    return framed(request, "help", chapter->title, web_template("help", page));
}

}  // namespace adjutant
