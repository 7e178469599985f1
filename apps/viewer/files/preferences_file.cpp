#include "preferences_file.hpp"

#include <algorithm>
#include <cstdlib>
#include <sstream>
#include <string>

#include "core/text.hpp"
#include "text_file.hpp"

namespace vantage::viewer {
namespace {

constexpr std::size_t max_preferences_size = 64 << 10;

/// Puts a "key = value" in place of the one that has its key, or else at the end. All else stays, comments included.
void put_setting(std::string& text, std::string_view setting) {
    const auto key_of = [](std::string_view line) { return trimmed(line.substr(0, line.find('='))); };
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of("\r\n", start), text.size());
        const std::string_view line = std::string_view{text}.substr(start, end - start);
        const std::string_view old = trimmed(line.substr(0, line.find_first_of("#;")));
        if (key_of(old) == key_of(setting)) {
            text.replace(start + line.find(old), old.size(), setting);
            return;
        }
        start = end + 1;
    }
    const std::string_view line_end = text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    text += fmt::format("{}{}{}", text.ends_with('\n') ? "" : line_end, setting, line_end);
}

}  // namespace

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
    const auto text = text_if_any(path_, max_preferences_size);
    VANTAGE_TRY(text);
    if (!*text) return MinimapPreferences{};
    return MinimapPreferences::from_text(**text).map_error(
        [&](const Problem& problem) { return problem.within(path_.string()); });
}

Result<> PreferencesFile::save(const MinimapPreferences& before, const MinimapPreferences& chosen) const {
    if (path_.empty()) return fail("preferences cannot be kept, since neither XDG_CONFIG_HOME nor HOME is set");
    if (const auto old = load(); !old) return fail(old.error().within("preferences are not saved"));
    std::error_code told_by_the_write;
    std::filesystem::create_directories(path_.parent_path(), told_by_the_write);

    const auto old_text = text_if_any(path_, max_preferences_size);
    VANTAGE_TRY(old_text);
    const std::string unchanged = before.to_text();
    std::string text = old_text->value_or(unchanged);
    std::istringstream settings{chosen.to_text()};
    for (std::string setting; std::getline(settings, setting);) {
        if (unchanged.find(setting + '\n') == std::string::npos) put_setting(text, setting);
    }
    return write_file(path_, std::as_bytes(std::span{text}));
}

}  // namespace vantage::viewer
