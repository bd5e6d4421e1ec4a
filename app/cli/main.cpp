#include <spdlog/details/os.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <cstdio>
#include <cstdlib>

#include "app/cli/command_line.hpp"

int main(int count, char** words) {
    // The default logger writes to stdout, which belongs to the reply.
    spdlog::set_default_logger(spdlog::stderr_logger_mt("adjutant"));
    spdlog::set_pattern("%l: %v");
    const bool coloured = spdlog::details::os::in_terminal(stdout) &&
                          spdlog::details::os::is_color_terminal() && std::getenv("NO_COLOR") == nullptr;
    const auto [code, out, error] = adjutant::run_command_line({words + 1, words + count}, coloured);
    std::fputs(error.c_str(), stderr);
    if (std::fwrite(out.data(), 1, out.size(), stdout) != out.size() || std::fflush(stdout) != 0) {
        std::perror("The command was carried out, but its reply could not be written");
        return static_cast<int>(adjutant::ExitCode::refused);
    }
    return static_cast<int>(code);
}
