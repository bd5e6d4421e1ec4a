#pragma once

#include <string>

namespace adjutant {

// A new empty folder, which is removed at the end.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    std::string path(const std::string& name) const { return folder_ + "/" + name; }

    // Returns its path.
    std::string write(const std::string& name, const std::string& bytes) const;

private:
    std::string folder_;
};

std::string bytes_of_file(const std::string& path);

}  // namespace adjutant
