// The pages, by their addresses. A form is sent to the page that it stands on.
#pragma once

#include "app/web/pages/visit.hpp"

namespace adjutant {

struct Route {
    std::string_view name;
    Response (*show)(Visit&) = nullptr;
    bool umpire_only = false;
    bool needs_campaign = true;
};

// Null if there is none.
const Route* route_named(std::string_view name);

Response begin_page(Visit& visit);
Response today_page(Visit& visit);
Response end_of_day_page(Visit& visit);
Response corps_page(Visit& visit);
Response battles_page(Visit& visit);
Response battle_page(Visit& visit);
Response set_up_page(Visit& visit);
Response table_page(Visit& visit);
Response diary_page(Visit& visit);
Response rules_page(Visit& visit);
Response campaign_page(Visit& visit);
Response backups_page(Visit& visit);
Response download(Visit& visit);

// For a campaign that cannot be read, or a page about something that it does not have.
Response trouble_page(Visit& visit, const std::string& message);

// Carries out a form of a page that has its campaign open, and says what it did.
Document act(const Seat& seat, const std::string& action, const Fields& form);

// Gives the new campaign's path, and what it holds.
std::pair<std::string, Document> begin_from_form(const Folder& folder, const Fields& form);

Document restore_from_form(const std::string& file, const Fields& form);

}  // namespace adjutant
