#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <enet/enet.h>

#include <vantage/net.hpp>

#include "messages.hpp"

namespace vantage::net {

using Clock = std::chrono::steady_clock;

inline constexpr std::size_t max_view_packet_size = wire::EncoderDef{}.max_packet_size;
inline constexpr std::uint32_t datagrams_per_poll = 1024;

Result<> check_timeout(Duration timeout);

/// ENet's channels.
enum class Channel : std::uint8_t {
    messages,  ///< Reliable, and in order.
    views,     ///< The packets of `wire` and their acknowledgements, which it repairs and orders itself.
};

/// One of an endpoint's places for a connection. It is used again and again.
struct Link {
    ENetPeer* peer = nullptr;
    int unconfirmed = 0;      ///< Reliable messages that ENet still holds.
    bool is_trusted = false;  ///< Otherwise it may not send a message ahead of the one that is due.

    bool is_in_use() const { return peer->state != ENET_PEER_STATE_DISCONNECTED; }
    Address address() const;

    /// Whether the other end offered both channels, and datagrams that hold our packets whole.
    bool is_fit() const;
    void configure(Duration timeout) const;

    // These two queue, until the endpoint is flushed or polled.
    void send(const Message& message);
    void send(wire::Packet packet) const;

    // The first two say goodbye until it is confirmed, and then give an event. The last frees the link at once.
    void finish(Ending ending) const;   ///< After all that is queued has arrived.
    void dismiss(Ending ending) const;  ///< In place of what is queued.
    void drop(Ending ending) const;
};

struct LinkEvent {
    enum class Kind : std::uint8_t { connected, received, disconnected };

    Kind kind = Kind::connected;
    Link* link = nullptr;
    Channel channel = Channel::messages;
    std::span<const std::byte> bytes;  ///< They last until the next event.
    Goodbye goodbye;
};

/// A UDP socket that speaks ENet, and holds a bounded amount whatever it is sent.
class Endpoint {
public:
    static Result<Endpoint> create(std::size_t links);

    /// Returns the address in numbers, with the port that the system chose.
    Result<Address> bind(const Address& address);
    Result<Link*> connect(const Address& address, Duration timeout);

    /// Waits for a datagram. next() then gives events until none are left, or datagrams_per_poll have been read.
    void begin_poll(Duration wait);
    std::optional<LinkEvent> next();

    void flush() { enet_host_flush(host_.get()); }

    /// Waits for every link's goodbye to be confirmed, and drops those that are left.
    void linger(Duration patience, Ending ending);

    std::span<Link> links() { return links_; }
    std::uint64_t datagrams_read() const { return datagrams_read_; }

private:
    struct Deleter {
        void operator()(ENetHost* host) const;
        void operator()(ENetPacket* packet) const { enet_packet_destroy(packet); }
    };

    std::vector<Link> links_;  // Before the host, whose packets count themselves off in these as they are freed.
    std::unique_ptr<ENetHost, Deleter> host_;
    std::unique_ptr<ENetPacket, Deleter> received_;
    std::uint32_t datagrams_left_ = 0;
    std::uint64_t datagrams_read_ = 0;
};

}  // namespace vantage::net
