// All that is done to keep a campaign from being lost: its mirror and its dated backups, beside it and in any
// second place. A failure here is logged as a warning, since the campaign itself is saved.
#pragma once

#include <set>

#include "persistence/mirror.hpp"

namespace adjutant {

class Safekeeping {
public:
    explicit Safekeeping(const std::string& campaign) : campaign_(campaign), beside_(campaign) {}

    // The caller of each of these holds no transaction.
    // Keeps what the file held before, if another copy has been put in its place.
    void notice_swap(Connection& campaign);
    // After a change that began at that mark.
    void follow(Connection& campaign, LineageMark from, const std::vector<std::string>& statements);
    // For a change that was missed, or a second place that has come back.
    void catch_up(Connection& campaign);
    // The campaign as it stands gets a dated backup, unless it has one.
    void end_sitting(Connection& campaign);

    // The folder of backups in the second place, whether or not that is there now. Empty if there is none.
    std::string second_place() const;
    bool second_place_is_there() const;
    // Fills it at once. Throws a Failure, and keeps the old one, if it cannot.
    void use_second_place(Connection& campaign, const std::string& place) const;
    void forget_second_place() const;

    // The backups that hold what a swap displaced, until the umpire has dismissed the news.
    std::vector<std::string> untold_swaps() const;
    void dismiss_swaps() const;

    void note_copy_elsewhere() const;
    // True once, when no copy has gone elsewhere for a month.
    bool take_turn_to_suggest_a_copy() const;

private:
    using Step = std::function<void(const Backups&)>;
    void in_each_place(const std::vector<Step>& steps);
    // The umpire could do without these, so a failure to write one is no matter.
    bool leave_note(const std::string& name) const;

    std::string campaign_;
    Backups beside_;
    std::map<std::string, Mirror> mirrors_;  // By folder.
    std::set<std::string> failed_folders_;   // Not tried again, so that a run of commands warns once.
};

}  // namespace adjutant
