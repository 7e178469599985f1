#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "support/workloads.hpp"

namespace vantage::bench {

/// A workload's first ticks, worked out beforehand so that choosing moves is not timed, and played to and fro.
template <class Item>
class Replay {
public:
    /// Keeps `convert(revealer)` for each revealer and tick.
    Replay(Workload workload, auto convert) {
        constexpr std::size_t most_items = 800'000;
        ticks_.resize(std::min<std::size_t>(32, most_items / workload.revealers.size()));
        for (std::vector<Item>& tick : ticks_) {
            workload.tick();
            tick.resize(workload.revealers.size());
            std::ranges::transform(workload.revealers, tick.begin(), convert);
        }
    }

    const std::vector<Item>& next() {
        const std::size_t period = 2 * (ticks_.size() - 1);
        const std::size_t phase = std::exchange(phase_, (phase_ + 1) % period);
        return ticks_[std::min(phase, period - phase)];
    }

private:
    std::vector<std::vector<Item>> ticks_;
    std::size_t phase_ = 0;
};

}  // namespace vantage::bench
