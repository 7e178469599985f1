#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <vantage/result.hpp>

namespace vantage {

enum class Palette : std::uint8_t {
    standard,
    color_blind,  ///< Each relation has its own shape, and a colour that colour-blind players can tell apart.
};

/// A player's minimap settings. They do not depend on the map, so a host can keep them between matches.
struct MinimapPreferences {
    std::optional<std::uint32_t> filter;  ///< The style defines its meaning. Defaults to View::player_value.
    bool shows_camps = true;
    Palette palette = Palette::standard;

    /// Writes the settings as lines of `key = value`. The first line is the format's version.
    std::string to_text() const;

    /// Parses the output of to_text(). Missing settings keep their defaults. An error names the line.
    static Result<MinimapPreferences> from_text(std::string_view text);

    bool operator==(const MinimapPreferences&) const = default;
};

}  // namespace vantage
