#include "campaign/house/effects.hpp"

#include <utility>

#include "campaign/battles/at_table.hpp"
#include "campaign/casualties.hpp"
#include "campaign/house/before_battle.hpp"
#include "campaign/house/counters.hpp"
#include "campaign/house/secrecy.hpp"
#include "campaign/house/taking.hpp"
#include "campaign/organisation.hpp"
#include "campaign/supply/depots.hpp"
#include "campaign/surrender.hpp"
#include "campaign/victory.hpp"

namespace adjutant::house {
namespace {

// Grades are listed best first.
template <NamedEnum Grading>
Grading regraded(Grading grade, const std::string& word, int steps) {
    if (const auto named = enum_named<Grading>(word)) return *named;
    const int place = static_cast<int>(grade) + (word == "up" ? -steps : steps);
    return static_cast<Grading>(std::clamp(place, 0, static_cast<int>(every<Grading>().size()) - 1));
}

class Applier {
public:
    Applier(Campaign& campaign, const Cast& cast, const Table& table, const PendingRoll& roll, Events& events)
        : campaign_(campaign),
          rules_(*campaign.rules),
          cast_(cast),
          table_(table),
          roll_(roll),
          events_(events) {}

    void apply(Step step) {
        if (step.subject != step_.subject) told_ = false;
        step_ = std::move(step);
        if (step_.effect != nullptr) {
            apply(*step_.effect);
        } else if (!told_) {
            tell(EventKind::house_no_effect, {});
        }
    }

    std::vector<PendingRoll> next;
    bool has_captured = false;
    bool both_would_win = false;
    std::vector<std::pair<FormationId, HeldTown>> takings;

private:
    Formation& formation() { return campaign_.formations[step_.target.formation]; }
    Brigade& brigade() { return formation().brigades[step_.target.brigade]; }
    std::span<Brigade> brigades() {
        return step_.target.brigade < 0 ? std::span(formation().brigades) : std::span(&brigade(), 1);
    }

    void apply(const Effect& effect) {
        switch (effect.kind) {
            case EffectKind::lose:
            case EffectKind::hit: return lose(effect.kind == EffectKind::hit);
            case EffectKind::restore: return change_strength(false, step_.amount);
            case EffectKind::take: return take();
            case EffectKind::troop_class: return regrade(brigade().troop_class);
            case EffectKind::quality: return regrade(formation().quality);
            case EffectKind::state:
                regrade(brigade().state);
                return overrule_state_at_table(campaign_, brigade());
            case EffectKind::leave_out: return leave_out();
            case EffectKind::remove: return remove(effect.word == "disband");
            case EffectKind::pace_hours:
            case EffectKind::pace_share:
            case EffectKind::halt: return change_pace(effect);
            case EffectKind::supply: return change_supply();
            case EffectKind::commander: {
                std::string& name = step_.target.brigade < 0 ? formation().commander : brigade().commander;
                return tell_change("", std::exchange(name, effect.word), effect.word);
            }
            case EffectKind::set:
            case EffectKind::add: return change_counter(effect, *rules_.house.counter(effect.name));
            case EffectKind::say: return tell(EventKind::house_said, {.text = effect.word});
            case EffectKind::task: return tell(EventKind::house_task, {.text = effect.word});
            case EffectKind::brief: return brief(effect.word);
            case EffectKind::roll: return send_on(effect);
            case EffectKind::win: return win();
        }
    }

    void tell(EventKind kind, Particulars about, KnownTo known_to = KnownTo::everyone) {
        const Actor& target = step_.target;
        if (target.formation >= 0) about.formation = formation().id;
        if (target.brigade >= 0) about.brigade = brigade().id;
        if (target.scope == Scope::side) about.side = target.side;
        about.battle = roll_.battle;
        about.earlier = step_.trace;
        // What a corps does to the whole campaign would otherwise betray it.
        const Actor& concerned = target.scope == Scope::campaign ? step_.subject : target;
        events_.tell(audience_for(stricter(table_.known_to, known_to), concerned.scope, concerned.side), kind,
                     std::move(about));
        told_ = true;
    }

    void tell_change(std::string_view name, std::string_view was, std::string_view now,
                     KnownTo known_to = KnownTo::everyone) {
        if (was == now) return;
        std::string text(name);
        (((text += '\t') += was) += '\t') += now;
        tell(EventKind::house_change,
             {.count = static_cast<int>(step_.effect->kind), .text = std::move(text)}, known_to);
    }

    template <class Grading>
    void regrade(Grading& grade) {
        const Grading was = std::exchange(grade, regraded(grade, step_.effect->word, step_.times));
        tell_change("", name_of(was), name_of(grade));
    }

    void book_the_table() {
        if (campaign_.battles.empty()) return;
        for (const Brigade& each : brigades()) book_what_is_noted(campaign_, each.id, events_);
    }

