#pragma once

#include <cstdint>
#include <span>

#include <vantage/result.hpp>

namespace vantage::net {

/// Fills up to 256 bytes from the system's source of secrets.
Result<> fill_with_entropy(std::span<std::uint8_t> bytes);

}  // namespace vantage::net
