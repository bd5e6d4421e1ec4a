#include "app/pages/house/table_editor.hpp"

#include <fmt/core.h>

#include "app/pages/house/part_editor.hpp"
#include "base/english.hpp"
#include "base/typed.hpp"
#include "formats/house/chains.hpp"
#include "formats/house/house_file.hpp"
#include "formats/house/words.hpp"

namespace adjutant::house {
namespace {

// The place of the one that is being changed, or else of `fresh`, under a name that no other has.
template <class Named>
std::size_t place_to_edit(std::vector<Named>& items, const std::string& was, Named fresh) {
    if (was.empty()) {
        const std::string stem = fresh.name;
        for (int nth = 2; Book::named(items, fresh.name) != nullptr; ++nth)
            fresh.name = fmt::format("{} {}", stem, nth);
        items.push_back(std::move(fresh));
        return items.size() - 1;
    }
    if (Book::named(items, was) == nullptr)
        throw Failure(fmt::format("There is no {} now. Choose again on the Rules page.", in_quotes(was)));
    return Book::named(items, was) - items.data();
}

// Most often the next row is for the totals or the values that the last left.
Row row_after(const std::vector<Row>& rows, const Glossary& glossary) {
    if (rows.empty()) return {};
    Row next{rows.back().on, rows.back().only_if};
    if (!next.on.empty()) {
        const int last = next.on.back().most;
        next.on = last < largest ? std::vector<Range>{{.least = last + 1}} : std::vector<Range>{};
        return next;
    }
    if (next.only_if.size() != 1 || glossary.type_of(next.only_if[0].reading) != FactType::word) return next;
    Test& test = next.only_if[0];
    test.words = glossary.words_of(test.reading);
    for (const Row& row : rows) {
        if (row.only_if.size() != 1 || row.only_if[0].reading != test.reading) continue;
        for (const std::string& word : row.only_if[0].words) std::erase(test.words, word);
    }
    return next;
}

class TableEditor {
public:
    TableEditor(const Campaign& campaign, Edited& edited, const std::string& was)
        : controls_(edited.controls),
          book_(edited.book),
          place_(place_to_edit(
              book_.tables, was,
              Table{.name = "My table", .when = Moment::after_battle, .each = Scope::brigade, .rows = {{}}})),
          table_(book_.tables[place_]),
          old_counters_(book_.counters.size()),
          step_look_(was.empty() ? "card house-step" : "house-more"),
          parts_{controls_, *campaign.rules, book_, table_, own_columns_in(campaign)} {}

    std::size_t place() const { return place_; }

    std::string edit() {
        const std::string old_name = table_.name;
        // The rows offer what these hold, so they are read before their turn comes to be shown.
        Controls unseen = controls_;
        edit_new_counters(unseen);
        edit_questions(unseen);
        controls_.box(step_look_, "When, and for whom", "", [&] { edit_occasion(); });
        controls_.box(step_look_, "The roll", "", [&] { edit_roll(); });
        controls_.box(step_look_, "What happens", "rows", [&] { edit_rows(); });
        edit_new_counters(controls_);
        controls_.box("house-more", "Questions to ask me, secrecy and a note", "", [&] { edit_the_rest(); });
        const std::string name = std::exchange(table_.name, old_name);
        rename_table(book_, old_name, name);
        mark_flaws();
        return name;
    }

private:
    void edit_new_counters(Controls& controls) {
        const std::size_t made = book_.counters.size() - old_counters_;
        const std::size_t count = controls.count("new", 0, most_parts, made);
        book_.counters.resize(old_counters_ + count, {.name = "Counter"});
        for (std::size_t i = 0; i < count; ++i)
            controls.box("card house-step", "A new counter", path_to("new", i), [&] {
                edit_counter(controls, path_to("new", i), book_.counters[old_counters_ + i], false);
            });
    }

    void edit_questions(Controls& controls) {
        table_.questions.resize(
            controls.count("questions", table_.questions.size(), most_parts),
            {.name = "Was it in the thick of it?", .of = table_.each, .values = {"no", "yes"}});
        for (std::size_t i = 0; i < table_.questions.size(); ++i) {
            const std::string path = path_to("questions", i);
            controls.box("house-row", "", path, [&] {
                edit_counter(controls, path, table_.questions[i], true);
                // The conditions know a question by its place.
                if (i + 1 == table_.questions.size()) controls.remove_button(path, "Take out");
            });
        }
        controls.add_button("questions", "Add a question");
    }

