#include <fmt/core.h>

#include "app/session/file_notices.hpp"
#include "app/verbs/replies.hpp"
#include "app/verbs/verb_list.hpp"
#include "base/text.hpp"
#include "formats/names/own_words.hpp"
#include "persistence/restore.hpp"
#include "persistence/safekeeping.hpp"

namespace adjutant::backup_verbs {
namespace {

namespace arg {
using namespace adjutant::arg;
constexpr Parameter copy{"copy", word, type::path, "A file's name that is not yet taken", "copy's file"};
constexpr Parameter also{"also",
                         option,
                         {.placeholder = "FOLDER", .kind = ValueType::path},
                         "A second place for them, such as a stick; or \"off\"",
                         "folder",
                         writes};
constexpr Parameter backup{"backup", optional_word, type::text,
                           "As \"backups\" lists it; otherwise the latest good one"};
constexpr Parameter dismiss =
    flag("dismiss", "Stop the notices of a replaced file and of play set aside").with(writes);
}  // namespace arg

Reply check(Session& session, const Arguments&) {
    session.store().check();
    const std::string& path = session.store().path();
    return {{{Paragraph{tidied(path) + " is sound: its pages, its history and its books all agree."}}},
            Json{{"file", path}, {"ok", true}}};
}

Reply back_up(Session& session, const Arguments& arguments) {
    const std::string copy = arguments.text(arg::copy);
    session.store().back_up(copy);
    return {{{Paragraph{"Copied the campaign to " + tidied(copy) + ", and checked the copy."}}},
            Json{{"file", copy}}};
}

Reply set_second_place(Session& session, const std::string& place) {
    const Safekeeping keeping(session.file());
    place == "off" ? keeping.forget_second_place() : session.store().use_second_place(place);
    const std::string folder = keeping.second_place();
    return {{{Paragraph{folder.empty()
                            ? "Backups go to no second place. Any that are in one have been left there."
                            : "Backups now also go to " + tidied(folder) +
                                  ", whenever it is there. The first is made."}}},
            Json{{"also", folder}}};
}

Reply list_backups(Session& session, const Arguments& arguments) {
    arguments.not_both(arg::also, arg::dismiss);
    if (arguments.has(arg::also)) return set_second_place(session, arguments.text(arg::also));
    if (arguments.has(arg::dismiss)) {
        dismiss_file_notices(session.store());
        return {{{Paragraph{"You will not be told of that again. All that was kept is still kept."}}},
                Json{{"dismissed", true}}};
    }
    const Backups backups(session.file());
    Table table{{{"Backup"}, {"Campaign's date"}}};
    Json items = Json::array();
    const auto all = backups.list();
    for (const Backup& backup : all) {
        session.report_progress(static_cast<int>(items.size()), static_cast<int>(all.size()));
        const std::string& name = backup.name;
        const auto date = backups.date_in(name);
        table.rows.push_back({tidied(name), date ? long_date(*date) : "damaged"});
        items.push_back({{"name", name}, {"good", date.has_value()}});
        if (date) items.back()["date"] = iso_date(*date);
    }
    Reply reply{.json = Json{{"backups", items}}};
    if (items.empty()) {
        reply.document.say(
            fmt::format("There are no backups in {}. One is made after the first change in each hour of "
                        "play, and you are warned if that fails.",
                        tidied(backups.folder())));
        return reply;
    }
    reply.document.say(fmt::format("In {}, newest first:", tidied(backups.folder())));
    reply.document.add(std::move(table));
    if (const std::string second = Safekeeping(session.file()).second_place(); !second.empty())
        reply.document.say("They also go to " + tidied(second));
    reply.document.hint({"Go back to one", "restore", {{"backup", ""}}});
    return reply;
}

Reply restore(Session& session, const Arguments& arguments) {
    const auto [backup, kept] =
        restore_backup(session.file(), arguments.text(arg::backup), session.options().progress);
    const View view = session.reading([](const Archive& archive) { return archive.view(); });
    const Campaign& campaign = view.known();
    Reply reply{
        .json = Json{
            {"backup", backup}, {"kept", kept}, {"date", iso_date(campaign.date)}, {"day", campaign.day}}};
    reply.document.say(fmt::format("Went back to {}. It is {}.", tidied(backup),
                                   date_and_day(campaign.date, campaign.phase_day())));
    if (!kept.empty()) reply.document.say("The campaign as it was a moment ago is kept in " + tidied(kept));
    return reply;
}

}  // namespace

Verbs declared() {
    using enum Effect;
    using enum Access;
    return {
        Verb("check", "Check the campaign's file for damage", shows, umpire,
             form_on("campaign", "Check the file for damage"), check, {}),
        Verb("backup", "Make a checked copy of the campaign", manages, umpire, shown_on("campaign"), back_up,
             {arg::copy}),
        Verb("backups", "List and check the backups that the campaign has made of itself", shows, umpire,
             shown_on("backups"), list_backups, {arg::also, arg::dismiss}),
        Verb("restore", "Go back to a backup, keeping the campaign as it is now", manages, umpire,
             shown_on("backups"), restore, {arg::backup})
            .asks_first("All that was done since is set aside, in a copy of the campaign as it is now."),
    };
}

}  // namespace adjutant::backup_verbs
