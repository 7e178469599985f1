#pragma once

#include <vantage/markup.hpp>

namespace vantage {

/// Whether the first volume would win a conflict with the second, wherever they are. Both must exist.
bool outranks(const Markup& markup, VolumeId first, VolumeId second);

}  // namespace vantage
