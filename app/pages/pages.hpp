// The pages, by their addresses. A form is sent to the page that it stands on.
#pragma once

#include <span>
#include "app/pages/page_request.hpp"

namespace adjutant {

struct Route {
    std::string_view name;
    Response (*show)(PageRequest&) = nullptr;
    bool umpire_only = false;
    bool needs_campaign = true;
    bool offers_undo = false;  // Though it needs no campaign, if one is open and can be read.
};

std::span<const Route> routes();

// Null if there is none.
const Route* route_named(std::string_view name);

Response begin_page(PageRequest& request);
Response today_page(PageRequest& request);
Response end_of_day_page(PageRequest& request);
Response players_page(PageRequest& request);
Response corps_page(PageRequest& request);
Response battles_page(PageRequest& request);
Response battle_page(PageRequest& request);
Response set_up_page(PageRequest& request);
Response table_page(PageRequest& request);
Response diary_page(PageRequest& request);
Response post_page(PageRequest& request);
Response war_page(PageRequest& request);
Response mend_day_page(PageRequest& request);
Response mend_command_page(PageRequest& request);
Response correct_result_page(PageRequest& request);
Response mend_saving_page(PageRequest& request);
Response rules_page(PageRequest& request);
Response campaign_page(PageRequest& request);
Response backups_page(PageRequest& request);
Response undone_page(PageRequest& request);
Response files_page(PageRequest& request);
Response reckon_page(PageRequest& request);
Response tablet_page(PageRequest& request);
Response stop_page(PageRequest& request);
Response help_page(PageRequest& request);
Response download(PageRequest& request);
Response thumbnail_file(PageRequest& request);
Response picture_file(PageRequest& request);
Response scenario_file(PageRequest& request);
// For a new phase if the campaign is open, and otherwise for a new campaign.
Response armies_page(PageRequest& request);
// A file that a form sends, as text for the form's box.
Response sheet_as_text(PageRequest& request);

// In the usual frame, with Undo, if the campaign can be read at all; and with a way on in any case.
Response trouble_page(PageRequest& request, const Failure& failure, Status status);

// Carries out a form of a page that has its campaign open, and says what it did.
Document act(const Seat& seat, const std::string& action, const Fields& form);

// Each gives the new campaign's path, and what it holds.
std::pair<std::string, Document> begin_from_form(const Folder& folder, const Fields& form);
std::pair<std::string, Document> bring_in_from_form(const Folder& folder, const Fields& form,
                                                    const Upload& upload);

Document run_backups_form(const Seat& seat, const Fields& form);

}  // namespace adjutant
