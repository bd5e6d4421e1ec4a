// Somebody at the command line, with a campaign in a scratch folder.
#pragma once

#include "app/cli/command_line.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/scratch.hpp"

namespace adjutant {

class Player : public Scratch {
public:
    // `beginning` follows "new FILE".
    explicit Player(
        const std::string& beginning = "--roster examples/roster.csv --start 1813-05-01 --seed 1");

    std::string campaign() const { return path("test.campaign"); }

    // A line is split at spaces, except within 'single quotes'.
    Printed run(const std::string& line) const;

    // Requires success, and returns the output.
    std::string operator()(const std::string& line) const;

    // Requires the exit code, no output and an untouched file, and returns the message.
    std::string refused(const std::string& line, ExitCode code = ExitCode::refused) const;

    // Runs the line with --json, and gives the part at a JSON pointer such as "/corps/0/supply", as compact
    // JSON.
    std::string json(const std::string& line, const std::string& pointer = "") const;

    // The casualties of a corps, by its place in `status`: "3 2 2 0 2 3".
    std::string tokens(int corps) const;
};

}  // namespace adjutant
