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

    /// It will not replace a file that it cannot read, which may be a later version's.
    Result<> save(const MinimapPreferences& preferences) const;

private:
    std::filesystem::path path_;  ///< Empty if the user has no such folder.
};

}  // namespace vantage::viewer