    void edit_occasion() {
        controls_.line("name", "Its name", table_.name,
                       [&](const std::string& text) { table_.name = parse_name("name", text); });
        controls_.choice("when", "When", table_.when, moment_words);
        edit_days();
        controls_.choice("each", "For", table_.each, each_words, [&](Scope scope) {
            return table_.when != Moment::forced_march || scope == Scope::corps || scope == Scope::brigade;
        });
        parts_.condition("if", table_.only_if, table_.each, "Only if…");
        edit_target();
        parts_.knows_target = true;
    }

    void edit_target() {
        if (table_.each == Scope::campaign && !table_.has_target() &&
            controls_.value("against", "subject") == "subject")
            return;
        controls_.choice(
            "against", "Against", table_.against,
            [](Whom whom) { return whom == Whom::subject ? "nobody" : whom_words(whom); },
            [](Whom whom) { return whom == Whom::subject || can_be_target(whom); });
        parts_.picking("", table_.against, table_.by_lot, table_.among);
    }

    void edit_days() {
        const int every = std::exchange(table_.every, 1);
        const auto on = std::exchange(table_.on, std::nullopt);
        if (table_.when != Moment::morning && table_.when != Moment::night) return;
        const std::string days =
            controls_.menu("days", "How often",
                           {{"all", "without fail"}, {"some", "once in so many"}, {"one", "on one date"}},
                           on          ? "one"
                           : every > 1 ? "some"
                                       : "all");
        if (days == "some")
            controls_.line(
                "every", "Once in", std::to_string(every > 1 ? every : 7),
                [&](const std::string& text) { table_.every = parse_number("number", text, 1, most_days); });
        if (days == "one")
            controls_.line("on", "The date", on ? long_date(*on) : "",
                           [&](const std::string& text) { table_.on = parse_date(text); });
    }

    void edit_dice() {
        Options options = plain_options({"D6", "2D6", "3D6", "D3", "D10", "D20", "D100"});
        options.insert(options.begin(), {"0", "nothing"});
        options.insert(
            options.end(),
            {{"average", "an average die"}, {"other", "other dice…"}, {"deck", "a card from a deck"}});
        const std::string dice = throw_text(table_.roll);
        const int cards = table_.is_deck ? table_.roll.faces : 10;
        const std::string chosen =
            controls_.menu("roll", "Roll", options,
                           table_.is_deck                                          ? "deck"
                           : std::ranges::count(options, dice, &Option::value) > 0 ? dice
                                                                                   : "other");
        table_.is_deck = chosen == "deck";
        if (table_.is_deck) {
            table_.roll = {1, cards};
            controls_.line("cards", "Cards in it", std::to_string(cards), [&](const std::string& text) {
                table_.roll.faces = parse_number("number of cards", text, 2, most_pips);
            });
        } else if (chosen == "other") {
            controls_.line(
                "other-dice", "Which dice", dice == "0" ? "D8" : dice,
                [&](const std::string& text) { table_.roll = parse_throw(text); }, "Such as D8 or 2D10+1");
        } else {
            table_.roll = parse_throw(chosen);
        }
    }

    void edit_roll() {
        edit_dice();
        const bool repeats =
            controls_.menu("repeats", "How many times", {{"no", "once"}, {"yes", "once for each point of…"}},
                           table_.per ? "yes" : "no") == "yes";
        if (!repeats) table_.per.reset();
        if (repeats && !table_.per)
            table_.per = Amount{.of = table_.when == Moment::after_battle &&
                                              info_of(Fact::lost_in_battle).scopes.has(table_.each)
                                          ? std::optional(Reading{Fact::lost_in_battle})
                                          : std::nullopt};
        if (repeats)
            controls_.box("house-line", "rolls", "per",
                          [&] { parts_.amount("per", *table_.per, "exactly", false); });
        table_.modifiers.resize(controls_.count("modifiers", table_.modifiers.size(), most_parts),
                                {.only_if = {{}}});
        for (std::size_t i = 0; i < table_.modifiers.size(); ++i) {
            const std::string path = path_to("modifiers", i);
            Modifier& modifier = table_.modifiers[i];
            controls_.box("house-row", "", path, [&] {
                controls_.box("house-line", "add", "",
                              [&] { parts_.amount(path, modifier.add, "to the total", false); });
                parts_.condition(path + ".if", modifier.only_if, table_.each, "Only if…");
                modifier.or_else =
                    i > 0 && controls_.tick(path + ".else", "Not on top of the one above", modifier.or_else);
                controls_.remove_button(path, "Take out this modifier");
            });
        }
        controls_.add_button("modifiers", "Add a modifier");
    }

