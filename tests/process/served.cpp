#include "tests/process/served.hpp"

#include <arpa/inet.h>
#include <fmt/core.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <stdexcept>
#include <thread>

namespace adjutant {

std::string between(const std::string& text, const std::string& before, char after) {
    const auto at = text.find(before);
    if (at == std::string::npos) return "";
    const auto from = at + before.size();
    return text.substr(from, text.find(after, from) - from);
}

Served::Served(const Scratch& folder) : process_(folder, {{"serve", "--port", "0", "--no-browser"}}) {
    for (int tries = 0; port_.empty(); ++tries) {
        if (tries == 1000) throw std::runtime_error("the server did not start: " + process_.out_so_far());
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        port_ = between(process_.out_so_far(), "http://127.0.0.1:", '/');
    }
}

std::string Served::fetch(const std::string& page, const std::string& form) const {
    const int line = socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(std::stoi(port_))};
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    const std::string request =
        fmt::format("{} /{} HTTP/1.1\r\nHost: 127.0.0.1:{}\r\nContent-Length: {}\r\n\r\n{}",
                    form.empty() ? "GET" : "POST", page, port_, form.size(), form);
    std::string answer;
    if (connect(line, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0 &&
        write(line, request.data(), request.size()) > 0) {
        std::array<char, 65'536> part{};
        for (ssize_t count = 0; (count = read(line, part.data(), part.size())) > 0;)
            answer.append(part.data(), count);
    }
    close(line);
    return answer;
}

}  // namespace adjutant
