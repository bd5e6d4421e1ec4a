// A copy among the backups that follows every change, by running the statements that made it. So the end of a
// sitting is kept however the sitting ends, and so is all that the file held if another program replaces it.
// Each computer has its own, which a program that syncs folders therefore leaves alone.
#pragma once

#include "persistence/backups.hpp"

namespace adjutant {

class Mirror {
public:
    explicit Mirror(Backups backups)
        : backups_(std::move(backups)), path_(backups_.path_of(Backups::mirror_name())) {}

    // False, with nothing changed, unless it stood at that mark and has taken them all. Unless `durably`, a
    // power cut may leave it behind or damaged, which `catch_up` and `replace_if_damaged` put right.
    bool replay(LineageMark from, const std::vector<std::string>& statements, bool durably);

    // If the campaign has not gone on from it, it becomes a backup that is never dropped.
    bool set_aside_if_diverged(Connection& campaign, std::string_view why = swapped_out) const;

    // Does that, and copies the campaign whole unless the two are in step. The caller holds no transaction.
    void catch_up(Connection& campaign) const;

    // Reads all of it, so this is for when a dated backup is made.
    void replace_if_damaged(Connection& campaign) const;

    void discard() const;

private:
    // Nothing if it is missing or cannot be read.
    std::optional<LineageMark> mark() const;

    Backups backups_;
    std::string path_;
    std::unique_ptr<Connection> open_;  // For a run of changes.
};

}  // namespace adjutant
