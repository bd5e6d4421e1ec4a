#include "app/blog/book.hpp"

#include <fmt/core.h>

#include <ranges>
#include <set>
#include <utility>

#include "app/blog/articles.hpp"
#include "app/blog/shared_ground.hpp"
#include "app/document/assets.hpp"
#include "app/document/markup.hpp"
#include "app/document/template_context.hpp"
#include "app/pictures/livery.hpp"
#include "app/reports/map_stories.hpp"
#include "app/reports/photographs.hpp"
#include "app/reports/record_report.hpp"
#include "app/reports/status.hpp"
#include "app/words/strength_words.hpp"
#include "base/calendar_words.hpp"
#include "base/english.hpp"
#include "formats/names/own_words.hpp"

namespace adjutant {
namespace {

Table order_of_battle(const Formation& formation) {
    Table table{{{"Brigade"_own}, {"Arm"}, {"Class"}, {"Full strength", true}, {"Present", true}}};
    for (const Brigade& brigade : formation.brigades)
        table.rows.push_back({brigade.name, std::string(name_of(brigade.arm)),
                              std::string(name_of(brigade.troop_class)), with_commas(brigade.full_heads()),
                              with_commas(brigade.heads())});
    return table;
}

class BookWriter {
public:
    BookWriter(const Archive& archive, const std::vector<Phase>& phases, std::ostream& file,
               const Progress& progress)
        : archive_(archive), phases_(phases), progress_(progress), out_(archive.standing_alone(file)) {}

    void write() {
        for (const Phase& phase : phases_)
            archive_.as_phase_ended(
                phase, [&](const Archive& then) { records_.push_back(record_of_this_phase(then)); });
        title_page();
        for (const PhaseRecord& record : records_) {
            archive_.as_phase_ended(record.phase, [&](const Archive& then) {
                summary(then, record);
                armies(then, record);
                days(then, record);
                battles(then, record);
            });
        }
        regiments();
        out_.write(fmt::format("</main>\n<script>{}</script>\n</body>\n</html>\n",
                               assets().text_of("app/pages/static/book.js")));
    }

private:
    static bool has_result(const BattleRecord& battle) { return battle.last_result != 0; }
    static std::vector<BattleRecord> battles_fought(const PhaseRecord& record) {
        std::vector<BattleRecord> fought;
        for (const auto& [battle, losses] : record.battles) {
            if (has_result(battle)) fought.push_back(battle);
        }
        return fought;
    }

    // The first of the last battle that has any.
    std::optional<Photograph> frontispiece() const {
        for (const PhaseRecord& record : records_ | std::views::reverse) {
            for (const auto& [battle, losses] : record.battles | std::views::reverse) {
                const auto all = photographs_of(archive_, PictureOf::battle, number_of(battle.id));
                if (!all.empty()) return all.front();
            }
        }
        return std::nullopt;
    }

    void title_page() {
        const View& view = archive_.view();
        const Campaign& known = view.known();
        const PhaseRecord& last = records_.back();
        const std::string& title = records_.front().title;
        TemplateContext page{
            {"title", title.empty() ? "The campaign" : title},
            {"dates", long_date(records_.front().from) +
                          (records_.front().from == last.to ? "" : " to " + long_date(last.to))},
            {"result", last.result},
            {"credit", known.credit},
            {"frontispiece", id_of(frontispiece())},
            {"colours", livery_css(colours_worn(known))},
            {"record_styles", assets().text_of("app/pages/static/record.css")},
            {"styles", assets().text_of("app/blog/book.css")}};
        if (view.side())
            page.set("reader", view.player() != nullptr ? view.player()->name
                                                        : audience_words(known, only(*view.side())));
        for (const Side side : both_sides)
            page.add("sides", {{"side", known.side_name(side)},
                               {"livery", side == Side::first ? "first" : "second"},
                               {"flag", id_of(flag_of(archive_, side))},
                               {"is_second", side == Side::second}});
        for (const PhaseRecord& record : records_) {
            TemplateContext part{
                {"phase", record.phase.number},
                {"part", records_.size() > 1 ? phase_title(record) : "The campaign in brief"}};
            for (const BattleRecord& battle : battles_fought(record))
                part.add("battles",
                         {{"id", number_of(battle.id)}, {"name", capitalised(battle_title(battle.name))}});
            page.add("parts", std::move(part));
        }
        out_.write(rendered("app/blog/book.mustache", page));
    }

    void chapter(const std::string& id, const std::string& title) {
        out_.write(fmt::format("<h2 id=\"{}\">{}</h2>\n", id, escaped(title)));
    }

    void summary(const Archive& then, const PhaseRecord& record) {
        chapter(fmt::format("phase-{}", record.phase.number),
                records_.size() > 1 ? phase_title(record) : "The campaign in brief");
        out_.write(as_html(phase_in_brief(record)));
        if (record.from != record.to)
            out_.write(as_html({{Picture{chart_of_phase(then, record), "The strength of the armies"}}}));
    }

