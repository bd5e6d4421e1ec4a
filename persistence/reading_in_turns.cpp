#include "persistence/reading_in_turns.hpp"

#include <future>

#include "base/failure.hpp"
#include "persistence/connection.hpp"
#include "persistence/lineage.hpp"

namespace adjutant {

void read_in_turns(const Journal& journal, const std::function<void(const Journal&)>& step) {
    constexpr std::chrono::milliseconds turn{15};
    Connection& connection = journal.connection();
    const Journal as_it_is = journal.as_of(journal.head(), journal.present());
    // A mend, or a command after an undo, moves old commands. A restored backup may lack the mark.
    const auto last_move = [&] { return connection.value("SELECT max(id) FROM rearrangement"); };
    const auto require_same_past = [&, moved = last_move(), mark = last_mark(connection)] {
        if (last_move() != moved || !has_mark(connection, mark))
            throw Failure("The campaign's past was changed while this was being made. Ask for it again.");
    };
    std::future<void> pauser;
    // Before the pauser is waited for, this ends it, whether or not `step` throws.
    std::promise<void> reading;
    pauser = std::async(std::launch::async, [&, ended = reading.get_future()] {
        while (ended.wait_for(turn) == std::future_status::timeout) connection.pause(require_same_past);
        connection.pause(nullptr);
    });
    step(as_it_is);
    // Another thread of the step's may have been the one that was told.
    require_same_past();
}

}  // namespace adjutant
