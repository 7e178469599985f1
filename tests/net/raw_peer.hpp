#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <vantage/net.hpp>

#include "net/entropy.hpp"
#include "net/link.hpp"
#include "support/results.hpp"
#include "support/scratch.hpp"

namespace vantage::net {

inline std::string written(const Message& message) {
    return text_of(write_message(message));
}

/// A socket on a free port of loopback.
class LoopbackSocket {
public:
    explicit LoopbackSocket(const std::string& host = "127.0.0.1") : address_{must(socket_.bind({host, 0}))} {}

    Address address() const { return address_.in_numbers(); }

    void send(const Address& to, std::string_view datagram) const {
        socket_.sender()(must(socket_.resolve(to)), bytes_of(datagram));
    }

    /// What has arrived, and from where.
    std::vector<std::pair<Address, std::string>> receive() const {
        std::vector<std::pair<Address, std::string>> arrived;
        const auto keep = [&](SocketAddress from, Bytes bytes) {
            arrived.emplace_back(from.in_numbers(), text_of(bytes));
        };
        socket_.poll({}, keep, [] {});
        return arrived;
    }

private:
    UdpSocket socket_ = must(UdpSocket::open());
    SocketAddress address_;
};

/// One end of a connection that can send anything, never times out, and keeps all that it is sent.
class RawPeer {
public:
    /// A server for one client, whose token is all zeros.
    RawPeer() : dtls_{must(Dtls::create(must(make_server_config(std::array{Seat{}}))))} {}

    /// A client. Nothing goes until it is polled.
    RawPeer(const Address& server, const Token& token)
        : dtls_{must(Dtls::create(must(make_client_config(token))))},
          id_{must(draw_random<ConnectionId>())},
          peer_{server} {}

    Address address() const { return socket_.address(); }
    bool is_connected() const { return peer_ && dtls_.status() == Dtls::Status::established; }
    Ending ending() const { return Goodbye::from_bits(goodbye.value()).ending; }

    void poll() {
        for (const auto& [from, bytes] : socket_.receive()) {
            const Datagram datagram = read_datagram(bytes_of(bytes)).value();
            if (peer_) {
                for (const Record& record : datagram.records) receive(record);
            } else {
                id_ = datagram.id;
                if (dtls_.accept(datagram.records.front(), bytes_of(from.text()))) peer_ = from;
                flush(from);
            }
        }
        if (!peer_) return;
        dtls_.update();
        send_due();
    }

    void send(const std::string& bytes, Channel channel = Channel::messages) {
        if (channel == Channel::views) return send_frame({.kind = Frame::Kind::packet, .body = bytes_of(bytes)});
        sender_.push({bytes_of(bytes).begin(), bytes_of(bytes).end()});
        send_due();
    }

    void send_frame(const Frame& frame) { send_record(text_of(write_frame(frame))); }

    void send_record(const std::string& plain) {
        dtls_.send(bytes_of(plain));
        flush(*peer_);
    }

    std::optional<std::uint32_t> goodbye;
    std::vector<std::string> messages;
    std::vector<std::string> packets;

private:
    void receive(const Record& record) {
        const std::optional<Buffer> plain = dtls_.receive(record);
        if (!plain) return;
        const Frame frame = must(read_frame(*plain));
        if (frame.kind == Frame::Kind::packet) {
            packets.push_back(text_of(frame.body));
        } else if (frame.kind == Frame::Kind::messages) {
            for (const Bytes message : must(receiver_.receive(frame))) messages.push_back(text_of(message));
            send_frame({Frame::Kind::confirmation, receiver_.received()});
        } else if (frame.kind == Frame::Kind::goodbye) {
            goodbye = frame.number;
            send_frame(frame);
        } else {
            sender_.confirm(frame.number, Clock::now());
        }
    }

    void send_due() {
        for (const Buffer& frame : sender_.take_due(Clock::now())) dtls_.send(frame);
        flush(*peer_);
    }

    void flush(const Address& to) {
        for (const Buffer& records : dtls_.take_output()) socket_.send(to, text_of(write_datagram(id_, records)));
    }

    LoopbackSocket socket_;
    Dtls dtls_;
    ConnectionId id_{};
    std::optional<Address> peer_;
    ReliableSender sender_;
    ReliableReceiver receiver_;
};

}  // namespace vantage::net
