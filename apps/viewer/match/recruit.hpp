#pragma once

#include <cstdint>

#include <vantage/view.hpp>

namespace vantage::viewer {

/// What the user can place. It travels in the first byte of EntityState::payload, which no game of ours uses.
enum class Recruit : std::uint8_t { scout, flyer, detector, invisible };

inline Recruit recruit_of(const EntityState& state) {
    return static_cast<Recruit>(state.payload[0]);
}

}  // namespace vantage::viewer
