// A small HTTP server. One thread talks to every client, and others make the answers, so neither a slow
// client nor a long answer holds up anybody else.
#pragma once

#include <chrono>
#include <functional>
#include <memory>

#include "app/pages/requests/http.hpp"

namespace adjutant {

constexpr std::size_t most_header_bytes = 16'000;
constexpr std::size_t most_connections = 50;

class Server {
public:
    using Handler = std::function<Response(const Request&)>;
    // Given a request without its body, says how large that may be.
    using Allowance = std::function<std::size_t(const Request&)>;

    // Port 0 is any that is free. `patience` is how long a request of the usual size may take to arrive.
    // Throws a Failure if it cannot listen there.
    Server(const std::string& address, int port,
           std::chrono::milliseconds patience = std::chrono::seconds(10));
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    ~Server();

    int port() const;
    // As "127.0.0.1:1813", or with the computer's name if it listens on every address.
    std::string authority() const;

    // A second port, on every address, whose requests are marked `from_network`. Gives its number, or throws
    // as the constructor does.
    int open_to_network(int port);
    void close_to_network();

    // Has `run` call it at that interval, as it would a handler.
    void every(std::chrono::milliseconds interval, std::function<void()> step);

    // Returns on Ctrl+C, after a response that is the last, or when any thread calls `stop`.
    void run(Handler handler, Allowance allowance = [](const Request&) { return most_request_bytes; });
    void stop();

private:
    class Listener;
    std::unique_ptr<Listener> listener_;
};

}  // namespace adjutant
