#include "app/server/server.hpp"

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <future>
#include <list>
#include <thread>

#include "base/failure.hpp"
#include "tests/app/pages/visitor.hpp"

namespace adjutant {
namespace {

// Answers with the length of the body, or with the body itself if that came in a file.
class Echo {
public:
    explicit Echo(std::chrono::milliseconds patience = std::chrono::seconds(60))
        : server("127.0.0.1", 0, patience), thread_([this] {
              server.run(
                  [this](const Request& request) {
                      if (request.target == "/slow") go_on.get_future().wait();
                      return Response{.body = std::to_string(request.body.size()),
                                      .body_file = request.body_file};
                  },
                  [](const Request& head) {
                      return head.target == "/any" ? any_size
                                                   : most_request_bytes * (head.target == "/large" ? 2 : 1);
                  });
          }) {}
    Echo(const Echo&) = delete;
    Echo& operator=(const Echo&) = delete;
    ~Echo() {
        server.stop();
        thread_.join();
    }

    std::promise<void> go_on;  // For the answer to "/slow".
    Server server;

private:
    std::thread thread_;
};

class Caller {
public:
    Caller(const Echo& echo, std::string_view bytes) {
        sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(echo.server.port())};
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        const timeval wait{.tv_sec = 30};
        setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &wait, sizeof wait);
        REQUIRE(connect(socket_, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0);
        REQUIRE(send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes));
    }
    Caller(const Caller&) = delete;
    Caller& operator=(const Caller&) = delete;
    ~Caller() { close(socket_); }

    // All that comes before the server closes the connection.
    std::string answer() const {
        std::string text;
        std::array<char, 1000> part{};
        ssize_t count = 0;
        while ((count = recv(socket_, part.data(), part.size(), 0)) > 0) text.append(part.data(), count);
        CHECK((count == 0 || errno == ECONNRESET));
        return text;
    }

private:
    int socket_ = socket(AF_INET, SOCK_STREAM, 0);
};

std::string post_of(std::size_t bytes, const std::string& target = "/") {
    return "POST " + target + " HTTP/1.1\r\nContent-Length: " + std::to_string(bytes) + "\r\n\r\n" +
           std::string(bytes, 'x');
}

}  // namespace

TEST_CASE("the server refuses what is too large or not HTTP, and carries on") {
    const Echo echo;
    const auto status_for = [&](const std::string& bytes) {
        return Caller(echo, bytes).answer().substr(9, 3);
    };
    CHECK(status_for(post_of(most_request_bytes + 1)) == "413");
    std::string chunked = "POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n";
    while (chunked.size() < most_request_bytes + 100'000)
        chunked += "10000\r\n" + std::string(0x10000, 'x') + "\r\n";
    CHECK(status_for(chunked + "0\r\n\r\n") == "413");
    CHECK(status_for("GET /" + std::string(2 * most_header_bytes, 'x') + " HTTP/1.1\r\n\r\n") == "431");
    CHECK(status_for("Vive l'Empereur!\r\n\r\n") == "400");
    CHECK(Caller(echo, post_of(most_request_bytes)).answer().ends_with("\r\n4000000"));
}

TEST_CASE("the head of a request says how large its body may be") {
    const Echo echo;
    CHECK(Caller(echo, post_of(2 * most_request_bytes, "/large")).answer().ends_with("\r\n8000000"));
    CHECK_HAS(Caller(echo, post_of(2 * most_request_bytes + 1, "/large")).answer(), "more than the 8 MB");
}

TEST_CASE("a body of any size comes and goes by a file") {
    const Echo echo;
    const std::string body(3 * most_request_bytes, 'x');
    CHECK(Caller(echo, post_of(body.size(), "/any")).answer().ends_with("\r\n" + body));
    CHECK_HAS(Caller(echo, post_of(0, "/any")).answer(), "Content-Length: 0");
}

TEST_CASE("a step is repeated until the server stops") {
    Server server("127.0.0.1", 0);
    int steps = 0;
    server.every(std::chrono::milliseconds(1), [&] {
        if (++steps == 3) server.stop();
    });
    server.run({});
    CHECK(steps == 3);
}

TEST_CASE("stalled requests hold up nobody, and the oldest gives way") {
    const Echo echo;
    std::list<Caller> stalled;
    for (std::size_t i = 0; i < most_connections; ++i)
        stalled.emplace_back(echo, "POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\nx");
    CHECK(Caller(echo, post_of(3)).answer().ends_with("\r\n3"));
    CHECK(stalled.front().answer().empty());
}

TEST_CASE("a long answer holds up nobody") {
    Echo echo;
    const Caller waiting(echo, "GET /slow HTTP/1.1\r\n\r\n");
    CHECK(Caller(echo, post_of(3)).answer().ends_with("\r\n3"));
    echo.go_on.set_value();
    CHECK(waiting.answer().ends_with("\r\n0"));
}

TEST_CASE("pages, files and forms may be asked for all at once") {
    constexpr int rounds = 4;
    const Player player;
    Site site = site_for(player, true);
    const auto codes_from = [&](const std::string& page) {
        return std::async(std::launch::async, [visitor = Visitor(site), page] {
            std::vector<int> codes(rounds);
            for (int& code : codes) code = code_of(visitor.get(page));
            return codes;
        });
    };
    std::array readers{codes_from("today"), codes_from("download?what=diary"), codes_from("progress"),
                       codes_from("begin"), codes_from("tablet")};
    const Visitor umpire(site);
    for (int round = 0; round < rounds; ++round) {
        // A double click.
        const Fields form = umpire.form({{"do", "advance"}});
        auto first = std::async(std::launch::async, [&] { return code_of(umpire.post(form)); });
        CHECK(code_of(umpire.post(form)) == 303);
        CHECK(first.get() == 303);
    }
    for (auto& reader : readers) CHECK(reader.get() == std::vector(rounds, 200));
    CHECK(player.json("status", "/day") == std::to_string(1 + rounds));
    CHECK(umpire.get("progress").body == "\n");
    player("check");
}

TEST_CASE("a visitor is told how far his own request has got, and nobody else's") {
    Underway underway;
    auto [entry, progress] = underway.begin("umpire");
    CHECK(underway.progress_of("umpire") == "0 of 0");
    progress(3, 40);
    CHECK(underway.progress_of("umpire") == "3 of 40");
    CHECK(underway.progress_of("side").empty());
    entry.reset();
    progress(4, 40);
    CHECK(underway.progress_of("umpire").empty());
}

TEST_CASE("a stalled request is dropped") {
    const Echo echo(std::chrono::milliseconds(50));
    CHECK(Caller(echo, "GET / HT").answer().empty());
}

TEST_CASE("a port that is taken is refused in words") {
    const Echo echo;
    CHECK_THROWS_AS(Server("127.0.0.1", echo.server.port()), Failure);
    CHECK_THROWS_AS(Server("not an address", 0), Failure);
}

}  // namespace adjutant
