#pragma once

#include <cstddef>
#include <vector>

#include <vantage/image.hpp>
#include <vantage/result.hpp>

namespace vantage {

/// The bytes of a PNG file. write_file() saves them in one step.
Result<std::vector<std::byte>> encode_png(const Image& image);

}  // namespace vantage
