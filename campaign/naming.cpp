#include "campaign/naming.hpp"

#include "base/text.hpp"
#include "campaign/refusal.hpp"

namespace adjutant {
namespace {

bool is_taken(const Campaign& campaign, Side side, const std::string& name, FormationId own = {}) {
    const std::string wanted = caseless(name);
    return std::ranges::any_of(campaign.formations, [&](const Formation& each) {
        return each.side == side && each.id != own && caseless(each.name) == wanted;
    });
}

bool is_taken(const Formation& formation, const std::string& name, BrigadeId own = {}) {
    const std::string wanted = caseless(name);
    return std::ranges::any_of(formation.brigades, [&](const Brigade& each) {
        return each.id != own && caseless(each.name) == wanted;
    });
}

template <class IsTaken>
std::string numbered(const std::string& name, IsTaken taken) {
    // Short enough, with its number, to be read back from a roster.
    const std::string stem = tidied(fitting(name, longest_name - 6));
    std::string attempt = stem;
    for (int number = 2; taken(attempt); ++number) attempt = stem + " " + std::to_string(number);
    return attempt;
}

}  // namespace

void require_free_name(const Campaign& campaign, Side side, const std::string& name, FormationId own) {
    if (is_taken(campaign, side, name, own)) throw Refusal(RefusalKind::name_taken, {.text = name});
}

void require_free_name(const Formation& formation, const std::string& name, BrigadeId own) {
    if (is_taken(formation, name, own)) throw Refusal(RefusalKind::name_taken, {.text = name});
}

std::string army_meant(const Campaign& campaign, const Formation& member, const std::string& name) {
    for (const Formation& each : campaign.formations) {
        if (each.side == member.side && each.corps() != member.corps() &&
            caseless(each.army) == caseless(name))
            return each.army;
    }
    return name;
}

std::string free_name(const Campaign& campaign, Side side, const std::string& name) {
    return numbered(name, [&](const std::string& attempt) { return is_taken(campaign, side, attempt); });
}

std::string free_name(const Formation& formation, const std::string& name, const std::string& origin) {
    if (!is_taken(formation, name)) return name;
    return numbered(name + " (" + origin + ")",
                    [&](const std::string& attempt) { return is_taken(formation, attempt); });
}

}  // namespace adjutant
