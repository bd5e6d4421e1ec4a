#include "app/reports/club_reports.hpp"
#include "app/verbs/replies.hpp"
#include "app/verbs/verb_list.hpp"
#include "base/text.hpp"
#include "base/typed.hpp"
#include "campaign/parts.hpp"
#include "formats/names/lookup.hpp"
#include "formats/names/viewer_names.hpp"

namespace adjutant::player_verbs {
namespace {

namespace arg {
using namespace adjutant::arg;
constexpr Parameter name{"name", word, type::player, "The player", "player"};
constexpr Parameter newcomer{"name", word, type::player.or_any(), "The player"};
constexpr Parameter corps{"corps", words, type::corps, "Corps or armies, all of one side"};
constexpr Parameter new_name{"new-name", word, type::text,
                             "The one who takes over, with the same corps and all the same news"};
constexpr Parameter off = flag("off", "They are not, after all");
}  // namespace arg

// An army's name gives him those of its corps that are yet to join, too.
NamedCorps corps_to_hand_over(const View& view, const std::string& typed, const Scope& scope) {
    NamedCorps corps = formations_named(view, typed, scope);
    for (const ToArmy& army : corps.armies) {
        for (const Formation& each : view.known().formations) {
            if (each.joins_on && each.side == army.side && each.army == army.army && !each.is_detachment())
                corps.push_back(each.id);
        }
    }
    return corps;
}

Command add_player(const Archive& archive, const Arguments& arguments) {
    const std::string name = parse_name("player", arguments.text(arg::name));
    const View& view = archive.view();
    const ClubPlayer* known = find_player(view.known(), name);
    Scope scope = known != nullptr ? formations_of(view, known->side) : Scope{};
    GiveCommand command{name};
    for (const std::string& typed : arguments.all(arg::corps)) {
        std::ranges::copy(corps_to_hand_over(view, typed, scope), std::back_inserter(command.corps));
        if (scope.empty()) scope = formations_of(view, view.known().formation(command.corps.front()).side);
    }
    return command;
}

Command remove_player(const Archive& archive, const Arguments& arguments) {
    return RemovePlayer{player_named(archive.view().known(), arguments.text(arg::name)).name};
}

Command replace_player(const Archive& archive, const Arguments& arguments) {
    const std::string successor = parse_name("player", arguments.text(arg::new_name));
    return ReplacePlayer{player_named(archive.view().known(), arguments.text(arg::name)).name, successor};
}

Reply list_players(Session& session, const Arguments&) {
    return session.reading([&](const Archive& archive) {
        const View& view = archive.view();
        Json items = Json::array();
        for (const ClubPlayer* player : players_in(view.known())) {
            Json& item = items.emplace_back(Json{{"name", player->name},
                                                 {"side", view.known().side_name(player->side)},
                                                 {"corps", corps_names_of(view, *player)}});
            if (shows_readiness_of(view, *player))
                item["orders"] = std::string(name_of(readiness_of(view.known(), *player)));
        }
        return Reply{players_report(view), Json{{"players", items}}};
    });
}

Command declare_ready(const Archive& archive, const Arguments& arguments) {
    const ClubPlayer* player = archive.view().player();
    if (player == nullptr) throw UsageError("Say which player is ready.", {{"Add", "", {{"player", ""}}}});
    return DeclareReady{player->name, !arguments.has(arg::off)};
}

}  // namespace

Verbs declared() {
    using enum Effect;
    using enum Access;
    return {
        Verb("player add", "Name a player and give him corps, or hand more to one who is named", changes,
             umpire, form_on("players"), performing<add_player>, {arg::newcomer, arg::corps})
            .only_if([](const Campaign& campaign) { return !is_string_of_battles(campaign); }),
        Verb("player remove", "Take a player out; the umpire commands his corps", changes, umpire,
             form_on("players", "Take a player out"), performing<remove_player>, {arg::name})
            .only_if(has_players),
        Verb("player replace", "Put another in a player's place, with his corps and all that he knew",
             changes, umpire, form_on("players", "Replace a player"), performing<replace_player>,
             {arg::name, arg::new_name})
            .only_if(has_players),
        Verb("player list", "List the players, and whose orders are in", shows, either_side,
             shown_on("players"), list_players, {}),
        Verb("ready", "Say that a player's orders for the day are in", changes, either_side, form_on("today"),
             performing<declare_ready>, {arg::off})
            .only_if(has_players),
    };
}

}  // namespace adjutant::player_verbs
