#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>

#include "raw_peer.hpp"

namespace vantage::net {

/// One socket without a token, which starts handshakes with a test's server and never finishes one.
class Flood {
public:
    explicit Flood(Address server, const std::string& host = "127.0.0.1") : server_{std::move(server)}, socket_{host} {}

    /// Sends a ClientHello with a new connection id, and returns the datagram's size.
    std::size_t send_hello() {
        const ConnectionId id{++count_};
        Dtls dtls = must(Dtls::create(config_));
        dtls.update();
        const std::size_t size = flush(id, dtls);
        if (returns_cookies) waiting_.emplace(id, std::move(dtls));
        return size;
    }

    void poll() {
        for (const auto& [from, bytes] : socket_.receive()) {
            ++replies;
            longest_reply = std::max(longest_reply, bytes.size());
            const Datagram datagram = read_datagram(bytes_of(bytes)).value();
            if (auto handshake = waiting_.extract(datagram.id)) {
                handshake.mapped().receive(datagram.records.front());
                flush(datagram.id, handshake.mapped());
            }
        }
    }

    bool returns_cookies = false;  ///< And so proves its address.
    std::size_t replies = 0;
    std::size_t longest_reply = 0;

private:
    std::size_t flush(ConnectionId id, Dtls& dtls) const {
        const std::string datagram = text_of(write_datagram(id, dtls.take_output().at(0)));
        socket_.send(server_, datagram);
        return datagram.size();
    }

    Address server_;
    LoopbackSocket socket_;
    std::shared_ptr<DtlsConfig> config_ = must(make_client_config({}));
    std::map<ConnectionId, Dtls> waiting_;
    std::uint64_t count_ = 0;
};

}  // namespace vantage::net
