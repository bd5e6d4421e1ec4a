// A campaign file. Whatever goes wrong with it comes out as a Failure that gives the cause and the remedy,
// and leaves it as it was.
#pragma once

#include <functional>

#include "base/progress.hpp"
#include "persistence/journal.hpp"

namespace adjutant {

class Safekeeping;

constexpr std::string_view campaign_ending = ".campaign";

class Store {
public:
    // Never overwrites.
    static void create(const std::string& path, const Campaign& campaign, const Events& events,
                       const CommandText& given);

    // Whether the file is one of ours, by its mark alone.
    static bool is_campaign(const std::string& path);

    // Refuses a file that is foreign or from a newer release. One from an older release is backed up, and
    // then brought up to date; if it is read-only, it is left as it is and read through a copy in memory.
    explicit Store(std::string path, Progress progress = {});
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    ~Store();

    const std::string& path() const { return path_; }

    // Each is one transaction. If `step` throws, nothing is written. The backups follow each write.
    void read(const std::function<void(const Journal&)>& step);
    void write(const std::function<void(Journal&)>& step);

    // From now on a long read or a check keeps no writer waiting. A read sees the campaign as it was when it
    // began, and throws a Failure if its past is changed meanwhile.
    void take_turns() { takes_turns_ = true; }

    // Reads all that any command could, and the checksums.
    void check();
    // Only that play can go on, whatever has become of the past.
    void check_playable();

    // A checked copy. Never overwrites. Damage to the past is copied too, with a warning.
    void back_up(const std::string& target);

    // As in Safekeeping. The first two leave a read-only campaign alone.
    void catch_up_backups();
    void end_sitting();
    void use_second_place(const std::string& place);

private:
    void inspect();
    bool can_be_written();
    bool is_file_read_only() const;
    void upgrade_in_place();

    std::string path_;
    bool present_is_checked_ = false;
    bool takes_turns_ = false;
    std::unique_ptr<Safekeeping> safekeeping_;
    std::unique_ptr<Connection> connection_;
    std::unique_ptr<Connection> in_memory_;  // For a read-only file of an older format.
    std::unique_ptr<Journal> journal_;
};

}  // namespace adjutant
