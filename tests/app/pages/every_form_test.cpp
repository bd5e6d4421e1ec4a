// Follows every link, and sends each form that it finds both wrongly and rightly. A new form with a box that
// must be filled in fails here until `answers` says what goes in it.
#include <deque>
#include <filesystem>
#include <set>

#include <thread>
#include "app/pages/requests/form_calls.hpp"
#include "base/text.hpp"
#include "formats/scenario/picture.hpp"
#include "tests/app/club.hpp"
#include "tests/app/field.hpp"
#include "tests/app/pages/reading.hpp"
#include "tests/app/pages/visitor.hpp"
#include "tests/support/pictures.hpp"

namespace adjutant {
namespace {

bool is_a_verb_with_a_form(const std::string& name) {
    return std::ranges::any_of(verbs(),
                               [&](const Verb& verb) { return verb.name == name && verb.page.has_form; });
}

// No name, number, date, place, rule or file.
const std::string not_an_answer = "#99999";

// By "verb/field", or else by field.
std::optional<std::string> answer_for(const FormOnPage& form, const std::string& field,
                                      const Player& player) {
    static const std::map<std::string, std::string> answers{
        {"name", "Young Guard"},
        {"new-name", "Old Guard"},
        {"title", "Spring"},
        {"battle amend/objective", "The bridge"},
        {"text", "Rain all day"},
        {"message", "Hold the bridge"},
        {"value", "1"},
        {"men-per-figure", "20"},
        {"key", "Emperor in sight"},
        {"place", "C3"},
        {"reorder/place", "2"},
        {"roster-text", bytes_of_file("examples/roster.csv")},
        {"scenario-text", bytes_of_file("tests/app/field.toml")},
        {"rules-text", bytes_of_file("examples/house.toml")},
        {"tables-text", bytes_of_file("data/house/pursuit.toml")},
        {"table-text", bytes_of_file("examples/table.csv")},
        {"picture add/picture-text", "a.jpg\tThe squares\t" + as_data_address(whole_jpeg("squares"))},
        {"its-rout", "Landwehr"},
        {"its-runs", "2"},
        {"retreat/place", "N2"},
        {"places", "C4, E4"},
        {"redraw bridge/place", "A4"},
        {"other-place", "B4"},
        {"orders/sheet-text", "#1: hold"},
    };
    if (form.verb() == "battle result" && field == "sheet-text")
        return player("battle export '#1' --format csv");
    if (field == "also") {
        std::filesystem::create_directory(player.path("stick"));
        return player.path("stick");
    }
    auto found = answers.find(form.verb() + "/" + field);
    if (found == answers.end()) found = answers.find(field);
    return found == answers.end() ? std::nullopt : std::optional(found->second);
}

FormOnPage filled_in(FormOnPage form, const Player& player) {
    const bool picks_corps = form.verb() == "battle declare";
    // The grid's script would fill this in.
    for (auto& [name, value] : form.hidden.pairs) {
        if (name.ends_with("-text") && value.empty()) value = answer_for(form, name, player).value_or("");
    }
    for (Control& control : form.controls) {
        const bool is_blank = control.value.value_or("").empty();
        if (control.kind == Control::typed && is_blank)
            control.value = answer_for(form, control.name, player).value_or("");
        if (control.kind == Control::file) control.value = bytes_of_file(player.campaign());
        // A lone box to tick is an exception to what the form does, and is left alone.
        if (!control.value && control.options.size() > 1) control.value = control.options.front();
        if (std::ranges::count(control.options, "figures") > 0 && form.verb() == "rules set")
            control.value = "figures";
        if (control.name == "break" || control.name == "remove-tables") control.value = "yes";
        const auto brings_in = [](const std::string& option) { return option.starts_with("attacker="); };
        if (control.name == "choice:change" && std::ranges::any_of(control.options, brings_in))
            control.value = *std::ranges::find_if(control.options, brings_in);
        if (control.kind == Control::ticked && picks_corps) control.value = control.options.front();
    }
    return form;
}

// The same for two forms that differ only in which corps, brigade or rule they are about.
std::string kind_of(const FormOnPage& form) {
    std::set<std::string> parts;
    for (const auto& [name, value] : form.hidden.pairs) {
        if (!value.empty() && name != "next") parts.insert(name);
    }
    for (const Control& control : form.controls)
        parts.insert(control.name.substr(0, control.name.find('#')) +
                     (control.kind == Control::typed ? "*" : ""));
    return form.verb() + ": " + joined({parts.begin(), parts.end()}, " ");
}

std::string kind_of(const std::string& address) {
    std::string kind = address.substr(0, address.find('?'));
    for (const auto& [name, value] :
         Fields::decoded(address.substr(std::min(kind.size() + 1, address.size()))).pairs) {
        // Each corps may have other forms than the last, and so has a battery.
        const bool matters = name == "what" || name == "for" || name == "how" ||
                             (name == "brigade" && (value == "0" || value == "7")) ||
                             (name == "id" && kind == "corps") || value.ends_with("modifiers") ||
                             value == "house";
        kind += " " + name + (matters ? "=" + value : "");
    }
    return kind;
}

// Work that runs beside the server is waited for.
Response settled(const Visitor& visitor, Response page, const std::string& address) {
    const Status status = page.status;
    while (says(page, " data-job")) {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        page = visitor.get(address);
    }
    page.status = status;
    return page;
}

class Inspector {
public:
    // `link` is as for a Visitor. Kinds of form that it has already had accepted are passed over.
    void inspect(const Player& player, int link) {
        Site site = site_for(player, true);
        const Visitor visitor(site, link);
        std::deque<std::string> addresses{"today"};
        std::set<std::string> seen{"today"};
        std::map<std::string, FormOnPage> forms;
        const auto follow = [&](const std::string& address) {
            if (seen.insert(kind_of(address)).second) addresses.push_back(address);
        };
        for (; !addresses.empty(); addresses.pop_front()) {
            const std::string& address = addresses.front();
            CAPTURE(address);
            const Response page = settled(visitor, visitor.get(address), address);
            CHECK(flaw_in(page) == "");
            CHECK(code_of(page) < 400);
            if (page.type != Response().type) continue;
            for (const std::string& next : links_on(page)) follow(next);
            for (FormOnPage& form : forms_on(page, address)) {
                if (!form.posts) {
                    follow(address_of(address.substr(0, address.find('?')),
                                      filled_in(form, player).sent_by({})));
                } else if (!form.buttons.empty() && !accepted_.contains(kind_of(form))) {
                    forms.try_emplace(kind_of(form), std::move(form));
                }
            }
        }
        for (const auto& [kind, form] : forms) {
            CAPTURE(kind);
            try_out(player, link, form);
        }
    }

