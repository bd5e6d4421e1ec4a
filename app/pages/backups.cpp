#include <fmt/core.h>

#include "app/pages/form.hpp"
#include "app/pages/pages.hpp"
#include "app/pages/requests/warning_log.hpp"
#include "base/text.hpp"
#include "persistence/safekeeping.hpp"

namespace adjutant {
namespace {

// "Friday 1 May 2026 at 7:30 pm"; or the name of its file, if he has changed that.
std::string when_made(const std::string& name) {
    if (name == Backups::mirror_name()) return "After the last command on this computer";
    const auto made = Backups::made(name);
    if (!made) return tidied(name);
    static const std::map<std::string_view, std::string> reasons{
        {before_restore, ", just before you went back to a backup"},
        {"undone-play", ", with the later days that you had undone, which Redo brings back"},
        {from_wreck, ", from the file that was damaged"},
        {swapped_out, ", what the file held until another copy took its place"},
        {with_damaged_past, ", with damage in its past"}};
    const std::string why = reasons.contains(made->why) ? reasons.at(made->why) : "";
    return fmt::format("{} {} at {}:{:02} {}{}", weekday(made->date), long_date(made->date),
                       (made->hour + 11) % 12 + 1, made->minute, made->hour < 12 ? "am" : "pm", why);
}

void add_second_place(TemplateContext& page, PageRequest& request) {
    const Safekeeping keeping(request.seat.file);
    page.set("second", tidied(keeping.second_place()));
    page.set("is_there", keeping.second_place_is_there());
    page.set("forget", Form(request, "backups", {{"also", "off"}}).button("Stop using it"));
    page.set("choose", Form(request, "backups", {{"for", "second place"}})
                           .add({.name = "also",
                                 .label = "Its folder",
                                 .hint = "In full, such as E:\\ or C:\\Users\\Arthur\\Dropbox"})
                           .button("Keep backups there too"));
}

// Windows puts a path that is copied in quotation marks. A page has no current folder.
std::string folder_typed(std::string typed) {
    std::erase(typed, '"');
    typed.erase(typed.find_last_not_of(' ') + 1).erase(0, typed.find_first_not_of(' '));
    if (typed == "off" || typed.starts_with('/') || typed.starts_with("\\\\") || typed.find(':') == 1)
        return typed;
    throw Failure("Give the folder in full, from its drive onward, as your computer shows it.");
}

}  // namespace

// It does not open the campaign, which may be damaged. A backup is checked when it is made and when it is
// used.
Response backups_page(PageRequest& request) {
    if (request.seat.file.empty()) return redirect_to("begin");
    const Backups backups(request.seat.file);
    TemplateContext page{{"folder", tidied(backups.folder())}};
    add_second_place(page, request);
    page.set("check", Form(request, "backups").button("Check them all"));
    page.set("failing", !request.warnings->all().empty());
    const bool was_swapped = !Safekeeping(request.seat.file).untold_swaps().empty();
    for (const auto& [name, revision, date, mark] : backups.list()) {
        const bool is_newcomer = was_swapped && name == Backups::mirror_name();
        page.add("backups",
                 {{"made", is_newcomer ? "The copy that has taken the place of your play" : when_made(name)},
                  {"date", date ? long_date(*date) : ""},
                  {"restore", Form(request, "restore", {{"backup", name}})
                                  .then("today")
                                  .button("Go back to this", "grave")}});
    }
    return framed(request, "campaign", "Backups", web_template("backups", page));
}

Document run_backups_form(const Seat& seat, const Fields& form) {
    constexpr auto offered = name_list("restore", "backups");
    if (std::ranges::count(offered, form.text("do")) == 0 || seat.file.empty())
        throw HttpError(Status::bad_request, "This page has no such form.");
    Arguments arguments;
    for (const auto& [name, value] : form.pairs) {
        if (name == "backup") arguments.values[name] = {value};
        if (name == "also")
            arguments.values[name] = {blaming({name}, [&typed = value] { return folder_typed(typed); })};
    }
    Session session({.file = seat.file, .progress = seat.progress});
    return run_verb(verb_named(form.text("do")), arguments, session).document;
}

}  // namespace adjutant
