#include "app/reports/news_line.hpp"

#include <fmt/core.h>

#include <ranges>

namespace adjutant {
namespace {

bool is_told_of_the_head_alone(EventKind kind) {
    return kind == EventKind::objective_taken || kind == EventKind::siege_begun;
}

// The same words about two corps would be read as one loss, or one brigade.
bool is_a_corps_own(const Event& event) {
    return event.brigade != BrigadeId{} || event.kind == EventKind::drew_supply || is_house_event(event.kind);
}

}  // namespace

bool NewsLine::insert(std::size_t at, const Event& event, const Names& names, std::string words) {
    const FormationId id = event.formation;
    const bool is_shared = !is_a_corps_own(event);
    const auto same = std::ranges::find(clauses_ | std::views::reverse, words, &Clause::words);
    // An order that comes after another is a change of mind, and no part of an earlier one.
    const bool is_superseded =
        is_an_order(event.kind) &&
        std::any_of(same.base(), clauses_.end(), [](const Clause& each) { return each.is_order; });
    if (is_shared && same.base() != clauses_.begin() && same->is_shared && !is_superseded &&
        std::ranges::count(same->about, id) == 0) {
        insert_in_order(same->about, id, std::identity{});
        return false;
    }
    clauses_.insert(
        clauses_.begin() + static_cast<std::ptrdiff_t>(at),
        {std::move(words), is_told_of_the_head_alone(event.kind) ? names.company_of(id) : std::vector{id},
         &names, is_shared, is_an_order(event.kind)});
    return true;
}

void NewsLine::add(const Event& event, const Names& names, std::string words) {
    insert(clauses_.size(), event, names, std::move(words));
}

void NewsLine::add_first(const Event& event, const Names& names, std::string words) {
    if (insert(std::min(first_ones_, clauses_.size()), event, names, std::move(words))) ++first_ones_;
}

void NewsLine::strike(FormationId corps, const std::string& words) {
    for (Clause& clause : clauses_) {
        if (clause.words == words) std::erase(clause.about, corps);
    }
    std::erase_if(clauses_, [](const Clause& each) { return each.about.empty(); });
}

bool NewsLine::says(FormationId corps, const std::string& words) const {
    return std::ranges::any_of(clauses_, [&](const Clause& each) {
        return each.words == words && std::ranges::count(each.about, corps) > 0;
    });
}

Item NewsLine::item(Naming naming, bool under_its_army) const {
    const Clause& first = clauses_.front();
    const bool is_of_one_party =
        !under_its_army && std::ranges::count(clauses_, first.about, &Clause::about) == std::ssize(clauses_);
    Item line{is_of_one_party ? first.names->of(first.about) : first.names->army_of(first.about.front()),
              {},
              warning};
    std::vector<std::string> parts;
    std::size_t since_order =
        0;  // What comes after an order to the whole army is not joined to what came before.
    for (const Clause& clause : clauses_) {
        std::string part = is_of_one_party ? "" : clause.names->part_of_army(clause.about);
        const bool is_plural = !part.empty() && clause.about.size() > 1 && clause.words.starts_with("was ");
        const std::string said =
            is_plural && naming == Naming::before ? "were" + clause.words.substr(3) : clause.words;
        const auto same =
            std::find(parts.begin() + static_cast<std::ptrdiff_t>(since_order), parts.end(), part);
        if (!part.empty() && same != parts.end()) {
            line.clauses[same - parts.begin()] += ", " + said;
            continue;
        }
        if (part.empty() && clause.is_order) since_order = parts.size();
        line.clauses.push_back(said);
        parts.push_back(std::move(part));
    }
    for (std::size_t i = 0; i < parts.size(); ++i) {
        std::string& words = line.clauses[i];
        if (!parts[i].empty())
            words = fmt::format(fmt::runtime(naming == Naming::before ? "{0} {1}" : "{1} ({0})"), parts[i],
                                words);
    }
    return line;
}

}  // namespace adjutant
