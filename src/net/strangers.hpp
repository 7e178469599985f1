#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "endpoint.hpp"

namespace vantage::net {

/// Keeps connections that have no seat from using up a server's links: those that are half open, those that have yet to
/// present a token, and those that have been told to go.
class Strangers {
public:
    /// Drops any that have run out of time, and then the oldest while there are too many. Returns how many it dropped
    /// that had not been told to go already.
    std::size_t sweep(std::span<Link> links, const Limits& limits);

    std::size_t count() const { return oldest_first_.size(); }

private:
    struct Stranger {
        Link* link = nullptr;
        std::uint32_t connection = 0;  ///< ENet frees and reuses a half-open link without a word.
        Clock::time_point since;
    };

    std::vector<Stranger> oldest_first_;
    std::vector<bool> is_listed_;  ///< By link.
};

}  // namespace vantage::net
