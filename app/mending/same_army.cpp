#include "app/mending/same_army.hpp"

#include "formats/orders/typed_order.hpp"

namespace adjutant {
namespace {

// Null if the step is not for one corps.
FormationId* addressee(DeedStep& step) {
    return std::visit(
        []<class Step>(Step& each) -> FormationId* {
            if constexpr (std::is_same_v<Step, CorrectFormation>) {
                return &each.formation.id;
            } else if constexpr (requires { each.formation = FormationId{}; }) {
                return &each.formation;
            } else {
                return nullptr;
            }
        },
        static_cast<CommandVariant&>(step.command));
}

Deed::iterator step_for(FormationId id, Deed& deed) {
    return std::ranges::find_if(deed, [&](DeedStep& step) {
        const FormationId* whom = addressee(step);
        return whom != nullptr && *whom == id;
    });
}

// A corps that could not do as its army did was told to hold.
bool holds(const DeedStep& step) {
    const auto* given = std::get_if<GiveOrder>(&step.command);
    return given != nullptr && given->order.kind == OrderKind::hold;
}

// If a mend has given the army another name, it is still those same corps.
ToArmy as_it_now_is(const ToArmy& then, const Campaign& now) {
    ToArmy army = then;
    army.reached = corps_reached(now, army);
    if (!army.reached.empty()) return army;
    army.army = now.formation(then.reached.front()).army;
    army.reached = corps_reached(now, army);
    if (army.army.empty() || army.reached != then.reached)
        throw Refusal(RefusalKind::army_is_gone, {.text = then.army});
    return army;
}

void share_out_again(Deed& steps, const Campaign& now) {
    if (steps.empty() || !std::holds_alternative<GiveOrder>(steps.front().command)) return;
    std::vector<GiveOrder> orders;
    for (const DeedStep& step : steps) orders.push_back(std::get<GiveOrder>(step.command));
    share_out(now, orders);
    steps.clear();
    for (const GiveOrder& order : orders) steps.push_back({order});
}

void readdress(Deed& deed, std::size_t heading, const Campaign& now) {
    const ToArmy then = std::get<ToArmy>(deed[heading].command);
    const auto is_spared = [&](FormationId id) { return std::ranges::count(then.spared, id) > 0; };
    Deed given;
    auto place = std::ssize(deed);
    for (const FormationId id : then.reached) {
        const auto step = step_for(id, deed);
        if (step == deed.end() || is_spared(id)) continue;
        place = std::min(place, step - deed.begin());
        given.push_back(std::move(*step));
        deed.erase(step);
    }
    if (given.empty()) return;
    DeedStep model = std::ranges::min(given, {}, holds);
    if (auto* consolidation = std::get_if<Consolidate>(&model.command)) consolidation->into = {};

    const ToArmy army = as_it_now_is(then, now);
    Deed again;
    for (const FormationId id : army.reached) {
        if (is_spared(id) || step_for(id, deed) != deed.end()) continue;
        const auto own = step_for(id, given);
        *addressee(again.emplace_back(own == given.end() || holds(*own) ? model : *own)) = id;
    }
    share_out_again(again, now);
    deed[heading].command = army;
    deed.insert(deed.begin() + place, again.begin(), again.end());
}

}  // namespace

Deed for_the_same_armies(Deed deed, const Campaign& now) {
    for (std::size_t at = 0; at < deed.size() && std::holds_alternative<ToArmy>(deed[at].command); ++at)
        readdress(deed, at, now);
    return deed;
}

}  // namespace adjutant
