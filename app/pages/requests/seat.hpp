// Where a person sits: what may be seen and done from there, and whether the page is still today's.
#pragma once

#include "app/verbs/parameters.hpp"
#include "app/verbs/verb_list.hpp"

namespace adjutant {

struct Seat {
    std::string file;       // The campaign. Empty until one is open.
    std::string listed_as;  // Which tells it from a copy in another folder.
    Viewer viewer;
    ViewerName viewer_name;
    bool umpire = true;  // A solo player is one too, with a side's view.

    // The side that the program plays. A solo player keeps the books, but sees only the other side.
    std::string opponent;
    std::optional<Side> programs_side;

    Progress progress;  // Of the request in hand, for the page that waits for it.

    bool is_solo() const { return !opponent.empty(); }
    std::optional<Side> solo_side() const { return umpire ? viewer.side : std::nullopt; }

    bool may_use(const Verb& verb) const { return umpire || verb.access == Access::either_side; }
    Session session() const { return Session(options_as(viewer_name)); }
    Session session_for(const Verb& verb) const {
        Session::Options options = options_as(verb.access == Access::umpire ? ViewerName{} : viewer_name);
        options.behind_fog = verb.access == Access::umpire && !viewer.is_umpire();
        return Session(options);
    }
    Session::Options options_as(ViewerName name) const {
        return {.file = file, .viewer = std::move(name), .progress = progress, .solo_side = solo_side()};
    }
};

// `vacant` has its campaign. `link` is the side whose link he came by. With `sees_all` a solo player has the
// umpire's view. Throws HttpError for the link of a side that the program or several players play, or of a
// player who has gone.
Seat seat_at(const Seat& vacant, std::optional<Side> link, bool sees_all = false,
             const std::string& player = "", int tenure = 0);

// What he knows of a command. For a player, that is without what others have done to their own forces.
Events events_concerning(const Seat& seat, const Campaign& present, const JournalEntry& entry);

// Changes whenever the campaign does. A side's is made only from what it knows, so that the enemy's orders
// neither show in it nor spoil a form that is half filled in.
std::string stamp_of(const Journal& journal, const Seat& seat);

class OutOfDate : public Failure {
public:
    OutOfDate()
        : Failure(
              "The campaign has changed since that page was shown, so nothing was done. This is how it "
              "stands now: look it over, and try again if you still want to.") {}
};

}  // namespace adjutant
