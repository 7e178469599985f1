#include "preferences_file.hpp"

#include <cstdlib>

#include "text_file.hpp"

namespace vantage::viewer {

PreferencesFile::PreferencesFile() {
    const auto folder_in = [](const char* variable) {
        const char* const value = std::getenv(variable);
        return std::filesystem::path{value != nullptr ? value : ""};
    };
    std::filesystem::path folder = folder_in("XDG_CONFIG_HOME");
    if (!folder.is_absolute()) folder = folder_in("HOME") / ".config";
    if (folder.is_absolute()) path_ = folder / "vantage" / "minimap.ini";
}

Result<MinimapPreferences> PreferencesFile::load() const {
    const auto text = text_if_any(path_, 64 << 10);
    VANTAGE_TRY(text);
    if (!*text) return MinimapPreferences{};
    return MinimapPreferences::from_text(**text).map_error(
        [&](const Problem& problem) { return problem.within(path_.string()); });
}

Result<> PreferencesFile::save(const MinimapPreferences& preferences) const {
    if (path_.empty()) return fail("preferences cannot be kept, since neither XDG_CONFIG_HOME nor HOME is set");
    if (const auto old = load(); !old) return fail(old.error().within("preferences are not saved"));
    std::error_code told_by_the_write;
    std::filesystem::create_directories(path_.parent_path(), told_by_the_write);
    const std::string text = preferences.to_text();
    return write_file(path_, std::as_bytes(std::span{text}));
}

}  // namespace vantage::viewer
