#include "app/server/server.hpp"

// Asio uses std::exchange without including it.
// clang-format off
#include <utility>
// clang-format on

#include <fmt/core.h>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/basic_dynamic_body.hpp>
#include <boost/beast/http/file_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <deque>
#include <mutex>
#include <sstream>

#include "app/server/notice.hpp"
#include "base/failure.hpp"
#include "base/text.hpp"
#include "platform/computer.hpp"
#include "platform/desktop.hpp"
#include "platform/files.hpp"

namespace adjutant {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::beast::error_code;

constexpr std::size_t read_at_once = 65'536;
constexpr std::size_t most_answers_at_once = 8;

std::string endpoint_text(const tcp::endpoint& endpoint) {
    std::ostringstream text;
    text << endpoint;
    return text.str();
}

bool from_this_computer(const tcp::socket& socket) {
    error_code gone;
    return socket.remote_endpoint(gone).address().is_loopback();
}

tcp::acceptor acceptor_at(asio::io_context& context, const std::string& address, int port) try {
    return {context,
            {asio::ip::make_address(address), static_cast<unsigned short>(port)},
            listener_reuses_address()};
} catch (const boost::system::system_error& error) {
    throw Failure("Adjutant cannot listen at " + in_quotes(address) + ", port " + std::to_string(port) +
                      ": " + error.code().message() + ".",
                  {{"Give an address of this computer, in numbers", "", {{"host", ""}}},
                   {"Or choose another port", "", {{"port", ""}}}});
}

}  // namespace

// What all exchanges share.
struct Service {
    asio::io_context& context;
    std::chrono::milliseconds patience;
    Server::Handler handler;
    Server::Allowance allowance;
    std::optional<asio::thread_pool> workers;  // While it runs.
};

// One request and its answer, after which the connection closes.
class Exchange : public std::enable_shared_from_this<Exchange> {
public:
    Exchange(tcp::socket socket, Service& service, bool from_network)
        : stream_(std::move(socket)), service_(service), from_network_(from_network) {
        parser_.header_limit(most_header_bytes);
        parser_.body_limit(std::numeric_limits<std::uint64_t>::max());
    }

    // The head is read by itself, since the limit on the body depends on it.
    void begin() {
        allow_time_for(0);
        http::async_read_header(stream_, buffer_, parser_,
                                [self = shared_from_this()](error_code error, auto) {
                                    error ? self->turn_away(error) : self->read_body();
                                });
    }

    void drop() { stream_.close(); }

private:
    void allow_time_for(std::uint64_t bytes) {
        stream_.expires_after(service_.patience * (1 + static_cast<int>(bytes / (most_request_bytes + 1))));
    }

    void read_body() {
        most_bytes_ = service_.allowance(request());
        const std::uint64_t length = parser_.content_length().value_or(0);
        if (length > most_request_bytes && most_bytes_ != any_size)
            allow_time_for(std::min(length, most_bytes_));
        if (length > most_bytes_) return turn_away(http::error::body_limit);
        parser_.body_limit(most_bytes_);
        // The library reads no more at a time than there is room for.
        buffer_.reserve(read_at_once);
        if (most_bytes_ == any_size) return begin_spooling();
        http::async_read(stream_, buffer_, parser_, [self = shared_from_this()](error_code error, auto) {
            error ? self->turn_away(error) : self->answer();
        });
    }

    void answer() {
        asio::post(*service_.workers, [self = shared_from_this(), asked = request()]() mutable {
            Response response = self->service_.handler(asked);
            asio::io_context& context = self->service_.context;
            // The exchange goes back with it, so that only the one thread ever closes a socket.
            asio::post(context, [same = std::move(self), made = std::move(response)]() mutable {
                same->send(std::move(made));
            });
        });
    }

    void begin_spooling() {
        error_code error;
        try {
            spooled_ = std::make_shared<BodyFile>();
        } catch (const std::exception&) {
            return refuse_for_room();
        }
        spool_.open(spooled_->path.c_str(), boost::beast::file_mode::write, error);
        error ? refuse_for_room() : spool();
    }

