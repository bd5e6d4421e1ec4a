#include "app/pages/requests/campaign_copies.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "base/text.hpp"
#include "persistence/pictures.hpp"
#include "persistence/store.hpp"
#include "persistence/troubles.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace adjutant {
namespace {

// He knows the file by the name that it came with.
Failure about_sent_file(const Failure& failure, const std::string& path, const std::string& shown) {
    std::string words = failure.what();
    if (const auto at = words.find(path); at != std::string::npos) words.replace(at, path.size(), shown);
    return Failure(words);
}

void check_sent_file(const std::string& path, const std::string& shown) {
    Store store(path);
    try {
        store.check();
    } catch (const DamagedFile&) {
        store.check_playable();
        bool lacks_photographs = false;
        store.read([&](const Journal& journal) {
            lacks_photographs = !missing_photographs(journal.connection()).empty();
        });
        if (lacks_photographs)
            return spdlog::warn(
                "{} can be played on, but lacks its photographs, as a backup does. To have them, copy its "
                "whole folder of backups to where your campaigns are, and bring the campaign back from the "
                "first page.",
                shown);
        spdlog::warn("{} can be played on, but part of its past is damaged.", shown);
    }
}

}  // namespace

std::string bring_in_campaign(const Folder& folder, const std::string& sent_name, const Upload& upload) {
    if (sent_name.empty() && upload.size == 0) throw Failure("Choose the campaign's file first.");
    const std::string shown = sent_name.empty() ? "That file" : in_quotes(sent_name);
    const TemporaryFolder trial;
    const std::string draft = trial.path_of("sent");
    upload.save_as(draft);
    if (!Store::is_campaign(draft))
        throw Failure(fmt::format(
            "{} is not one of Adjutant's campaigns, so nothing was brought in. Choose a file whose name ends "
            "in {}; if it came in a zip file, take it out first.",
            shown, campaign_ending));
    try {
        check_sent_file(draft, shown);
    } catch (const DamagedFile&) {
        throw Failure(fmt::format(
            "{} is damaged, or was cut short on its way, so nothing was brought in. Ask for it again.",
            shown));
    } catch (const Failure& failure) {
        throw about_sent_file(failure, draft, shown);
    }
    std::string path = folder.path_for_title(sent_name.substr(0, sent_name.rfind('.')));
    adjutant::copy_file(draft, path);
    return path;
}

std::shared_ptr<BodyFile> copy_of_campaign(const std::string& file, const Progress& progress) {
    auto copy = std::make_shared<BodyFile>();
    Store(file, progress).back_up(copy->path);
    return copy;
}

}  // namespace adjutant
