// Each corps forms up in files: its cavalry, its guns, and its fittest infantry with the rest behind. The
// corps stand abreast in the middle of the table, and what does not fit forms another line to the rear.
#include <tuple>

#include "battle/combat.hpp"
#include "battle/fight/battlefield.hpp"

namespace adjutant {
namespace {

// A file with nobody in it is the gap between two corps.
struct File {
    std::optional<int> front;
    int corps = 0;
};

void form_files(Battlefield& field, int corps, std::vector<File>& files, std::vector<int>& infantry) {
    const FieldCorps& members = field.corps[corps];
    if (members.first == members.end) return;
    if (!files.empty()) files.emplace_back();
    infantry.clear();
    for (const Arm arm : {Arm::cavalry, Arm::artillery, Arm::infantry}) {
        for (int who = members.first; who < members.end; ++who) {
            if (field.arm(who) != arm) continue;
            arm == Arm::infantry ? infantry.push_back(who) : files.push_back({who, corps});
        }
    }
    std::ranges::sort(infantry, {}, [&](int who) {
        const Combatant& brigade = field.brigade(who);
        return std::tuple(brigade.troops.state,
                          -melee_factor(brigade, brigade, false, false, field.rules, false).total, who);
    });
    const int count = static_cast<int>(infantry.size());
    const int in_front = (count * field.rules.tactics.first_line_percent + 99) / 100;
    for (int i = 0; i < count; ++i) {
        if (i < in_front) {
            files.push_back({infantry[i], corps});
        } else {
            field.posts[infantry[i]].leader = infantry[i - in_front];
        }
    }
}

// Those that are there from the start take the centre, and latecomers the flanks.
std::vector<File> files_of(Battlefield& field, Role role, int& early_files) {
    std::vector<File> files;
    std::vector<int> infantry;
    files.reserve(field.posts.size() + field.corps.size());
    infantry.reserve(field.posts.size());
    for (const bool late : {false, true}) {
        for (int corps = 0; corps < std::ssize(field.corps); ++corps) {
            const FieldCorps& members = field.corps[corps];
            if (members.role == role && (members.arrives > 1) == late)
                form_files(field, corps, files, infantry);
        }
        if (!late) early_files = static_cast<int>(files.size());
    }
    return files;
}

void place_files(Battlefield& field, Role role) {
    int early_files = 0;
    const std::vector<File> files = files_of(field, role, early_files);
    const int count = static_cast<int>(files.size());
    const int per_line = field.rules.table / field.rules.tactics.spacing;
    const float line_depth = 2 * field.spacing();
    float front = field.defenders_line();
    if (role == Role::attacker) {
        const int rear_lines = std::max(0, count - 1) / per_line;
        const auto line = static_cast<float>(field.rules.tactics.attacker_line);
        front = std::max(line, std::min(line + line_depth * static_cast<float>(rear_lines), front / 2));
    }
    for (int i = 0; i < count; ++i) {
        if (!files[i].front) continue;
        const int line = i / per_line;
        const int abreast = std::min(per_line, count - line * per_line);
        const int centred = line == 0 && early_files > 0 ? std::min(early_files, abreast) : abreast;
        const float left = std::min(field.width() - field.spacing() * static_cast<float>(centred),
                                    2 * (field.width() - field.spacing() * static_cast<float>(abreast))) /
                           2;
        field.posts[*files[i].front].home =
            field.kept_on_table({left + field.spacing() * (static_cast<float>(i % per_line) + 0.5F),
                                 front - forward_of(role) * line_depth * static_cast<float>(line)});
    }
}

TablePoint first_position(const Battlefield& field, int who) {
    const Post& post = field.posts[who];
    const FieldCorps& corps = field.corps[post.corps];
    const float forward = forward_of(corps.role);
    if (post.leader)
        return field.kept_on_table(first_position(field, *post.leader) -
                                   TablePoint{0, forward * field.spacing()});
    if (corps.arrives <= 1) return post.home;
    const float edge = corps.role == Role::attacker ? 0 : field.width();
    return field.kept_on_table(
        {post.home.x, edge + forward * static_cast<float>(field.rules.move.of(Arm::infantry))});
}

}  // namespace

void deploy(Battlefield& field) {
    for (const Role role : every<Role>()) place_files(field, role);
    for (int who = 0; who < field.size(); ++who) {
        Post& post = field.posts[who];
        Stand& stand = field.table.stands[who];
        stand.at = first_position(field, who);
        stand.cover = field.gives_cover(stand.at);
        if (post.leader) post.home = stand.at;
        const FieldCorps& corps = field.corps[post.corps];
        TablePoint& general = field.table.generals[post.corps].at;
        general = general + stand.at * (1.0F / static_cast<float>(corps.end - corps.first));
    }
}

}  // namespace adjutant
