#include "formats/orders/letter.hpp"

#include <fmt/core.h>

#include <map>

#include "base/text.hpp"
#include "base/typed.hpp"
#include "formats/army_orders.hpp"
#include "formats/names/labels.hpp"
#include "formats/names/viewer_names.hpp"
#include "formats/orders/order_form.hpp"
#include "formats/orders/talk.hpp"

namespace adjutant {
namespace {

constexpr int longest_dispatch = 4000;
constexpr std::size_t most_order_lines = 2000;
constexpr std::size_t wrapping_width = 60;  // No e-mail breaks a shorter line.

bool begins_a_dispatch(Words words) {
    return words.size() > 2 && words[0].is("dispatch despatch") && words[1].is("to for");
}

class LetterReader {
public:
    LetterReader(const TextFile& file, const View& view, const RefusalWords& in_words)
        : view_(view), known_(view.known()), orders_(view, in_words), letter_{file.name} {
        std::string help = fmt::format("{} {}", how_to_reply, letter_help_heading);
        for (const auto& [purpose, ways] : letter_help(view))
            help += fmt::format(" {}: {}", purpose, joined(ways, "; "));
        for (const std::string& text : lines_of(file.text)) {
            const WrittenLine& line = lines_.emplace_back(text);
            if (line.text.starts_with("# ") ||
                (line.words.size() > 3 && help.find(line.text) != std::string::npos))
                lines_.back().words.clear();
        }
    }

    Letter read() {
        for (; at_ < lines_.size(); ++at_) {
            if (lines_[at_].words.empty()) continue;
            read_line(lines_[at_]);
            previous_ = &lines_[at_];
            if (letter_.marked.size() > most_order_lines)
                throw Failure(
                    fmt::format("{} has more than {} lines that are like orders, which is the limit.",
                                letter_.file, most_order_lines));
        }
        read_by_army(known_, letter_.marked);
        propose();
        return std::move(letter_);
    }

private:
    bool is_quoted() const { return lines_[at_].depth > 0 || !quoted_under_.empty(); }

    // Null unless it may be more of this one.
    const WrittenLine* next_line() const {
        if (at_ + 1 == lines_.size()) return nullptr;
        const WrittenLine& next = lines_[at_ + 1];
        const bool is_apart = next.depth != lines_[at_].depth || keys_of(next.words).empty() ||
                              is_mail_head(next) || begins_a_dispatch(next.words);
        return is_apart ? nullptr : &next;
    }

    void read_line(const WrittenLine& line) {
        // What announced a marked quotation says nothing of the lines after it.
        if (line.depth > 0 && previous_ != nullptr && previous_->text == quoted_under_) quoted_under_.clear();
        MarkedLine marked{{}, static_cast<int>(at_) + 1, 0, line.text};
        const bool has_verb = has_an_orders_word(line.words);
        const bool has_corps = orders_.opens_with_corps(line.words);
        if (begins_a_dispatch(line.words)) {
            read_dispatch(marked);
        } else if (!is_mail_head(line) && (has_verb || has_corps)) {
            read_order(marked);
            if (marked.formations.empty() && !(has_verb && has_corps)) let_qualify(&line);
        } else {
            if (const auto is_today = names_day_of_orders(line, known_))
                other_day_ = *is_today ? "" : line.text;
            if (is_quoted()) return;
            if (!is_mail_head(line)) return read_talk(line, std::move(marked));
            // The head of an e-mail above all the writer's words is his own.
            const bool is_first = letter_.marked.empty() && letter_.talk.empty() && line.text.back() != ':';
            if (!is_first || line.text[0] == '-' || !own_fields_.insert(line.words[0].key).second)
                quoted_under_ = line.text;
            return;
        }
        mark(std::move(marked));
    }

    void let_qualify(const WrittenLine* line) {
        if (qualifier_ == nullptr && !is_quoted()) qualifier_ = line;
    }

    // Below the orders, it stands under a closing or over a telephone number.
    bool may_be_signed(const WrittenLine& line) const {
        const WrittenLine* next = next_line();
        return !letter_.marked.empty() && line.text.find_last_of(".!?:") != line.text.size() - 1 &&
               (previous_->words.back().is(closings) || (next != nullptr && next->words[0].is("0* +*")));
    }

