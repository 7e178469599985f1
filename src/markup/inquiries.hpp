#pragma once

#include <vantage/markup.hpp>

// What a World asks of its markup, beyond the public calls.

namespace vantage {

/// Whether the first volume would win a conflict with the second, wherever they are. Both must exist.
bool outranks(const Markup& markup, VolumeId first, VolumeId second);

/// Whether a volume, which must exist, holds any point above or below this one.
bool covers_from_above(const Markup& markup, VolumeId id, Vec2 point);

}  // namespace vantage
