#include "app/pages/requests/jobs.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <ranges>

namespace adjutant {

class Jobs::Job {
public:
    using Clock = std::chrono::steady_clock;

    Job(std::string name, Work work, std::chrono::milliseconds patience)
        : key(std::move(name)), patience_(patience) {
        keep_wanted();
        result_ = std::async(std::launch::async, std::move(work), [this](int done, int total) {
            if (!is_wanted()) throw Stopped();
            total_ = total;
            done_ = done;
        });
    }
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() { stop(); }

    void keep_wanted() { wanted_until_ = Clock::now() + patience_; }
    void stop() { wanted_until_ = Clock::time_point::min(); }
    bool is_wanted() const { return Clock::now() < wanted_until_.load(); }
    bool ends_within(std::chrono::milliseconds wait) const {
        return result_.wait_for(wait) == std::future_status::ready;
    }

    // Nothing if it was stopped.
    std::optional<JobState> state() const {
        JobState now{done_, total_, ends_within({})};
        try {
            if (now.finished) now.html = result_.get();
        } catch (const Failure& failure) {
            now.failure = failure;
        } catch (const Stopped&) {
            return std::nullopt;
        }
        return now;
    }

    std::string key;  // Empty once it is only waited for.

private:
    std::chrono::milliseconds patience_;
    std::atomic<Clock::time_point> wanted_until_;
    std::atomic<int> done_ = 0;
    std::atomic<int> total_ = 0;
    std::shared_future<std::string> result_;  // Last, so that the thread ends before what it uses.
};

Jobs::Jobs(std::chrono::milliseconds patience) : patience_(patience) {}

Jobs::~Jobs() {
    for (const auto& job : jobs_) job->stop();
}

JobState Jobs::look_in(const std::string& key, const std::function<Work()>& prepare) {
    constexpr std::size_t most_jobs = 4;
    constexpr std::chrono::milliseconds moment{45};
    const std::scoped_lock lock(mutex_);
    for (const auto& job : jobs_) {
        if (job->key != key) continue;
        job->keep_wanted();
        if (auto state = job->state()) return std::move(*state);
        job->key.clear();
    }
    std::size_t kept = 0;
    for (const auto& job : std::views::reverse(jobs_)) {
        if (!job->key.empty() && ++kept >= most_jobs) stop(std::string(job->key));
    }
    jobs_.remove_if([](const auto& job) { return job->key.empty() && job->ends_within({}); });
    const Job& job = *jobs_.emplace_back(std::make_unique<Job>(key, prepare(), patience_));
    return job.ends_within(moment) ? job.state().value_or(JobState{}) : JobState{};
}

void Jobs::stop(const std::string& key) {
    const std::scoped_lock lock(mutex_);
    for (const auto& job : jobs_) {
        if (job->key != key) continue;
        job->stop();
        job->key.clear();
    }
}

}  // namespace adjutant
