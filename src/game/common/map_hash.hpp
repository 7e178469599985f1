#pragma once

#include <cstdint>

#include <vantage/map.hpp>

namespace vantage {

/// A hash of a map's ground, starts, players and objects. The saves of 0.1.0 hold it, so it must not change.
std::uint64_t content_hash(const Map& map);

/// Whether the hash covers a volume. That of release 0.1.0 covered none.
bool shapes_the_ground(const Volume& volume);

}  // namespace vantage
