#include "persistence/safekeeping.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <filesystem>

#include "base/text.hpp"
#include "persistence/photograph_folder.hpp"
#include "persistence/troubles.hpp"
#include "platform/computer.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"

namespace adjutant {
namespace {

constexpr const char* copied_note = "copied-elsewhere.note";
constexpr const char* suggested_note = "copy-suggested.note";
constexpr const char* told_ending = ".note";
constexpr std::string_view nothing_changed = " Nothing was changed.";

// A path means nothing on another computer, so it is not kept in the campaign.
std::string second_place_note() { return "second-place-of-" + computer_name() + ".note"; }

bool is_folder(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(path, ignored);
}

// Another campaign of the same name may have its backups there.
bool is_free_for(Connection& campaign, const Backups& backups) {
    const auto found = backups.list();
    return found.empty() || std::ranges::any_of(found, [&](const Backup& backup) {
               return backup.mark && has_mark(campaign, *backup.mark);
           });
}

}  // namespace

void Safekeeping::in_each_place(const std::vector<Step>& steps) {
    std::vector<std::pair<Backups, std::string>> places{{beside_, "no backup was made"}};
    if (second_place_is_there())
        places.emplace_back(Backups::in_folder(second_place()), "no backup was made in the second place");
    for (const auto& place : places) {
        if (failed_folders_.contains(place.first.folder())) continue;
        std::string trouble;
        for (const Step& step : steps) {
            try {
                translating_errors(campaign_, [&] { step(place.first); });
            } catch (const Failure& failure) {
                trouble = failure.what();
            }
        }
        if (trouble.empty()) continue;
        // That is said of the backup, and would be taken for his play.
        if (const auto at = trouble.find(nothing_changed); at != std::string::npos)
            trouble.erase(at, nothing_changed.size());
        spdlog::warn("Your play is saved, but {}. {}", place.second, tidied(trouble));
        failed_folders_.insert(place.first.folder());
    }
}

void Safekeeping::notice_swap(Connection& campaign) try {
    if (Mirror(beside_).set_aside_if_diverged(campaign)) catch_up(campaign);
} catch (const Failure& failure) {
    spdlog::warn("{} has been replaced by an older or different copy. What it held before is in {}. {}",
                 tidied(campaign_), tidied(beside_.path_of(Backups::mirror_name())), tidied(failure.what()));
}

void Safekeeping::follow(Connection& campaign, LineageMark from, const std::vector<std::string>& statements) {
    const auto mirror = [&](const Backups& place) {
        // The campaign's own commit is the durable one, but a stick may be pulled out at any moment.
        Mirror& open = mirrors_.try_emplace(place.folder(), place).first->second;
        if (open.replay(from, statements, place.folder() != beside_.folder())) return;
        Mirror(place).catch_up(campaign);
        PhotographFolder(place).catch_up(campaign);
    };
    const auto hourly = [&](const Backups& place) {
        if (!place.add_hourly(campaign, time_stamp())) return;
        if (place.folder() != beside_.folder()) note_copy_elsewhere();
        mirrors_.clear();
        Mirror(place).replace_if_damaged(campaign);
    };
    in_each_place({[&](const Backups& place) { PhotographFolder(place).follow(campaign); }, mirror, hourly});
}

void Safekeeping::catch_up(Connection& campaign) {
    in_each_place({[&](const Backups& place) { PhotographFolder(place).catch_up(campaign); },
                   [&](const Backups& place) { Mirror(place).catch_up(campaign); }});
}

void Safekeeping::end_sitting(Connection& campaign) {
    in_each_place({[&](const Backups& place) { PhotographFolder(place).catch_up(campaign); },
                   [&](const Backups& place) { Mirror(place).catch_up(campaign); },
                   [&](const Backups& place) {
                       place.add_unless_held(campaign, time_stamp());
                       if (place.folder() != beside_.folder()) note_copy_elsewhere();
                   }});
}

std::string Safekeeping::second_place() const try {
    constexpr std::size_t longest_path = 32'768;
    const std::string note = beside_.path_of(second_place_note());
    return is_taken(note) ? read_bytes(note, longest_path) : "";
} catch (const Failure& failure) {
    spdlog::warn("The second place for backups is not known. {}", tidied(failure.what()));
    return "";
}

// The folder that holds it is no proof: an unplugged stick leaves its mount point behind.
bool Safekeeping::second_place_is_there() const { return is_taken(second_place()); }

void Safekeeping::use_second_place(Connection& campaign, const std::string& place) const {
    if (!is_folder(place))
        throw Failure(
            fmt::format("There is no folder {}. Put in the stick, or check the name.", tidied(place)))
            .over(place);
    if (is_same_folder(place, folder_of(beside_.folder())) || is_same_folder(place, beside_.folder()))
        throw Failure(
            "That is where the backups already are. Choose a folder on a stick, or one that is synced.")
            .over(place);
    const std::string stem = path_within(full_path(place), file_name_of(campaign_));
    Backups there = Backups::in_folder(stem + ".backups");
    for (int number = 2; !is_free_for(campaign, there); ++number)
        there = Backups::in_folder(fmt::format("{}-{}.backups", stem, number));
    there.add_unless_held(campaign, time_stamp());
    Mirror(there).catch_up(campaign);
    PhotographFolder(there).catch_up(campaign);
    make_folder(beside_.folder());
    write_file(beside_.path_of(second_place_note()), there.folder());
    note_copy_elsewhere();
}

void Safekeeping::forget_second_place() const {
    if (!second_place().empty()) write_file(beside_.path_of(second_place_note()), "");
}

std::vector<std::string> Safekeeping::untold_swaps() const {
    auto names = beside_.names_for(swapped_out);
    std::erase_if(names,
                  [&](const std::string& name) { return is_taken(beside_.path_of(name + told_ending)); });
    return names;
}

void Safekeeping::dismiss_swaps() const {
    for (const auto& name : untold_swaps()) write_file(beside_.path_of(name + told_ending), "");
}

bool Safekeeping::leave_note(const std::string& name) const try {
    write_file(beside_.path_of(name), time_stamp());
    return true;
} catch (const Failure&) {
    return false;
}

void Safekeeping::note_copy_elsewhere() const { leave_note(copied_note); }

bool Safekeeping::take_turn_to_suggest_a_copy() const {
    constexpr std::int64_t month = 30LL * 24 * 60 * 60;
    return !is_taken(beside_.path_of(suggested_note)) &&
           std::time(nullptr) - last_changed(beside_.path_of(copied_note)) > month &&
           leave_note(suggested_note);
}

}  // namespace adjutant