    void spool() {
        auto& arrived = parser_.get().body();
        error_code error;
        spool_.write(arrived.data().data(), arrived.size(), error);
        arrived.clear();
        if (!error && parser_.is_done()) spool_.close(error);
        if (error) return refuse_for_room();
        if (parser_.is_done()) return answer();
        allow_time_for(0);
        http::async_read_some(stream_, buffer_, parser_,
                              [self = shared_from_this()](error_code failed, auto) {
                                  failed ? self->turn_away(failed) : self->spool();
                              });
    }

    void refuse_for_room() {
        send(notice_page(Status::too_large,
                         "This computer has no room for that among its temporary files. Nothing was changed. "
                         "Make room, and try again."));
    }

    Request request() {
        auto& message = parser_.get();
        error_code gone;
        return {std::string(message.method_string()),
                std::string(message.target()),
                message.count(http::field::host) == 1 ? std::string(message[http::field::host]) : "",
                std::string(message[http::field::origin]),
                boost::beast::buffers_to_string(message.body().data()),
                endpoint_text(stream_.socket().local_endpoint(gone)),
                std::string(message[http::field::content_type]),
                from_network_,
                spooled_,
                std::string(message[http::field::cookie])};
    }

    void turn_away(error_code error) {
        if (error == http::error::body_limit) {
            send(notice_page(Status::too_large,
                             fmt::format("That is more than the {} MB that a page may send. Nothing "
                                         "was changed. Go back, and send less.",
                                         most_bytes_ / megabyte)));
        } else if (error == http::error::header_limit || error == http::error::buffer_overflow) {
            send(notice_page(Status::head_too_large, "That address, or its headers, are too long."));
        } else if (error != http::error::end_of_stream && stream_.socket().is_open()) {
            send(plain_response(Status::bad_request, "That is not a whole HTTP request."));
        }
    }

    void send(Response response) {
        const bool has_body = parser_.get().method() != http::verb::head;
        if (response.body_file && has_body) {
            spooled_ = response.body_file;
            error_code error;
            file_reply_.body().open(spooled_->path.c_str(), boost::beast::file_mode::scan, error);
            if (!error) return write(file_reply_, response, file_reply_.body().size());
            response = notice_page(Status::trouble, "The copy could not be read: " + error.message() + ".");
        }
        const std::size_t size =
            response.body_file ? size_of_file(response.body_file->path) : response.body.size();
        if (has_body) reply_.body() = std::move(response.body);
        write(reply_, response, size);
    }

    template <class Body>
    void write(http::response<Body>& reply, const Response& response, std::uint64_t size) {
        reply.result(static_cast<unsigned>(response.status));
        reply.set(http::field::content_type, response.type);
        for (const auto& [name, value] : response.headers) reply.set(name, value);
        reply.keep_alive(false);
        reply.content_length(size);
        allow_time_for(size);
        http::async_write(
            stream_, reply, [self = shared_from_this(), is_last = response.is_last](error_code error, auto) {
                self->stream_.socket().shutdown(tcp::socket::shutdown_send, error);  // NOLINT(*-return-value)
                is_last ? self->service_.context.stop() : self->drain();
            });
    }

    // Closing with bytes unread would reset the connection, and the client might never see its answer.
    void drain() {
        buffer_.clear();
        stream_.async_read_some(buffer_.prepare(most_header_bytes),
                                [self = shared_from_this()](error_code error, auto) {
                                    if (!error) self->drain();
                                });
    }

    boost::beast::tcp_stream stream_;
    Service& service_;
    bool from_network_;
    std::uint64_t most_bytes_ = most_request_bytes;
    boost::beast::flat_buffer buffer_{most_request_bytes};
    http::request_parser<http::basic_dynamic_body<boost::beast::flat_buffer>> parser_;
    http::response<http::string_body> reply_;
    std::shared_ptr<BodyFile> spooled_;  // Before what holds it open, so that it is removed after.
    boost::beast::file spool_;
    http::response<http::file_body> file_reply_;
};

