#pragma once

#include <memory>

#include <vantage/net.hpp>

#include "match.hpp"
#include "recent_mean.hpp"

namespace vantage::viewer {

/// A seat at a server.
class RemoteMatch : public Match {
public:
    /// Waits for the first view. `own_copy` is the map of `def.map_hash`, started.
    static Result<std::unique_ptr<RemoteMatch>> join(Game own_copy, const net::ClientDef& def);
    RemoteMatch(Game own_copy, net::Client client);
    ~RemoteMatch() override { client_.leave(); }

    const Game& game() const override { return own_copy_; }
    const View& view() const override { return client_.view(); }
    Load load() const override;
    Result<bool> advance(double seconds, Diagnostics& refusals) override;
    Result<bool> advance_one_step(Diagnostics& refusals) override;
    Result<> order(std::span<const SightingId> units, Position to, bool is_queued) override;
    Result<> ping(Position at) override;
    std::vector<PlayerId> viewpoints() const override;
    Result<> look_as(PlayerId player) override;

private:
    Result<bool> poll(net::Duration wait, Diagnostics& refusals);

    Game own_copy_;
    net::Client client_;
    std::uint64_t views_counted_ = 0;
    std::uint64_t bytes_counted_ = 0;
    RecentMean view_bytes_;
};

}  // namespace vantage::viewer
