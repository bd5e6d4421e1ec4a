// Photographs, portraits and flags.
#include <fmt/core.h>

#include "app/reports/photographs.hpp"
#include "app/verbs/replies.hpp"
#include "app/verbs/verb_list.hpp"
#include "base/calendar_words.hpp"
#include "base/english.hpp"
#include "base/text.hpp"
#include "formats/names/lookup.hpp"
#include "formats/photograph.hpp"
#include "formats/scenario/picture.hpp"

namespace adjutant::picture_verbs {
namespace {

constexpr int longest_caption = 500;
constexpr int most_numbers = 1'000'000'000;

namespace arg {
using namespace adjutant::arg;
constexpr Parameter file{"picture", words, type::path.holding(sent_photographs, nullptr),
                         "Each a JPEG or a PNG"};
constexpr Parameter of{"of",
                       option,
                       {"BRIGADE_OR_CORPS_OR_SIDE"},
                       "What it shows; an army or a side has only a flag",
                       "subject"};
constexpr Parameter in_battle{"battle", option, type::battle, "The battle that it shows"};
constexpr Parameter turn{"turn", option, type::number, "The turn of that battle"};
constexpr Parameter on{"on", option, type::date, "The day that it goes with; otherwise today", "date"};
constexpr Parameter caption{"caption", option, {"TEXT"}, "Words to go under it", "", may_be_blank};
constexpr Parameter as_flag = flag("flag", "It is the flag of what it is of");
constexpr Parameter audience{
    "for",
    option,
    {"SIDE_OR_EVERYONE"},
    "Who may see it; otherwise forces are for their own side, and the rest for everyone",
    "audience"};
constexpr Parameter number{"number", word, type::number, "As the list of pictures gives it"};
}  // namespace arg

std::string checked_caption(const std::string& typed) {
    std::string caption = tidied(typed);
    if (display_width(caption) > longest_caption)
        throw Failure(
            fmt::format("A caption may have {} letters at most. Put the rest in a note.", longest_caption));
    return caption;
}

struct Brought {
    std::vector<AddPicture> pictures;
    std::vector<std::pair<std::string, std::string>> refused;  // Each file's name, and why.

