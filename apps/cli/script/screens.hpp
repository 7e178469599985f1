#pragma once

#include <map>

#include <vantage/minimap.hpp>

namespace vantage::cli::script {

/// What the players' clients hold. None of it is saved, and only the preferences outlast a world.
struct Screens {
    std::map<PlayerId, MinimapPreferences> preferences;
    std::map<PlayerId, Minimap> minimaps;
    double seconds_waited = 0;  ///< Besides those of the world's steps.
};

}  // namespace vantage::cli::script
