#include <fmt/core.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/spdlog.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <utility>

#include "app/cli/command_line.hpp"
#include "platform/terminal.hpp"

namespace {

// The default logger writes to stdout, which belongs to the reply.
class StandardErrorSink : public spdlog::sinks::base_sink<std::mutex> {
    void sink_it_(const spdlog::details::log_msg& message) override {
        spdlog::memory_buf_t line;
        formatter_->format(message, line);
        adjutant::write_text(stderr, {line.data(), line.size()});
    }
    void flush_() override {}
};

// Appears once the work has taken a moment, and is drawn again only when it has changed.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() {
        if (shown_ >= 0)
            adjutant::write_text(stderr, "\r" + std::string(width + sizeof "[] 100%", ' ') + "\r");
    }

    void show(int done, int total) {
        const int percent = static_cast<int>(100LL * done / total);
        if (std::chrono::steady_clock::now() < due_ || std::exchange(shown_, percent) == percent) return;
        adjutant::write_text(stderr, fmt::format("\r[{:<{}}] {:>3}%\r",
                                                 std::string(percent * width / 100, '#'), width, percent));
    }

private:
    static constexpr int width = 50;
    std::chrono::steady_clock::time_point due_ =
        std::chrono::steady_clock::now() + std::chrono::milliseconds(300);
    int shown_ = -1;
};

adjutant::Printed run_showing_progress(const std::vector<std::string>& arguments, bool coloured) {
    ProgressBar bar;
    const adjutant::Progress show = [&](int done, int total) { bar.show(done, total); };
    return adjutant::run_command_line(arguments, coloured, adjutant::is_terminal(stderr) ? show : nullptr);
}

}  // namespace

int main(int count, char** words) {
    const auto arguments = adjutant::begin_program(count, words);
    spdlog::set_default_logger(spdlog::create<StandardErrorSink>("adjutant"));
    spdlog::set_pattern("%l: %v");
    const bool coloured = std::getenv("NO_COLOR") == nullptr && adjutant::shows_colour();
    const auto [code, out, error, saved] = run_showing_progress(arguments, coloured);
    // To die of a closed pipe would say that the command had failed.
    if (saved) adjutant::survive_closed_pipes();
    adjutant::write_text(stderr, error);
    if (!adjutant::write_text(stdout, out)) {
        std::perror(saved ? "The command was carried out and saved, but its reply could not be written"
                          : "The reply could not be written");
        if (!saved) return static_cast<int>(adjutant::ExitCode::refused);
    }
    return static_cast<int>(code);
}
