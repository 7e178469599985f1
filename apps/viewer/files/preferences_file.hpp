#pragma once

#include <filesystem>

#include <vantage/minimap_preferences.hpp>

namespace vantage::viewer {

/// vantage/minimap.ini in the user's configuration folder.
class PreferencesFile {
public:
    PreferencesFile();

    /// The defaults, if there is no file.
    Result<MinimapPreferences> load() const;

    /// Changes only the settings in which `chosen` differs from `before`, so a person's comments and edits stay. It
    /// will not change a file that it cannot read, which may be a later version's.
    Result<> save(const MinimapPreferences& before, const MinimapPreferences& chosen) const;

private:
    std::filesystem::path path_;  ///< Empty if the user has no such folder.
};

}  // namespace vantage::viewer
