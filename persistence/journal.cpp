#include "persistence/journal.hpp"

#include <spdlog/spdlog.h>

#include "campaign/photographs.hpp"
#include "persistence/displaced.hpp"
#include "persistence/lineage.hpp"
#include "persistence/packing.hpp"
#include "persistence/shelf.hpp"
#include "persistence/state_tables.hpp"
#include "persistence/written.hpp"

namespace adjutant {
namespace {

bool is_all_there_is(const Event& event) {
    return event.kind == EventKind::note || event.kind == EventKind::incident ||
           event.kind == EventKind::battle_renamed || event.kind == EventKind::dispatch_read ||
           event.kind == EventKind::umpire_wrote || event.kind == EventKind::honour_given ||
           is_picture_event(event.kind);
}

template <class Read>
Campaign whole_campaign(Read read) {
    StateRows state;
    for (const auto& table : state_table_names()) state[table] = read(table);
    return campaign_from(state);
}

}  // namespace

int Journal::head() const {
    return head_as_of_ ? *head_as_of_ : connection_.number("SELECT command FROM head");
}

int Journal::last() const {
    return connection_.number("SELECT coalesce(max(id), 0) FROM command WHERE id < ?",
                              {to_value(shelf_begins)});
}

int Journal::revision() const { return connection_.number("SELECT revision FROM head"); }

Campaign Journal::present() const {
    if (head_as_of_) return known_at_revision_->second;
    const int now = revision();
    if (!known_at_revision_ || known_at_revision_->first != now) {
        known_at_revision_.emplace(
            now, whole_campaign([&](const std::string& table) { return present_rows(connection_, table); }));
    }
    return known_at_revision_->second;
}

Campaign Journal::after(int command) const {
    return whole_campaign([&](const std::string& table) { return rows_after(connection_, table, command); });
}

Journal Journal::as_of(int command, Campaign campaign) const {
    Journal past(connection_);
    past.head_as_of_ = command;
    past.known_at_revision_.emplace(0, std::move(campaign));
    return past;
}

std::vector<JournalEntry> Journal::entries(int first, int last, Accounts accounts) const {
    const Rows commands = connection_.query(
        "SELECT id, day, date, given, verb, author_side, author_player FROM command "
        "WHERE id BETWEEN ? AND ? ORDER BY id",
        {to_value(first), to_value(last)});
    const Rows events = connection_.query(
        "SELECT event.*, incident, iif(?3, account, NULL) AS account FROM event "
        "LEFT JOIN event_detail USING (command, position) WHERE command BETWEEN ?1 AND ?2 ORDER BY command, "
        "position",
        {to_value(first), to_value(last), to_value(accounts == Accounts::read)});
    std::vector<JournalEntry> entries;
    auto event = events.rows.begin();
    for (const Row& command : commands.rows) {
        JournalEntry& entry = entries.emplace_back();
        RowReader row(commands, command);
        row("id", entry.number)("day", entry.day)("date", entry.date)("given", entry.line)("verb",
                                                                                           entry.verb);
        row("author_side", entry.author.side)("author_player", entry.author.player);
        for (; event != events.rows.end() && event->front() == command.front(); ++event)
            read_events(RowReader(events, *event), accounts, entry.events);
    }
    if (event != events.rows.end()) throw Damage("an event belongs to no command");
    return entries;
}

std::vector<CommandText> Journal::texts(int first, int last) const {
    const Rows rows = connection_.query(
        "SELECT given, request, deed, verb, author_side, author_player FROM command "
        "WHERE id BETWEEN ? AND ? ORDER BY id",
        {to_value(first), to_value(last)});
    std::vector<CommandText> texts;
    texts.reserve(rows.rows.size());
    for (const Row& row : rows.rows) {
        texts.push_back({text_in(row[0]),
                         unpacked(row[1]),
                         unpacked(row[2]),
                         text_in(row[3]),
                         {text_in(row[4]), text_in(row[5])}});
    }
    return texts;
}

int Journal::last_without_deed() const {
    return connection_.number(
        "SELECT coalesce(max(id), 0) FROM command WHERE id BETWEEN 2 AND ? AND deed = ''",
        {to_value(head())});
}

std::vector<int> Journal::mends() const {
    std::vector<int> numbers;
    while (const auto mend = next_mend(connection_, numbers.empty() ? 0 : numbers.back(), head()))
        numbers.push_back(*mend);
    return numbers;
}

std::optional<int> Journal::command_that_began(Date date) const {
    std::optional<int> command;
    from_value(connection_.value("SELECT max(id) FROM command WHERE began = ? AND id <= ?",
                                 {iso_date(date), to_value(head())}),
               command);
    return command;
}

bool Journal::save(const Campaign& before, const Campaign& after, const Events& events,
                   const CommandText& given) {
    const Written written = written_by(before, after, events, given);
    if (written.changes.empty() && std::ranges::none_of(events, is_all_there_is)) return false;
    displace_undone(*this);
    const int number = head() + 1;
    write_command(connection_, number, written);
    for (const auto& [table, change] : written.changes) write_present(connection_, table, change);
    set_head(number);
    known_at_revision_.emplace(revision(), after);
    spdlog::debug("command {} changed {} tables and caused {} events", number, written.changes.size(),
                  events.size());
    return true;
}

void Journal::set_head(int command) {
    connection_.query("UPDATE head SET command = ?, revision = revision + 1", {to_value(command)});
    add_mark(connection_);
}

bool Journal::has_every_command() const {
    return connection_.number("SELECT count(*) FROM command WHERE id < ?", {to_value(shelf_begins)}) ==
               last() &&
           head() >= 1 && head() <= last();
}

}  // namespace adjutant
