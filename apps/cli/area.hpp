#pragma once

#include <optional>

#include <nlohmann/json_fwd.hpp>

#include <vantage/map.hpp>
#include <vantage/markup.hpp>

namespace vantage::cli {

/// What `vantage area --json` prints, for volumes that need not be the map's. Unless given, z is the ground's.
nlohmann::ordered_json area_json(const Map& map, const Markup& markup, Vec2 place, std::optional<float> z);

}  // namespace vantage::cli
