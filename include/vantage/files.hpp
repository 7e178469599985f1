#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <vector>

#include <vantage/result.hpp>

namespace vantage {

/// A whole file, or all that a pipe gives. More than `limit` bytes is an error.
Result<std::vector<std::byte>> read_file(const std::filesystem::path& path, std::size_t limit);

/// Replaces a file in one step: whatever goes wrong, a crash included, it holds all of the old bytes or all of the new.
/// It keeps the file's permissions and follows links. A pipe or a device is simply written to. The first
/// write to a folder also removes the temporary files that killed processes have left there.
Result<> write_file(const std::filesystem::path& path, std::span<const std::byte> bytes);

}  // namespace vantage
