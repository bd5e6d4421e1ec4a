#include "app/reports/table_picture.hpp"

#include <fmt/core.h>

#include <numeric>

#include "app/pictures/drawing.hpp"
#include "app/pictures/livery.hpp"

namespace adjutant {
namespace {

// The account measures in tenths of an inch.
constexpr int tenths = 10;
constexpr int piece_height = 31;
constexpr int edge_band = 26;
constexpr int least_width = 760;
constexpr int most_depth = 400;  // So that both edges of the table are on a laptop's screen.
constexpr Lettering small_print{.size = 12, .serif = false};

// All the ground that any brigade stood on, and the line fought for.
Box ground_used(const Account& account) {
    Pixel least{tenths * account.table / 2, tenths * account.defenders_line};
    Pixel most = least;
    for (const Snapshot& picture : account.pictures) {
        for (const Piece& piece : picture.brigades) {
            if (!piece.on_table) continue;
            least = {std::min(least.x, piece.x), std::min(least.y, piece.y)};
            most = {std::max(most.x, piece.x), std::max(most.y, piece.y)};
        }
    }
    return Box{least.x, least.y, most.x - least.x, most.y - least.y}.grown(tenths * account.spacing);
}

bool overlap(Box one, Box other) {
    return one.x < other.right() && other.x < one.right() && one.y < other.bottom() && other.y < one.bottom();
}

// "4th" for "4th Brigade", where there is no room for more.
std::string fitted(std::string name, const Lettering& lettering, int width) {
    while (lettering.width_of(name) > width && name.find(' ') != std::string::npos)
        name.resize(name.rfind(' '));
    return lettering.shortened(name, width);
}

// Its state, or its arm while it is steady; and its losses.
std::string plight_of(const Condition& condition, Arm arm, Counting unit) {
    const std::string_view word =
        condition.state != MoraleState::steady
            ? name_list("", "disorder", "shaken", "routs")[index_of(condition.state)]
        : condition.chip != Chip::steady ? "checked"
                                         : name_list("foot", "horse", "guns")[index_of(arm)];
    if (condition.casualties == 0) return std::string(word);
    return fmt::format("{} −{}{}", word, condition.casualties, unit == Counting::tenths ? "" : "0%");
}

// The table is stretched from side to side, so that a brigade is wide enough for its name.
class TurnPicture {
public:
    TurnPicture(const FoughtBattle& fought, int turn)
        : fought_(fought),
          account_(fought.account),
          turn_(turn),
          ground_(ground_used(account_)),
          step_(tenths * account_.spacing),
          file_width_(std::clamp(least_width * step_ / ground_.width, 78, 150)),
          width_(std::max(least_width, ground_.width * file_width_ / step_)),
          rank_depth_(std::clamp(most_depth * step_ / ground_.height, piece_height / 2, piece_height + 2)),
          margin_(edge_band + 2 * (piece_height + 2 - rank_depth_)),
          height_(ground_.height * rank_depth_ / step_ + 2 * margin_) {}

    std::string draw() {
        boxes_.resize(account_.brigades.size());
        std::vector<int> front_first(boxes_.size());
        std::iota(front_first.begin(), front_first.end(), 0);
        std::ranges::stable_sort(front_first, {},
                                 [&](int who) { return forward(role_of(who)) * piece(who).y; });
        std::string troops;
        for (const int who : front_first) {
            const Box stood = Box::around(at(piece(who).x, piece(who).y), file_width_ - 4, piece_height);
            boxes_[who] = piece(who).on_table ? room_near(stood, role_of(who)) : stood;
            if (piece(who).on_table) troops += brigade(who);
        }
        for (int corps = 0; corps < std::ssize(account_.corps); ++corps) troops += corps_name(corps);
        const std::string beneath = ground() + edge(Role::attacker) + edge(Role::defender) + blows();
        return svg_picture(
            width_, height_, fmt::format("width='{}' height='{}'", width_, height_),
            turn_ == 0 ? "The armies as they deploy" : fmt::format("The table after turn {}", turn_),
            beneath + "<g class='troops'>" + troops + "</g>");
    }

private:
    const Piece& piece(int who) const { return account_.pictures.at(turn_).brigades[who]; }
    Role role_of(int who) const { return account_.corps[account_.brigades[who].corps].role; }
    Side side_of(Role role) const {
        return role == Role::attacker ? fought_.attacker : enemy_of(fought_.attacker);
    }
    Livery livery_of_corps(int corps) const { return livery_of(fought_.known, account_.corps[corps].id); }
    static int forward(Role role) { return role == Role::attacker ? -1 : 1; }

