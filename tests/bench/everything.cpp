// Every verb and every page, in a club and on paper: young, twenty years old, and with ten times the corps.
// evening.txt has the lines. BENCH_KEEP names a folder in which the campaigns are kept from one run to the
// next.
#include <future>
#include <set>

#include "app/cli/command_line.hpp"
#include "app/pages/pages.hpp"
#include "app/verbs/command_parser.hpp"
#include "base/calendar_words.hpp"
#include "base/text.hpp"
#include "persistence/album.hpp"
#include "tests/bench/campaigns.hpp"

namespace adjutant {
namespace {

namespace fs = std::filesystem;

constexpr int repeats = 7;

enum Age : std::uint8_t { young, old, large };
constexpr std::array ages{young, old, large};

struct Kind {
    std::string name;
    void (*make)(const Scratch&, int corps_a_side, int days);
    int corps_a_side;
};

struct Line {
    std::string text;
    std::set<std::string> marks;
    std::array<std::vector<double>, ages.size()> times;
    std::array<double, ages.size()> megabytes{};

    bool is_page() const { return text.starts_with('/'); }
    bool is_whole() const { return marks.contains("whole"); }
    double time(Age age) const { return median(times[age]); }

    // The greatest share of any of its limits.
    double badness() const {
        const double slowest = is_page() ? std::max(time(young), time(old)) / 50 : 0;
        return is_whole()
                   ? slowest
                   : std::max({time(old) / time(young) / 1.25, time(large) / time(young) / 12, slowest});
    }
};

std::vector<Line> lines_of_the_evening() {
    std::vector<Line> lines;
    for (const std::string& text : lines_of(bytes_of_file("tests/bench/evening.txt"))) {
        if (text.empty() || text.starts_with('#')) continue;
        Line& line = lines.emplace_back(Line{text});
        for (std::size_t end = 0; (end = line.text.find(": ")) < line.text.find(' ');) {
            line.marks.insert(line.text.substr(0, end));
            line.text.erase(0, end + 2);
        }
    }
    return lines;
}

void require_everything(const std::vector<Line>& lines) {
    std::set<std::string> timed;
    std::set<std::string> missing;
    for (const Line& line : lines) {
        if (line.marks.contains("step")) continue;
        timed.insert(line.is_page()
                         ? line.text.substr(0, line.text.find('?'))
                         : CommandParser(typed_verbs()).parse(words_of_line(line.text)).call.verb->name);
    }
    for (const Verb& verb : typed_verbs()) missing.insert(verb.name);
    for (const Route& route : routes()) missing.insert("/" + std::string(route.name));
    std::erase_if(missing, [&](const std::string& name) { return timed.contains(name); });
    if (!missing.empty())
        throw std::runtime_error("evening.txt lacks " + joined({missing.begin(), missing.end()}, ", "));
}

std::string filled_in(std::string text, const Scratch& folder) {
    if (text.find('{') == std::string::npos) return text;
    Store(folder.path(bench_file)).read([&](const Journal& journal) {
        const Campaign now = journal.present();
        const Formation& corps = now.formations.front();
        const auto pictures = Album(journal, std::nullopt).all();
        const Photograph picture = pictures.empty() ? Photograph{} : pictures.back();
        const std::map<std::string, std::string> values{
            {"{back-date}", iso_date(now.date + -5)},
            {"{back-day}", std::to_string(now.day - 5)},
            {"{back-command}", std::to_string(journal.command_that_began(now.date + -5).value_or(0) + 1)},
            {"{corps}", std::to_string(number_of(corps.id))},
            {"{brigade}", std::to_string(number_of(corps.brigades.front().id))},
            {"{battle}", std::to_string(now.battles_declared)},
            {"{phase}", std::to_string(now.phase)},
            {"{dispatch}",
             std::to_string(now.club.dispatches.empty() ? 0 : now.club.dispatches.back().number)},
            {"{picture}", std::to_string(picture.number)},
            {"{picture-id}", picture.id}};
        for (const auto& [name, value] : values) {
            if (const auto at = text.find(name); at != std::string::npos)
                text.replace(at, name.size(), value);
        }
    });
    return text;
}

// With the hour's backup made, so that no timed command makes it.
void prepare(const Scratch& folder, const Kind& kind, Age age) {
    const char* keep = std::getenv("BENCH_KEEP");
    const std::string kept = keep == nullptr ? "" : fmt::format("{}/{}-{}", keep, kind.name, int{age});
    if (fs::exists(kept)) {
        fs::copy(kept, folder.path(""));
    } else {
        kind.make(folder, kind.corps_a_side * (age == large ? 10 : 1), std::array{42, 7302, 402}[age]);
        if (keep != nullptr) fs::copy(folder.path(""), kept);
    }
    fs::remove_all(folder.path(bench_file) + ".backups");
    succeed_in(folder, {"note", "Timed"});
    fs::copy("examples/table.csv", folder.path(""));
    folder.write("a.jpg", whole_jpeg("At dawn"));
    folder.write("letter.txt", "Vanguard: hold\n");
}

void run(Line& line, Age age, const Scratch& folder, const Served& served) try {
    const std::string text = filled_in(line.text, folder);
    if (line.is_page()) return line.times[age].push_back(milliseconds_to_serve(served, text.substr(1), 3));
    const Finished finished = succeed_in(folder, words_of_line(text));
    line.times[age].push_back(finished.cpu_milliseconds);
    line.megabytes[age] = finished.megabytes;
} catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("{}, in campaign {}: {}", line.text, int{age}, error.what()));
}

