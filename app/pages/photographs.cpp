#include "app/pages/photographs.hpp"

#include <fmt/core.h>

#include "app/blog/battle_colours.hpp"
#include "app/pages/form.hpp"
#include "app/reports/photographs.hpp"
#include "base/english.hpp"
#include "base/text.hpp"

namespace adjutant {
namespace {

Field audience_field(const View& view, Audience chosen) {
    Field field{Field::menu, "for", "Who may see it", "everyone", {{"everyone", "Everyone"}}};
    for (const Side side : both_sides) {
        if (!view.shows(side)) continue;
        field.options.push_back(
            {view.known().side_name(side), "Only " + audience_words(view.known(), only(side))});
        if (chosen == only(side)) field.value = field.options.back().value;
    }
    return field;
}

// `about` says what they are of, unless one of the `fields` asks.
std::string picture_form(PageRequest& request, const std::string& title, Fields about,
                         std::optional<Side> whose, const std::vector<Field>& fields = {}) {
    Form form(request, "picture add", std::move(about));
    form.then(address_of(request.page, request.query)).markup(web_template("picture_chooser", {}));
    for (const Field& field : fields) form.add(field);
    if (request.view().side()) whose = request.view().side();
    form.add(audience_field(request.view(), whose ? only(*whose) : Audience::everyone));
    return folded_away(title, form.button("Add them"));
}

enum class Subjects : std::uint8_t { plain, named };

std::string gallery_html(PageRequest& request, const std::string& title,
                         const std::function<Photographs(const Archive&)>& chosen, const std::string& form,
                         Subjects subjects = Subjects::plain) {
    TemplateContext card{{"title", title}, {"form", form}};
    request.session->read([&](const Archive& archive) {
        for (const Photograph& each : chosen(archive)) {
            std::vector<std::string> about;
            if (subjects == Subjects::named) {
                about.push_back(what_it_shows(archive, each));
            } else if (each.turn > 0 || is_flag(each.of)) {
                about.push_back(each.turn > 0 ? fmt::format("Turn {}", each.turn) : "Its flag");
            }
            if (each.audience != Audience::everyone)
                about.push_back("only for " + audience_words(request.known(), each.audience));
            card.add("pictures", {{"number", each.number},
                                  {"id", each.id},
                                  {"caption", each.caption},
                                  {"about", capitalised(joined(about, "; "))}});
        }
    });
    return card.lists.empty() && form.empty() ? "" : web_template("gallery", card);
}

std::string forces_gallery(PageRequest& request, int id, PictureOf kind, PictureOf flag,
                           const std::string& form_title) {
    const Field is_flag{.kind = Field::ticks,
                        .name = "flag",
                        .label = "What it is",
                        .options = {{"yes", "It is its flag"}},
                        .quiet = true};
    const auto both = [&](const Archive& archive) {
        Photographs all = photographs_of(archive, kind, id);
        std::ranges::move(photographs_of(archive, flag, id), std::back_inserter(all));
        return all;
    };
    return gallery_html(
        request, "Pictures", both,
        form_title.empty()
            ? ""
            : picture_form(request, form_title, {{"of", fmt::format("#{}", id)}}, side_of_id(id), {is_flag}));
}

Field flag_owner_field(const View& view) {
    Field field{Field::menu, "of", "Whose flag"};
    for (const Side side : both_sides) {
        if (!view.shows(side)) continue;
        const std::string& name = view.known().side_name(side);
        field.options.push_back({name, name});
        for (const Formation& formation : view.known().formations) {
            const std::string path = name + "/" + formation.army;
            if (formation.side == side && !formation.army.empty() &&
                std::ranges::count(field.options, path, &Option::value) == 0)
                field.options.push_back({path, name + ": " + formation.army});
        }
    }
    return field;
}

Response one_picture_page(PageRequest& request, const Photograph& picture) {
    TemplateContext page{{"number", picture.number},
                         {"id", picture.id},
                         {"caption", picture.caption},
                         {"file", file_name_of(picture)},
                         {"audience", audience_words(request.known(), picture.audience)}};
    page.set("of", request.session->reading(
                       [&](const Archive& archive) { return what_it_shows(archive, picture); }));
    if (!request.view().side() || picture.audience != Audience::everyone) {
        const Fields about{{"number", std::to_string(picture.number)}};
        page.set("forms", Form(request, "picture change", about)
                                  .then("pictures")
                                  .add({.name = "caption", .label = "Caption", .value = picture.caption})
                                  .add(audience_field(request.view(), picture.audience))
                                  .button("Change it") +
                              Form(request, "picture remove", about).then("pictures").button("Remove it"));
    }
    return framed(request, "diary", "A picture", web_template("one_picture", page));
}

}  // namespace

std::string battle_photographs(PageRequest& request, BattleId battle, int turn) {
    Fields about{{"battle", reference_to(battle)}};
    std::vector<Field> fields;
    if (turn > 0) {
        about.pairs.emplace_back("turn", std::to_string(turn));
    } else {
        fields.push_back({.name = "turn", .label = "Of which turn, if of only one"});
    }
    return gallery_html(
        request, "Photographs",
        [&](const Archive& archive) { return photographs_of(archive, PictureOf::battle, number_of(battle)); },
        picture_form(request, turn > 0 ? "Photograph this turn" : "Add photographs", about, std::nullopt,
                     fields));
}

std::string day_photographs(PageRequest& request, const DiaryDay& day) {
    return gallery_html(
        request, "Photographs",
        [&](const Archive& archive) { return photographs_on_day(archive, day.number); },
        picture_form(request, "Add photographs",
                     {{"on", iso_date(day.date)}, {"phase", std::to_string(day.phase)}}, std::nullopt));
}

std::string corps_photographs(PageRequest& request, const Formation& formation) {
    return forces_gallery(request, number_of(formation.id), PictureOf::corps, PictureOf::corps_flag,
                          "Add its commander's portrait, or its flag");
}

std::string brigade_photographs(PageRequest& request, BrigadeId brigade, bool is_gone) {
    return forces_gallery(request, number_of(brigade), PictureOf::brigade, PictureOf::brigade_flag,
                          is_gone ? "" : "Add its photograph, or its flag");
}

std::string side_flag(PageRequest& request, Side side) {
    const auto flag =
        request.session->reading([&](const Archive& archive) { return flag_of(archive, side); });
    return flag ? web_template("side_flag", {{"id", flag->id}}) : "";
}

std::string flags_in_battle(const Archive& archive, const std::vector<FormationId>& corps, int command) {
    TemplateContext row;
    for (const Phase& phase : archive.phases()) {
        if (command < phase.first_command || command > phase.last_command) continue;
        archive.as_phase_ended(phase, [&](const Archive& then) {
            for (const Photograph& flag : flags_flown(then, corps))
                row.add("flags", {{"id", flag.id}, {"caption", flag.caption}});
        });
    }
    return row.lists.empty() ? "" : web_template("flags", row);
}

Response pictures_page(PageRequest& request) {
    constexpr int on_a_page = 24;
    constexpr int most_pages = 1'000'000;
    Photographs all = request.session->reading(every_photograph);
    if (const auto number = request.query.number("number")) {
        const auto found = std::ranges::find(all, *number, &Photograph::number);
        if (found == all.end())
            throw Failure("There is no such picture.", {{"See them all", "picture list"}});
        return one_picture_page(request, *found);
    }
    const auto of_a_side = [](const Photograph& each) {
        return each.of == PictureOf::side_flag || each.of == PictureOf::army_flag;
    };
    Photographs flags;
    std::ranges::copy_if(all, std::back_inserter(flags), of_a_side);
    std::erase_if(all, of_a_side);
    std::ranges::stable_sort(all, std::greater{}, &Photograph::day);
    const int page = std::clamp(request.query.number("page").value_or(1), 1, most_pages);
    const auto from = [&](int pages) {
        return all.begin() + std::min<std::ptrdiff_t>(1LL * pages * on_a_page, std::ssize(all));
    };
    const std::string flag_form = picture_form(request, "Give a side or an army its flag", {{"flag", "yes"}},
                                               std::nullopt, {flag_owner_field(request.view())});
    return framed(
        request, "diary", "Pictures",
        web_template(
            "pictures",
            {{"later", page > 1 ? std::to_string(page - 1) : ""},
             {"earlier", from(page) != all.end() ? std::to_string(page + 1) : ""},
             {"flags",
              gallery_html(
                  request, "Flags", [&](const Archive&) { return flags; }, flag_form, Subjects::named)},
             {"photographs", gallery_html(
                                 request, "Photographs",
                                 [&](const Archive&) { return Photographs(from(page - 1), from(page)); }, "",
                                 Subjects::named)}}));
}

}  // namespace adjutant
