#include "endpoint.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

#include "core/errors.hpp"
#include "screen.hpp"

namespace vantage::net {
namespace {

constexpr std::size_t channel_count = 2;

/// ENet would split a packet that came within this of a datagram's size, and send the parts reliably.
constexpr std::size_t enet_overhead = sizeof(ENetProtocolHeader) + sizeof(ENetProtocolSendFragment);

/// What may wait, for each link, to be read or for a lost message before it. A poll's worth of a view's packets fits.
constexpr std::size_t max_waiting_bytes = 512 * 1024;

/// ENet resends and times out only while it is being polled.
constexpr Duration longest_wait{50};

Failure system_failure(std::string_view what) {
    return fail("{}: {}", what, std::generic_category().message(errno));
}

Result<ENetAddress> resolve(const Address& address) {
    ENetAddress resolved{.port = address.port};
    if (enet_address_set_host_ip(&resolved, address.host.c_str()) != 0 &&
        enet_address_set_host(&resolved, address.host.c_str()) != 0) {
        return fail("cannot find an IPv4 address for that name");
    }
    return resolved;
}

Address in_numbers(const ENetAddress& address) {
    std::array<char, 16> host{};
    enet_address_get_host_ip(&address, host.data(), host.size());
    return {host.data(), address.port};
}

void queue(ENetPeer* peer, Channel channel, ENetPacket* packet) {
    // It is refused if the link is on its way out.
    if (enet_peer_send(peer, static_cast<enet_uint8>(channel), packet) != 0) enet_packet_destroy(packet);
}

void set_timeout(ENetPeer* peer, Duration timeout) {
    const auto milliseconds = static_cast<enet_uint32>(timeout.count());
    enet_peer_timeout(peer, 0, milliseconds, milliseconds);
}

}  // namespace

Result<> check_timeout(Duration timeout) {
    if (timeout > Duration{} && timeout <= std::chrono::hours{1}) return {};
    return fail("a time limit must be from 1 ms to an hour, not {} ms", timeout.count());
}

Address Link::address() const {
    return in_numbers(peer->address);
}

bool Link::is_fit() const {
    return peer->channelCount == channel_count && peer->mtu >= max_view_packet_size + enet_overhead;
}

void Link::configure(Duration timeout) const {
    set_timeout(peer, timeout);
    // ENet takes an uneven round trip for congestion, and drops packets. Polling once a frame is that uneven, and wire
    // holds back by itself.
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL, ENET_PEER_PACKET_THROTTLE_SCALE, 0);
}

void Link::send(const Message& message) {
    const std::vector<std::byte> bytes = write_message(message);
    ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(), ENET_PACKET_FLAG_RELIABLE);
    ++unconfirmed;
    packet->userData = this;
    packet->freeCallback = [](ENetPacket* freed) { --static_cast<Link*>(freed->userData)->unconfirmed; };
    queue(peer, Channel::messages, packet);
}

void Link::send(wire::Packet packet) const {
    queue(peer, Channel::views, enet_packet_create(packet.data(), packet.size(), ENET_PACKET_FLAG_UNSEQUENCED));
}

void Link::finish(Ending ending) const {
    // ENet throws away unread packets when a goodbye comes, so hold that back for one round trip.
    enet_peer_ping(peer);
    enet_peer_disconnect_later(peer, Goodbye{ending}.bits());
}

void Link::dismiss(Ending ending) const {
    enet_peer_disconnect(peer, Goodbye{ending}.bits());
}

void Link::drop(Ending ending) const {
    enet_peer_disconnect_now(peer, Goodbye{ending}.bits());
}

void Endpoint::Deleter::operator()(ENetHost* host) const {
    enet_host_destroy(host);
    enet_deinitialize();
}

