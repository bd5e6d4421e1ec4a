#include "battle/dice.hpp"

#include <bit>
#include <pcg_random.hpp>

namespace adjutant {
namespace {

// SplitMix64's step, so that keys which differ by one give unrelated streams.
std::uint64_t mixed(std::uint64_t key, int part) {
    key += 0x9e3779b97f4a7c15U + static_cast<std::uint32_t>(part);
    key = (key ^ (key >> 30U)) * 0xbf58476d1ce4e5b9U;
    key = (key ^ (key >> 27U)) * 0x94d049bb133111ebU;
    return key ^ (key >> 31U);
}

}  // namespace

Dice Dice::stream(std::uint64_t seed, int day, int purpose, int subject, int position) {
    const std::uint64_t key = mixed(mixed(mixed(mixed(seed, 0), day), purpose), subject);
    pcg32 generator(key, mixed(key, 1));
    generator.advance(static_cast<std::uint64_t>(position));
    Dice dice;
    dice.generator_ = std::bit_cast<decltype(generator_)>(generator);
    dice.position_ = position;
    return dice;
}

Dice Dice::typed(std::vector<int> faces) {
    Dice dice = stream(0, 0, 0, 0);
    dice.use_typed(std::move(faces));
    return dice;
}

void Dice::use_typed(std::vector<int> faces) {
    by_hand_ = true;
    typed_ = std::move(faces);
    typed_used_ = 0;
}

Roll Dice::roll(RollFor purpose, BrigadeId who) {
    const int count = dice_in(purpose);
    if (by_hand_ && spare() < count) throw DiceWanted{purpose, who, typed_used_ + spare(), count - spare()};
    const auto die = [&] { return by_hand_ ? typed_[typed_used_++] : 1 + below(die_faces); };
    const int first = die();
    return {first, count == 2 ? die() : 0};
}

// Lemire's method: the few draws that would favour some results are thrown away.
int Dice::below(int n) {
    auto generator = std::bit_cast<pcg32>(generator_);
    const auto range = static_cast<std::uint32_t>(n);
    const std::uint32_t unfair = (0U - range) % range;
    std::uint64_t scaled = 0;
    do {
        scaled = std::uint64_t{generator()} * range;
        ++position_;
    } while (static_cast<std::uint32_t>(scaled) < unfair);
    generator_ = std::bit_cast<decltype(generator_)>(generator);
    return static_cast<int>(scaled >> 32U);
}

}  // namespace adjutant
