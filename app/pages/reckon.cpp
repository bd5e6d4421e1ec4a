// The verbs that change nothing and have no page of their own, each with a plain form.
#include "app/pages/job.hpp"
#include "app/pages/pages.hpp"
#include "app/pages/requests/form_calls.hpp"
#include "app/pages/verb_form.hpp"
#include "base/text.hpp"
#include "formats/names/own_words.hpp"

namespace adjutant {
namespace {

struct Reckoner {
    std::string_view verb;
    std::string_view title;
    std::string_view about;
    const char* shelf = "table";
};

constexpr auto reckoners = std::to_array<Reckoner>({
    {"status", "The state of the armies", "Every corps and brigade, now or as any past day began.", "books"},
    {"reinforcements", "Replacements", "When each one will come, if the orders are carried out.", "ahead"},
    {"depot log", "The stock book", "Each gathering, draw and shift of stock, as far back as you like.",
     "books"},
    {"morale odds", "The odds of a morale test", "What any brigade needs, and its chances."},
    {"morale test", "A morale test", "For any brigade, with your dice or the program's."},
    {"morale chain", "A chain of routs",
     "Follow it across a table whose positions you give, or see its odds."},
    {"artillery", "Artillery fire", "One shot, or its odds."},
    {"skirmish", "Skirmishing", "One shot, or its odds."},
    {"melee", "A melee", "One round between any two brigades, or its odds."},
    {"house odds", "The odds of a house table", "For one of your own, with the modifiers that apply today."},
    {"study", "A study", "Play the campaign out many times from today, to see what the rules lead to.",
     "ahead"},
});

constexpr std::string_view field_prefix = "its-";

// It may take minutes, so it runs beside the server.
std::string study_html(PageRequest& request, const Arguments& arguments) {
    Fields query = request.query;
    std::erase_if(query.pairs, [](const auto& pair) { return pair.first == "stop"; });
    const auto prepare = [&] {
        return [file = request.seat.file, arguments](const Progress& progress) {
            Session session({.file = file, .progress = progress});
            return report_html(run_verb(verb_named("study"), arguments, session).document);
        };
    };
    return show_job(request, address_of("reckon", query), "Playing the campaign out…", prepare).html;
}

std::string answer_of(PageRequest& request, const Verb& verb) {
    Fields fields;
    for (const auto& [name, value] : request.query.pairs) {
        if (name.starts_with(field_prefix))
            fields.pairs.emplace_back(name.substr(field_prefix.size()), value);
        if (name.ends_with("-text")) fields.pairs.emplace_back(name, value);
    }
    const Arguments arguments = arguments_from(verb, fields);
    return verb.name == "study" ? study_html(request, arguments)
                                : report_html(request.ask(verb.name, arguments).document);
}

void add_reckoner(TemplateContext& page, PageRequest& request, const Reckoner& reckoner) {
    const Verb& verb = verb_named(reckoner.verb);
    if (!request.seat.may_use(verb)) throw HttpError(Status::forbidden, "Only the umpire may ask that.");
    SubmittedForm asked{.typed = request.query, .shown = true};
    try {
        if (!request.query.text("see").empty()) page.set("answer", answer_of(request, verb));
    } catch (const Failure& failure) {
        asked = {.typed = request.query,
                 .message = failure.what(),
                 .parameter = failure.parameter == "table" ? "table" : "its-" + failure.parameter};
    }
    Form form(request, asked, {{"for", verb.name}, {"see", "yes"}});
    add_verb_fields(form, verb, request.view(), {.values = asked.typed, .prefix = std::string(field_prefix)});
    page.set("form", form.button("Work it out", "main"));
}

Response every_reckoner_page(PageRequest& request) {
    TemplateContext page;
    for (const Battle& battle : request.known().battles) {
        if (battle.is_open() && request.seat.umpire)
            page.add("ahead", {{"address", address_of("battle", {{"id", std::to_string(number_of(battle.id))},
                                                                 {"forecast", "yes"}})},
                               {"title", "A forecast"},
                               {"about", "How the " + battle_title(battle.name) + " is likely to go."}});
    }
    for (const Reckoner& each : reckoners) {
        const Verb& verb = verb_named(each.verb);
        if (!request.seat.may_use(verb) || !verb.applies_to(request.known())) continue;
        page.add(each.shelf, {{"address", address_of("reckon", {{"for", std::string(each.verb)}})},
                              {"title", each.title},
                              {"about", in_own_words(std::string(each.about))}});
    }
    return framed(request, "campaign", "Work something out", web_template("reckoners", page));
}

}  // namespace

Response reckon_page(PageRequest& request) {
    const auto* asked = std::ranges::find(reckoners, request.query.text("for"), &Reckoner::verb);
    if (asked == reckoners.end()) return every_reckoner_page(request);
    TemplateContext page{{"title", asked->title}, {"about", in_own_words(std::string(asked->about))}};
    add_reckoner(page, request, *asked);
    request.way_out = {"reckon", "Work out something else"};
    return framed(request, "campaign", std::string(asked->title), web_template("reckon", page));
}

}  // namespace adjutant