    Pixel at(int x, int y) const {
        return {width_ / 2 + (x - ground_.centre().x) * file_width_ / step_,
                margin_ + (ground_.bottom() - y) * rank_depth_ / step_};
    }

    // The first free place behind it, or else before it, so that no name is hidden.
    Box room_near(Box box, Role role) {
        for (const int way : {-forward(role), forward(role)}) {
            for (Box tried = box; tried.y >= edge_band && tried.bottom() <= height_ - edge_band;
                 tried.y += 2 * way) {
                if (std::ranges::none_of(taken_, [&](Box other) { return overlap(tried, other); }))
                    return taken_.emplace_back(tried);
            }
        }
        return box;
    }

    std::string caption(const Lettering& lettering, Pixel near, std::string_view words, Role role) {
        Box box = Box::around(near, lettering.width_of(words), 22);
        box.x = std::max(0, std::min(box.x, width_ - box.width));
        return lettering.centred(room_near(box, role).centre(), words);
    }

    std::string ground() {
        const int third = tenths * account_.table / 3;
        std::string drawn = rect({0, 0, width_, height_}, fmt::format("fill='{}'", paper));
        std::string notes;
        const Lettering note{.size = 14, .colour = faint_ink, .italic = true};
        for (int ninth = 0; ninth < std::ssize(account_.cover); ++ninth) {
            if (!account_.cover[ninth]) continue;
            const Pixel corner = at(ninth % 3 * third, (ninth / 3 + 1) * third);
            const Pixel opposite = at((ninth % 3 + 1) * third, ninth / 3 * third);
            drawn +=
                rect({corner.x, corner.y, opposite.x - corner.x, opposite.y - corner.y}, "fill='#dde8c8'");
            const Pixel middle = (corner + opposite) / 2;
            if (Box{0, 0, width_, height_}.grown(-edge_band).contains(middle))
                notes += caption(note, middle, "cover", Role::attacker);
        }
        const int line = at(0, tenths * account_.defenders_line).y;
        return drawn +
               line_path(fmt::format("M0 {}H{}", line, width_), faint_ink, 1.5, "stroke-dasharray='2 6'") +
               notes + caption(note, {0, line + 12}, "the line fought for", Role::attacker);
    }

    std::string edge(Role role) const {
        const Box band{0, role == Role::attacker ? height_ - edge_band : 0, width_, edge_band};
        const std::string words = fmt::format("{}, {}", fought_.names.of(side_of(role)),
                                              role == Role::attacker ? "attacking ↑" : "defending ↓");
        const Livery colours = livery_of(fought_.known, side_of(role));
        return rect(band, fmt::format("fill='{}'", colours.field)) +
               Lettering{.size = 16, .colour = colours.ink, .bold = true}.centred(band.centre(), words);
    }

