// Every page of autumn-1813, after the program has played twenty days of it.
#include "tests/bench/figures.hpp"

int main() try {
    using namespace adjutant;
    const Scratch folder;
    succeed_in(folder, {"new", "a.campaign", "--scenario", "autumn-1813", "--seed", "1"});
    succeed_in(folder, {"play", "--days", "20"});
    const Served served(folder);
    Scorecard card;
    const auto judge = [&](const Words& pages) {
        for (const auto& page : pages) card.at_most(page, milliseconds_to_serve(served, page), "ms", 50);
    };
    judge({"begin", "today", "today?corps=1", "today?corps=1&order=move&place=Hamburg", "end-day", "corps",
           "corps?id=1", "battles", "diary", "diary?day=10", "rules", "campaign", "backups"});
    succeed_in(folder, {"set", "#1", "supply", "4"});
    succeed_in(folder, {"battle", "declare", "Trial", "--attacker", "#1", "--defender", "#501"});
    judge({"battle", "set-up", "table?brigade=2", "battle?forecast=yes"});
    succeed_in(folder, {"battle", "fight", "Trial"});
    judge({"battle?turn=6"});
    return card.exit_code();
} catch (const std::exception& error) {
    std::puts(error.what());
    return 2;
}
