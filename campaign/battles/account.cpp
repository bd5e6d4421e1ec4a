#include "campaign/battles/account.hpp"

#include <cmath>

#include "base/text.hpp"

namespace adjutant {
namespace {

Piece piece_at(TablePoint point, bool on_table, Condition condition = {}) {
    return {on_table, static_cast<int>(std::lround(10 * point.x)),
            static_cast<int>(std::lround(10 * point.y)), condition};
}

Snapshot snapshot_of(const Tabletop& table) {
    Snapshot picture;
    for (int who = 0; who < table.state.size(); ++who) {
        const Combatant& brigade = table.state.brigades[who];
        picture.brigades.push_back(
            piece_at(table.stands[who].at, brigade.on_table(table.state.turn), condition_of(brigade)));
    }
    for (const General& general : table.generals)
        picture.generals.push_back(piece_at(general.at, general.on_table));
    return picture;
}

std::string list_of_routs(const Incidents& incidents) {
    std::vector<std::string> ids;
    for (const Incident& each : incidents) {
        if (each.before.state != MoraleState::rout && each.after.state == MoraleState::rout)
            ids.push_back(std::to_string(number_of(each.who)));
    }
    return joined(ids, " ");
}

}  // namespace

bool hangs_together(const Account& account) {
    const auto is_corps = [&](int place) { return place >= 0 && place < std::ssize(account.corps); };
    const auto is_whole = [&](const Snapshot& picture) {
        return picture.brigades.size() == account.brigades.size() &&
               picture.generals.size() == account.corps.size();
    };
    const auto names_a_corps = [&](const Incident& incident) {
        return incident.kind < IncidentKind::corps_arrives || is_corps(incident.detail);
    };
    return !account.pictures.empty() && std::ranges::all_of(account.pictures, is_whole) &&
           std::ranges::all_of(account.brigades, is_corps, &AccountBrigade::corps) &&
           std::ranges::all_of(account.incidents, names_a_corps);
}

Account account_of(const Setup& setup, const BattleRules& rules, FightRecord record, Verdict verdict) {
    Account account{
        .system = rules.morale.system,
        .table = rules.table,
        .defenders_line = rules.table - rules.tactics.defender_line,
        .spacing = rules.tactics.spacing,
        .cover = setup.cover,
        .incidents = std::move(record.incidents),
        .men_holding = {static_cast<int>(record.men_holding[0]), static_cast<int>(record.men_holding[1])},
        .verdict = verdict,
        .house_modifiers = house_modifier_names(rules)};
    for (const SetupCorps& corps : setup.corps) {
        for (const SetupBrigade& brigade : corps.brigades) {
            account.counted_in = brigade.troops.counted_in;
            account.brigades.push_back(
                {brigade.id, static_cast<int>(account.corps.size()), brigade.troops.arm});
        }
        account.corps.push_back({corps.id, corps.role});
    }
    for (const Tabletop& table : record.pictures) account.pictures.push_back(snapshot_of(table));
    return account;
}

Event event_for(const Incident& incident, BattleId battle, const BattleRules& rules) {
    const bool names_any =
        std::ranges::count(incident.attempt.modifiers.lines, ModifierFor::house, &Modifier::reason) > 0;
    return {{.brigade = incident.who,
             .battle = battle,
             .count = static_cast<int>(rules.morale.system),
             .text = names_any ? joined(house_modifier_names(rules), "\n") : ""},
            EventKind::incident,
            Audience::everyone,
            Shared(incident)};
}

Event event_for(Account account, const Battle& battle) {
    return {{.battle = battle.id,
             .side = battle.attacker,
             .before = 1,
             .count = battle.day,
             .earlier = list_of_routs(account.incidents),
             .text = joined(account.house_modifiers, "\n")},
            EventKind::battle_fought,
            Audience::everyone,
            {},
            Shared(std::move(account))};
}

void note_whether_outdated(Event& fought, const Campaign& before) {
    const Account& account = *fought.account;
    fought.lost_before = 0;
    for (const Formation& formation : before.formations) {
        for (const Brigade& brigade : formation.brigades) {
            const auto there = std::ranges::find(account.brigades, brigade.id, &AccountBrigade::id);
            if (there == account.brigades.end()) continue;
            const Condition& deployed =
                account.pictures.front().brigades[there - account.brigades.begin()].condition;
            if (deployed.casualties != brigade.casualties()) fought.lost_before = 1;
        }
    }
}

bool tells_of_rout(const Event& event, BrigadeId brigade) {
    const std::string routs = event.incident           ? list_of_routs({*event.incident})
                              : lists_its_routs(event) ? event.earlier
                                                       : list_of_routs(event.account->incidents);
    return std::ranges::count(split(routs, ' '), std::to_string(number_of(brigade))) > 0;
}

std::vector<std::string> house_modifiers_in(const Event& event) {
    return event.text.empty() ? std::vector<std::string>{} : split(event.text, '\n');
}

std::vector<std::string> house_modifier_names(const BattleRules& rules) {
    std::vector<std::string> names;
    names.reserve(rules.house_modifiers.size());
    for (const HouseModifier& modifier : rules.house_modifiers) names.push_back(modifier.name);
    return names;
}

}  // namespace adjutant
