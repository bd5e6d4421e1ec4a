// Every file that he can take away, for any dates and for either side's eyes.
#include "app/blog/articles.hpp"
#include "app/pages/form.hpp"
#include "app/pages/pages.hpp"
#include "campaign/club/players.hpp"
#include "campaign/parts.hpp"
#include "formats/names/own_words.hpp"

namespace adjutant {
namespace {

class FileForms {
public:
    // The form that `refused` came from shows its fault.
    FileForms(PageRequest& request, SubmittedForm refused)
        : request_(request), refused_(std::move(refused)) {}

    std::string form(const std::string& what, const std::vector<Field>& fields, const std::string& label) {
        SubmittedForm fresh{.shown = true};
        Form form(request_, refused_.typed.text("what") == what ? refused_ : fresh, {{"what", what}});
        for (const Field& field : fields) form.add(field);
        if (!request_.seat.viewer.side) form.add(readers());
        return form.button(label);
    }

private:
    Field readers() const {
        Options readers{{"", "The umpire"}};
        for (const Side side : both_sides)
            readers.push_back({std::to_string(index_of(side) + 1),
                               request_.known().side_name(side) + ": only what it may know"});
        return {Field::menu, "side", "For", "", readers};
    }

    PageRequest& request_;
    SubmittedForm refused_;
};

// Two theatres may have covered the same dates.
Field phase_menu(PageRequest& request) {
    Field menu{Field::menu, "phase", "Of", std::to_string(request.known().phase)};
    request.session->read([&](const Archive& archive) {
        for (const Phase& phase : archive.phases())
            menu.options.push_back(
                {std::to_string(phase.number), phase_title({.phase = phase, .title = phase.title})});
    });
    return menu;
}

}  // namespace

Response files_page(PageRequest& request) {
    SubmittedForm refused{.typed = request.query};
    try {
        if (!request.query.text("what").empty()) return download(request);
    } catch (const Failure& failure) {
        refused.refuse(failure);
    }
    FileForms forms(request, std::move(refused));
    const Field on{.name = "on", .label = "As this day began"_own, .hint = "Empty, as things now stand."};
    const auto of_a_day = [&](std::vector<Field> fields) {
        fields.insert(fields.begin(), on);
        if (request.known().phase > 1) fields.insert(fields.begin(), phase_menu(request));
        return fields;
    };
    TemplateContext page{
        {"umpire", request.seat.umpire},
        {"diary", forms.form("diary",
                             {{.name = "from",
                               .label = "From",
                               .hint = "With its year, as in " + long_date(request.known().date) +
                                       ". Empty, from the beginning."},
                              {.name = "to",
                               .label = "To",
                               .hint = "Empty, until today, "_own + long_date(request.known().date) + "."},
                              {Field::menu,
                               "format",
                               "As",
                               "",
                               {{"html", "A web page"}, {"markdown", "Plain text (Markdown)"}}}},
                             "Save the diary")},
        {"book", request.seat.viewer.side ? "" : forms.form("book", {}, "Save the book")},
        {"report", forms.form("report", {}, "Save the report")},
        {"map", request.known().map ? forms.form("map", of_a_day({}), "Save the map") : ""},
        {"roster",
         forms.form("roster",
                    of_a_day({{Field::menu, "format", "As", "", {{"xlsx", "A workbook"}, {"csv", "CSV"}}}}),
                    "Save the roster")}};
    for (const auto& [name, title] : {std::pair{"diary", "The diary, between two dates"},
                                      {"report", "The report, for one side"},
                                      {"book", "The book, for one side"},
                                      {"map", "The map, on any day"},
                                      {"roster", "The roster, on any day"}})
        page.add("folds", {{"fold", folded_away(in_own_words(title), page.values[name])}});
    if (!request.seat.viewer.side && !is_string_of_battles(request.known())) {
        for (const Side side : both_sides) {
            // A side's report has all that its players know between them.
            if (std::ranges::count(players_in(request.known()), side, &ClubPlayer::side) == 0)
                page.add("reports", {{"side", request.known().side_name(side)},
                                     {"number", index_of(side) == 0 ? 1 : 2}});
        }
    }
    return framed(request, "campaign", "Save, print or send", web_template("files", page));
}

}  // namespace adjutant
