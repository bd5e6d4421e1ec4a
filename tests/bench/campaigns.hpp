// Two kinds of campaign, of any age and size. Both have the towns Westheim, Mitteldorf and Ostheim.
#pragma once

#include <cmath>

#include "tests/bench/gamer.hpp"
#include "tests/support/pictures.hpp"

namespace adjutant {

inline std::string hex_name(int column, int row) { return square_name({column, row}); }

// 24 × 16 hexes for eight corps a side, and as much ground again for each eight more. A road and a town lie
// on every fourth line. The armies begin a few marches apart, with a garrison behind each.
inline std::string club_scenario(int corps_a_side) {
    const double scale = std::sqrt(corps_a_side / 8.0);
    const int width = static_cast<int>(6 * scale) * 4;
    const int height = static_cast<int>(4 * scale) * 4;
    const int middle = width / 8 * 4 + 1;
    const int east = width - 3;
    std::string terrain;
    std::string towns = "Mitteldorf: D1\n";
    std::string roads;
    std::string depots;
    std::string objectives = "Mitteldorf: French\n";
    for (int row = 0; row < height; ++row) {
        for (int column = 0; column < width; ++column)
            terrain += ".......wh"[(column * column * 7 + row * row * 13 + column * row) % 9];
        terrain += '\n';
    }
    const auto town = [&](int column, int row) -> std::string {
        if (row == 1 && (column == 1 || column == east)) return column == 1 ? "Westheim" : "Ostheim";
        return fmt::format("Town {}x{}", column, row);
    };
    for (int row = 1; row < height; row += 4) {
        for (int column = 1; column < width; column += 4) {
            towns += fmt::format("{}: {}\n", town(column, row), hex_name(column, row));
            if (row == 1) roads += fmt::format("{}, {}\n", hex_name(column, 0), hex_name(column, height - 1));
        }
        roads += fmt::format("{}, {}\n", hex_name(0, row), hex_name(width - 1, row));
        depots += fmt::format("{}: French, main\n{}: Allied, main\n", town(1, row), town(east, row));
        objectives += fmt::format("{}: French\n{}: Allied\n", town(middle - 4, row), town(middle, row));
    }
    std::string roster = "side,corps,kind,place,brigade,arm\n";
    for (const std::string side : {"French", "Allied"}) {
        const int forward = side == "French" ? 1 : -1;
        for (int corps = 0; corps < corps_a_side; ++corps) {
            const int column = middle - 2 - forward * (4 + corps * 2 / height);
            for (const auto* brigade :
                 {"1st Brigade,infantry", "2nd Brigade,infantry", "3rd Brigade,infantry",
                  "4th Brigade,infantry", "Cavalry,cavalry", "Artillery,artillery"})
                roster += fmt::format("{},Corps {},,{},{}\n", side, corps + 1,
                                      hex_name(column, corps * 2 % height), brigade);
        }
        roster += fmt::format("{},Garrison,garrison,{},Garrison,infantry\n", side,
                              town(middle - 2 - forward * 2, 5));
    }
    std::string scenario = "title = 'Club'\nstart = '1813-05-01'\ngrid = 'hexes'\nrivers = 'Aue: B3, B5'\n";
    for (const auto& [key, list] : {std::pair{"terrain", &terrain},
                                    {"towns", &towns},
                                    {"roads", &roads},
                                    {"depots", &depots},
                                    {"objectives", &objectives},
                                    {"roster", &roster}})
        scenario += fmt::format("{} = '''\n{}'''\n", key, *list);
    return scenario;
}

// A player to every four corps, with dispatches. The program plays, in phases of 30 days, with a battle in
// each.
inline void make_club(const Scratch& folder, int corps_a_side, int days) {
    const std::string scenario = club_scenario(corps_a_side);
    folder.write("club.toml", scenario);
    succeed_in(folder, {"new", bench_file, "--scenario", "club.toml", "--seed", "1"});
    succeed_in(folder, {"rules", "set", "players.dispatches", "yes"});
    play_days(folder, days - 1, [&](Gamer& gamer, int day) {
        if (day % 30 == 1 && day > 1)
            gamer.give("phase", {{"scenario", {"club.toml"}}}, {{"scenario", {"club.toml", scenario}}});
        for (int first = 1; day % 30 == 1 && first <= corps_a_side; first += 4) {
            for (const char* side : {"French", "Allied"}) {
                Words corps;
                for (int each = first; each < first + 4; ++each)
                    corps.push_back(fmt::format("{}/Corps {}", side, each));
                gamer.give("player add",
                           {{"name", {fmt::format("{} player {}", side, first / 4 + 1)}}, {"corps", corps}});
            }
        }
        // Its generals are too wary to be counted on for one.
        if (day % 30 == 3)
            gamer.give("battle declare", {{"name", {fmt::format("Battle of day {}", day)}},
                                          {"attacker", {"French/Corps 2"}},
                                          {"defender", {"Allied/Corps 2"}}});
        gamer.give("play", {{"days", {"1"}}});
    });
}

// One long phase with house tables, a battle every fourth day, and a photograph of every tenth.
inline void make_paper_campaign(const Scratch& folder, int corps_a_side, int days) {
    begin_campaign(folder, corps_a_side);
    for (const char* table : {"weather", "points"}) succeed_in(folder, {"house", "add", table});
    play_days(folder, days - 1, [&](Gamer& gamer, int day) {
        play_a_day(gamer, day);
        if (day % 40 != 0) return;
        const std::string file = folder.write("battle.jpg", whole_jpeg(fmt::format("{:<2000}", day)));
        gamer.give("picture add", {{"picture", {file}}, {"battle", {fmt::format("Battle of day {}", day)}}});
    });
}

}  // namespace adjutant
