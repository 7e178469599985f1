#include "screen.hpp"

#include <algorithm>
#include <cstring>
#include <span>

#include "endpoint.hpp"

namespace vantage::net {
namespace {

/// As much of a T as there is, and then zeros.
template <class T>
T peek(std::span<const enet_uint8> bytes) {
    T value{};
    std::memcpy(&value, bytes.data(), std::min(bytes.size(), sizeof value));
    return value;
}

/// A repeat of an old message is welcome, since its confirmation may have been lost.
bool is_due(const ENetPeer& peer, const ENetProtocolCommandHeader& header) {
    if (header.channelID != static_cast<int>(Channel::messages) || peer.channelCount == 0) return false;
    const auto ahead = static_cast<std::int16_t>(ENET_NET_TO_HOST_16(header.reliableSequenceNumber) -
                                                 peer.channels[header.channelID].incomingReliableSequenceNumber);
    return ahead <= (static_cast<const Link*>(peer.data)->is_trusted ? max_messages_ahead : 1);
}

}  // namespace

bool passes_screen(const ENetHost& host) {
    std::span<const enet_uint8> rest{host.receivedData, host.receivedDataLength};
    const auto skip = [&](std::size_t size) { rest = rest.subspan(std::min(size, rest.size())); };

    const int flags = ENET_NET_TO_HOST_16(peek<ENetProtocolHeader>(rest).peerID);
    const std::size_t peer = flags & ENET_PROTOCOL_MAXIMUM_PEER_ID;
    skip((flags & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0 ? sizeof(ENetProtocolHeader) : sizeof(enet_uint16));

    for (int count = 0; !rest.empty(); ++count) {
        if (count == ENET_PROTOCOL_MAXIMUM_PACKET_COMMANDS) return false;
        const auto command = peek<ENetProtocol>(rest);
        switch (command.header.command & ENET_PROTOCOL_COMMAND_MASK) {
            case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
                if (peer >= host.peerCount || !is_due(host.peers[peer], command.header)) return false;
                skip(ENET_NET_TO_HOST_16(command.sendReliable.dataLength));
                break;
            case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED:
                skip(ENET_NET_TO_HOST_16(command.sendUnsequenced.dataLength));
                break;
            case ENET_PROTOCOL_COMMAND_ACKNOWLEDGE:
            case ENET_PROTOCOL_COMMAND_CONNECT:
            case ENET_PROTOCOL_COMMAND_VERIFY_CONNECT:
            case ENET_PROTOCOL_COMMAND_DISCONNECT:
            case ENET_PROTOCOL_COMMAND_PING:
            case ENET_PROTOCOL_COMMAND_BANDWIDTH_LIMIT:
            case ENET_PROTOCOL_COMMAND_THROTTLE_CONFIGURE: break;
            default: return false;
        }
        skip(enet_protocol_command_size(command.header.command));
    }
    return true;
}

}  // namespace vantage::net
