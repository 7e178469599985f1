#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <span>
#include <utility>

namespace vantage::viewer {

/// Notices that files have been saved. It asks, and is not told, which works on any file system and with an editor that
/// saves by renaming.
class FileWatch {
public:
    /// Takes each as it is now. One need not exist.
    void add(std::span<const std::filesystem::path> files);

    /// True once for each change, when the files have then stayed the same for a moment: an editor may save in parts.
    bool has_changed(double seconds);

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;
    static Stamp stamp_of(const std::filesystem::path& file);

    std::map<std::filesystem::path, Stamp> stamps_;
    double next_look_ = 0;
    bool is_settling_ = false;
};

}  // namespace vantage::viewer
