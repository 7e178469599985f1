#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>

#include <vantage/fog.hpp>

namespace vantage {

class Dispatcher;

/// How many of so many revealers to cast together, where their planes allow them to be parted.
inline std::size_t share_size(std::size_t revealers, const Threads& threads) {
    constexpr std::size_t worth_a_thread = 256;

    // A share's planes stay in the cache, but each ends in a batch that is partly empty. This many make up for that.
    constexpr std::size_t ample = 4096;
    return std::clamp(revealers / threads.count, worth_a_thread, ample);
}

/// SightGrid::cast() in working space of its own, so that several threads can cast at once, each into other planes.
class SideCaster {
public:
    SideCaster();
    SideCaster(SideCaster&& other) noexcept;
    ~SideCaster();

    /// It checks nothing. Every grid must be of the first one's size and kernel.
    void cast(SightGrid& grid, std::span<const Revealer> revealers, std::span<BitPlane> planes);

private:
    std::unique_ptr<Dispatcher> dispatcher_;
};

}  // namespace vantage
