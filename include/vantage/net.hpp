#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <vantage/result.hpp>
#include <vantage/threads.hpp>
#include <vantage/view.hpp>
#include <vantage/wire.hpp>

// Views over UDP, with no threads of its own and no callbacks. Use a server or a client from one thread at a
// time. The traffic is not encrypted. docs/network.md is the guide.

namespace vantage::net {

inline constexpr int version = 1;
inline constexpr std::uint16_t default_port = 26824;
inline constexpr std::size_t max_message_size = 512;  ///< Bytes, for all but the packets of a view.

using Duration = std::chrono::milliseconds;

struct Address {
    std::string host = "127.0.0.1";  ///< An IPv4 address, or a name to look up.
    std::uint16_t port = default_port;

    /// "HOST:PORT", "HOST" or ":PORT". It looks nothing up.
    static Result<Address> parse(std::string_view text);
    std::string text() const;

    bool operator==(const Address&) const = default;
};

/// Whoever has a seat's token can take that seat.
struct Token {
    std::array<std::uint8_t, 16> bytes{};

    /// 32 hexadecimal digits. An error does not repeat them.
    static Result<Token> parse(std::string_view text);
    std::string text() const;

    /// Takes the same time wherever they differ.
    bool operator==(const Token& other) const;
};

/// Why a connection ended. The values are part of the protocol.
enum class Ending : std::uint8_t {
    lost,           ///< The other end fell silent.
    left,           ///< The client said goodbye.
    closed,         ///< The server did.
    replaced,       ///< Another connection took the seat.
    wrong_version,  ///< Of net, or of wire.
    wrong_token,
    wrong_map,
    no_token,     ///< None came in time.
    malformed,    ///< A message was cut, too long, or out of place.
    flooding,     ///< Far too many requests, or joins.
    stalled,      ///< The client asked and asked, and did not confirm the answers.
    unreachable,  ///< The server never answered.
};

/// A few words for a person.
std::string_view describe(Ending ending);

// ---- The server.

struct Limits {
    int strangers = 128;            ///< Connections without a seat. Past this, the oldest is dropped.
    Duration time_to_join{5'000};   ///< For a stranger to present a token.
    Duration timeout{10'000};       ///< A silent client is dropped after one to two times this.
    int requests_per_second = 100;  ///< For each seat. A join counts as an eighth of the burst.
    int request_burst = 256;        ///< Requests beyond it are refused, and a client twice as far ahead is dropped.
    int unconfirmed = 1024;         ///< Answers that a client has yet to confirm. Past this, it is dropped.
};

struct ServerDef {
    Address address;                ///< With port 0, the system chooses one.
    std::vector<PlayerId> players;  ///< Each gets a seat. List `observer` to give it one.
    std::uint64_t map_hash = 0;     ///< A client must bring the same.
    wire::EncoderDef encoder;       ///< Its packets may be no longer than by default.
    Limits limits;
    Threads threads;  ///< For encoding, when several views are sent in one call.
};

struct Seat {
    PlayerId player = 0;
    Token token;
};

/// A client took a seat, or lost it.
struct SeatChange {
    PlayerId player = 0;
    Address address;               ///< The client's.
    std::optional<Ending> ending;  ///< None if it took the seat.
};

/// Who asked. Hand it back to Server::answer().
struct Request {
    PlayerId player = 0;  ///< Never the observer.
    std::uint32_t number = 0;
    std::uint64_t connection = 0;
};

/// As the client gave it: neither the unit nor the place has been checked.
struct MoveRequest {
    Request request;
    SightingId unit = SightingId::none;
    Position to;
    bool is_queued = false;  ///< It is to follow the unit's other orders, and not to replace them.
};

struct PingRequest {
    Request request;
    Position position;
    std::uint32_t kind = 0;
};

struct ServerStats {
    std::size_t strangers = 0;    ///< Now.
    std::size_t unconfirmed = 0;  ///< Reliable messages that are held now, for all clients.
    std::uint64_t turned_away = 0;
    std::uint64_t datagrams_read = 0;
    std::uint64_t view_bytes = 0;
};

class Server {
public:
    /// Binds the address, and draws a token for each seat from the operating system.
    static Result<Server> create(const ServerDef& def);

    Server(Server&& other) noexcept;
    Server& operator=(Server&& other) noexcept;
    ~Server();

    /// The one that was bound, in numbers.
    const Address& address() const;
    std::span<const Seat> seats() const;

    /// Reads what has come, after waiting up to `wait` for something to. It reads a bounded amount, however much there
    /// is. The three lists below are what it found, and last until the next call.
    void poll(Duration wait = {});

    std::span<const SeatChange> seat_changes() const;
    std::span<const MoveRequest> moves() const;
    std::span<const PingRequest> pings() const;

    /// The client gets a refusal's very words, so they must come from its view alone. Does nothing if it has gone.
    /// Fails if the words do not fit a message.
    Result<> answer(const Request& request, const Result<>& outcome);

    /// Sends a view to the client in its player's seat, and to an observer who is watching that player. Call it for
    /// each seat once a step; it costs nothing for a view that nobody is watching.
    Result<> send(const View& view);

    /// The same for the views of several players. If one cannot be encoded it fails, but the others still go.
    Result<> send(std::span<const View* const> views);

    /// Tells every client that the match is over, and waits up to `patience` for them to confirm it. Nobody can join
    /// afterwards. A server that is destroyed without this says nothing.
    void close(Duration patience = Duration{1'000});

    ServerStats stats() const;

private:
    struct State;
    explicit Server(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

// ---- The client.

struct ClientDef {
    Address server;
    Token token;
    std::uint64_t map_hash = 0;
    Duration timeout{10'000};  ///< To get a seat. After that, as Limits::timeout.
};

struct Answer {
    std::uint32_t number = 0;  ///< What the call that asked returned.
    Result<> outcome;          ///< A refusal is in the server's words: see printable().
};

class Client {
public:
    /// Begins to connect; poll() does the rest. Only looking a name up can block.
    static Result<Client> create(const ClientDef& def);

    Client(Client&& other) noexcept;
    Client& operator=(Client&& other) noexcept;
    ~Client();

    /// As the server's. Returns false once the connection has ended.
    bool poll(Duration wait = {});

    /// None until the server has taken the token.
    std::optional<PlayerId> seat() const;

    /// It has no cells until the first one comes, and stays as it was when the connection ends.
    const View& view() const;
    std::uint64_t views_received() const;
    std::uint64_t view_bytes() const;  ///< Of all the packets that they came in.
    std::size_t backlog() const;       ///< As wire::Decoder::backlog().

    /// Those that the last poll() found.
    std::span<const Answer> answers() const;

    /// Where the player is looking. Call it as often as you like.
    void set_focus(Position focus);

    // Requests, which need a seat. Each returns the number that its answer will have.
    Result<std::uint32_t> move(SightingId unit, Position to, bool is_queued = false);
    Result<std::uint32_t> ping(Position position, std::uint32_t kind = 0);
    Result<std::uint32_t> set_viewpoint(PlayerId player);  ///< For the observer. `observer` is everything.

    /// Says goodbye after any requests, and waits up to `patience` for the server to confirm it. A client that is
    /// destroyed without this says nothing.
    void leave(Duration patience = Duration{1'000});

    std::optional<Ending> ending() const;

    /// Once there is an ending: the server's address, the cause, and whatever else is known.
    const Problem& problem() const;

private:
    struct State;
    explicit Client(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

}  // namespace vantage::net