class Server::Listener {
public:
    asio::io_context context;
    Service service;
    tcp::acceptor acceptor;
    tcp::acceptor network{context};
    std::mutex acceptors_mutex;  // A handler may open or close the second.

    Listener(const std::string& address, int port, std::chrono::milliseconds patience)
        : service{context, patience}, acceptor(acceptor_at(context, address, port)) {}

    void accept(tcp::acceptor& from) {
        from.async_accept([this, &from](error_code error, tcp::socket socket) {
            const std::scoped_lock lock(acceptors_mutex);
            if (error == asio::error::operation_aborted || !from.is_open()) return;
            if (!error && !from_this_computer(socket)) stay_awake();
            if (!error) admit(std::make_shared<Exchange>(std::move(socket), service, &from == &network));
            accept(from);
        });
    }

    void repeat(std::chrono::milliseconds interval, std::function<void()> step) {
        timer_.expires_after(interval);
        timer_.async_wait([this, interval, step = std::move(step)](error_code cancelled) {
            if (cancelled) return;
            asio::post(*service.workers, step);
            repeat(interval, step);
        });
    }

private:
    // A tablet may lie untouched through a long turn, and nobody is at the computer meanwhile.
    void stay_awake() {
        keep_awake(true);
        awake_until_.expires_after(std::chrono::hours(2));
        awake_until_.async_wait([](error_code renewed) {
            if (!renewed) keep_awake(false);
        });
    }

    // When there are too many the oldest goes, so that idle connections cannot lock a player out.
    void admit(const std::shared_ptr<Exchange>& exchange) {
        std::erase_if(open_, [](const auto& each) { return each.expired(); });
        if (open_.size() >= most_connections) {
            open_.front().lock()->drop();
            open_.pop_front();
        }
        open_.push_back(exchange);
        exchange->begin();
    }

    asio::steady_timer timer_{context};
    asio::steady_timer awake_until_{context};
    std::deque<std::weak_ptr<Exchange>> open_;
};

Server::Server(const std::string& address, int port, std::chrono::milliseconds patience)
    : listener_(std::make_unique<Listener>(address, port, patience)) {}

Server::~Server() = default;

int Server::port() const {
    const std::scoped_lock lock(listener_->acceptors_mutex);
    return listener_->acceptor.local_endpoint().port();
}

std::string Server::authority() const {
    const tcp::endpoint endpoint = listener_->acceptor.local_endpoint();
    return endpoint.address().is_unspecified() ? computer_name() + ".local:" + std::to_string(port())
                                               : endpoint_text(endpoint);
}

int Server::open_to_network(int port) {
    const std::scoped_lock lock(listener_->acceptors_mutex);
    listener_->network = acceptor_at(listener_->context, "0.0.0.0", port);
    listener_->accept(listener_->network);
    return listener_->network.local_endpoint().port();
}

void Server::close_to_network() {
    const std::scoped_lock lock(listener_->acceptors_mutex);
    listener_->network.close();
}

void Server::every(std::chrono::milliseconds interval, std::function<void()> step) {
    listener_->repeat(interval, std::move(step));
}

void Server::run(Handler handler, Allowance allowance) {
    listener_->service.handler = std::move(handler);
    listener_->service.allowance = std::move(allowance);
    asio::signal_set signals(listener_->context, SIGINT, SIGTERM);
    signals.async_wait([this](error_code, int) { stop(); });
    listener_->accept(listener_->acceptor);
    auto& workers = listener_->service.workers;
    workers.emplace(most_answers_at_once);
    listener_->context.run();
    // Those that have begun are finished.
    workers.reset();
}

void Server::stop() { listener_->context.stop(); }

}  // namespace adjutant
