// Players, what they know, and their dispatches, as rows.
#include <nlohmann/json.hpp>
#include <span>

#include "persistence/packing.hpp"
#include "persistence/state_tables.hpp"

namespace adjutant {
namespace {

template <class Item>
Value listing_cell(const std::vector<Item>& items) {
    if (items.empty()) return "[]";
    const Rows listing = listing_of(items);
    auto table = nlohmann::json::array();
    table.push_back(listing.columns);
    for (const Row& row : listing.rows) {
        auto& cells = table.emplace_back(nlohmann::json::array());
        for (const Value& value : row) {
            auto& cell = cells.emplace_back();
            if (const auto* number = std::get_if<std::int64_t>(&value)) cell = *number;
            if (const auto* text = std::get_if<std::string>(&value)) cell = *text;
        }
    }
    return table.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

template <class Item>
std::vector<Item> listed_in(const std::string& text) try {
    if (text == "[]") return {};
    const auto table = nlohmann::json::parse(text);
    Rows listing;
    table.at(0).get_to(listing.columns);
    for (std::size_t i = 1; i < table.size(); ++i) {
        Row& cells = listing.rows.emplace_back(listing.columns.size());
        for (std::size_t j = 0; j < cells.size(); ++j) {
            const auto& cell = table.at(i).at(j);
            if (cell.is_number_integer()) cells[j] = cell.get<std::int64_t>();
            if (cell.is_string()) cells[j] = cell.get<std::string>();
        }
    }
    return items_listed<Item>(listing);
} catch (const nlohmann::json::exception&) {
    throw Damage("what a player knows cannot be read");
}

// They are slow to read, and most are the same for many players and from day to day.
template <class Item>
void read_listing(const RowReader& row, std::string_view column, std::vector<Item>& items) {
    constexpr std::size_t most_kept = 2000;
    thread_local std::map<Value, std::vector<Item>> known;
    if (known.size() > most_kept) known.clear();
    const auto cell = row.get<Value>(column);
    auto found = known.find(cell);
    if (found == known.end()) found = known.emplace(cell, listed_in<Item>(unpacked(cell))).first;
    items = found->second;
}

void player_columns(auto&& row, auto& player) {
    row("id", player.id)("side", player.side)("name", player.name);
    row("ordered_for", player.ordered_for)("ready_for", player.ready_for).added("tenure", player.tenure);
}

void dispatch_columns(auto&& row, auto& dispatch) {
    row("id", dispatch.number)("writer", dispatch.writer)("reader", dispatch.reader)("sent", dispatch.sent);
    row("due", dispatch.due)("text", dispatch.text)("with_positions", dispatch.with_positions);
    row.added("after_march", dispatch.after_march)
        .added("recalled", dispatch.recalled)
        .added("ended", dispatch.ended)("captor", dispatch.captor);
}

void held_sighting_columns(auto&& row, auto& sighting) {
    row("formation", sighting.formation)("side", sighting.side)("name", sighting.name);
    row("commander", sighting.commander)("detachment", sighting.detachment)("place", sighting.place);
    row("square", sighting.square)("in_sight", sighting.in_sight);
    row("counted_on", sighting.counted_on)("source", sighting.source)("kind", sighting.kind)("colour",
                                                                                             sighting.colour);
    row.added("army", sighting.army);
}

// Both lists are in order of formation. A holder is a player's id, or minus the number of a dispatch.
void write_sightings(StateRows& state, int holder, const std::vector<Sighting>& sightings,
                     std::span<const Sighting> others) {
    constexpr std::int64_t ids_for_each_holder = 1'000'000'000;
    auto other = others.begin();
    for (const Sighting& sighting : sightings) {
        const std::int64_t id = holder * ids_for_each_holder + number_of(sighting.formation);
        while (other != others.end() && other->formation < sighting.formation) ++other;
        if (other != others.end() && *other == sighting) {
            state.leave_out("tiding", id);
            continue;
        }
        auto row = state.add_to("tiding");
        held_sighting_columns(row("id", id)("holder", holder), sighting);
        row("date", holder > 0 ? stored_date_of(sighting) : to_value(sighting.date));
        row("brigades", listing_cell(sighting.brigades));
    }
}

void write_player(StateRows& state, const ClubPlayer& player) {
    const auto& knowledge = player.knowledge;
    auto row = state.add_to("player");
    player_columns(row, player);
    row("formations", numbers_of(player.formations))("battles", numbers_of(player.battles));
    row("depots", knowledge ? listing_cell(knowledge->depots) : Value{});
    row("depot_sightings", knowledge ? listing_cell(knowledge->depot_sightings) : Value{});
    row("objectives", knowledge ? listing_cell(knowledge->objectives) : Value{});
}

std::vector<Sighting>& sightings_held_by(Club& club, int holder) {
    for (ClubPlayer& player : club.players) {
        if (number_of(player.id) == holder && player.knowledge) return player.knowledge->sightings;
    }
    for (auto* list : {&club.dispatches, &club.off_the_road}) {
        const auto dispatch = std::ranges::find(*list, -holder, &Dispatch::number);
        if (dispatch != list->end()) return dispatch->enclosed;
    }
    throw Damage("a sighting belongs to no player");
}

void read_player(const RowReader& row, Campaign& campaign) {
    ClubPlayer& player = campaign.club.players.emplace_back();
    player_columns(row, player);
    player.formations = ids_from<FormationId>(row.get<std::vector<int>>("formations"));
    player.battles = ids_from<BattleId>(row.get<std::vector<int>>("battles"));
    for (const FormationId id : player.formations) {
        const auto formation = std::ranges::find(campaign.formations, id, &Formation::id);
        if (formation == campaign.formations.end() || formation->side != player.side)
            throw Damage("a player commands what is not his side's");
        formation->player = player.name;
    }
    if (!row.get<std::optional<std::string>>("depot_sightings")) return;
    Knowledge& knowledge = player.knowledge.emplace();
    read_listing(row, "depots", knowledge.depots);
    read_listing(row, "depot_sightings", knowledge.depot_sightings);
    read_listing(row, "objectives", knowledge.objectives);
}

}  // namespace

void write_club(StateRows& state, const Club& club, const Club& other) {
    for (const ClubPlayer& player : club.players) {
        const auto same = std::ranges::find(other.players, player.id, &ClubPlayer::id);
        const bool is_in_both = same != other.players.end();
        if (!is_in_both || *same != player) write_player(state, player);
        if (!player.knowledge) continue;
        write_sightings(state, number_of(player.id), player.knowledge->sightings,
                        is_in_both && same->knowledge ? std::span(same->knowledge->sightings)
                                                      : std::span<const Sighting>());
    }
    for (const auto* list : {&club.dispatches, &club.off_the_road}) {
        for (const Dispatch& dispatch : *list) {
            dispatch_columns(state.add_to("dispatch"), dispatch);
            write_sightings(state, -dispatch.number, dispatch.enclosed, {});
        }
    }
}

void read_club(const StateRows& state, Campaign& campaign) {
    Club& club = campaign.club;
    for (const auto& row : state.readers("player")) read_player(row, campaign);
    for (const auto& row : state.readers("dispatch")) {
        Dispatch dispatch;
        dispatch_columns(row, dispatch);
        for (const PlayerId id : {dispatch.writer, dispatch.reader}) {
            if (std::ranges::count(club.players, id, &ClubPlayer::id) == 0)
                throw Damage("a dispatch belongs to no player");
        }
        club.list_for(dispatch).push_back(dispatch);
    }
    for (const auto& row : state.readers("tiding")) {
        const int holder = row.get<int>("holder");
        Sighting& sighting = sightings_held_by(club, holder).emplace_back();
        held_sighting_columns(row, sighting);
        read_date_of(sighting, row, holder > 0 ? campaign.date : row.get<Date>("date"));
        read_listing(row, "brigades", sighting.brigades);
    }
}

}  // namespace adjutant
