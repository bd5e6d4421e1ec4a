// The requests that are being answered, so that a page which waits for one can show how far it has got.
#pragma once

#include <list>
#include <memory>
#include <mutex>
#include <string>

#include "base/progress.hpp"

namespace adjutant {

class Underway {
public:
    // The request is under way until `Entry` is destroyed.
    using Entry = std::shared_ptr<void>;
    std::pair<Entry, Progress> begin(const std::string& token);

    // Of that visitor's oldest: "3 of 40", or "0 of 0" if it has not said. Empty if he has none.
    std::string progress_of(const std::string& token) const;

private:
    struct Work;

    mutable std::mutex mutex_;
    std::list<std::weak_ptr<Work>> all_;
};

}  // namespace adjutant
