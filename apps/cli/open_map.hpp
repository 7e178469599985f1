#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <vantage/games/game.hpp>
#include <vantage/map.hpp>
#include <vantage/result.hpp>

namespace vantage::warcraft3 {
class Rules;
}

namespace vantage::cli {

/// MAP, --data and --encoding.
struct MapRequest {
    std::string path;
    std::vector<std::string> data;
    std::string encoding;  ///< Empty for the format's default.
};

struct OpenedMap {
    Map map;

    /// Starts `map` by the rules of the game that it was made for.
    std::function<Result<Game>(const Map& map, const GameOptions& options, Diagnostics& warnings)> start;

    /// For a map of that game: the rules of the match that start() made last.
    std::function<std::shared_ptr<warcraft3::Rules>()> warcraft3_rules;
};

/// Reads a map of any format, which it tells from the content. Problems name the file.
Result<OpenedMap> open_map(const MapRequest& request, Diagnostics& warnings);

}  // namespace vantage::cli
