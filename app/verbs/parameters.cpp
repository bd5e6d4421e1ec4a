#include "app/verbs/parameters.hpp"

#include <set>

#include "app/words/reference.hpp"
#include "campaign/club/players.hpp"
#include "formats/rules/rules_file.hpp"

namespace adjutant {

bool has_map(const Campaign& campaign) { return campaign.map != nullptr; }
bool is_on_paper(const Campaign& campaign) { return !campaign.map; }
bool has_players(const Campaign& campaign) { return !campaign.club.players.empty(); }
bool has_open_battle(const Campaign& campaign) { return campaign.first_open_battle() != nullptr; }

Options side_choices(const View& view) {
    return plain_options({view.known().side_name(Side::first), view.known().side_name(Side::second)});
}

Options corps_choices(const View& view) {
    Options options;
    for (const Formation& each : view.known().formations) {
        if (view.commands(each)) options.push_back({reference_to(each.id), label_of(view.known(), each)});
    }
    return options;
}

Options army_choices(const View& view) {
    Options options;
    for (const Formation& each : view.known().formations) {
        const std::string& side = view.known().side_name(each.side);
        const std::string path = side + "/" + each.army;
        if (!each.army.empty() && view.commands(each) &&
            std::ranges::count(options, path, &Option::value) == 0)
            options.push_back({path, side + " " + each.army});
    }
    return options;
}

Options brigade_choices(const View& view) {
    Options options;
    for (const Formation& corps : view.known().formations) {
        if (!view.commands(corps)) continue;
        for (const Brigade& each : corps.brigades)
            options.push_back({reference_to(each.id), label_of(view.known(), corps) + ", " + each.name});
    }
    return options;
}

Options depot_choices(const View& view) {
    Options options;
    for (const Depot& each : view.known().depots) options.push_back({reference_to(each.id), each.name});
    return options;
}

Options battle_choices(const View& view) {
    Options options;
    for (const Battle& each : view.known().battles) options.push_back({reference_to(each.id), each.name});
    return options;
}

Options player_choices(const View& view) {
    Options options;
    for (const ClubPlayer* each : players_in(view.known())) options.push_back({each->name, each->name});
    return options;
}

Options place_choices(const View& view) {
    const Campaign& campaign = view.known();
    std::set<std::string> places;
    if (campaign.map) {
        for (const auto& town : campaign.map->plan().towns) places.insert(town.name);
    }
    for (const auto& formation : campaign.formations) places.insert(formation.place);
    places.erase("");
    return plain_options({places.begin(), places.end()});
}

bool is_built_in_rules(const std::string& name) { return std::ranges::count(built_in_rules(), name) > 0; }

bool is_built_in_scenario(const std::string& name) {
    return std::ranges::count(built_in_scenarios(), name, &BuiltInScenario::name) > 0;
}

std::string file_shown(const std::string& path) { return path == "-" ? "the pasted text" : path; }

void read_text(Arguments& arguments, const Parameter& parameter) {
    arguments.files[std::string(parameter.name)] =
        read_text_file(arguments.text(parameter), *parameter.type.file);
}

Rules rules_in(const Arguments& arguments, const Parameter& parameter, const Rules& base) {
    const TextFile* file = arguments.file(parameter);
    return file != nullptr ? read_rules(*file, base) : load_rules(arguments.text(parameter), base);
}

}  // namespace adjutant
