#include "app/reports/brigade_record.hpp"

#include <fmt/core.h>

#include <map>
#include <ranges>
#include <set>

#include "app/words/house_words.hpp"
#include "app/words/strength_words.hpp"
#include "app/words/wording.hpp"
#include "base/english.hpp"
#include "base/text.hpp"
#include "campaign/corrections.hpp"
#include "persistence/table_routs.hpp"

namespace adjutant {
namespace {

Conduct conduct_in(MoraleState state) {
    return state == MoraleState::rout     ? Conduct::routed
           : state == MoraleState::shaken ? Conduct::shaken
                                          : Conduct::stood;
}

std::string reason_in(const Event& event) {
    return is_house_event(event.kind) ? trace_words(house::trace_in(event)) : "";
}

// Follows the brigade from command to command: first through what each caused, and then to how it left it.
class RecordKeeper {
public:
    RecordKeeper(const Archive& archive, BrigadeState first) : archive_(archive), now_(std::move(first)) {
        add(now_.date, Service::raised,
            fmt::format("Entered the campaign in {}, with {}", corps_name(now_),
                        heads_words(now_.brigade.heads(), now_.brigade.counted_in)));
    }

    void follow(const JournalEntry& entry) {
        for (const Event& event : entry.events) {
            if (event.battle != BattleId{}) follow_battle(entry, event);
            if (event.brigade == now_.brigade.id) follow_own(entry, event);
            if (event.kind == EventKind::rejoined && event.formation == corps_) corps_ = event.other;
        }
    }

    void follow(const BrigadeState& next, bool begins_a_phase) {
        if (next.is_gone) {
            add(next.date, Service::end,
                begins_a_phase ? "Left the campaign, as other armies took the field" : "Disbanded");
            now_.is_gone = true;
            return;
        }
        const Brigade& was = now_.brigade;
        const Brigade& is = next.brigade;
        if (now_.is_gone) add(next.date, Service::raised, "Took the field again");
        if (begins_a_phase && was.lost > 0 && is.lost == 0)
            add(next.date, Service::phase, "Made up to full strength for a new phase");
        if (is.name != was.name)
            add(next.date, Service::renaming, fmt::format("Became {}, having been {}", is.name, was.name));
        if (next.formation != now_.formation) add(next.date, Service::transfer, "Joined " + corps_name(next));
        if (is.commander != was.commander && !is.commander.empty())
            add(next.date, Service::commander, is.commander + " took command").why =
                why_[house::EffectKind::commander];
        if (is.troop_class != was.troop_class) {
            const bool is_better = is.troop_class < was.troop_class;
            add(next.date, is_better ? Service::promotion : Service::demotion,
                fmt::format("{} from class {} to {}", is_better ? "Promoted" : "Reduced",
                            name_of(was.troop_class), name_of(is.troop_class)))
                .why = why_[house::EffectKind::troop_class];
        }
        if (is.captured && !was.captured && !is_capture_told_)
            add(next.date, Service::capture, "Taken prisoner",
                was.heads() - std::min(was.heads(), lost_since_));
        now_ = next;
        corps_ = next.formation;
        is_capture_told_ = false;
        lost_since_ = 0;
        why_.clear();
    }

    std::string corps_name(const BrigadeState& state) const {
        return archive_.own_name_after(state.command, state.formation);
    }

    BrigadeRecord finish() && {
        note_rallies();
        for (std::size_t i = 0; i < lines_.size(); ++i) {
            RecordLine& line = lines_[i];
            if (const auto told = told_by_event_.find(i); told != told_by_event_.end())
                put_in_words(line, told->second.first, told->second.second);
            if (line.kind != Service::battle) continue;
            line.text = capitalised(battle_title(battles_[line.battle].name));
            if (const std::string& dated = battles_[line.battle].dated; !dated.empty())
                line.text += ", " + dated;
            line.fortune = battles_[line.battle].fortune;
        }
        return {now_.brigade,
                {.id = now_.formation,
                 .side = side(),
                 .name = archive_.own_name_after(archive_.head(), now_.formation)},
                now_.is_gone,
                std::move(lines_)};
    }

private:
    struct PartTaken {
        std::string name;
        std::string dated;
        Date date;
        Fortune fortune = Fortune::undecided;
        std::set<FormationId> present;
        bool is_left_out = false;
        Conduct on_earlier_days{};
        std::optional<std::size_t> line;
    };

