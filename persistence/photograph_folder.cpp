#include "persistence/photograph_folder.hpp"

#include <SQLiteCpp/Transaction.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include <exception>
#include <set>

#include "formats/scenario/picture.hpp"
#include "persistence/pictures.hpp"

namespace adjutant {
namespace {

// The newest first.
std::vector<Row> photographs_held(Connection& campaign, int most) {
    return campaign
        .query(
            fmt::format("SELECT id FROM picture WHERE id NOT IN {} ORDER BY rowid DESC LIMIT ?", ids_of_maps),
            {to_value(most)})
        .rows;
}

// SQLite moves rows and their indexes as they are, into an empty table that is made just like their own.
void copy_table_by_table(Connection& copy) {
    SQLite::Transaction transaction(copy.database());
    for (const char* mark : {"application_id", "user_version"})
        copy.database().exec(
            fmt::format("PRAGMA {} = {}", mark, copy.number(fmt::format("PRAGMA whole.{}", mark))));
    const Rows parts = copy.query(
        "SELECT sql, type, name FROM whole.sqlite_schema WHERE name NOT GLOB 'sqlite_*' ORDER BY type DESC");
    for (const Row& part : parts.rows) copy.database().exec(text_in(part[0]));
    for (const Row& part : parts.rows) {
        if (text_in(part[1]) == "table" && text_in(part[2]) != "picture")
            copy.database().exec(
                fmt::format("INSERT INTO main.{0} SELECT * FROM whole.{0}", text_in(part[2])));
    }
    copy.database().exec(
        fmt::format("INSERT INTO main.picture SELECT * FROM whole.picture WHERE id IN {}", ids_of_maps));
    transaction.commit();
}

}  // namespace

std::optional<std::string> PhotographFolder::file_of(const std::string& id) const {
    for (const std::string_view ending : picture_endings) {
        if (std::string file = path_within(folder_, id + std::string(ending)); is_taken(file)) return file;
    }
    return std::nullopt;
}

void PhotographFolder::catch_up(Connection& campaign) const {
    std::set<std::string> held;
    for (const std::string& name : file_names_in(folder_)) held.insert(name.substr(0, name.find('.')));
    auto ids = photographs_held(campaign, -1);
    std::ranges::reverse(ids);
    std::exception_ptr damage;
    for (const Row& row : ids) {
        const std::string& id = text_in(row[0]);
        if (held.contains(id)) continue;
        try {
            const std::string bytes = picture_with_id(campaign, id).value_or("");
            make_folder(folder_of(folder_));
            make_folder(folder_);
            write_file(path_within(folder_, id + std::string(ending_of_picture(bytes))), bytes);
        } catch (const Damage&) {
            // The others are still to be kept.
            damage = std::current_exception();
        }
    }
    if (damage) std::rethrow_exception(damage);
}

void PhotographFolder::follow(Connection& campaign) const {
    const auto newest = photographs_held(campaign, 1);
    if (!newest.empty() && !file_of(text_in(newest[0][0]))) catch_up(campaign);
}

std::optional<std::string> PhotographFolder::read(const std::string& id) const try {
    const auto file = file_of(id);
    if (!file) return std::nullopt;
    std::string bytes = read_bytes(*file, std::min(size_of_file(*file), most_picture_bytes));
    return picture_id(bytes) == id ? std::optional(std::move(bytes)) : std::nullopt;
} catch (const Failure&) {
    return std::nullopt;
}

void copy_without_photographs(Connection& campaign, Connection& copy) {
    // Its schema is about to be run.
    check_heading(campaign);
    copy.database().exec("PRAGMA foreign_keys = OFF");
    copy.query("ATTACH ? AS whole", {campaign.database().getFilename()});
    bool is_copied = true;
    try {
        copy_table_by_table(copy);
    } catch (const SQLite::Exception& error) {
        if ((error.getErrorCode() & 0xFF) != SQLITE_CORRUPT) throw;
        is_copied = false;
    }
    copy.alter("DETACH whole");
    // Damaged pages can be copied only as pages.
    if (!is_copied) campaign.copy_to(copy);
}

}  // namespace adjutant