    // Gives the verbs that were carried out.
    std::set<std::string> require_all_accepted() const {
        for (const auto& [kind, why] : refused_)
            CHECK_MESSAGE(accepted_.contains(kind), kind, " was never accepted: ", why);
        return verbs_;
    }

private:
    // On a copy, under an Adjutant that has been started again since the form was shown.
    void try_out(const Player& player, int link, const FormOnPage& found) {
        const Scratch copy;
        std::filesystem::copy(player.path(""), copy.path(""), std::filesystem::copy_options::recursive);
        const std::string before = bytes_of_file(player.campaign());
        Site site = site_for(copy, true);
        const Visitor visitor(site, link);
        const auto send = [&](const Fields& fields) {
            Response answer = settled(visitor, visitor.post(fields, found.page), found.page);
            CHECK(flaw_in(answer) == "");
            return answer;
        };
        FormOnPage form = filled_in(found, player);
        const Response handed_back = send(form.sent_by({}));
        CHECK(code_of(handed_back) == 403);
        form = as_it_came_back(form, handed_back);
        const bool is_new = !refused_.contains(kind_of(found));
        if (is_new) send_nonsense(form, send);
        CHECK((bytes_of_file(copy.path("test.campaign")) == before));

        const auto press = [&] {
            const auto deed =
                std::ranges::find_if(form.buttons, [](const Button& each) { return each.name != "look"; });
            const Response sent = send(form.sent_by(deed == form.buttons.end() ? form.buttons.at(0) : *deed));
            const std::string next = header_of(sent, "Location");
            return next.empty() || has(next, "done=") ? sent : visitor.get(next);
        };
        Response answer = press();
        // It may first show what would follow, ask whether he means it, or want another die.
        for (int round = 0; answer.status == Status::ok && round < 6; ++round) {
            // A change of unit is only previewed, and the preview has the form that makes it.
            const bool only_looks =
                std::ranges::count(form.buttons, "look", &Button::name) == std::ssize(form.buttons);
            form = only_looks && form.verb() == "rules set" ? form_for(form.verb(), answer, form.page)
                                                            : as_it_came_back(form, answer);
            answer = press();
        }
        if (answer.status != Status::see_other) {
            const std::size_t fault = std::min(answer.body.find("<p class=\"fault\""), answer.body.size());
            refused_[kind_of(found)] = words_on({Status::ok, answer.body.substr(fault, 400)});
            return;
        }
        accepted_.insert(kind_of(found));
        verbs_.insert(found.verb());
        Response next = visitor.get(header_of(answer, "Location"));
        if (next.status == Status::see_other) next = visitor.get(header_of(next, "Location"));
        CHECK(code_of(next) == 200);
        CHECK(flaw_in(next) == "");
    }

    static FormOnPage as_it_came_back(const FormOnPage& sent, const Response& answer) {
        for (FormOnPage& form : forms_on(answer, sent.page)) {
            if (form.hidden.text("form") != sent.hidden.text("form")) continue;
            // A script writes the map maker's scenario afresh, and keeps the pictures.
            for (auto& [name, value] : form.hidden.pairs) {
                if (name == "scenario-text" || name == "picture-text") value = sent.hidden.text(name);
            }
            for (const Control& control : sent.controls) {
                // No page can put a file back, so he chooses it again.
                if (control.kind == Control::file) form[control.name].value = control.value;
                // A pasted letter comes back marked, and a roster as a grid.
                if (control.name == "sheet-text" && form.hidden.text(control.name) == control.value) continue;
                if (has(form.hidden.text(control.name), "Vandamme")) continue;
                CHECK_MESSAGE(form[control.name].value == control.value, control.name, " was not kept");
            }
            return std::move(form);
        }
        FAIL("the form did not come back: ", words_on(answer));
        return sent;
    }

