#include "app/pages/requests/warning_log.hpp"

#include <spdlog/sinks/base_sink.h>
#include <spdlog/spdlog.h>

#include <mutex>

namespace adjutant {

class WarningLog::Sink : public spdlog::sinks::base_sink<std::mutex> {
public:
    using base_sink::mutex_;
    std::vector<std::string> warnings;

private:
    void sink_it_(const spdlog::details::log_msg& message) override {
        constexpr std::size_t most_kept = 1000;
        if (warnings.size() < most_kept)
            warnings.emplace_back(message.payload.data(), message.payload.size());
    }
    void flush_() override {}
};

WarningLog::WarningLog() : sink_(std::make_shared<Sink>()) {
    sink_->set_level(spdlog::level::warn);
    spdlog::default_logger()->sinks().push_back(sink_);
}

WarningLog::~WarningLog() { std::erase(spdlog::default_logger()->sinks(), sink_); }

std::vector<std::string> WarningLog::all() const {
    const std::scoped_lock lock(sink_->mutex_);
    return sink_->warnings;
}

void WarningLog::forget_first(std::size_t count) {
    const std::scoped_lock lock(sink_->mutex_);
    sink_->warnings.erase(
        sink_->warnings.begin(),
        sink_->warnings.begin() + static_cast<std::ptrdiff_t>(std::min(count, sink_->warnings.size())));
}

}  // namespace adjutant
