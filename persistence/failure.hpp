// What is wrong with something that the player gave us, in words: the cause and the remedy.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace adjutant {

class Failure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// The player's text in quotation marks, safe to print and cut short if it is long.
std::string in_quotes(std::string_view text);

// "a, b or c", given "or".
std::string listed(const std::vector<std::string>& items, std::string_view conjunction = "and");

// Collects a file's faults, so that they are reported together.
class Faults {
public:
    // `unit` is what the file is counted in: "row" or "line".
    Faults(std::string file, std::string unit) : file_(std::move(file)), unit_(std::move(unit)) {}

    // Each line is a fault. Position 0 is the file as a whole. Throws once there are too many to list.
    void add(int position, const std::string& fault);

    // Runs `step`, and notes a Failure that it throws. Returns whether it went well.
    template <class Step>
    bool attempt(int position, Step&& step) {
        try {
            std::forward<Step>(step)();
            return true;
        } catch (const Failure& failure) {
            add(position, failure.what());
            return false;
        }
    }

    bool any() const { return !faults_.empty(); }
    void throw_if_any() const;

private:
    std::string file_;
    std::string unit_;
    std::vector<std::pair<int, std::string>> faults_;
};

}  // namespace adjutant
