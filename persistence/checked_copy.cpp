#include "persistence/checked_copy.hpp"

#include <SQLiteCpp/Transaction.h>

#include <filesystem>

#include "persistence/photograph_folder.hpp"
#include "persistence/troubles.hpp"
#include "platform/files.hpp"

namespace adjutant {

void copy_checked(Connection& campaign, const std::string& target, CopyFor purpose, Depth depth,
                  std::int64_t least_revision) {
    put_in_place(target, [&](const std::string& draft) {
        try {
            translating_errors(target, [&] {
                Connection copy(draft, Connection::Mode::create);
                copy.progress = campaign.progress;
                // A draft is thrown away if anything fails, and is synced before it gets its name.
                copy.database().exec("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF");
                purpose == CopyFor::backups ? copy_without_photographs(campaign, copy)
                                            : campaign.copy_to(copy);
                SQLite::Transaction transaction(copy.database());
                check_throughout(copy, depth);
                copy.query("UPDATE head SET revision = ?1 WHERE revision < ?1", {least_revision});
                transaction.commit();
            });
        } catch (const DamagedFile&) {
            // Nearly always it is the original that is at fault.
            check_throughout(campaign, depth);
            throw Failure(target +
                          " did not read back as it was written, and has been removed. Check the disk.");
        }
        std::error_code not_on_every_disk;
        const auto original = std::filesystem::status(campaign.database().getFilename(), not_on_every_disk);
        std::filesystem::permissions(draft, original.permissions() | std::filesystem::perms::owner_write,
                                     not_on_every_disk);
    });
}

}  // namespace adjutant