    Side side() const { return side_of_id(number_of(now_.brigade.id)); }

    RecordLine& add(Date date, Service kind, std::string text, int lost = 0) {
        lost_since_ += lost;
        return lines_.emplace_back(RecordLine{date, kind, std::move(text), lost, now_.brigade.counted_in});
    }

    void note_rallies() {
        std::vector<BattleId> ended_in_order;
        for (const auto& [id, part] : battles_) {
            if (part.line && lines_[*part.line].conduct < Conduct::routed) ended_in_order.push_back(id);
        }
        for (const BattleId id :
             battles_where_it_broke(archive_.connection(), archive_.head(), now_.brigade.id, ended_in_order))
            line_of(id).rallied = true;
    }

    RecordLine& line_of(BattleId id) {
        PartTaken& part = battles_[id];
        if (!part.line) {
            part.line = lines_.size();
            add(part.date, Service::battle, "").battle = id;
        }
        return lines_[*part.line];
    }

    void follow_battle(const JournalEntry& entry, const Event& event) {
        using enum EventKind;
        PartTaken& part = battles_.try_emplace(event.battle, PartTaken{.date = entry.date}).first->second;
        if (event.kind == battle_declared || event.kind == battle_renamed) part.name = event.text;
        if (event.kind == battle_dated) part.dated = event.text;
        if (event.kind == battle_reopened) part.present.clear();
        if (event.kind == joined_attack || event.kind == joined_defence) part.present.insert(event.formation);
        if (event.kind == withdrew) part.present.erase(event.formation);
        // Earlier days' fighting stands, as a draw.
        if (event.kind == battle_cancelled)
            part.fortune = event.count > 1 ? Fortune::drawn : Fortune::called_off;
        if (event.kind == battle_won || event.kind == battle_drawn || event.kind == battle_lapsed)
            part.fortune = !event.side ? Fortune::drawn : event.side == side() ? Fortune::won : Fortune::lost;
        if (gives_a_verdict(event.kind) && entry.number > raised_by_ && part.present.contains(corps_) &&
            !part.is_left_out && !now_.is_gone && !now_.brigade.is_cadre()) {
            RecordLine& line = line_of(event.battle);
            part.on_earlier_days = line.conduct;
            line.conduct = std::max(line.conduct, conduct_in(now_.brigade.state));
        }
    }

    void follow_own(const JournalEntry& entry, const Event& event) {
        using enum EventKind;
        switch (event.kind) {
            case transferred:
            case detached:
                corps_ = event.other;
                for (auto& [id, part] : battles_) part.is_left_out = false;
                break;
            case left_out:
            case put_back: battles_[event.battle].is_left_out = event.kind == left_out; break;
            case captured:
                line_of(event.battle).conduct = Conduct::captured;
                is_capture_told_ = true;
                [[fallthrough]];
            case battle_casualties:
                line_of(event.battle).lost += event.count;
                lost_since_ += event.count;
                break;
            case battle_state:
                if (Conduct& conduct = line_of(event.battle).conduct; conduct != Conduct::captured)
                    conduct = std::max(battles_[event.battle].on_earlier_days,
                                       conduct_in(static_cast<MoraleState>(event.after)));
                break;
            case assault_casualty:
                add(entry.date, Service::skirmish, "Fought in an assault", event.count);
                break;
            case ambush_casualty:
                add(entry.date, Service::skirmish, "Fought in an ambush", event.count);
                break;
            case attrition: go_hungry(entry.date, event); break;
            case honour_given: add(entry.date, Service::honour, event.text); break;
            case brigade_corrected:
                if (event.count == static_cast<int>(Detail::casualties))
                    tell(entry, event, Service::correction);
                break;
            case house_removed:
                if (event.battle != BattleId{} && event.count == 0) battles_[event.battle].is_left_out = true;
                tell(entry, event, Service::table);
                break;
            case house_change:
                if (const auto what = static_cast<house::EffectKind>(event.count);
                    what == house::EffectKind::troop_class || what == house::EffectKind::commander) {
                    why_[what] = reason_in(event);
                    break;
                }
                [[fallthrough]];
            case house_loss:
            case house_recovery:
            case house_said:
            case counter_set: tell(entry, event, Service::table); break;
            default: break;
        }
    }