    void read_talk(const WrittenLine& line, MarkedLine marked) {
        const Words words = after_side(line.words);
        const Words rest = words.subspan(no_change_at(words));
        if (!is_courtesy(rest, may_be_signed(line), writer_)) let_qualify(&line);
        if (!letter_.marked.empty() && !is_courtesy(rest, false, writer_)) signature_ = &line;
        if (after_dispatch_ == at_ && !line.words[0].is(courtesies))
            marked.doubt = "It may be a signature, so it is not sent with the dispatch above it.";
        for (std::size_t at = 0; at < words.size(); ++at) {
            if (no_change_at(words.subspan(at)) > 0) marked.reading = "no change";
        }
        if (!marked.is_plain() || !marked.reading.empty()) return mark(std::move(marked));
        if (!keys_of(words).empty()) letter_.talk.push_back(phrase(line.words));
    }

    // A side's name heads its orders.
    Words after_side(Words words) {
        for (const Side side : both_sides) {
            const Words name(words.begin(), std::ranges::find(words, "orders", &Word::key));
            if (keys_of(name) != folded(known_.side_name(side))) continue;
            scope_ = formations_of(view_, side);
            return words.subspan(std::min(name.size() + 1, words.size()));
        }
        return words;
    }

    // E-mail breaks long lines.
    void read_order(MarkedLine& marked) {
        WrittenOrder& order = marked;
        std::vector<Word> words = lines_[at_].words;
        order = orders_.read(words, scope_);
        if (order.is_plain() && after_dispatch_ == at_ && marked.text.find(':') == std::string::npos)
            order.doubt = "It may be more of the line above it.";
        while (const WrittenLine* next = next_line()) {
            const bool runs_on = next->words[0].is_lower_case() || words.back().is("to via and in") ||
                                 words.back().text.ends_with(':') || is_unfinished(lines_[at_]);
            if (!runs_on || orders_.opens_with_corps(next->words)) return;
            std::ranges::copy(next->words, std::back_inserter(words));
            WrittenOrder whole = orders_.read(words, scope_);
            if (whole.formations.empty() || !whole.is_plain()) return;
            if (order.is_plain() && !whole.new_place.empty() && whole.new_place != order.new_place)
                whole.doubt = in_quotes(whole.new_place) + " may not be the name of a place.";
            order = std::move(whole);
            marked.text += " " + lines_[++at_].text;
        }
    }

    static bool is_unfinished(const WrittenLine& line) {
        return line.text.size() >= wrapping_width && !line.words.back().ends_a_clause();
    }

    // "Dispatch to Blücher, with positions: ...", as far as it plainly goes.
    void read_dispatch(MarkedLine& marked) {
        const std::size_t colon = marked.text.find(':');
        if (view_.player() == nullptr || colon == std::string::npos) {
            marked.doubt = "Only a player writes a dispatch, as in \"Dispatch to Ney: Hold the crossroads.\"";
            return;
        }
        std::string words = tidied(marked.text.substr(colon + 1));
        while (words.size() <= 4 * std::size_t{longest_dispatch}) {
            const bool is_only_begun = words.empty() || words.ends_with(',');
            if (is_only_begun && at_ + 2 < lines_.size() && lines_[at_ + 1].words.empty()) ++at_;
            const WrittenLine* next = next_line();
            if (next == nullptr) break;
            after_dispatch_ = at_ + 1;
            const bool is_order =
                orders_.opens_with_corps(next->words) &&
                (next->text.find(':') != std::string::npos || orders_.read(next->words, {}).is_plain());
            const bool runs_on = is_only_begun || is_unfinished(lines_[at_]) || next->text.ends_with('.');
            const bool is_postscript = next->words[0].is("ps p.s p.s. pps p.p.s nb n.b umpire postscript");
            if (is_order || is_postscript || (!runs_on && is_courtesy(next->words, true, writer_))) break;
            words += " " + lines_[++at_].text;
        }
        const std::vector<Word> address = WrittenLine(marked.text.substr(0, colon)).words;
        Words name = Words(address).subspan(std::min<std::size_t>(address.size(), 2));
        const bool with_positions = name.size() > 2 && name.back().is("positions position");
        while (with_positions && name.size() > 1 && name.back().is("positions position my his with"))
            name = name.first(name.size() - 1);
        try {
            const std::string reader = player_named(known_, phrase(name)).name;
            marked.dispatch = {view_.player()->name, reader, dispatch_text(tidied(words)), with_positions};
            marked.reading = "a dispatch to " + reader + (with_positions ? ", with positions" : "");
        } catch (const Failure& failure) {
            marked.doubt = failure.what();
        }
    }