    void armies(const Archive& then, const PhaseRecord& record) {
        chapter(fmt::format("armies-{}", record.phase.number), "The armies");
        const View& view = then.view();
        for (const Side side : both_sides) {
            if (!view.shows(side)) continue;
            const auto flag = flag_of(then, side);
            const Livery livery = livery_of(view.known(), side);
            TemplateContext army{{"side", view.known().side_name(side)},
                                 {"flag", id_of(flag)},
                                 {"field", livery.field},
                                 {"ink", livery.ink},
                                 {"line", livery.line}};
            for (const Formation& formation : view.known().formations) {
                if (formation.side != side || !view.commands(formation)) continue;
                const auto portrait = portrait_of(then, formation);
                const std::string own_flag = id_of(flag_of(then, formation));
                army.add("corps",
                         {{"name", formation.name},
                          {"commander", formation.commander},
                          {"army", formation.army},
                          {"edge", livery_of(view.known(), formation).line},
                          {"portrait", id_of(portrait)},
                          {"sitter",
                           portrait && portrait->caption != formation.commander ? portrait->caption : ""},
                          {"own_flag", own_flag == id_of(flag) ? "" : own_flag},
                          {"brigades", as_html({{order_of_battle(formation)}})}});
                for (const Brigade& brigade : formation.brigades) note_brigade(brigade.id);
            }
            out_.write(rendered("app/blog/book_army.mustache", army));
        }
        if (view.side()) out_.write(as_html(enemy_report(view), 2));
        const View began = then.view_after(record.phase.first_command);
        for (const Formation& formation : began.known().formations) {
            for (const Brigade& brigade : formation.brigades) note_brigade(brigade.id);
        }
    }

    void days(const Archive& then, const PhaseRecord& record) {
        chapter(fmt::format("days-{}", record.phase.number), in_own_words("Day by day"));
        out_.write("<div class=\"days\">\n");
        // A battle with a result has its photographs in its own chapter.
        std::set<int> unfinished;
        for (const BattleRecord& battle : then.battles_of_this_phase()) {
            if (!has_result(battle)) unfinished.insert(number_of(battle.id));
        }
        const int last = then.view().known().day;
        DiarySpan{then,
                  then.mornings_of(record.phase),
                  {},
                  [&](int done, int) {
                      if (progress_) progress_(done, archive_.head());
                  }}
            .within(record.phase)
            .for_each([&](const DiaryDay& day) {
                Photographs photographs = photographs_on_day(then, day.number);
                std::erase_if(photographs, [&](const Photograph& each) {
                    return each.of == PictureOf::battle ? !unfinished.contains(each.subject)
                                                        : each.day == last_day_told_;
                });
                if (day.number < last || !day.passages.empty() || !photographs.empty())
                    one_day(then, day, photographs);
            });
        out_.write("</div>\n");
    }

    void one_day(const Archive& then, const DiaryDay& day, const Photographs& photographs) {
        last_day_told_ = day.number;
        Document head;
        head.heading(day_article_title(day));
        if (const View view = view_for_article(then, day); view.known().map)
            head.add(Picture{ground_.map_on(view, story_to_evening(then, view)),
                             "The map on " + long_date(day.date)});
        out_.write(fmt::format("<section class=\"day\">\n{}<div class=\"news\">{}</div>{}</section>\n",
                               as_html(head, 3), as_html(day_article_body(then, day), 2),
                               as_html(as_document(photographs))));
    }

    void battles(const Archive& then, const PhaseRecord& record) {
        const auto fought = battles_fought(record);
        if (!fought.empty()) chapter(fmt::format("battles-{}", record.phase.number), "The battles");
        for (const BattleRecord& battle : fought)
            out_.write(fmt::format("<section class=\"battle\" id=\"battle-{}\">\n{}</section>\n",
                                   number_of(battle.id),
                                   as_html(battle_article(then, battle, ColoursShown::no), 3)));
    }

    void note_brigade(BrigadeId id) {
        if (noted_.insert(id).second) brigades_.push_back(id);
    }

    void regiments() {
        chapter("records", in_own_words("The brigades and their records"));
        for (const Side side : both_sides) {
            std::string heading = "<h3>" + escaped(archive_.view().known().side_name(side)) + "</h3>\n";
            for (const BrigadeId id : brigades_) {
                const auto record =
                    side_of_id(number_of(id)) == side ? record_of(archive_, id) : std::nullopt;
                if (!record) continue;
                out_.write(std::exchange(heading, "") + record_html(archive_, *record, RecordIn::book));
            }
        }
    }

    const Archive& archive_;
    const std::vector<Phase>& phases_;
    const Progress& progress_;
    StandingAlone out_;
    std::vector<PhaseRecord> records_;
    SharedGround ground_;
    int last_day_told_ = 0;            // Two phases may share it.
    std::vector<BrigadeId> brigades_;  // In the order in which the book met them.
    std::set<BrigadeId> noted_;
};

}  // namespace

void write_book(const Archive& archive, const std::vector<Phase>& phases, std::ostream& file,
                const Progress& progress) {
    BookWriter(archive, phases, file, progress).write();
}

}  // namespace adjutant