    void lose(bool in_casualties) {
        const int amount = std::clamp(step_.amount, 0, in_casualties ? cadre_casualties : largest);
        if (roll_.at != Moment::at_table || step_.target.brigade < 0)
            return change_strength(true, in_casualties ? amount * brigade().strength().tenth() : amount);
        // An earlier hit of this roll may have taken it off the table.
        if (amount == 0 || !Cast(campaign_, roll_.battle).is_on_the_table(step_.target)) return;
        const bool in_tenths = in_casualties || rules_.counted_in == Counting::tenths;
        const NoteHit hit{brigade().id, in_tenths ? amount : 0, in_tenths ? 0 : amount};
        tell(EventKind::house_hit, {.before = hit.heads, .count = hit.casualties});
        carry_out(campaign_, AtTable{roll_.battle, hit}, events_);
    }

    // Not until the table is done, so that every actor stays good.
    void take() {
        const HeldTown& town = cast_.towns()[step_.target.town];
        if (step_.subject.formation < 0 || is_preview(campaign_) ||
            std::ranges::any_of(takings, [&](const auto& each) { return each.second.name == town.name; }))
            return;
        takings.emplace_back(cast_.formation(step_.subject).id, town);
        told_ = true;
    }

    // A corps' share goes a casualty at a time, as hunger and replacements do.
    void change_strength(bool is_loss, int amount) {
        book_the_table();
        const std::span<Brigade> all = brigades();
        std::vector<Troops> before(all.begin(), all.end());
        const auto room = [&](const Brigade& each) {
            return is_loss ? each.strength().left() : replaceable_loss(each, rules_);
        };
        const auto comes_first = [&](const Brigade& one, const Brigade& other) {
            if ((room(one) > 0) != (room(other) > 0)) return room(one) > 0;
            return is_loss ? starves_before(one, other, rules_) : is_replaced_before(one, other, rules_);
        };
        int due = std::max(amount, 0);
        while (due > 0) {
            Brigade& first = *std::ranges::min_element(all, comes_first);
            const int part = std::min({due, room(first), all.size() == 1 ? due : first.strength().tenth()});
            if (part == 0) break;
            first.lost += is_loss ? part : -part;
            due -= part;
        }
        for (std::size_t i = 0; i < all.size(); ++i) {
            if (all[i].lost == before[i].lost) continue;
            Particulars about = change_of_strength(all[i], before[i].lost);
            about.count = std::abs(all[i].heads() - before[i].heads());
            tell(is_loss ? EventKind::house_loss : EventKind::house_recovery, std::move(about));
        }
        const auto keeps_one = [](const Brigade& each) { return each.lost > 0 && !each.captured; };
        if (!is_loss && due > 0 && !roll_.is_regular && std::ranges::any_of(all, keeps_one))
            tell(EventKind::house_loss_is_permanent, {});
    }

    void leave_out() {
        const Battle* open = cast_.field(step_.target).open;
        if (open == nullptr || open->table || !open->fields(brigade())) return;
        insert_in_order(campaign_.battle(open->id).left_out, brigade().id, std::identity{});
        note_set_up(campaign_.house, table_, roll_, {table_.name, subject_of(brigade().id), "", open->id});
        tell(EventKind::house_removed, {.text = "leave out"});
    }

    // Nothing leaves the lists until the table is done, so that every actor stays good.
    void remove(bool disbands) {
        if (is_preview(campaign_) || (!disbands && std::ranges::all_of(brigades(), &Brigade::captured)))
            return;
        book_the_table();
        int heads = 0;
        for (Brigade& each : brigades()) {
            heads += each.heads();
            if (disbands) {
                each.lost = each.full();
                campaign_.house.to_disband.push_back(each.id);
            } else {
                each.capture();
            }
        }
        has_captured = has_captured || !disbands;
        tell(EventKind::house_removed, {.count = heads, .text = step_.effect->word});
    }

    // It takes the place of what the same table last did, so that three days of mud are no deeper than one.
    void change_pace(const Effect& effect) {
        const bool is_too_late =
            campaign_.marched || (roll_.at == Moment::after_battle && roll_.day == campaign_.day);
        const int first = campaign_.day + (is_too_late ? 1 : 0);
        const int days = std::max(effect.days, 1);
        const PaceChange change{formation().id, table_.name, effect.kind,
                                step_.amount,   first,       first + days - 1};
        auto& paces = campaign_.house.paces;
        auto same = std::ranges::lower_bound(paces, change.formation, {}, &PaceChange::formation);
        const auto is_its = [&] { return same != paces.end() && same->formation == change.formation; };
        while (is_its() && (same->table != change.table || same->kind != change.kind)) ++same;
        if (!is_its()) {
            paces.insert(same, change);
        } else if (std::exchange(*same, change) == change) {
            return;
        }
        tell(EventKind::house_pace,
             {.before = static_cast<int>(effect.kind), .after = step_.amount, .count = days});
    }

