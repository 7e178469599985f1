#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <enet/enet.h>

#include <vantage/net.hpp>

#include "net/messages.hpp"
#include "support/scratch.hpp"

namespace vantage::net {

inline std::string written(const Message& message) {
    return text_of(write_message(message));
}

/// One end of an ENet connection on loopback, with none of our manners, which keeps all that it is sent.
class RawPeer {
public:
    /// A server, on a port of its own.
    RawPeer() {
        const ENetAddress address = loopback(0);
        host_ = enet_host_create(&address, 1, 2, 0, 0);
        if (host_ == nullptr) throw std::runtime_error{"cannot open a socket"};
    }

    /// A client. Nothing goes until it is polled or flushed.
    explicit RawPeer(const Address& server, std::size_t channels = 2, enet_uint32 mtu = ENET_HOST_DEFAULT_MTU)
        : RawPeer{} {
        host_->peers[0].mtu = mtu;
        const ENetAddress address = loopback(server.port);
        peer_ = enet_host_connect(host_, &address, channels, 0);
        enet_peer_timeout(peer_, 0, 600'000, 600'000);
    }

    RawPeer(const RawPeer&) = delete;
    RawPeer& operator=(const RawPeer&) = delete;
    ~RawPeer() { enet_host_destroy(host_); }

    Address address() const { return {.port = host_->address.port}; }

    void poll() {
        for (ENetEvent event; enet_host_service(host_, &event, 0) > 0;) {
            peer_ = event.peer;
            if (event.type == ENET_EVENT_TYPE_CONNECT) is_connected = true;
            if (event.type == ENET_EVENT_TYPE_DISCONNECT) goodbye = event.data;
            if (event.type != ENET_EVENT_TYPE_RECEIVE) continue;
            (event.channelID == 0 ? messages : packets)
                .emplace_back(reinterpret_cast<const char*>(event.packet->data), event.packet->dataLength);
            enet_packet_destroy(event.packet);
        }
    }

    void flush() { enet_host_flush(host_); }

    /// As the protocol has it: reliably on channel 0, and unsequenced on channel 1.
    void send(const std::string& bytes, enet_uint8 channel = 0) {
        const enet_uint32 flags = channel == 0 ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED;
        ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(), flags);
        if (enet_peer_send(peer_, channel, packet) != 0) enet_packet_destroy(packet);
        flush();
    }

    /// A datagram of this connection, holding any ENet commands at all.
    void send_commands(const std::string& commands) {
        const int session = peer_->outgoingSessionID << ENET_PROTOCOL_HEADER_SESSION_SHIFT;
        const int flags = peer_->outgoingPeerID | session | ENET_PROTOCOL_HEADER_FLAG_SENT_TIME;
        send_datagram(std::string{static_cast<char>(flags >> 8), static_cast<char>(flags), 0, 0} + commands);
    }

    void send_datagram(std::string bytes) {
        const ENetBuffer buffer{bytes.data(), bytes.size()};
        enet_socket_send(host_->socket, &peer_->address, &buffer, 1);
    }

    void say_goodbye(std::uint32_t bits) { enet_peer_disconnect(peer_, bits); }

    /// Whether ENet's own notice of the other end's bandwidth has come since the last call.
    bool has_heard_of_bandwidth() { return std::exchange(peer_->outgoingBandwidth, 1) != 1; }

    Ending ending() const { return Goodbye::from_bits(goodbye.value()).ending; }

    bool is_connected = false;
    std::optional<std::uint32_t> goodbye;
    std::vector<std::string> messages;
    std::vector<std::string> packets;

private:
    static ENetAddress loopback(std::uint16_t port) { return {ENET_HOST_TO_NET_32(0x7F000001), port}; }

    ENetHost* host_ = nullptr;
    ENetPeer* peer_ = nullptr;
};

}  // namespace vantage::net