    void take(const std::string& name, const std::string& caption, const std::function<std::string()>& read) {
        try {
            const Shared bytes(bare_photograph(read()));
            pictures.push_back({{.id = picture_id(*bytes),
                                 .caption = checked_caption(caption),
                                 .ending = std::string(ending_of_picture(*bytes))},
                                bytes});
        } catch (const Failure& failure) {
            refused.emplace_back(tidied(name), failure.what());
        }
    }
};

std::string refusal_of(const std::pair<std::string, std::string>& file) {
    return fmt::format("{} was not added. {}", file.first, file.second);
}

// A page sends a line for each: its name, its caption and its bytes as an address, with tabs between.
Brought pictures_brought(const Arguments& arguments) {
    Brought brought;
    if (const TextFile* sent = arguments.file(arg::file)) {
        for (const std::string& line : lines_of(sent->text)) {
            auto parts = split(line, '\t');
            parts.resize(3);
            brought.take(in_quotes(parts[0]), parts[1],
                         [&] { return is_data_address(parts[2]) ? bytes_of_data_address(parts[2]) : ""; });
        }
    } else {
        for (const std::string& path : arguments.all(arg::file))
            brought.take(path, arguments.text(arg::caption),
                         [&] { return read_bytes(path, most_picture_bytes); });
    }
    if (!brought.pictures.empty()) return brought;
    std::vector<std::string> faults;
    std::ranges::transform(brought.refused, std::back_inserter(faults), refusal_of);
    throw Failure(joined(faults, "\n"));
}

Photograph of_forces(const View& view, const std::string& typed, bool is_its_flag) {
    Photograph picture;
    const auto what = anything_named(view, typed);
    if (const auto* brigade = std::get_if<BrigadeId>(&what)) {
        picture = {.of = is_its_flag ? PictureOf::brigade_flag : PictureOf::brigade,
                   .subject = number_of(*brigade),
                   .side = view.known().formation_of(*brigade).side};
    } else if (const auto* id = std::get_if<FormationId>(&what)) {
        const Formation& corps = view.known().formation(*id);
        picture = {.of = is_its_flag ? PictureOf::corps_flag : PictureOf::corps,
                   .subject = number_of(corps.id),
                   .side = corps.side,
                   .caption = is_its_flag ? "" : corps.commander};
    } else if (const auto* army = std::get_if<ArmyName>(&what)) {
        picture = {.of = PictureOf::army_flag, .side = army->side, .owner = army->name};
    } else if (const auto* side = std::get_if<Side>(&what)) {
        picture = {.of = PictureOf::side_flag, .side = *side, .owner = view.known().side_name(*side)};
    }
    if (!picture.side || !view.shows(*picture.side))
        throw Failure(fmt::format("{} is none of your forces. Name one of your own.", in_quotes(typed)));
    return picture;
}

Photograph of_battle(const Archive& archive, const Arguments& arguments) {
    constexpr int most_turns = 999;
    const BattleRecord battle = archive.battle_named(arguments.text(arg::in_battle));
    return {.of = PictureOf::battle,
            .subject = number_of(battle.id),
            .day = battle.stage == BattleStage::open ? archive.view().known().day
                                                     : archive.day_of_command(battle.last_result),
            .turn = arguments.number(arg::turn, 1, most_turns).value_or(0)};
}

// Two phases may have covered the same date.
int day_meant(const Archive& archive, const Arguments& arguments) {
    const auto date = arguments.date(arg::on, archive.days_played());
    if (!date) return archive.view().known().day;
    const int latest = archive.command_that_began(*date);
    const auto phase = arguments.number(arg::phase, 1, most_phases);
    const int last = phase ? archive.phase(*phase).last_command : latest;
    auto mornings = archive.mornings_between(date, date);
    std::erase_if(mornings, [&](const Morning& each) { return each.command > last; });
    if (mornings.empty())
        throw Failure(fmt::format("That phase had no {}. Give one of its days.", long_date(*date)));
    return mornings.back().day;
}

Audience audience_meant(const View& view, const Arguments& arguments, Audience usual) {
    if (!arguments.has(arg::audience)) return usual;
    return blaming(arg::audience, [&] {
        if (caseless(arguments.text(arg::audience)) == "everyone") return Audience::everyone;
        const Side side = side_named(view.known(), arguments.text(arg::audience));
        if (!view.shows(side)) throw Failure("It can be for your own side, or for everyone.");
        return only(side);
    });
}

// All but what comes from its file.
Photograph place_meant(const Archive& archive, const Arguments& arguments) {
    const View& view = archive.view();
    Photograph place =
        arguments.has(arg::of)
            ? blaming(arg::of,
                      [&] { return of_forces(view, arguments.text(arg::of), arguments.has(arg::as_flag)); })
        : arguments.has(arg::in_battle) ? of_battle(archive, arguments)
                                        : Photograph{.day = day_meant(archive, arguments)};
    const auto owner = view.side() ? view.side() : place.side;
    place.audience = audience_meant(
        view, arguments, owner && place.of != PictureOf::side_flag ? only(*owner) : Audience::everyone);
    return place;
}

Json photograph_json(const Archive& archive, const Photograph& picture) {
    constexpr auto kinds = name_list("day", "battle", "brigade", "corps", "brigade", "corps", "army", "side");
    Json json{{"number", picture.number},
              {"kind", kinds.at(static_cast<std::size_t>(picture.of))},
              {"of", what_it_shows(archive, picture)},
              {"flag", is_flag(picture.of)},
              {"caption", picture.caption},
              {"for", audience_words(archive.view().known(), picture.audience)}};
    if (picture.of == PictureOf::battle) json["battle"] = picture.subject;
    if (picture.turn > 0) json["turn"] = picture.turn;
    return json;
}

Reply list_of(const Archive& archive, const Photographs& pictures) {
    Table table{{{"Number", true}, {"Of"}, {"For"}, {"Caption"}}};
    Json items = Json::array();
    for (const Photograph& each : pictures) {
        table.rows.push_back({std::to_string(each.number), what_it_shows(archive, each),
                              audience_words(archive.view().known(), each.audience), each.caption});
        items.push_back(photograph_json(archive, each));
    }
    Reply reply{.json = Json{{"pictures", items}}};
    if (!pictures.empty()) reply.document.add(std::move(table));
    return reply;
}

Reply add_pictures(Session& session, const Arguments& arguments) {
    arguments.not_both(arg::of, arg::in_battle);
    arguments.not_both(arg::of, arg::on);
    arguments.not_both(arg::in_battle, arg::on);
    if (arguments.has(arg::turn)) arguments.require(arg::in_battle, "Say which battle's turn it is.");
    if (arguments.has(arg::as_flag)) arguments.require(arg::of, "Say whose flag it is.");
    const Brought brought = blaming(arg::file, [&] { return pictures_brought(arguments); });
    Reply reply;
    const Done done = session.perform([&](const Archive& archive) {
        const Photograph place = place_meant(archive, arguments);
        Photographs there = place.of == PictureOf::day ? archive.album().on_day(place.day)
                                                       : archive.album().of(place.of, place.subject);
        int last = archive.album().last_number(place.audience);
        Batch batch;
        Photographs added;
        for (const AddPicture& each : brought.pictures) {
            Photograph picture = place;
            picture.id = each.photograph.id;
            picture.ending = each.photograph.ending;
            if (!each.photograph.caption.empty()) picture.caption = each.photograph.caption;
            // One that is given again keeps its number, and makes good a copy that was lost.
            const auto same = std::ranges::find_if(there, [&](const Photograph& old) {
                return old.id == picture.id && old.of == picture.of && old.owner == picture.owner &&
                       old.audience == picture.audience;
            });
            if (same != there.end() && each.photograph.caption.empty()) picture.caption = same->caption;
            picture.number =
                same != there.end() ? same->number : (last = next_picture_number(place.audience, last));
            if (std::ranges::count(added, picture.number, &Photograph::number) > 0) continue;
            there.push_back(added.emplace_back(picture));
            batch.commands.emplace_back(AddPicture{std::move(picture), each.bytes});
        }
        reply = list_of(archive, added);
        reply.brief = fmt::format("Added {}.", counted(std::ssize(added), "picture"));
        return batch;
    });
    reply.document.say(reply.brief.value_or(""));
    reply.json["changed"] = done.changed;
    for (const auto& file : brought.refused) {
        reply.warn(refusal_of(file));
        reply.json["refused"].push_back({{"file", file.first}, {"text", file.second}});
    }
    return reply;
}

Reply list_pictures(Session& session, const Arguments&) {
    return session.reading([](const Archive& archive) {
        Photographs all = every_photograph(archive);
        std::ranges::sort(all, {}, &Photograph::number);
        Reply reply = list_of(archive, all);
        if (reply.document.blocks.empty()) {
            reply.document.say("There are no pictures yet.");
            reply.document.hint({"Add one", "picture add", {{"picture", ""}}});
        }
        return reply;
    });
}

Photograph picture_meant(const Archive& archive, const Arguments& arguments) {
    const int number = arguments.number(arg::number, 1, most_numbers).value_or(0);
    auto picture = archive.album().numbered(number);
    if (!picture)
        throw Failure(fmt::format("There is no picture {}.", number), {{"See them all", "picture list"}})
            .over(arguments.text(arg::number));
    if (archive.view().side() && picture->audience == Audience::everyone)
        throw Failure("That picture is for everyone, so only the umpire may change or remove it. Ask him.");
    return std::move(*picture);
}

Command change_picture(const Archive& archive, const Arguments& arguments) {
    if (!arguments.has(arg::audience))
        arguments.require(arg::caption, "Give its new caption, or say who may see it.");
    Photograph picture = picture_meant(archive, arguments);
    if (arguments.has(arg::caption))
        picture.caption =
            blaming(arg::caption, [&] { return checked_caption(arguments.text(arg::caption)); });
    Batch batch;
    if (const Audience audience = audience_meant(archive.view(), arguments, picture.audience);
        audience != picture.audience) {
        batch.commands.emplace_back(RemovePicture{picture.number, picture.audience});
        picture.audience = audience;
        picture.number = next_picture_number(audience, archive.album().last_number(audience));
    }
    batch.commands.emplace_back(AddPicture{std::move(picture)});
    return batch;
}

Command remove_picture(const Archive& archive, const Arguments& arguments) {
    const Photograph picture = picture_meant(archive, arguments);
    return RemovePicture{picture.number, picture.audience};
}

}  // namespace

// No mend may give these in the past, where a number that is free may since have been taken. None need: a
// picture says which day it is of.
Verbs declared() {
    using enum Effect;
    using enum Access;
    return {
        Verb("picture add", "Add photographs of a battle, a day or a brigade; a portrait; or a flag", manages,
             either_side, form_on("pictures"), add_pictures,
             {arg::file, arg::of, arg::as_flag, arg::in_battle, arg::turn, arg::on,
              arg::phase.described("The phase of that day, if two have had its date"), arg::caption,
              arg::audience}),
        Verb("picture list", "List the pictures, with their numbers", shows, either_side,
             shown_on("pictures"), list_pictures, {}),
        Verb("picture change", "Change a picture's caption, or who may see it", manages, either_side,
             form_on("pictures"), performing<change_picture>,
             {arg::number, arg::caption, arg::audience.described("Who may see it")}),
        Verb("picture remove", "Remove a picture", manages, either_side, form_on("pictures"),
             performing<remove_picture>, {arg::number}),
    };
}

}  // namespace adjutant::picture_verbs
