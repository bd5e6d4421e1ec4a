// The pictures by which a scenario or a campaign is known on the first page.
#include "app/pages/pages.hpp"
#include "app/pictures/map_picture.hpp"
#include "campaign/scenario.hpp"
#include "formats/rules/rules_file.hpp"
#include "formats/scenario/scenario_file.hpp"
#include "persistence/glance.hpp"

namespace adjutant {
namespace {

std::string scenario_thumbnail(const std::string& name) {
    // Any other name would be taken for a file's.
    static_cast<void>(built_in_scenario_text(name));
    const Scenario scenario = load_scenario(name, standard_rules());
    Events unheard;
    return map_file(View(begin_campaign(scenario, scenario.rules, 1, unheard), the_umpire));
}

// As its player knows it. A file of an older format is not opened, since that would bring it up to date.
std::string campaign_thumbnail(const std::string& path) try {
    if (const auto glance = glance_at(path); !glance || !glance->is_current) return "";
    return seat_at({path}, std::nullopt).session().reading([](const Archive& archive) {
        return archive.view().known().map ? map_file(archive.view()) : "";
    });
} catch (const Failure&) {
    return "";
}

}  // namespace

Response thumbnail_file(PageRequest& request) {
    const std::string scenario = request.query.text("scenario");
    const std::string file = request.query.text("file");
    if (!scenario.empty())
        return {Status::ok,
                scenario_thumbnail(scenario),
                "image/svg+xml",
                {{"Cache-Control", "private, max-age=3600"}}};
    const std::string map = file.empty() ? "" : campaign_thumbnail(request.folder.existing(file));
    return {Status::ok,
            map.empty() ? web_template(request.query.holds("of", "map") ? "map_emblem" : "armies_emblem", {})
                        : map,
            "image/svg+xml"};
}

}  // namespace adjutant