    void go_hungry(Date date, const Event& event) {
        const auto heads_with = [&](int lost) {
            Troops then = now_.brigade;
            then.lost = lost;
            return then.heads();
        };
        const int lost = event.full == 0 ? heads_with(event.before) - heads_with(event.after)
                                         : heads_with(event.lost_before) - heads_with(event.lost_after);
        if (lines_.back().kind != Service::hunger || lines_.back().counted_in != now_.brigade.counted_in)
            add(date, Service::hunger, "Went hungry");
        lines_.back().lost += lost;
        lost_since_ += lost;
    }

    // A counter that a table moves night after night is told once, as it ended.
    void tell(const JournalEntry& entry, const Event& event, Service kind) {
        const auto counter_of = [](const Event& each) {
            return each.kind == EventKind::house_change && each.battle == BattleId{}
                       ? each.text.substr(0, each.text.find('\t'))
                       : "";
        };
        const auto last = told_by_event_.find(lines_.size() - 1);
        if (last != told_by_event_.end() && !counter_of(event).empty() &&
            counter_of(last->second.second) == counter_of(event))
            lines_.pop_back();
        add(entry.date, kind, "", event.kind == EventKind::house_loss ? event.count : 0);
        told_by_event_[lines_.size() - 1] = {now_.brigade.name, event};
    }

    static void put_in_words(RecordLine& line, const std::string& name, Event event) {
        line.why = reason_in(event);
        if (!line.why.empty()) event.earlier.clear();
        Names names;
        names.learn(number_of(event.brigade), name, std::nullopt);
        const std::string words = joined(clauses_of(event, names), "; ");
        line.text = capitalised(words.starts_with(name + ": ") ? words.substr(name.size() + 2) : words);
    }

    const Archive& archive_;
    BrigadeState now_;
    FormationId corps_ = now_.formation;  // It may change within a command.
    std::vector<RecordLine> lines_;
    std::map<BattleId, PartTaken> battles_;
    // By line, each with the name that the brigade then had.
    std::map<std::size_t, std::pair<std::string, Event>> told_by_event_;
    int raised_by_ = now_.command;
    std::map<house::EffectKind, std::string>
        why_;  // A house table changed its class or commander, since the last state.
    bool is_capture_told_ = false;
    int lost_since_ = 0;  // Since the last state.
};

}  // namespace

std::optional<BrigadeRecord> record_of(const Archive& archive, BrigadeId id) {
    const auto states = archive.states_of(id);
    if (states.empty() || states.front().is_gone) return std::nullopt;
    const auto entries = archive.events_of(id, states);
    const auto& phases = archive.phases();
    RecordKeeper keeper(archive, states.front());
    auto entry = entries.begin();
    for (const BrigadeState& state : states | std::views::drop(1)) {
        for (; entry != entries.end() && entry->number <= state.command; ++entry) keeper.follow(*entry);
        keeper.follow(state, std::ranges::binary_search(phases, state.command, {}, &Phase::first_command));
    }
    for (; entry != entries.end(); ++entry) keeper.follow(*entry);
    BrigadeRecord record = std::move(keeper).finish();
    const View& view = archive.view();
    const Formation* corps = view.known().find_formation(record.corps.id);
    if (view.knowledge() != nullptr && (corps == nullptr || !view.commands(*corps))) return std::nullopt;
    if (corps != nullptr) record.corps = *corps;
    if (!record.is_gone) record.brigade = view.known().brigade(id);
    return record;
}

}  // namespace adjutant
