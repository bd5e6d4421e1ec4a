// A finished battle's result form, as he filled it in.
#include "app/mending/past_result.hpp"
#include "app/pages/battle.hpp"
#include "app/pages/mend_preview.hpp"
#include "app/pages/pages.hpp"
#include "base/english.hpp"
#include "base/typed_date.hpp"
#include "persistence/deed_codec.hpp"
#include "persistence/displaced.hpp"

namespace adjutant {
namespace {

bool is_part_of_a_result(const std::pair<std::string, std::string>& field) {
    return !field.second.empty() &&
           (field.first.starts_with("casualties:") || field.first.starts_with("choice:") ||
            field.first == "margin" || field.first == "losses");
}

// The result that he entered with that command, if it was for today's fighting in that battle.
std::optional<RecordResult> result_entered(const Journal& journal, int command, BattleId id) {
    const Campaign today = journal.present();
    const auto texts = journal.texts(command, command);
    if (texts.empty() || texts.front().deed.empty()) return std::nullopt;
    const Deed deed = decoded_deed(texts.front().deed);
    const auto* entered = deed.size() == 1 ? std::get_if<RecordResult>(&deed.front().command) : nullptr;
    if (entered == nullptr || entered->battle != id ||
        journal.entries(command, command, Accounts::left_out).at(0).day != today.day)
        return std::nullopt;
    return result_as_far_as_it_fits(today, deed.front());
}

}  // namespace

RecordResult result_as_far_as_it_fits(const Campaign& campaign, DeedStep step) {
    const Battle& battle = campaign.battle(*battle_settled_by(step));
    const BattleState table = table_of(campaign, battle);
    std::erase_if(step.losses, [&](const BrigadeLoss& loss) { return !table.find(loss.id); });
    RecordResult result = result_of(step, campaign);
    for (BrigadeOutcome& outcome : result.outcome.brigades)
        outcome.lost = std::max(outcome.lost, as_it_stands(campaign, battle, outcome.id).lost);
    return result;
}

std::optional<RecordResult> undone_result(PageRequest& request, BattleId battle) {
    constexpr int most_looked_at = 20;
    std::optional<RecordResult> result;
    request.session->store().read([&](const Journal& journal) {
        std::vector<int> commands = first_commands_displaced(journal, most_looked_at);
        if (const auto next = journal.next_to_redo()) commands.insert(commands.begin(), *next);
        for (const int command : commands) {
            if (!result) result = result_entered(journal, command, battle);
        }
    });
    return result;
}

Response correct_result_page(PageRequest& request) {
    if (auto saving = long_save_asked_for(request)) return std::move(*saving);
    const BattleRecord record = battle_asked_for(request);
    const std::string on = request.query.text("on");
    std::optional<PastResult> past;
    request.session->store().read([&](const Journal& journal) {
        past = result_to_correct(journal, verbs(), reference_to(record.id),
                                 on.empty() ? std::nullopt : std::optional(parse_date(on)));
    });
    const std::string back = address_of("battle", number_of(record.id));
    const std::string title = "Correct the result of " + record.name;
    TemplateContext page{{"title", title},
                         {"back", back},
                         {"about", capitalised(long_date(past->before.date)) +
                                       ". Later battles keep their winners and their losses."}};
    const bool is_filled_in = !request.query.text("see").empty();
    SubmittedForm asked{.typed = is_filled_in ? request.query : fields_of_result(past->before, past->result),
                        .shown = true};
    std::string preview;
    try {
        Fields mend{
            {"do", "battle correct"}, {"battle", reference_to(record.id)}, {"on", on}, {"afresh", "yes"}};
        std::ranges::copy_if(request.query.pairs, std::back_inserter(mend.pairs), is_part_of_a_result);
        if (request.query.text("see") == "yes") preview = mend_preview(request, mend, back);
    } catch (const Failure& failure) {
        asked = {.typed = request.query, .message = failure.what(), .parameter = failure.parameter};
    }
    Form form(request, asked, {{"id", std::to_string(number_of(record.id))}, {"on", on}, {"see", "yes"}});
    add_result_fields(form, past->before, past->battle());
    page.set("preview", preview);
    page.set("form", form_to_preview(request, form, !preview.empty()));
    return framed(request, "battles", title, web_template("mend_form", page));
}

}  // namespace adjutant
