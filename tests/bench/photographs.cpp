// Whether 3,000 photographs of 200 kB slow a campaign of two years or of twenty, or swell its backups or its
// memory.
#include "base/calendar_words.hpp"
#include "persistence/backups.hpp"
#include "tests/bench/gamer.hpp"
#include "tests/support/pictures.hpp"

namespace adjutant {
namespace {

namespace fs = std::filesystem;

constexpr int photographs = 3000;
constexpr int at_once = 20;
constexpr std::size_t bytes_in_each = 200'000;
constexpr int repeats = 21;

// Twenty of nearly every battle, and the rest of days.
void add_photographs(const Scratch& folder) {
    for (int batch = 1; batch <= photographs / at_once; ++batch) {
        Words words{"picture", "add"};
        for (int i = 0; i < at_once; ++i)
            words.push_back(
                folder.write(fmt::format("{}.jpg", i),
                             whole_jpeg(fmt::format("{:<{}}", batch * at_once + i, bytes_in_each))));
        const Words subject = batch % 3 == 0
                                  ? Words{"--on", iso_date(date_from(1813, 5, 1).value() + batch * 4)}
                                  : Words{"--battle", fmt::format("#{}", batch)};
        words.insert(words.end(), subject.begin(), subject.end());
        succeed_in(folder, words);
    }
}

void drop_dated_backups(const Scratch& folder) {
    const Backups backups(folder.path(bench_file));
    for (const auto& name : backups.names()) fs::remove(backups.path_of(name));
}

double megabytes_in(const std::string& folder) {
    std::uintmax_t bytes = 0;
    for (const auto& entry : fs::recursive_directory_iterator(folder))
        bytes += entry.is_regular_file() ? entry.file_size() : 0;
    return static_cast<double>(bytes) / 1e6;
}

// Turn about, so that the machine's moods fall on both alike.
void compare(Scorecard& card, const std::string& what, const std::function<double(bool illustrated)>& time) {
    std::array<std::vector<double>, 2> times;
    for (int i = 0; i < 2 * repeats; ++i) times[i % 2].push_back(time(i % 2 == 1));
    card.note(what + ", with none", median(times[0]), "ms");
    card.at_most("  with 3,000 photographs", median(times[1]) / median(times[0]), "times", 1.1);
}

void compare_times(Scorecard& card, const Scratch& plain, const Scratch& rich) {
    const auto folder = [&](bool illustrated) -> const Scratch& { return illustrated ? rich : plain; };
    for (const char* command : {"status", "advance", "undo"})
        compare(card, command, [&](bool which) { return succeed_in(folder(which), {command}).milliseconds; });
    compare(card, "advance, with the hour's backup", [&](bool which) {
        drop_dated_backups(folder(which));
        return succeed_in(folder(which), {"advance"}).milliseconds;
    });
    const Served without(plain);
    const Served with(rich);
    for (const std::string page :
         {"today", "corps?id=1", "brigade?id=2", "battles", "battle?id=1", "diary", "diary?day=13"})
        compare(card, "the page " + page,
                [&](bool which) { return milliseconds_to_serve(which ? with : without, page); });
    card.at_most("the page of pictures", milliseconds_to_serve(with, "pictures"), "ms", 50);
}

void measure_sizes(Scorecard& card, const Scratch& plain, const Scratch& rich) {
    constexpr double all_of_them = photographs * bytes_in_each / 1e6;
    const auto backups_of = [](const Scratch& folder) {
        return megabytes_in(Backups(folder.path(bench_file)).folder());
    };
    card.at_most("copies of each photograph among the backups",
                 (backups_of(rich) - backups_of(plain)) / all_of_them, "times", 1.05);
    for (const Words& words : {Words{"backup", "made"}, {"book", "--phase", "1", "-o", "made"}}) {
        const Finished finished = succeed_in(rich, words);
        card.at_most(words[0] + ": memory", finished.megabytes, "MB", 200);
        card.note("  time", finished.milliseconds, "ms");
        card.at_least("  its file", static_cast<double>(fs::file_size(rich.path("made"))) / 1e6, "MB",
                      all_of_them);
        fs::remove(rich.path("made"));
    }
    fs::remove(rich.path(bench_file));
    card.note("restore, when the campaign is gone", succeed_in(rich, {"restore"}).milliseconds, "ms");
    card.note("check", succeed_in(rich, {"check"}).milliseconds, "ms");
}

}  // namespace
}  // namespace adjutant

int main() try {
    using namespace adjutant;
    Scorecard card;
    for (const int days : {730, 7300}) {
        fmt::print("-- after {} days\n", days);
        const Scratch plain;
        const Scratch rich;
        begin_campaign(plain);
        play_days(plain, days, play_a_day);
        rich.write(bench_file, bytes_of_file(plain.path(bench_file)));
        add_photographs(rich);
        for (const Scratch* folder : {&plain, &rich}) succeed_in(*folder, {"advance", "--days", "3"});
        compare_times(card, plain, rich);
        measure_sizes(card, plain, rich);
    }
    return card.exit_code();
} catch (const std::exception& error) {
    std::puts(error.what());
    return 2;
}
