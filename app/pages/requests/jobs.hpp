// Long work, such as a forecast or a trial of a rule, which runs beside the server while its page looks in on
// it.
#pragma once

#include <chrono>
#include <list>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "base/failure.hpp"
#include "base/progress.hpp"

namespace adjutant {

struct JobState {
    int done = 0;
    int total = 0;
    bool finished = false;
    std::string html;
    std::optional<Failure> failure;
};

// Destroying it stops all work, and waits for that.
class Jobs {
public:
    // Runs on a thread of its own, so it holds copies of all that it needs. Gives what the page is to show.
    using Work = std::function<std::string(const Progress&)>;

    // Work that nobody has asked after for so long is stopped, since he has left its page.
    explicit Jobs(std::chrono::milliseconds patience = std::chrono::seconds(5));
    Jobs(const Jobs&) = delete;
    Jobs& operator=(const Jobs&) = delete;
    ~Jobs();

    // Begins the work that `prepare` gives, unless `key` has some already. Quick work is waited for.
    JobState look_in(const std::string& key, const std::function<Work()>& prepare);
    void stop(const std::string& key);

private:
    class Job;

    std::recursive_mutex mutex_;
    std::chrono::milliseconds patience_;
    std::list<std::unique_ptr<Job>> jobs_;  // Oldest first.
};

}  // namespace adjutant
