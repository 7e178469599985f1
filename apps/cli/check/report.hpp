#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "check/targets.hpp"

// The page that --report writes. Its script, in page/, builds it from JSON.

namespace vantage::cli {

inline constexpr std::size_t max_report_maps = 100;

/// Refuses, before any work is done, too many maps, a place where no file can be saved, the place of accepted
/// findings, and a file that may not be replaced.
Result<> check_report(const std::string& path, std::span<const check::Target> targets);

/// The longer side of each map's picture, in pixels.
int report_picture_size(std::size_t map_count);

Result<> write_report(const std::string& path, std::string_view json);

}  // namespace vantage::cli