    void change_supply() {
        const bool is_stock = step_.target.scope == Scope::town;
        const DepotId depot = is_stock ? cast_.towns()[step_.target.town].depot : DepotId{};
        if (is_stock && depot == DepotId{}) return;
        int& supply = is_stock ? campaign_.depot(depot).stock : formation().supply;
        const int most = is_stock ? most_stock : std::max(supply, days_carried_by(formation(), rules_));
        const int was = std::exchange(supply, std::clamp(supply + step_.amount, 0, most));
        tell_change("", std::to_string(was), std::to_string(supply));
    }

    void change_counter(const Effect& effect, const Counter& counter) {
        const bool is_brigades = counter.of == Scope::brigade;
        const Subject owner = cast_.subject(step_.target);
        const int was = value_in(is_brigades ? brigade().own : columns_of(campaign_, owner), counter);
        const int wanted = !effect.word.empty()             ? value_named(counter, effect.word).value_or(was)
                           : effect.kind == EffectKind::add ? was + step_.amount
                                                            : step_.amount;
        const int now = std::clamp(wanted, counter.lowest(), counter.highest());
        if (now == was) return;
        put_value(is_brigades ? brigade().own : columns_to_change(campaign_, owner), counter, now);
        tell_change(counter.name, text_of(counter, was), text_of(counter, now), counter.known_to);
    }

    void brief(const std::string& text) {
        const Battle* open = cast_.field(step_.target).open;
        const Briefing line{table_.name,
                            cast_.subject(step_.target),
                            text,
                            open != nullptr ? open->id : BattleId{},
                            step_.target.side,
                            table_.known_to};
        if (std::ranges::count(campaign_.house.briefings, line) == 0)
            campaign_.house.briefings.push_back(line);
        note_set_up(campaign_.house, table_, roll_, line);
        tell(EventKind::house_briefed, {.text = text});
    }

    // All who are sent on to one table for one day roll on it together, each once.
    void send_on(const Effect& effect) {
        PendingRoll sent{
            .table = effect.name, .at = Moment::morning, .day = roll_.day + effect.days, .date = roll_.date};
        if (effect.days == 0) {
            sent = {effect.name, {}, roll_.at, roll_.day, roll_.date, roll_.battle};
            sent.own_dice = roll_.own_dice;
        }
        const auto is_same = [&](const PendingRoll& each) {
            return each.table == sent.table && each.day == sent.day;
        };
        auto found = std::ranges::find_if(next, is_same);
        if (found == next.end()) found = next.insert(found, sent);
        found->subjects.push_back(cast_.subject(step_.target));
        const Table* other = rules_.house.table(effect.name);
        if (other != nullptr && (effect.days > 0 || !roll_.is_regular || table_.roll.dice > 0))
            tell(EventKind::house_sent_on, {.count = effect.days, .text = effect.name}, other->known_to);
    }

    void win() {
        if (campaign_.decision || is_preview(campaign_)) return;
        tell(EventKind::house_victory, {.side = step_.target.side, .count = both_would_win ? 1 : 0});
        if (!both_would_win) win_by_table(campaign_, step_.target.side, events_);
    }

    Campaign& campaign_;
    const Rules& rules_;
    const Cast& cast_;
    const Table& table_;
    const PendingRoll& roll_;
    Events& events_;
    Step step_;
    bool told_ = false;  // Of the subject in hand.
};

}  // namespace

std::vector<PendingRoll> apply_steps(Campaign& campaign, const Cast& cast, const Table& table,
                                     const PendingRoll& roll, std::vector<Step> steps, Events& events) {
    Applier applier(campaign, cast, table, roll, events);
    applier.both_would_win = std::ranges::all_of(both_sides, [&](Side side) {
        return std::ranges::any_of(steps, [&](const Step& step) {
            return step.effect != nullptr && step.effect->kind == EffectKind::win && step.target.side == side;
        });
    });
    for (Step& step : steps) applier.apply(std::move(step));
    disband_those_due(campaign, events);
    if (applier.has_captured) remove_the_captured(campaign, events);
    for (const auto& [taker, town] : applier.takings) take_town(campaign, taker, town, events);
    return std::move(applier.next);
}

void disband_those_due(Campaign& campaign, Events& events) {
    for (const BrigadeId id : std::exchange(campaign.house.to_disband, {})) {
        const auto holder = std::ranges::find_if(campaign.formations, [&](const Formation& each) {
            return std::ranges::count(each.brigades, id, &Brigade::id) > 0;
        });
        if (holder == campaign.formations.end()) continue;
        if (campaign.in_open_battle(holder->id)) {
            campaign.house.to_disband.push_back(id);
        } else {
            carry_out(campaign, Disband{id}, events);
        }
    }
}

}  // namespace adjutant::house
