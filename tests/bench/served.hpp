// Times the pages of the real server, from connecting to the last byte.
#pragma once

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <thread>

#include "tests/bench/figures.hpp"

namespace adjutant {

class Served {
public:
    explicit Served(const Scratch& folder) : process_(folder, {{"serve", "--port", "0", "--no-browser"}}) {
        constexpr std::string_view host = "127.0.0.1:";
        std::string said;
        for (int tries = 0; said.find("Ctrl+C") == std::string::npos; said = process_.out_so_far()) {
            if (++tries > 1000) throw std::runtime_error("the server did not start");
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
        port_ = std::stoi(said.substr(said.find(host) + host.size()));
    }

    // The median of several visits, in milliseconds.
    double time_of(const std::string& page) const {
        std::vector<double> times;
        for (int visit = 0; visit < 11; ++visit) {
            const auto began = std::chrono::steady_clock::now();
            if (!fetch(page).starts_with("HTTP/1.1 200")) throw std::runtime_error(page + " was not served");
            times.push_back(
                std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count());
        }
        return median(times);
    }

private:
    std::string fetch(const std::string& page) const {
        const int line = socket(AF_INET, SOCK_STREAM, 0);
        sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port_)};
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        const std::string request =
            fmt::format("GET /{} HTTP/1.1\r\nHost: 127.0.0.1:{}\r\n\r\n", page, port_);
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

    Process process_;
    int port_ = 0;
};

}  // namespace adjutant
