// The browser and the command line write to one campaign at once.
#include <fmt/core.h>

#include <thread>

#include "tests/faults/trial.hpp"
#include "tests/support/checks.hpp"

namespace adjutant {
namespace {

// What stands between the two marks, or nothing.
std::string between(const std::string& text, const std::string& before, char after) {
    const auto at = text.find(before);
    if (at == std::string::npos) return "";
    const auto from = at + before.size();
    return text.substr(from, text.find(after, from) - from);
}

class Browser {
public:
    explicit Browser(const Scratch& folder) : server_(folder, {{"serve", "--port", "0", "--no-browser"}}) {
        for (int wait = 0; port_.empty() && wait < 500; ++wait) {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
            port_ = between(server_.out_so_far(), "http://127.0.0.1:", '/');
        }
        REQUIRE_MESSAGE(!port_.empty(), server_.out_so_far());
    }

    // The form of the page that ends the day, as it is now.
    std::string end_of_day_form() const {
        fetch("");
        const std::string page = bytes_of_file(downloads_.path("page"));
        return fmt::format("do=advance&token={}&stamp={}", between(page, "name=\"token\" value=\"", '"'),
                           between(page, "name=\"stamp\" value=\"", '"'));
    }

    // Whether it was taken. The only other answer is that the page was out of date.
    bool send(const std::string& form) const {
        const std::string status = fetch("--data '" + form + "'");
        CHECK_MESSAGE((status == "303" || status == "409"), status);
        return status == "303";
    }

private:
    std::string fetch(const std::string& options) const {
        const std::string command = fmt::format(
            "curl -s --noproxy '*' -w '%{{http_code}}' -o '{}' {} http://127.0.0.1:{}/end-day >'{}'",
            downloads_.path("page"), options, port_, downloads_.path("status"));
        CHECK(std::system(command.c_str()) == 0);
        return bytes_of_file(downloads_.path("status"));
    }

    Process server_;
    Scratch downloads_;
    std::string port_;
};

TEST_CASE("the server and the command line take turns, and no day is lost or doubled") {
    const Scratch together;
    const Scratch alone;
    trials().front().set_up(together);
    trials().front().set_up(alone);
    const Browser browser(together);
    const int rounds = long_trials() ? 100 : 15;
    int from_the_page = 0;
    for (int round = 0; round < rounds; ++round) {
        const std::string form = browser.end_of_day_form();
        std::thread click([&] { from_the_page += browser.send(form) ? 1 : 0; });
        std::this_thread::sleep_for(std::chrono::milliseconds(round % 15 * 2));
        const Finished typed = run_in(together, {"advance"});
        click.join();
        CHECK_MESSAGE(typed.code == 0, typed.error);
    }
    fmt::print("{} races with the server: its form was taken {} times, and was otherwise out of date\n",
               rounds, from_the_page);
    CHECK(browser.send(browser.end_of_day_form()));
    succeed_in(alone, {"advance", "--days", std::to_string(rounds + from_the_page + 1)});
    CHECK((contents_of_campaign(together.path(trial_file)) == contents_of_campaign(alone.path(trial_file))));
}

}  // namespace
}  // namespace adjutant
