// A small HTTP server on one thread. A slow or silent client holds up nobody else.
#pragma once

#include <chrono>
#include <functional>
#include <memory>

#include "app/web/http.hpp"

namespace adjutant {

constexpr std::size_t most_request_bytes = 4'000'000;
constexpr std::size_t most_header_bytes = 16'000;
constexpr std::size_t most_connections = 50;

class Server {
public:
    using Handler = std::function<Response(const Request&)>;

    // Port 0 is any that is free. `patience` is how long a whole request may take to arrive. Throws a Failure
    // if it cannot listen there.
    Server(const std::string& address, int port,
           std::chrono::milliseconds patience = std::chrono::seconds(10));
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    ~Server();

    int port() const;
    // As "127.0.0.1:1813", or with the computer's name if it listens on every address.
    std::string authority() const;

    // Returns on Ctrl+C, or when any thread calls `stop`.
    void run(Handler handler);
    void stop();

private:
    class Listener;
    std::unique_ptr<Listener> listener_;
};

// In lower case.
std::string computer_name();

}  // namespace adjutant
