#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <vantage/net.hpp>

#include "allowance.hpp"
#include "endpoint.hpp"

namespace vantage::net {

/// What a poll found for the host to decide.
struct Inbox {
    std::vector<MoveRequest> moves;
    std::vector<PingRequest> pings;
};

/// The server's dealings with one client that has a seat.
class Session {
public:
    /// Welcomes it. The definition has been checked. It and the allowance outlive the session.
    Session(const ServerDef& def, Link& link, Allowance& allowance, PlayerId player, std::uint64_t connection);

    /// Returns why the client must go, if it must.
    std::optional<Ending> receive(Channel channel, std::span<const std::byte> bytes, Inbox& inbox);

    void answer(std::uint32_t number, const Result<>& outcome);

    /// It touches nothing that another session does.
    void encode(const View& view) { encoded_ = encoder_.encode(view); }

    /// Queues what was just encoded, and returns its bytes.
    Result<std::size_t> send();

    Link& link() const { return *link_; }
    const Address& address() const { return address_; }
    PlayerId player() const { return player_; }
    PlayerId viewpoint() const { return viewpoint_; }
    std::uint64_t connection() const { return connection_; }

private:
    std::optional<Ending> take_acknowledgement(wire::Packet packet);
    Result<> check_rate() const;
    bool admit(std::uint32_t number);
    Result<> set_viewpoint(PlayerId player);

    const ServerDef* def_;
    Link* link_;
    Allowance* allowance_;
    Address address_;
    PlayerId player_;
    PlayerId viewpoint_;
    std::uint64_t connection_;
    wire::Encoder encoder_;
    Result<std::span<const wire::Packet>> encoded_;
    std::size_t acknowledgements_due_ = 0;
};

}  // namespace vantage::net
