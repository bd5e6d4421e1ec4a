// The one way in to a campaign file for every front end: a transaction that loads the campaign, applies a
// command, and stores what changed with the events that it caused.
#pragma once

#include <functional>

#include "app/reports/archive.hpp"
#include "persistence/displaced.hpp"
#include "persistence/store.hpp"

namespace adjutant {

struct Applied;
struct Command;

// A command that was carried out, as the viewer may know it.
struct Done {
    View before;
    View after;
    Events events;
    Names names;
    bool changed = false;
};

class Session {
public:
    struct Options {
        std::string file;  // If empty, the only campaign in the current folder.
        ViewerName viewer;
        bool json = false;              // The reply will be read as JSON.
        Progress progress;              // Of long work, if anybody is watching.
        bool at_terminal = false;       // So a command within a mend may name a file.
        bool is_served = false;         // The reply is a page that can fetch its pictures.
        bool behind_fog = false;        // A solo player acts as umpire, but must learn nothing of the enemy.
        std::optional<Side> solo_side;  // His, where he can be shown only his own part of what tables ask.
    };

    // Takes the place of the file, so that a verb can be given on a past day.
    struct InMemory {
        std::function<Journal()> journal;
        std::function<Applied(const Command&, const CommandText&)> carry_out;
    };

    explicit Session(Options options) : options_(std::move(options)) {}
    Session(Options options, InMemory in_memory)
        : options_(std::move(options)), in_memory_(std::move(in_memory)) {}

    const Options& options() const { return options_; }
    // The campaign's path, whether or not it can be opened.
    std::string file() const;
    Store& store();
    void report_progress(int done, int total) const {
        if (options_.progress) options_.progress(done, total);
    }
    bool has_opened() const { return store_ != nullptr; }

    // Each of these is one transaction. A Refusal comes out as a Failure, in words.
    void read(const std::function<void(const Archive&)>& look);

    template <class Look>
    auto reading(Look look) {
        std::optional<std::invoke_result_t<Look, const Archive&>> result;
        read([&](const Archive& archive) { result = look(archive); });
        return std::move(*result);
    }

    // As the file was when that phase ended, if one is named. A side may go by the name that it had then.
    void read_phase(std::optional<int> number, const std::function<void(const Archive&)>& look);

    // `plan` makes the command from what the viewer may know. For a side, the rules first try it on that
    // knowledge alone, so that no refusal can betray more.
    using Plan = std::function<Command(const Archive&)>;
    Done perform(const Plan& plan);

    // `plan` sees everything, whoever the viewer is.
    Done perform_as_umpire(const Plan& plan);

    // `step` says whether it saved a command.
    void add_command(const std::function<bool(Journal&)>& step);

    // For undo and redo, which add no command.
    void write(const std::function<void(Journal&)>& step);

    // The undone play that the umpire's own commands have set aside, if it is enough to tell of. It then
    // counts as told. What a side's have set aside waits among the file's notices.
    std::vector<Displaced> take_displaced();

    // `check` runs inside the next transaction that would change the campaign, and stops it by throwing.
    void require_first(std::function<void(const Journal&)> check) { first_check_ = std::move(check); }

    // How the commands that follow are to stand in the journal. In a dry run `perform` only rehearses them.
    void begin_call(CommandText given, bool dry_run = false);
    const CommandText& given() const { return given_; }
    bool is_dry_run() const { return dry_run_; }
    bool has_written() const { return has_written_; }

private:
    Viewer viewer_in(const Campaign& campaign) const;
    Done perform(const Plan& plan, bool as_umpire);

    Options options_;
    std::optional<InMemory> in_memory_;
    CommandText given_;
    std::function<void(const Journal&)> first_check_;
    std::unique_ptr<Store> store_;
    bool dry_run_ = false;
    bool has_written_ = false;
    bool has_displaced_ = false;
};

// The same rules in memory, saving nothing.
Done rehearse(const View& view, const Command& command);

}  // namespace adjutant
