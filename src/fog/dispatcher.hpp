#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <vantage/fog.hpp>

#include "caster.hpp"

namespace vantage {

/// Settles the eyes of revealers, puts them in order, and shares them out among a Caster for each thread.
class Dispatcher {
public:
    Dispatcher(GridSize size, const sliced::Backend& backend) : backend_{backend} {
        casters_.emplace_back(size, backend);
    }

    /// The revealers must have passed check_revealers().
    void cast(Obstacles& obstacles, std::span<const Revealer> revealers, std::span<BitPlane> planes);

    Threads threads;

private:
    void sort_by_viewer(Obstacles& obstacles, std::span<const Revealer> revealers, std::span<BitPlane> planes);
    void cast_in_shares(const Obstacles& obstacles, std::span<BitPlane> planes);

    const sliced::Backend& backend_;
    std::vector<Caster> casters_;
    std::vector<Eye> eyes_;
    std::vector<std::size_t> viewer_ends_;  ///< In `eyes_`, once they are sorted.
    std::vector<std::span<const Eye>> shares_;
};

Result<> check_revealers(GridSize size, std::span<const Revealer> revealers, std::span<const BitPlane> planes);

}  // namespace vantage
