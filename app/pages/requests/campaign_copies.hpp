// A whole campaign that comes in through the browser, or goes out by it. Neither is held in memory.
#pragma once

#include "app/pages/requests/folder.hpp"
#include "app/pages/requests/multipart.hpp"
#include "base/progress.hpp"

namespace adjutant {

// Checks it throughout, and keeps it under a name that is not yet taken. Gives its path.
std::string bring_in_campaign(const Folder& folder, const std::string& sent_name, const Upload& upload);

// A checked copy.
std::shared_ptr<BodyFile> copy_of_campaign(const std::string& file, const Progress& progress);

}  // namespace adjutant
