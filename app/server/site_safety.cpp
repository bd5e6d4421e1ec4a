// The backups that the server makes unasked, and how long a warning stays on the pages.
#include "app/server/site.hpp"

namespace adjutant {
namespace {

void if_it_opens(const std::string& file, void (Store::*step)()) try {
    if (file.empty()) return;
    Store store(file);
    (store.*step)();
} catch (const Failure&) {
    // Every page says why it does not.
    return;
}

}  // namespace

void Site::end_sitting() const {
    const std::scoped_lock turn(turn_);
    if_it_opens(file_, &Store::end_sitting);
}

void Site::catch_up_backups() const {
    const std::scoped_lock turn(turn_);
    if (warnings_.all().empty()) if_it_opens(file_, &Store::catch_up_backups);
}

// Earlier warnings give way to those that a form has caused. With none, a backup shows whether they still
// hold, once the umpire has had the chance to read them.
void Site::review_warnings(std::size_t earlier, bool by_umpire) {
    const bool has_warned = warnings_.all().size() > earlier;
    if (earlier == 0 || (!has_warned && !by_umpire)) return;
    warnings_.forget_first(earlier);
    if (!has_warned) end_sitting();
}

}  // namespace adjutant