    void edit_rows() {
        const std::vector<Row> before = std::exchange(table_.rows, {});
        const bool is_first_look = controls_.value("rows.count", "").empty();
        const std::size_t count = controls_.count("rows", before.size(), most_rows);
        for (std::size_t i = 0; i < count; ++i) {
            const std::string path = path_to("rows", i);
            const bool is_added = controls_.value(path + ".then.count", "").empty();
            Row row = is_first_look ? before[i]
                      : is_added    ? row_after(table_.rows, {book_, table_.questions, {}})
                                    : Row{};
            controls_.box("house-row", fmt::format("Row {}", i + 1), path, [&] {
                edit_row(path, row);
                if (i > 0) controls_.raise_button(path, "Move up");
                if (count > 1) controls_.remove_button(path, "Take out this row");
            });
            table_.rows.push_back(std::move(row));
        }
        controls_.add_button("rows", "Add a row");
    }

    void edit_row(const std::string& path, Row& row) {
        const std::string totals = ranges_as_typed(std::exchange(row.on, {}));
        if (table_.roll != Throw{} || !table_.modifiers.empty())
            controls_.line(
                path + ".on", table_.is_deck ? "On card" : "On a total of", totals,
                [&](const std::string& text) {
                    if (!text.empty()) row.on = parse_ranges(text);
                },
                "Such as 1-2, or 5 or more. Leave it blank for any other.");
        // Its own button comes after the effects, with the row's others.
        parts_.condition(path + ".if", row.only_if, table_.each, "");
        const std::vector<Effect> before = std::exchange(row.then, {});
        const std::string list = path + ".then";
        const std::size_t count = controls_.count(list, std::max<std::size_t>(1, before.size()), most_parts);
        for (std::size_t i = 0; i < count; ++i) {
            const bool is_nothing =
                controls_.value(path_to(list, i) + ".kind", i < before.size() ? "some" : "").empty();
            auto effect = parts_.effect(path_to(list, i), is_nothing ? "" : path_to(list, row.then.size()),
                                        i < before.size() ? std::optional(before[i]) : std::nullopt);
            if (effect) row.then.push_back(std::move(*effect));
        }
        controls_.add_button(path + ".if", "Only if…");
        if (row.then.size() == count) controls_.add_button(list, "And also…");
    }

    void edit_the_rest() {
        edit_questions(controls_);
        controls_.choice("known", "Its rolls are known to", table_.known_to, known_to_words);
        controls_.line("note.text", "A note", table_.note, [&](const std::string& text) {
            table_.note = text.empty() ? "" : parse_text("note", text, longest_line);
        });
    }

    void mark_flaws() {
        const bool is_misread = !controls_.faults().empty();
        for (const auto& [of_counter, item, path, text] : flaws_in(book_)) {
            const auto index = static_cast<std::size_t>(item);
            if (of_counter && index >= old_counters_) {
                controls_.mark(fmt::format("new.{}.{}", index - old_counters_, path), text);
            } else if (!of_counter && (index == place_ || path == "name")) {
                // What could not be read would show as a gap.
                if (!is_misread || !path.ends_with(".on")) controls_.mark(path, text);
            } else {
                controls_.mark(
                    "rows",
                    fmt::format("In {}: {}",
                                of_counter ? book_.counters[index].name : book_.tables[index].name, text));
            }
        }
    }

    Controls& controls_;
    Book& book_;
    std::size_t place_;
    Table& table_;
    std::size_t old_counters_;
    std::string_view step_look_;  // A table that he has come to change is folded, so that he opens one step.
    PartEditor parts_;
};

}  // namespace

Edited edited_table(const Campaign& campaign, const std::string& was, const Fields& sent) {
    Edited edited{Controls(sent), campaign.rules->house};
    TableEditor editor(campaign, edited, was);
    edited.name = editor.edit();
    edited.place = editor.place();
    return edited;
}

Edited edited_counter(const Campaign& campaign, const std::string& was, const Fields& sent) {
    Edited edited{Controls(sent), campaign.rules->house};
    Book& book = edited.book;
    const std::size_t place = place_to_edit(book.counters, was, Counter{.name = "My counter"});
    Counter counter = book.counters[place];
    edited.controls.box("card house-step", "", "counter",
                        [&] { edit_counter(edited.controls, "counter", counter, false); });
    edited.name = counter.name;
    rename_counter(book, std::string(book.counters[place].name), counter.name);
    book.counters[place] = counter;
    for (const auto& [of_counter, item, path, text] : flaws_in(book))
        of_counter ? edited.controls.mark("counter." + path, text)
                   : edited.controls.mark("counter", fmt::format("In {}: {}", book.tables[item].name, text));
    return edited;
}

}  // namespace adjutant::house