    static void send_nonsense(const FormOnPage& form, const std::function<Response(const Fields&)>& send) {
        std::set<std::string> tried;
        for (const Control& control : form.controls) {
            // A table's own words may be anything, or nothing, and so may a caption. A colour is picked.
            if (control.kind != Control::typed || control.name.ends_with(".text") ||
                control.name == "caption" || control.name == "colour" ||
                !tried.insert(control.name.substr(0, control.name.find('#'))).second)
                continue;
            CAPTURE(control.name);
            FormOnPage wrong = form;
            // A note or a modifier may be called anything, but not nothing.
            wrong[control.name].value =
                control.name == "text" || control.name == "message" || control.name == "key" ? " "
                : control.name.ends_with("-text")                                            ? "?"
                                                                                             : not_an_answer;
            const Response answer = send(wrong.sent_by({}));
            CHECK(code_of(answer) == 422);
            if (answer.status == Status::refused)
                CHECK_MESSAGE(as_it_came_back(wrong, answer)[control.name].at_fault,
                              "the field is not marked");
        }
        if (!tried.empty() || form.page == "begin" || form.page == "backups" ||
            !is_a_verb_with_a_form(form.verb()))
            return;
        Fields stale = form.sent_by({});
        std::erase_if(stale.pairs, [](const auto& pair) { return pair.first == "stamp"; });
        CHECK(code_of(send(stale)) == 409);
    }

    std::set<std::string> accepted_;
    std::map<std::string, std::string> refused_;
    std::set<std::string> verbs_;
};

void play_lines(const Player& player, std::initializer_list<const char*> lines) {
    for (const char* line : lines) player(line);
}

// With something for most forms to act on.
void busy_on_paper(const Player& player) {
    player("picture add " + player.write("camp.jpg", whole_jpeg("camp")) + " --for French");
    play_lines(player,
               {"depot open Erfurt --side French", "depot open Jena --side French", "advance --days 3",
                "depot set Erfurt stock 5", "set '#2' casualties 3", "set '#3' casualties 2",
                "set '#2' figures 20", "detach '#6'", "limit '#1' 1", "order '#1' hold --side French"});
}

}  // namespace

TEST_CASE("every form of the umpire's can be sent rightly, and comes back if it is sent wrongly") {
    Inspector umpire;
    const Player paper;
    busy_on_paper(paper);
    play_lines(paper, {"house add returns-by-share", "house add veterans", "house add generals-hit"});
    play_lines(paper, {"add corps French Band --kind guerrilla",
                       "add corps Prussian Post --kind garrison --place Gera", "note Rain", "undo"});
    umpire.inspect(paper, 0);
    play_lines(paper, {"battle declare Halle --attacker '#1' --defender '#501'", "table set '#3' rout"});
    umpire.inspect(paper, 0);
    play_lines(paper, {"table near '#2'"});
    umpire.inspect(paper, 0);

    const Player own_dice;
    play_lines(own_dice, {"house add weather", "rules set house.dice mine", "advance"});
    umpire.inspect(own_dice, 0);

    const Player map(on_the_field);
    play_lines(map, {"set '#1' place L2", "order '#1' attack Torgau", "advance"});
    umpire.inspect(map, 0);
    play_lines(map, {"battle result '#1' --winner French"});
    umpire.inspect(map, 0);
    play_lines(map, {"advance"});
    umpire.inspect(map, 0);

    const Player club(on_the_field);
    name_four_players(club, true);
    club("dispatch Ney Come --player Soult");
    umpire.inspect(club, 0);

    const auto carried_out = umpire.require_all_accepted();
    for (const Verb& verb : verbs())
        CHECK_MESSAGE((!verb.page.has_form || verb.name == "table rally" || carried_out.contains(verb.name)),
                      "no form was found for ", verb.name);
}

TEST_CASE("every form of a side's can be sent rightly, and comes back if it is sent wrongly") {
    Inspector side;
    const Player paper;
    busy_on_paper(paper);
    side.inspect(paper, 1);
    side.inspect(Player(on_the_field), 1);
    const Player club(on_the_field);
    name_four_players(club, true);
    club("dispatch Soult Come --player Ney");
    side.inspect(club, 1);
    CHECK(side.require_all_accepted().contains("take back"));
}

TEST_CASE("every form of a solo player's can be sent rightly, and comes back if it is sent wrongly") {
    Inspector solo;
    const Player player(on_the_field + " --solo French");
    play_lines(player, {"set '#2' casualties 3", "set '#3' casualties 2"});
    solo.inspect(player, 0);
    play_lines(player, {"set '#1' place L2", "order '#1' attack Torgau", "advance"});
    solo.inspect(player, 0);
    CHECK(solo.require_all_accepted().contains("seat"));
}

}  // namespace adjutant
