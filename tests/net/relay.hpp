#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "raw_peer.hpp"

namespace vantage::net {

enum class Way : std::uint8_t { to_server, to_client };

/// Stands between one client and its server as a NAT router does, with a real UDP socket on each side.
class Relay {
public:
    explicit Relay(Address server) : server_{std::move(server)} {}

    /// Where the client must connect.
    Address address() const { return front_.address(); }

    /// What the server takes for the client's address.
    Address source() const { return back_.address(); }
    void change_source_port() { back_ = LoopbackSocket{}; }

    void pump() {
        for (const auto& [from, datagram] : front_.receive()) {
            client_ = from;
            forward(Way::to_server, datagram);
        }
        for (const auto& [from, datagram] : back_.receive()) forward(Way::to_client, datagram);
    }

    /// It seems to come from the other end.
    void inject(Way way, const std::string& datagram) const {
        way == Way::to_server ? back_.send(server_, datagram) : front_.send(client_, datagram);
    }

    /// Sees each datagram, and returns whether to forward it.
    std::function<bool(Way, const std::string&)> filter = [](Way, const std::string&) { return true; };

    /// Every datagram that came, forwarded or not.
    std::vector<std::pair<Way, std::string>> log;

private:
    void forward(Way way, const std::string& datagram) {
        log.emplace_back(way, datagram);
        if (filter(way, datagram)) inject(way, datagram);
    }

    LoopbackSocket front_;
    LoopbackSocket back_;
    Address server_;
    Address client_;
};

}  // namespace vantage::net