    // It points at the enemy's edge, and is hollow once it is out of good order.
    std::string brigade(int who) const {
        const Condition& condition = piece(who).condition;
        const Livery colours = livery_of_corps(account_.brigades[who].corps);
        const bool is_hollow = condition.state >= MoraleState::shaken;
        const Box box = boxes_[who];
        const int ahead = forward(role_of(who));
        const Pixel middle = box.centre();
        const Lettering name{
            .size = 13, .colour = is_hollow ? colours.line : colours.ink, .bold = true, .serif = false};
        Lettering plight = small_print;
        plight.colour = name.colour;
        const std::string outline =
            fmt::format("M{} {}v{}H{}l7 {}l7 {}H{}v{}z", box.x, middle.y - ahead * 15, ahead * 30,
                        middle.x - 7, ahead * 5, -ahead * 5, box.right(), -ahead * 30);
        return path(outline, fmt::format("fill='{}' stroke='{}'{}", is_hollow ? "#fff" : colours.field,
                                         is_hollow ? colours.line : std::string(paper),
                                         is_hollow ? " stroke-width='1.5' stroke-dasharray='4 2'" : "")) +
               name.centred(middle - Pixel{0, 7},
                            fitted(fought_.names.of(account_.brigades[who].id), name, box.width - 6)) +
               plight.centred(middle + Pixel{0, 7},
                              plight_of(condition, account_.brigades[who].arm, account_.counted_in));
    }

    // Behind the middle of its brigades that have not run.
    std::string corps_name(int corps) {
        Pixel sum;
        int count = 0;
        for (int who = 0; who < std::ssize(account_.brigades); ++who) {
            if (account_.brigades[who].corps != corps || !piece(who).on_table ||
                piece(who).condition.state == MoraleState::rout)
                continue;
            sum = sum + boxes_[who].centre();
            ++count;
        }
        if (count == 0) return "";
        const Role role = account_.corps[corps].role;
        const Livery colours = livery_of_corps(corps);
        const Lettering lettering{.size = 15, .colour = colours.line, .bold = true};
        return caption(lettering, sum / count, fought_.names.of(account_.corps[corps].id), role);
    }

    // An arrow for each charge, and a broken one for fire that hit.
    std::string blows() const {
        const auto box_named = [&](BrigadeId id) {
            return boxes_.at(std::ranges::find(account_.brigades, id, &AccountBrigade::id) -
                             account_.brigades.begin());
        };
        std::string drawn;
        for (const Incident& incident : account_.incidents) {
            const bool is_hit = incident.kind == IncidentKind::shot && incident.success;
            if (incident.turn != turn_ || (!is_hit && incident.kind != IncidentKind::charge)) continue;
            const Pixel one = box_named(incident.who).centre();
            const Pixel other = box_named(incident.other).centre();
            const Pixel to_front{0, other.y > one.y ? piece_height / 2 : -piece_height / 2};
            if (std::abs(other.y - one.y) <= piece_height) continue;
            const Pixel from = one + to_front;
            const Pixel to = other - to_front;
            const Pixel back = (from - to) * 10 / std::max(1, (from - to).length());
            const Pixel across = Pixel{-back.y, back.x} / 2;
            drawn += line_path(fmt::format("M{} {}L{} {}", from.x, from.y, to.x, to.y), ink, is_hit ? 1.2 : 3,
                               is_hit ? "stroke-dasharray='5 4'" : "") +
                     path(fmt::format("M{} {}l{} {}l{} {}z", to.x, to.y, back.x + across.x, back.y + across.y,
                                      -2 * across.x, -2 * across.y),
                          fmt::format("fill='{}'", ink));
        }
        return drawn;
    }

    const FoughtBattle& fought_;
    const Account& account_;
    int turn_;
    Box ground_;
    int step_;  // From one brigade to the next, on the table.
    int file_width_;
    int width_;
    int rank_depth_;
    int margin_;  // With room for rear ranks, which stand back when the table is made shallow.
    int height_;
    std::vector<Box> boxes_;  // Of each brigade.
    std::vector<Box> taken_;
};

}  // namespace

std::string table_svg(const FoughtBattle& fought, int turn) { return TurnPicture(fought, turn).draw(); }

}  // namespace adjutant
