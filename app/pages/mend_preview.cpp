#include "app/pages/mend_preview.hpp"

#include <fmt/core.h>

#include "app/mending/mend_report.hpp"
#include "app/pages/job.hpp"
#include "app/pages/pages.hpp"
#include "app/pages/requests/form_calls.hpp"
#include "app/verbs/mend_verbs.hpp"
#include "formats/names/own_words.hpp"

namespace adjutant {
namespace {

// With more commands than this to run again, it takes long enough to want a progress bar.
constexpr int longest_quick_mend = 1000;

const Verb& mending_verb(const Fields& form) {
    return verb_named(form.text("do") == "mend" ? "mend" : "battle correct");
}

Mend mend_in(const Journal& journal, const Fields& form) {
    return mend_verbs::mend_asked_for(journal, arguments_from(mending_verb(form), form), false);
}

std::string with_answer(const std::string& address, const std::string& name, const std::string& value) {
    return address + "&" + Fields{{name, value}}.encoded();
}

TemplateContext conflict_shown(const ConflictingCommand& conflict, const std::string& address,
                               const Fields& mend) {
    const std::string number = std::to_string(conflict.number);
    TemplateContext shown{{"title", conflict_title(conflict)}, {"reason", conflict.reason}};
    const auto offer = [&](const char* label, const std::string& where) {
        shown.add("choices", {{"label", label}, {"address", where}});
    };
    if (conflict.holds_up_the_day) {
        offer("Let the program fight it", with_answer(address, "open-battles", "fight"));
        offer("Call the battle off", with_answer(address, "open-battles", "cancel"));
        return shown;
    }
    offer(conflict.in_part ? "Leave that part out" : "Leave out the whole command",
          with_answer(address, "drop", number));
    if (!conflict.in_part && !conflict.lacks_its_battle)
        offer("Change it",
              address_of(
                  "mend-command",
                  {{"number", number}, {"how", "instead"}, {"mend", mend.encoded()}, {"from", address}}));
    return shown;
}

std::string save_form(PageRequest& request, Fields mend, bool is_long) {
    const std::string verb = mend.text("do");
    std::erase_if(mend.pairs, [](const auto& pair) { return pair.first == "do"; });
    if (is_long) mend.pairs.emplace_back("look", "save");
    return Form(request, verb, mend).then("today").button("Save the mend", "main");
}

// It is begun only by his own form, and its page only looks in on it.
std::string begin_long_save(PageRequest& request, const Fields& form) {
    const Verb& verb = mending_verb(form);
    const std::string key = fmt::format("{:x}", std::hash<std::string>{}(form.encoded()));
    request.jobs.look_in(request.token + key, [&] {
        return [&verb, arguments = arguments_from(verb, form), seat = request.seat,
                stamp = form.text("stamp")](const Progress& progress) {
            Session session({.file = seat.file, .progress = progress});
            session.require_first([&](const Journal& journal) {
                if (stamp_of(journal, seat) != stamp) throw OutOfDate();
            });
            return report_html(run_verb(verb, arguments, session).document.only(Part::warning));
        };
    });
    return address_of("mend-saving", {{"key", key}});
}

}  // namespace

std::string mend_preview(PageRequest& request, Fields mend, const std::string& back) {
    // Back may bring him here after the mend is saved.
    if (const std::string asked_at = request.query.text("at"); !asked_at.empty() && asked_at != request.stamp)
        throw Failure(
            "The campaign has changed since you asked to see this. If you saved the mend, it is saved: see "
            "Undo, above. If not, ask again.");
    for (const auto& pair : request.query.pairs) {
        if (pair.first == "drop" || (pair.first == "open-battles" && mend.text(pair.first).empty()))
            mend.pairs.push_back(pair);
    }
    Mend asked;
    int commands = 0;
    request.session->store().read([&](const Journal& journal) {
        asked = mend_in(journal, mend);
        commands = journal.head() - asked.first();
    });
    asked.viewer = request.seat.viewer;
    Fields query = request.query;
    std::erase_if(query.pairs, [](const auto& pair) { return pair.first == "stop"; });
    const std::string address = address_of(request.page, query);
    const std::string save = save_form(request, mend, commands > longest_quick_mend);
    auto work = [=, file = request.seat.file](const Progress& progress) {
        Mended mended;
        Store store(file);
        store.take_turns();
        store.read([&](const Journal& journal) { mended = preview_mend(journal, asked, progress); });
        TemplateContext page{{"back", back}};
        for (const ConflictingCommand& conflict : mended.conflicts)
            page.add("conflicts", conflict_shown(conflict, address, mend));
        if (std::ranges::count(mended.conflicts, false, &ConflictingCommand::holds_up_the_day) > 1)
            page.set("drop_all", with_answer(address, "drop", "all"));
        page.set("report", mended.conflicts.empty() ? report_html(mend_report(mended)) : "");
        page.set("retold", report_html(mended.retold));
        page.set("save", save);
        return web_template("mend_preview", page);
    };
    if (commands <= longest_quick_mend) return work(request.seat.progress);
    return show_job(request, address, "Running the days since again…"_own, [&] { return work; }).html;
}

Campaign campaign_within_mend(const Journal& journal, const Fields& mend, int command) {
    Mend begun = mend_in(journal, mend);
    begun.stop_before = command;
    return command < begun.first() ? journal.after(command - 1) : preview_mend(journal, begun).campaign;
}

std::string form_to_preview(PageRequest& request, Form& form, bool is_previewed) {
    if (!is_previewed)
        return form.markup(web_template("asked_at", {{"stamp", request.stamp}}))
            .button("See what would be different", "main");
    Fields again = request.query;
    std::erase_if(again.pairs, [](const auto& pair) {
        return pair.first == "see" || pair.first == "drop" || pair.first == "open-battles" ||
               pair.first == "stop";
    });
    again.pairs.emplace_back("see", "form");
    return web_template("previewed_form",
                        {{"form", form.finish("")}, {"again", address_of(request.page, again)}});
}

std::optional<Response> long_save_asked_for(PageRequest& request) {
    if (!request.submitted) return std::nullopt;
    const Fields& form = request.submitted->typed;
    if (form.text("look") != "save" || !same_secret(form.text("token"), request.token)) return std::nullopt;
    return redirect_to(begin_long_save(request, form));
}

Response mend_saving_page(PageRequest& request) {
    const std::string key = request.token + request.query.text("key");
    if (!request.query.text("stop").empty()) request.jobs.stop(key);
    const JobState state = request.jobs.look_in(key, []() -> Jobs::Work {
        throw Failure(
            "That mend is no longer being saved. A mend is saved whole or not at all: Undo names it if it "
            "was.");
    });
    if (state.failure) throw Failure(*state.failure);
    if (state.finished) request.open_campaign();
    const TemplateContext progress{
        {"running", true},
        {"address", address_of("mend-saving", {{"key", request.query.text("key")}})},
        {"doing", "Saving the mend…"},
        {"done", state.done},
        {"total", std::max(1, state.total)}};
    return framed(
        request, "diary", "Mending",
        web_template("mend_saving", {{"progress", state.finished ? "" : web_template("job", progress)},
                                     {"warnings", state.html}}));
}

}  // namespace adjutant
