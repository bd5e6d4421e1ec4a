// What becomes of a form that is sent.
#include <fmt/core.h>

#include "app/pages/pages.hpp"
#include "app/pages/requests/take_back.hpp"
#include "app/server/notice.hpp"
#include "app/server/site.hpp"
#include "app/session/file_notices.hpp"
#include "base/text.hpp"

namespace adjutant {
namespace {

constexpr std::size_t receipts_kept = 50;

std::size_t hash_of(const Fields& form) {
    std::string parts;
    for (const auto& [name, value] : form.pairs)
        parts += name + "=" + std::to_string(std::hash<std::string>{}(value)) + "&";
    return std::hash<std::string>{}(parts);
}

// It asks to see what would follow, or to be asked whether he means it.
bool only_looks(const Fields& form) { return !form.text("look").empty() || !form.text("ask").empty(); }

// Such as the check for damage, which takes long.
bool changes_nothing(const PageRequest& request, const Fields& form) {
    const auto verb = std::ranges::find(verbs(), form.text("do"), &Verb::name);
    return verb != verbs().end() && verb->effect == Effect::shows && verb->page.has_form &&
           request.page == verb->page.page_name();
}

// Where a form leads is one of our own pages, whatever it says.
std::string page_after(const PageRequest& request, const Fields& form, const std::string& receipt) {
    const std::string asked = form.text("next");
    const std::size_t mark = std::min(asked.find('?'), asked.size());
    const bool moves_on = route_named(asked.substr(0, mark)) != nullptr;
    Fields query = moves_on ? Fields::decoded(asked.substr(std::min(mark + 1, asked.size()))) : request.query;
    std::erase_if(query.pairs, [](const auto& pair) { return pair.first == "done"; });
    query.pairs.emplace_back("done", receipt);
    return address_of(moves_on ? asked.substr(0, mark) : request.page, query);
}

}  // namespace

// A form from before a restart does nothing, but comes back as he filled it in.
Response Site::hand_back(PageRequest& request, const Fields& form) const {
    request.submitted = SubmittedForm{.typed = form};
    if (!only_looks(form)) {
        request.submitted->status = Status::forbidden;
        request.submitted->message =
            "Adjutant has been started again since that page was shown, so nothing was done yet. What you "
            "entered is kept: look it over, and send it again.";
    }
    return show(request);
}

std::string Site::stamp_now(const PageRequest& request) const {
    if (!route_named(request.page)->needs_campaign) {
        const std::scoped_lock lock(mutex_);
        return file_;
    }
    std::string stamp;
    Store(request.seat.file).read([&](const Journal& journal) { stamp = stamp_of(journal, request.seat); });
    return stamp;
}

Response Site::quit(const PageRequest& request) const {
    if (!request.may_stop)
        throw HttpError(Status::forbidden, "Adjutant can be stopped only at the computer that runs it.");
    const auto earlier = std::ssize(warnings_.all());
    end_sitting();
    const auto warnings = warnings_.all();
    return farewell_page({warnings.begin() + earlier, warnings.end()});
}

// It is a second click if the first changed something, and nothing has changed since.
std::optional<std::string> Site::page_after_first_click(const PageRequest& request, const Fields& form,
                                                        std::size_t hash) const {
    const std::scoped_lock lock(mutex_);
    for (const auto& receipt : receipts_) {
        if (receipt.form_hash == hash && receipt.stamp_after != form.text("stamp") &&
            receipt.stamp_after == stamp_now(request))
            return receipt.next;
    }
    return std::nullopt;
}

Response Site::take_form(PageRequest& request, const Fields& form) {
    if (form.text("do") == "stop") return quit(request);
    Receipt fresh{request.token, hash_of(form), "", new_secret().substr(0, 8)};
    fresh.form = form.text("form").empty() ? form.text("do") : form.text("form");
    fresh.next = page_after(request, form, fresh.key);
    request.submitted = SubmittedForm{.typed = form};
    if (only_looks(form)) return show(request);
    std::unique_lock turn(turn_, std::defer_lock);
    if (!changes_nothing(request, form)) turn.lock();
    if (const auto next = page_after_first_click(request, form, fresh.form_hash)) return redirect_to(*next);
    try {
        const std::size_t earlier_warnings = warnings_.all().size();
        fresh.reply = carry_out_form(request, form);
        review_warnings(earlier_warnings, request.seat.umpire);
    } catch (const OutOfDate& stale) {
        const bool is_for_another =
            request.seat.umpire && !form.text("in").empty() && form.text("in") != request.seat.listed_as;
        const std::string words =
            is_for_another
                ? fmt::format(
                      "That form was for {}, but {} has since been opened, so nothing was done. To go on "
                      "with the first, open it again from Campaign.",
                      tidied(form.text("in")), tidied(request.seat.listed_as))
                : stale.what();
        request.submitted = SubmittedForm{is_for_another ? Fields{} : form, words, Status::out_of_date};
        return show(request);
    } catch (const Failure& failure) {
        request.submitted->refuse(failure);
        return show(request);
    } catch (const HttpError&) {
        throw;
    } catch (const std::exception& error) {
        if (!request.seat.umpire) throw;
        request.submitted->refuse(unforeseen(error));
        request.submitted->status = Status::trouble;
        return show(request);
    }
    fresh.stamp_after = stamp_now(request);
    if (!form.text("dice").empty()) {
        fresh.roll = form;
        fresh.roll_page = request.query;
    }
    const std::scoped_lock lock(mutex_);
    reopen_roll_undone(fresh, request, form);
    if (receipts_.size() == receipts_kept) receipts_.pop_front();
    return redirect_to(receipts_.emplace_back(std::move(fresh)).next);
}

// It is mostly the last die that was a slip, so Undo leaves him the others, and all that he ticked.
void Site::reopen_roll_undone(Receipt& fresh, const PageRequest& request, const Fields& form) const {
    if (form.text("do") != "undo" || request.page != "table" || receipts_.empty()) return;
    const Receipt& undone = receipts_.back();
    if (undone.roll.pairs.empty() || undone.stamp_after != form.text("stamp")) return;
    fresh.reopened = undone.roll;
    fresh.reopened.pairs.emplace_back("look", "back");
    fresh.next = page_after(request, {{"next", address_of("table", undone.roll_page)}}, fresh.key);
}

Document Site::carry_out_form(PageRequest& request, const Fields& form) {
    const std::string action = form.text("do");
    if (action == "seat" || action == "dismiss" || action == "try again") {
        if (!request.seat.umpire) throw HttpError(Status::forbidden, "Only the umpire may do that.");
        if (action == "dismiss") dismiss_file_notices(request.seat.session().store());
        const std::scoped_lock lock(mutex_);
        if (action == "seat") sees_all_ = !form.text("sees-all").empty();
        return {};
    }
    if (action.ends_with(" links") || action.ends_with(" network")) return change_sharing(request, action);
    if (action == "take back") return take_back(request.seat, form);
    const bool retraces = action == "undo" || action == "redo";
    if ((request.page == "backups" && !retraces) || (action == "restore" && request.seat.umpire))
        return run_backups_form(request.seat, form);
    const bool begins = request.page == "begin" || request.page == "maker";
    return begins ? begin_or_open(request, action, form) : act(request.seat, action, form);
}

Document Site::begin_or_open(const PageRequest& request, const std::string& action, const Fields& form) {
    if (action == "put away") return put_away(form.text("file"));
    if (action == "open" || action == "take out") {
        open(action == "open" ? folder_.existing(form.text("file")) : folder_.take_out(form.text("file")));
        return {};
    }
    const auto [file, reply] = action == "bring in" ? bring_in_from_form(folder_, form, request.upload)
                                                    : begin_from_form(folder_, form);
    open(file);
    return reply;
}

Document Site::put_away(const std::string& name) {
    const bool is_elsewhere = file_name_of(name) != name;
    if (folder_.existing(name) == file_) open("");
    const std::scoped_lock lock(mutex_);
    folder_.put_away(name);
    return {{Paragraph{
        tidied(name) +
        (is_elsewhere ? " is off this list. Its file has not been touched."
                      : " is put away, with its backups. It can be taken out at the foot of this page.")}}};
}

}  // namespace adjutant
