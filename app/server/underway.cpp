#include "app/server/underway.hpp"

#include <fmt/core.h>

#include <atomic>

namespace adjutant {

struct Underway::Work {
    std::string token;
    std::atomic<int> done = 0;
    std::atomic<int> total = 0;
};

std::pair<Underway::Entry, Progress> Underway::begin(const std::string& token) {
    const auto work = std::make_shared<Work>();
    work->token = token;
    const std::scoped_lock lock(mutex_);
    all_.remove_if([](const auto& each) { return each.expired(); });
    // A job that the request began may outlive it.
    return {work, [wanted = all_.emplace_back(work)](int done, int total) {
                if (const auto same = wanted.lock()) {
                    same->total = total;
                    same->done = done;
                }
            }};
}

std::string Underway::progress_of(const std::string& token) const {
    const std::scoped_lock lock(mutex_);
    for (const auto& each : all_) {
        if (const auto work = each.lock(); work && work->token == token)
            return fmt::format("{} of {}", work->done.load(), work->total.load());
    }
    return "";
}

}  // namespace adjutant