    void mark(MarkedLine marked) {
        for (const GiveOrder& each : marked.orders)
            marked.reading += fmt::format("{}{}: {}", marked.reading.empty() ? "" : "; ",
                                          label_of(known_, known_.formation(each.formation)),
                                          order_as_written(known_, each.order));
        if (marked.reading.empty() && !marked.formations.empty()) marked.reading = "no change";
        marked.last = static_cast<int>(at_) + 1;
        marked.is_quoted = is_quoted();
        marked.is_for_another_day = !other_day_.empty();
        std::string doubt = marked.is_quoted ? "It may be quoted from an earlier e-mail." : "";
        if (marked.is_for_another_day && !marked.reading.empty())
            doubt = fmt::format("It stands under {}, but orders are now for {}.", in_quotes(other_day_),
                                long_date(day_of_orders(known_)));
        marked.doubt = tidied(doubt + " " + marked.doubt);
        // Nobody signs above his orders.
        if (!marked.orders.empty()) let_qualify(signature_);
        letter_.marked.push_back(std::move(marked));
    }

    // Talk may qualify any order, and a second line about a corps may correct the first. What is quoted is
    // not even asked about, if the writer's own words show that it is done with.
    void propose() {
        std::map<FormationId, int> lines_about;
        bool all_stand = false;
        for (const MarkedLine& line : letter_.marked) {
            if (line.is_quoted || line.is_for_another_day) continue;
            all_stand = all_stand || (line.is_plain() && line.formations.empty() && !line.dispatch);
            for (const FormationId id : line.formations) ++lines_about[id];
        }
        const auto is_done_with = [&](const GiveOrder& given) {
            return lines_about.contains(given.formation) ||
                   order_as_written(known_, given.order) ==
                       order_as_written(known_, known_.formation(given.formation).order);
        };
        const bool has_own = std::ranges::any_of(letter_.marked, &MarkedLine::is_plain);
        for (MarkedLine& line : letter_.marked) {
            for (const FormationId id : line.formations) {
                if (line.is_plain() && lines_about.at(id) > 1)
                    line.doubt = "Another line is also about " + label_of(known_, known_.formation(id)) + ".";
            }
            if (line.is_plain() && qualifier_ != nullptr)
                line.doubt = fmt::format("{} may qualify it or take it back.", in_quotes(qualifier_->text));
            const bool is_stale = line.is_quoted && has_own &&
                                  (all_stand || line.is_for_another_day ||
                                   (!line.dispatch && std::ranges::all_of(line.orders, is_done_with)));
            line.is_taken = line.is_plain();
            line.is_asked = !line.is_plain() && !is_stale;
        }
    }

    const View& view_;
    const Campaign& known_;
    OrderReader orders_;
    std::string writer_ = view_.player() == nullptr ? "" : folded(view_.player()->name);
    Letter letter_;
    std::vector<WrittenLine> lines_;
    std::string other_day_;     // The title that names one.
    std::string quoted_under_;  // The head of an earlier e-mail.
    std::set<std::string> own_fields_;
    Scope scope_;
    const WrittenLine* qualifier_ = nullptr;  // The first of the writer's talk that may qualify his orders.
    const WrittenLine* signature_ = nullptr;
    const WrittenLine* previous_ = nullptr;
    std::size_t at_ = 0;
    std::size_t after_dispatch_ = std::string::npos;
};

}  // namespace

std::string dispatch_text(std::string_view typed) { return parse_text("dispatch", typed, longest_dispatch); }

Letter read_letter(const TextFile& file, const View& view, const RefusalWords& in_words) {
    return LetterReader(file, view, in_words).read();
}

}  // namespace adjutant
