// The browser and the command line write to one campaign at once.
#include <fmt/core.h>

#include <thread>

#include "tests/faults/trial.hpp"
#include "tests/process/served.hpp"
#include "tests/support/checks.hpp"

namespace adjutant {
namespace {

// The form of the page that ends the day, as it is now.
std::string end_of_day_form(const Served& server) {
    const std::string page = server.fetch("end-day");
    return fmt::format("do=advance&token={}&stamp={}", between(page, "name=\"token\" value=\"", '"'),
                       between(page, "name=\"stamp\" value=\"", '"'));
}

// The only other answer is that the page was out of date.
bool is_taken(const Served& server, const std::string& form) {
    const std::string status = between(server.fetch("end-day", form), "HTTP/1.1 ", ' ');
    CHECK_MESSAGE((status == "303" || status == "409"), status);
    return status == "303";
}

TEST_CASE("the server and the command line take turns, and no day is lost or doubled") {
    const Scratch together;
    const Scratch alone;
    trials().front().set_up(together);
    trials().front().set_up(alone);
    const Served server(together);
    const int rounds = long_trials() ? 100 : 15;
    int from_the_page = 0;
    for (int round = 0; round < rounds; ++round) {
        const std::string form = end_of_day_form(server);
        std::thread click([&] { from_the_page += is_taken(server, form) ? 1 : 0; });
        std::this_thread::sleep_for(std::chrono::milliseconds(round % 15 * 2));
        const Finished typed = run_in(together, {"advance"});
        click.join();
        CHECK_MESSAGE(typed.code == 0, typed.error);
    }
    fmt::print("{} races with the server: its form was taken {} times, and was otherwise out of date\n",
               rounds, from_the_page);
    CHECK(is_taken(server, end_of_day_form(server)));
    succeed_in(alone, {"advance", "--days", std::to_string(rounds + from_the_page + 1)});
    CHECK((contents_of_campaign(together.path(trial_file)) == contents_of_campaign(alone.path(trial_file))));
}

}  // namespace
}  // namespace adjutant
