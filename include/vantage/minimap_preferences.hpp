#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <vantage/result.hpp>

namespace vantage {

enum class Palette : std::uint8_t {
    standard,
    color_blind,  ///< Each relation has a shape of its own, and a colour that all kinds of sight tell apart.
};

/// How a player likes the minimap. It belongs to no map, so a host can keep it from one to the next.
struct MinimapPreferences {
    std::optional<std::uint32_t> filter;  ///< What it means is the style's affair. Unless given, View::player_value.
    bool shows_camps = true;
    Palette palette = Palette::standard;

    /// A few lines of `key = value`, the first of which is the version.
    std::string to_text() const;

    /// Settings that are left out keep their defaults. A problem names its line.
    static Result<MinimapPreferences> from_text(std::string_view text);

    bool operator==(const MinimapPreferences&) const = default;
};

}  // namespace vantage