// Turn about, so that the machine's moods fall on all alike.
void play_the_evening(std::vector<Line>& lines, const std::array<Scratch, 3>& originals, bool with_whole) {
    const std::array<Scratch, 3> folders;
    for (const Age age : ages)
        fs::copy(originals[age].path(""), folders[age].path(""), fs::copy_options::recursive);
    const std::array served{Served(folders[young]), Served(folders[old]), Served(folders[large])};
    for (Line& line : lines) {
        for (const Age age : ages) {
            if (with_whole || !line.is_whole()) run(line, age, folders[age], served[age]);
        }
    }
}

void print_the_worst_first(Scorecard& card, std::vector<Line> lines) {
    std::erase_if(lines, [](const Line& line) { return line.marks.contains("step"); });
    std::ranges::sort(lines, std::greater{},
                      [](const Line& line) { return std::pair(line.badness(), line.time(old)); });
    fmt::print("{:<44}{:>9}{:>9}{:>7}{:>9}{:>7}{:>7}\n", "ms", "day 42", "year 20", "times", "large", "times",
               "MB");
    int missed = 0;
    for (const Line& line : lines) {
        const bool misses = line.badness() > 1;
        missed += misses ? 1 : 0;
        fmt::print("{:<44.43}{:>9.1f}{:>9.1f}{:>7.2f}{:>9.1f}{:>7.1f}{:>7.0f}{}\n", line.text,
                   line.time(young), line.time(old), line.time(old) / line.time(young), line.time(large),
                   line.time(large) / line.time(young), line.megabytes[old], misses ? "  MISSED" : "");
    }
    card.at_most("lines over 1.25 times in year 20, 12 times when large, or 50 ms", missed, "", 0);
}

// The longest that a page, or a note with the page that it is sent from, waits while that is being answered.
void time_the_wait(Scorecard& card, const Served& served, const std::string& page,
                   const std::string& verb = "") {
    const auto form_for = [&](const std::string& fields) {
        const std::string today = served.fetch("today");
        return fmt::format("token={}&stamp={}&{}", between(today, R"(name="token" value=")", '"'),
                           between(today, R"(name="stamp" value=")", '"'), fields);
    };
    auto slow = std::async(std::launch::async, [&, form = verb.empty() ? "" : form_for("do=" + verb)] {
        if (served.fetch(page, form).starts_with("HTTP/1.1 4"))
            throw std::runtime_error(page + " was refused");
    });
    double longest = 0;
    while (slow.wait_for(std::chrono::milliseconds(150)) == std::future_status::timeout) {
        longest = std::max(
            longest, milliseconds_for(1, [&] {
                if (!served.fetch("today", form_for("do=note&text=Meanwhile")).starts_with("HTTP/1.1 303"))
                    throw std::runtime_error("a note was refused during " + page);
            }));
    }
    slow.get();
    card.at_most("Today and a note, during " + (verb.empty() ? page : verb), longest, "ms", 100);
}

void time_the_club(Scorecard& card, const std::array<Scratch, 3>& folders) {
    card.at_most("the file in year 20", bytes_in_file(folders[old]) / 1e6, "MB", 50);
    card.at_most("check", succeed_in(folders[old], {"check"}).milliseconds, "ms", 2000);
    const Finished diary = succeed_in(folders[old], {"diary", "-o", "diary.html"});
    card.at_most("the whole diary", diary.milliseconds, "ms", 2000);
    card.at_most("  its memory", diary.megabytes, "MB", 100);
    const Served served(folders[old]);
    for (const std::string file : {"diary", "campaign"}) time_the_wait(card, served, "download?what=" + file);
    time_the_wait(card, served, "campaign", "check");
    const auto mend = [&](const std::string& command) {
        const Scratch copy;
        fs::copy(folders[large].path(""), copy.path(""), fs::copy_options::recursive);
        return succeed_in(copy, {"mend", filled_in(command, copy), "--before",
                                 "set 'French/Corps 1/Artillery' casualties 3", "--drop", "all",
                                 "--open-battles", "fight"});
    };
    card.at_most("with 160 corps, a mend five days back", mend("{back-command}").milliseconds, "ms", 300);
    const Finished earliest = mend("2");
    card.at_most("  one on day 1", earliest.milliseconds, "ms", 10'000);
    card.at_most("  its memory", earliest.megabytes, "MB", 200);
}

}  // namespace
}  // namespace adjutant

int main() try {
    using namespace adjutant;
    const std::vector<Line> all = lines_of_the_evening();
    require_everything(all);
    Scorecard card;
    for (const Kind& kind : {Kind{"map", make_club, 8}, Kind{"paper", make_paper_campaign, 9}}) {
        std::vector<Line> lines = all;
        std::erase_if(lines, [&](const Line& line) {
            return line.marks.contains(kind.name == "map" ? "paper" : "map") ||
                   line.marks.contains("not-run");
        });
        const std::array<Scratch, 3> folders;
        for (const Age age : ages) prepare(folders[age], kind, age);
        for (int i = 0; i < repeats; ++i) play_the_evening(lines, folders, i == 0);
        fmt::print("-- {}\n", kind.name);
        print_the_worst_first(card, lines);
        if (kind.name == "map") time_the_club(card, folders);
    }
    return card.exit_code();
} catch (const std::exception& error) {
    std::puts(error.what());
    return 2;
}
