#include "file_watch.hpp"

namespace vantage::viewer {

FileWatch::Stamp FileWatch::stamp_of(const std::filesystem::path& file) {
    std::error_code is_missing;
    if (!std::filesystem::is_regular_file(file, is_missing)) return {};
    return {std::filesystem::last_write_time(file, is_missing), std::filesystem::file_size(file, is_missing)};
}

void FileWatch::add(std::span<const std::filesystem::path> files) {
    for (const std::filesystem::path& file : files) stamps_.try_emplace(file, stamp_of(file));
}

bool FileWatch::has_changed(double seconds) {
    constexpr double period = 0.25;
    if (seconds < next_look_) return false;
    next_look_ = seconds + period;

    bool differs = false;
    for (auto& [file, stamp] : stamps_) {
        const Stamp now = stamp_of(file);
        differs = std::exchange(stamp, now) != now || differs;
    }
    return std::exchange(is_settling_, differs) && !differs;
}

}  // namespace vantage::viewer
