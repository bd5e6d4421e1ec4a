#include "app/pages/strength_chart.hpp"

#include <fmt/core.h>

#include "app/pages/page_request.hpp"
#include "app/words/phrases.hpp"
#include "app/words/strength_words.hpp"
#include "campaign/parts.hpp"

namespace adjutant {

std::string strength_chart(const Archive& archive, const Formation& formation) {
    constexpr int most_points = 30;
    // The plot's corners, within the template's viewBox.
    constexpr int left = 70;
    constexpr int right = 450;
    constexpr int top = 20;
    constexpr int bottom = 170;

    const Campaign& known = archive.view().known();
    const Date began = archive.morning_of_day(known.first_day).value_or(Morning{.date = known.date}).date;
    std::vector<int> commands{archive.phases().back().first_command};
    const int step = known.phase_day() / most_points + 1;
    for (int day = step; day < known.phase_day(); day += step)
        commands.push_back(archive.command_that_began(turns_on(known, day + 1 - known.phase_day())));
    commands.push_back(archive.head());
    const std::vector<int> men = archive.men_after(commands, formation);
    const int most = std::max({1, formation.full_heads(), std::ranges::max(men)});
    const auto height_of = [&](int count) {
        return bottom - static_cast<int>(1.0 * count / most * (bottom - top));
    };
    std::string points;
    for (std::ptrdiff_t i = 0; i < std::ssize(men); ++i)
        points += fmt::format("{},{} ", left + (right - left) * i / (std::ssize(men) - 1), height_of(men[i]));
    return web_template("strength_chart", {{"points", points},
                                           {"most", with_commas(most)},
                                           {"half", with_commas(most / 2)},
                                           {"began", long_date(began)},
                                           {"then", with_commas(men.front())},
                                           {"now", heads_words(men.back(), known.rules->counted_in)},
                                           {"now_at", height_of(men.back())}});
}

}  // namespace adjutant
