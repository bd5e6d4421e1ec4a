#include "app/server/site.hpp"

#include <fmt/core.h>

#include <utility>

#include "app/document/assets.hpp"
#include "app/pages/pages.hpp"
#include "app/pages/requests/multipart.hpp"
#include "app/pictures/livery.hpp"
#include "app/server/notice.hpp"
#include "app/server/running_copy.hpp"
#include "formats/names/own_words.hpp"
#include "formats/photograph.hpp"
#include "formats/scenario/scenario_file.hpp"
#include "platform/folders.hpp"

namespace adjutant {
namespace {

std::optional<Response> static_file(const std::string& name) {
    for (const auto& [path, text] : assets().all) {
        if (path != "app/pages/static/" + name) continue;
        return Response{
            Status::ok, std::string(text),
            name.ends_with(".css") ? "text/css; charset=utf-8" : "text/javascript; charset=utf-8"};
    }
    return std::nullopt;
}

// Only a printable page has a style sheet within it, which is let through by a number used once.
Response guarded(Response response) {
    std::string styles = "'self'";
    constexpr std::string_view own_styles = "<style>";
    if (const auto at = response.body.find(own_styles);
        at != std::string::npos && response.type == Response().type) {
        const std::string nonce = new_secret();
        response.body.replace(at, own_styles.size(), fmt::format("<style nonce=\"{}\">", nonce));
        styles += fmt::format(" 'nonce-{}'", nonce);
    }
    // A response that may be kept says so itself.
    if (std::ranges::count(response.headers, "Cache-Control",
                           [](const auto& header) { return header.first; }) == 0)
        response.headers.emplace_back("Cache-Control", "no-store");
    response.headers.insert(response.headers.end(),
                            {{"Content-Security-Policy",
                              fmt::format("default-src 'none'; script-src 'self'; style-src {}; img-src "
                                          "'self' blob:; connect-src 'self'; "
                                          "form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
                                          styles)},
                             {"X-Content-Type-Options", "nosniff"},
                             {"Referrer-Policy", "same-origin"},
                             {"Cross-Origin-Resource-Policy", "same-origin"}});
    return response;
}

// What a page was about may have gone with the form that led to it, and then its list takes its place.
std::string list_above(const std::string& page) {
    return page == "corps" ? "corps" : page == "battle" || page == "table" ? "battles" : "today";
}

// Gives the campaign's stamp, or nothing if it cannot be read: the page must be shown even then. The request
// is left with the words of Undo, and without the campaign.
std::optional<std::string> read_for_undo(PageRequest& request, bool sees_all) {
    std::optional<std::string> stamp;
    try {
        if (request.seat.umpire) request.seat = seat_at(request.seat, std::nullopt, sees_all);
        request.open_campaign();
        stamp = request.stamp;
    } catch (const std::exception&) {
        stamp.reset();
    }
    request.seen.reset();
    request.session.reset();
    return stamp;
}

}  // namespace

Site::Site(Options options)
    : options_(std::move(options)),
      folder_(options_.folder,
              options_.private_folder.empty() ? "" : path_within(options_.private_folder, "elsewhere")),
      authenticator_(options_.needs_secret, options_.computer_name) {
    auto& secrets = authenticator_.secrets;
    if (options_.needs_secret) secrets.emplace(options_.settings, folder_.in_full());
    const auto found = folder_.campaigns();
    const std::string usual = found.size() == 1 ? found.front() : secrets ? secrets->last_opened() : "";
    open(!options_.file.empty()                 ? folder_.adopt(options_.file)
         : std::ranges::count(found, usual) > 0 ? folder_.existing(usual)
                                                : "");
    if (secrets && options_.new_links) secrets->renew_all();
}

// But for photographs, only the umpire may send anything large: a campaign that he brings in, or a scenario
// with its picture.
std::size_t Site::most_bytes_for(const Request& head) const try {
    const std::scoped_lock lock(mutex_);
    const Admission admission = authenticator_.admit(head);
    const bool brings_in = !admission.side && admission.page == "begin" && is_multipart(head.content_type);
    const bool takes_a_scenario =
        admission.page == "begin" || admission.page == "campaign" || admission.page.starts_with("maker");
    if (admission.page == "pictures") return sent_photographs.most_bytes;
    // A form's encoding makes a picture's text a little longer.
    return brings_in                             ? any_size
           : !admission.side && takes_a_scenario ? scenario_file_kind.most_bytes * 5 / 4
                                                 : most_request_bytes;
} catch (const HttpError&) {
    return most_request_bytes;
}

bool Site::tick_idle_timer() {
    const std::scoped_lock lock(mutex_);
    presence_.minute_has_passed();
    return presence_.everyone_has_left(network_port_.has_value());
}

bool Site::sees_all() const {
    const std::scoped_lock lock(mutex_);
    return sees_all_;
}

Response Site::respond(const Request& request) {
    use_own_words();
    try {
        return guarded(route(request));
    } catch (const HttpError& refusal) {
        return guarded(notice_page(refusal.status, refusal.what()));
    } catch (const std::exception& error) {
        return guarded(notice_page(Status::trouble, unforeseen(error).what()));
    }
}

// Whoever has been let in gets any failure in the usual frame.
Response Site::route(const Request& request) {
    std::unique_lock lock(mutex_);
    if (request.from_network && !network_port_)
        throw HttpError(Status::forbidden, "The umpire has closed Adjutant to the network.");
    const Admission admission = authenticator_.admit(request);
    presence_.heard();
    if (request.method != "POST" && request.method != "GET" && request.method != "HEAD")
        throw HttpError(Status::bad_method, "The pages use only GET and POST.");
    if (auto file = static_file(admission.page)) return std::move(*file);
    if (admission.page == "colours.css")
        return {Status::ok,
                livery_css(Fields::decoded(admission.query).text("of")),
                "text/css; charset=utf-8",
                {{"Cache-Control", "max-age=3600"}}};
    if (admission.page == "icon.svg" || admission.page == "favicon.ico")
        return {Status::ok, web_template("icon", {}), "image/svg+xml"};
    if (admission.page.empty()) return redirect_to(admission.root + "today");
    if (admission.page == "presence") return note_presence(Fields::decoded(admission.query));
    if (admission.page == "progress")
        return plain_response(Status::ok, underway_.progress_of(admission.token));
    if (admission.page == "open" && !request.from_network) {
        lock.unlock();
        return open_by_ticket(Fields::decoded(admission.query));
    }
    if (admission.side && file_.empty())
        throw HttpError(Status::not_found,
                        "The umpire has not yet opened a campaign. Try again when he has.");
    const Folder folder = folder_;
    const auto [underway, progress] = underway_.begin(admission.token);
    PageRequest page{.page = admission.page,
                     .token = admission.token,
                     .folder = folder,
                     .jobs = jobs_,
                     .seat = {.file = file_,
                              .viewer = admission.side ? Viewer(*admission.side) : the_umpire,
                              .umpire = !admission.side,
                              .progress = progress}};
    page.may_stop = options_.switch_network && !admission.side && !request.from_network;
    page.may_switch_network = page.may_stop && !options_.needs_secret;
    page.has_links = !admission.side && (options_.needs_secret || network_port_);
    page.warnings = &warnings_;
    page.cookies = request.cookies;
    page.tells_presence = !options_.private_folder.empty();
    lock.unlock();
    const auto trouble = [&](const Failure& failure, Status status) {
        page.is_error_page = true;
        if (admission.page.find('/') != std::string::npos) page.root = admission.root;
        return trouble_page(page, failure, status);
    };
    try {
        return answer(page, admission, request);
    } catch (const HttpError& refusal) {
        return trouble(Failure(refusal.what()), refusal.status);
    } catch (const Failure& failure) {
        if (page.done_form.empty() || !page.seen ||
            (page.page == list_above(page.page) && page.query.pairs.size() == 1))
            return trouble(failure, Status::not_found);
        return redirect_to(address_of(list_above(page.page), {{"done", page.query.text("done")}}));
    } catch (const std::exception& error) {
        return trouble(unforeseen(error), Status::trouble);
    }
}

Response Site::answer(PageRequest& page, const Admission& admission, const Request& request) {
    const bool posts = request.method == "POST";
    Fields form;
    if (request.body_file) {
        std::tie(form, page.upload) = multipart_upload(request.content_type, *request.body_file);
    } else {
        form = is_multipart(request.content_type) ? multipart_fields(request.content_type, request.body)
                                                  : Fields::decoded(request.body);
    }
    // A browser says which site a form came from, and no other site can say that it is ours.
    const bool from_our_page = !request.origin.empty();
    if (posts && from_our_page && page.seat.file.empty()) page.seat.file = open_the_campaign_of(form);
    const Route* found = route_named(page.page);
    const bool retraces = form.holds("do", "undo") || form.holds("do", "redo");
    page.seat.listed_as = page.folder.name_of(page.seat.file);
    if (!page.seat.file.empty() && (found == nullptr || found->needs_campaign || admission.side || retraces))
        page.seat = seat_at(page.seat, admission.side, sees_all(), admission.player, admission.tenure);
    if (found == nullptr) throw HttpError(Status::not_found, "There is no such page.");
    if (admission.side && found->umpire_only)
        throw HttpError(Status::forbidden, "That page is the umpire's.");
    if (found->needs_campaign && page.seat.file.empty()) return redirect_to("begin");
    page.query = Fields::decoded(admission.query);
    if (page.page == "tablet") page.sharing = sharing(page.query);
    if (!posts) return show(page);
    if (same_secret(form.text("token"), page.token)) return take_form(page, form);
    if (from_our_page) return hand_back(page, form);
    throw HttpError(Status::forbidden,
                    "That form did not come from one of these pages, so nothing was done.");
}

Response Site::show(PageRequest& request) const {
    std::unique_lock lock(mutex_);
    for (const auto& receipt : receipts_) {
        if (receipt.token != request.token || receipt.key != request.query.text("done") || request.submitted)
            continue;
        request.reply = receipt.reply;
        request.done_form = receipt.form;
        if (!receipt.reopened.pairs.empty()) request.submitted = SubmittedForm{.typed = receipt.reopened};
    }
    lock.unlock();
    const Route& found = *route_named(request.page);
    if (found.needs_campaign) {
        request.open_campaign();
    } else {
        if (found.offers_undo && !request.seat.file.empty())
            request.undo_stamp = read_for_undo(request, sees_all());
        // So that the same form from a page shown afresh is not taken for a second click.
        request.stamp = new_secret();
    }
    Response response = found.show(request);
    if (request.submitted && !request.submitted->message.empty()) response.status = request.submitted->status;
    return response;
}

Response Site::note_presence(const Fields& query) {
    query.holds("is", "closed") ? presence_.page_has_closed(query.text("page"))
                                : presence_.page_is_open(query.text("page"));
    return plain_response(Status::ok, "");
}

// A ticket that is used up, as after Back, leads to the list.
Response Site::open_by_ticket(const Fields& query) {
    const std::string file = file_for_ticket(options_.private_folder, query.text("ticket"));
    if (file.empty()) return redirect_to("begin");
    const std::scoped_lock turn(turn_);
    std::unique_lock lock(mutex_);
    const std::string path = folder_.adopt(file);
    lock.unlock();
    open(path);
    return redirect_to("today");
}

void Site::open(const std::string& file) {
    const std::scoped_lock turn(turn_);
    if (file != file_) end_sitting();
    {
        const std::scoped_lock lock(mutex_);
        if (authenticator_.secrets) authenticator_.secrets->open(folder_.name_of(file));
        file_ = file;
        sees_all_ = false;
    }
    catch_up_backups();
}

// After a restart in a folder of several, an open page still knows which one it was about.
std::string Site::open_the_campaign_of(const Fields& form) {
    const std::scoped_lock turn(turn_);
    if (std::ranges::count(folder_.campaigns(), form.text("in")) > 0) open(folder_.existing(form.text("in")));
    return file_;
}

}  // namespace adjutant
