// Whether the program stays quick after twenty years, within a run of days, and with many corps.
// docs/programmers/speed.md has the method. TMPDIR chooses the disk.
#include "persistence/backups.hpp"
#include "persistence/connection.hpp"
#include "tests/bench/gamer.hpp"

namespace adjutant {
namespace {

namespace fs = std::filesystem;

constexpr int twenty_years = 7300;
constexpr int repeats = 21;

void compare_ages(Scorecard& card, const Scratch& young, const Scratch& old) {
    const std::array<std::string, 4> names{"status", "advance", "undo", "status --on"};
    std::array<std::array<std::vector<Finished>, 2>, 4> runs;
    // Turn about, so that the machine's moods fall on both alike.
    for (int i = 0; i < 2 * repeats; ++i) {
        const bool is_old = i % 2 == 1;
        const std::array<Words, 4> commands{
            {{"status"}, {"advance"}, {"undo"}, {"status", "--on", is_old ? "1823-05-01" : "1813-05-01"}}};
        for (std::size_t each = 0; each < commands.size(); ++each)
            runs[each][i % 2].push_back(succeed_in(is_old ? old : young, commands[each]));
    }
    for (std::size_t each = 0; each < names.size(); ++each) {
        const auto& [early, late] = runs[each];
        const double elapsed = median_of(late, &Finished::milliseconds);
        card.note(names[each] + " on day 2", median_of(early, &Finished::milliseconds), "ms");
        card.note("  in the processor", median_of(early, &Finished::cpu_milliseconds), "ms");
        card.at_most(names[each] + " after 7,300 days", elapsed, "ms", 30);
        card.note("  in the processor", median_of(late, &Finished::cpu_milliseconds), "ms");
        card.at_most("  late against early", elapsed / median_of(early, &Finished::milliseconds), "times",
                     1.5);
    }
}

void time_the_rest(Scorecard& card, const Scratch& old) {
    card.at_most("the file after 7,300 days", bytes_in_file(old) / 1e6, "MB", 30);
    for (const Words& words : {Words{"battle", "list"},
                               {"log", "--last", "20"},
                               {"report", "-o", "report.html"},
                               {"diary", "--from", "1833-04-01"},
                               {"diary", "-o", "diary.html"},
                               {"check"}})
        card.note(fmt::format("{} {}", words[0], words.size() > 1 ? words[1] : ""),
                  succeed_in(old, words).cpu_milliseconds, "ms in the processor");
    fs::remove_all(Backups(old.path(bench_file)).folder());
    card.note("advance, with the hour's backup", succeed_in(old, {"advance"}).cpu_milliseconds,
              "ms in the processor");
}

// Each on a fresh copy, since it changes the campaign.
void time_a_mend(Scorecard& card, const Scratch& old, const std::string& what, Words mend,
                 double preview_target, double save_target) {
    const Scratch copy;
    copy.write(bench_file, bytes_of_file(old.path(bench_file)));
    back_up_now(copy);
    // Other tokens may make a cadre of a brigade that a later result names.
    mend.insert(mend.end(), {"--drop", "all"});
    Words preview = mend;
    preview.emplace_back("--dry-run");
    std::array<std::vector<Finished>, 3> runs;
    for (int i = 0; i < 3; ++i) {
        runs[0].push_back(succeed_in(copy, preview));
        runs[1].push_back(succeed_in(copy, mend));
        if (i == 0) card.note("the file after " + what, bytes_in_file(copy) / 1e6, "MB");
        runs[2].push_back(succeed_in(copy, {"undo"}));
    }
    card.at_most("  previewed", median_of(runs[0], &Finished::milliseconds), "ms", preview_target);
    card.at_most("  saved", median_of(runs[1], &Finished::milliseconds), "ms", save_target);
    card.note("  undone", median_of(runs[2], &Finished::milliseconds), "ms");
}

void time_mends(Scorecard& card, const Scratch& old) {
    const auto without_losses = [](int day) {
        return Words{"battle", "correct", fmt::format("Battle of day {}", day), "--afresh", "--draw"};
    };
    time_a_mend(card, old, "a result corrected 100 days back", without_losses(twenty_years - 100), 100, 500);
    time_a_mend(card, old, "a result corrected 7,296 days back", without_losses(4), 2000, 10'000);
    // The worst case, since every later command takes a new number.
    time_a_mend(card, old, "a command put in 7,300 days back",
                {"mend", "2", "--before", "set 'French/Corps 1/Artillery' casualties 3"}, 2000, 10'000);
}

void time_the_pages(Scorecard& card, const Scratch& old) {
    const Served served(old);
    card.at_most("a brigade's record", milliseconds_to_serve(served, "brigade?id=2"), "ms", 50);
    for (const std::string page : {"today", "end-day", "corps?id=1", "battles", "diary", "campaign"}) {
        card.note(fmt::format("the page {}, of {} kB", page, served.fetch(page).size() / 1000),
                  milliseconds_to_serve(served, page), "ms");
    }
}

double bare_commit(Connection& bare, int commits) {
    return milliseconds_for(1,
                            [&] {
                                for (int i = 0; i < commits; ++i)
                                    bare.query("INSERT INTO bare VALUES (?)", {to_value(i)});
                            }) /
           commits;
}

void time_a_run_of_days(Scorecard& card, const Scratch& old) {
    constexpr int days = 100;
    // Through our own connection, and so with a campaign's settings.
    Connection bare(old.path("bare.sqlite"), Connection::Mode::create);
    bare.query("CREATE TABLE bare (number INTEGER)");
    std::vector<double> commits;
    std::vector<double> saved_days;
    for (int i = 0; i < 9; ++i) {
        // Half the corps march throughout, so that every day has something to save.
        for (int corps = 1; corps <= 9; ++corps)
            succeed_in(old, {"order", fmt::format("French/Corps {}", corps), "move", "Moscow", "--days",
                             std::to_string(days)});
        commits.push_back(bare_commit(bare, days));
        saved_days.push_back(succeed_in(old, {"advance", "--days", std::to_string(days)}).milliseconds /
                             days);
    }
    card.note("a bare durable commit", median(commits), "ms");
    card.note("a saved day within advance --days 100", median(saved_days), "ms");
    card.at_most("  the ratio", median(saved_days) / median(commits), "times", 2);
}

// Processor time and memory.
std::pair<double, double> cost_of(const Scratch& folder, const Words& words) {
    std::vector<double> times;
    double megabytes = 0;
    for (int i = 0; i < 5; ++i) {
        const Finished finished = succeed_in(folder, words);
        times.push_back(finished.cpu_milliseconds);
        megabytes = finished.megabytes;
    }
    return {median(times), megabytes};
}

void compare_sizes(Scorecard& card) {
    const std::array<Scratch, 3> folders;
    const std::array corps{18, 180, 1800};
    for (std::size_t i = 0; i < folders.size(); ++i) {
        begin_campaign(folders[i], corps[i] / 2);
        back_up_now(folders[i]);
    }
    for (const auto* command : {"status", "advance", "undo"}) {
        auto fewer = cost_of(folders[0], {command});
        for (std::size_t i = 1; i < folders.size(); ++i) {
            const auto more = cost_of(folders[i], {command});
            const std::string what = fmt::format("{}, {} corps against {}", command, corps[i], corps[i - 1]);
            card.at_most(what + ": time", more.first / fewer.first, "times", 12);
            card.at_most(what + ": memory", more.second / fewer.second, "times", 12);
            fewer = more;
        }
    }
}

}  // namespace
}  // namespace adjutant

int main() try {
    using namespace adjutant;
    Scorecard card;
    compare_sizes(card);
    const Scratch young;
    const Scratch old;
    for (const auto& [folder, days] : {std::pair{&young, 1}, {&old, twenty_years}}) {
        begin_campaign(*folder);
        play_days(*folder, days, play_a_day);
        back_up_now(*folder);
    }
    compare_ages(card, young, old);
    time_the_rest(card, old);
    time_mends(card, old);
    time_the_pages(card, old);
    time_a_run_of_days(card, old);
    return card.exit_code();
} catch (const std::exception& error) {
    std::puts(error.what());
    return 2;
}
