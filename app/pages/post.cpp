// A day, a battle or a phase, ready for his blog.
#include "app/blog/articles.hpp"
#include "app/blog/blog_markup.hpp"
#include "app/pages/battle.hpp"
#include "app/pages/pages.hpp"
#include "app/pages/phase_asked_for.hpp"
#include "campaign/club/players.hpp"

namespace adjutant {
namespace {

// Those that no side may read.
std::vector<Passage> umpires_notes(const PageRequest& request) {
    if (!request.seat.umpire || request.query.text("day").empty()) return {};
    std::vector<Passage> notes;
    Session({request.seat.file}).read([&](const Archive& archive) {
        archive.as_phase_ended(phase_asked_for(archive, request.query), [&](const Archive& then) {
            notes = day_asked_for(then, request.query).passages;
        });
    });
    std::erase_if(notes, [](const Passage& each) {
        const Event& first = each.events.front();
        return first.kind != EventKind::note || first.audience != Audience::umpire || first.players;
    });
    return notes;
}

// `notes` are put into a day's post, each where it was written.
Document post_asked_for(PageRequest& request, Session& session, const std::vector<Passage>& notes) {
    const Fields& query = request.query;
    if (!query.text("id").empty()) {
        const BattleRecord record = battle_asked_for(request);
        return session.reading([&](const Archive& archive) { return battle_article(archive, record); });
    }
    Document post;
    session.read([&](const Archive& archive) {
        archive.as_phase_ended(phase_asked_for(archive, query), [&](const Archive& then) {
            if (query.text("day").empty()) {
                post = phase_article(then, record_of_this_phase(then));
                return;
            }
            DiaryDay day = day_asked_for(then, query);
            for (const Passage& note : notes) insert_in_order(day.passages, note, &Passage::command);
            post = day_article(then, day);
        });
    });
    return post;
}

std::string post_address(Fields query, const std::string& key, const std::string& value) {
    std::erase_if(query.pairs, [&](const auto& pair) { return pair.first == key; });
    if (!value.empty()) query.pairs.emplace_back(key, value);
    return address_of("post", query);
}

std::array<std::string, 2> sides_in_post(PageRequest& request) {
    if (!request.query.text("id").empty()) return battle_asked_for(request).sides;
    return request.session->reading([&](const Archive& archive) {
        const Names names = archive.names_after(phase_asked_for(archive, request.query).last_command, {});
        return std::array{names.of(Side::first), names.of(Side::second)};
    });
}

// Each picture has its own button, so the text is cut at them.
void add_post_parts(TemplateContext& page, const Document& body) {
    Document text;
    for (const Block& block : body.blocks) {
        if (const auto* picture = std::get_if<Picture>(&block)) {
            page.set("pictures", true);
            page.add("parts", {{"text", as_html(std::exchange(text, {}), 2)},
                               {"picture", picture->svg},
                               {"photograph", picture->photograph},
                               {"file", picture->file},
                               {"description", picture->description}});
        } else {
            text.add(block);
        }
    }
    page.add("parts", {{"text", as_html(text, 2)}, {"picture", ""}, {"photograph", ""}});
}

}  // namespace

Response post_page(PageRequest& request) {
    // The umpire may post only what one side knows, since the other's player may read his blog.
    const int narrowed =
        request.seat.viewer.side ? 0 : std::clamp(request.query.number("side").value_or(0), 0, 2);
    Session session =
        narrowed == 0 ? request.seat.session()
                      : Session({request.seat.file, {request.known().side_name(both_sides[narrowed - 1])}});
    const auto notes =
        narrowed != 0 || request.seat.viewer.side ? umpires_notes(request) : std::vector<Passage>{};
    const bool keeps_notes = !request.query.text("notes").empty();
    const Document post = post_asked_for(request, session, keeps_notes ? notes : std::vector<Passage>{});
    const Document body = post.without(Part::title);
    const std::string title = std::get<Heading>(post.blocks.front()).text;
    // Players read his blog, so while they are at war nothing is chosen for him.
    const bool asks = !request.seat.viewer.side && request.query.text("side").empty() &&
                      !players_in(request.known()).empty() && !request.known().decision;
    TemplateContext page{{"title", title}, {"asks", asks}};
    if (!asks) {
        page.set("markup", as_blog_html(body));
        add_post_parts(page, body);
    }
    if (!notes.empty()) {
        page.set("notes", post_address(request.query, "notes", keeps_notes ? "" : "yes"));
        page.set("keeps_notes", keeps_notes);
    }
    if (!request.seat.viewer.side) {
        const auto sides = sides_in_post(request);
        for (int side = 0; side <= 2; ++side) {
            page.add("readers",
                     {{"address", post_address(request.query, "side", std::to_string(side))},
                      {"chosen", !asks && side == narrowed},
                      {"label", side == 0 ? "everything" : "what the " + sides[side - 1] + " side knows"}});
        }
    }
    return framed(request, "diary", title, web_template("post", page));
}

}  // namespace adjutant