Result<Endpoint> Endpoint::create(std::size_t links) {
    if (enet_initialize() != 0) return fail("cannot start ENet");
    Endpoint endpoint;
    endpoint.host_.reset(enet_host_create(nullptr, links, channel_count, 0, 0));
    if (!endpoint.host_) return system_failure("cannot open a socket");

    ENetHost& host = *endpoint.host_;
    host.maximumPacketSize = max_view_packet_size;
    host.maximumWaitingData = max_waiting_bytes;
    host.intercept = [](ENetHost* receiver, ENetEvent*) { return passes_screen(*receiver) ? 0 : 1; };
    endpoint.links_.resize(links);
    for (std::size_t i = 0; i < links; ++i) {
        endpoint.links_[i].peer = &host.peers[i];
        host.peers[i].data = &endpoint.links_[i];
    }
    return endpoint;
}

Result<Address> Endpoint::bind(const Address& address) {
    Result<ENetAddress> bound = resolve(address);
    VANTAGE_TRY(bound);
    if (enet_socket_bind(host_->socket, &*bound) != 0 || enet_socket_get_address(host_->socket, &*bound) != 0) {
        return system_failure("cannot listen there");
    }
    return in_numbers(*bound);
}

Result<Link*> Endpoint::connect(const Address& address, Duration timeout) {
    if (address.port == 0) return fail("no server has port 0; use the one that it was given");
    const Result<ENetAddress> server = resolve(address);
    VANTAGE_TRY(server);
    if (server->host == ENET_HOST_ANY || server->host == ENET_HOST_BROADCAST) {
        return fail("that stands for many machines; use the server's own address, such as 127.0.0.1");
    }
    ENetPeer* peer = enet_host_connect(host_.get(), &*server, channel_count, 0);
    if (peer == nullptr) return fail("there is no room for a connection");
    set_timeout(peer, timeout);
    auto* link = static_cast<Link*>(peer->data);
    link->is_trusted = true;
    return link;
}

void Endpoint::begin_poll(Duration wait) {
    datagrams_left_ = datagrams_per_poll;
    if (wait <= Duration{}) return;
    flush();
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
    enet_socket_wait(host_->socket, &condition, static_cast<enet_uint32>(std::min(wait, longest_wait).count()));
}

std::optional<LinkEvent> Endpoint::next() {
    ENetEvent event{};
    int found = enet_host_check_events(host_.get(), &event);
    while (found <= 0 && datagrams_left_ > 0) {
        // We set no bandwidth, and ENet's notices of it would tell each client when another came or went.
        host_->recalculateBandwidthLimits = 0;
        // One call reads up to 256 datagrams. Its errors concern one datagram or one peer, and the rest must go on.
        host_->totalReceivedPackets = 0;
        found = enet_host_service(host_.get(), &event, 0);
        const std::uint32_t count = host_->totalReceivedPackets;
        datagrams_read_ += count;
        datagrams_left_ -= std::clamp(count, 1U, datagrams_left_);
        if (found == 0 && count == 0) break;
    }
    if (found <= 0) return std::nullopt;

    auto* link = static_cast<Link*>(event.peer->data);
    if (event.type == ENET_EVENT_TYPE_CONNECT) return LinkEvent{LinkEvent::Kind::connected, link};
    if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
        return LinkEvent{
            .kind = LinkEvent::Kind::disconnected, .link = link, .goodbye = Goodbye::from_bits(event.data)};
    }
    received_.reset(event.packet);
    return LinkEvent{LinkEvent::Kind::received, link, Channel{event.channelID},
                     std::as_bytes(std::span{received_->data, received_->dataLength})};
}

void Endpoint::linger(Duration patience, Ending ending) {
    const Clock::time_point deadline = Clock::now() + patience;
    flush();
    while (std::ranges::any_of(links_, &Link::is_in_use) && Clock::now() < deadline) {
        begin_poll(std::chrono::ceil<Duration>(deadline - Clock::now()));
        while (const std::optional<LinkEvent> event = next()) {
            if (event->kind == LinkEvent::Kind::connected) event->link->drop(ending);
        }
    }
    for (const Link& link : links_) link.drop(ending);
}

}  // namespace vantage::net
