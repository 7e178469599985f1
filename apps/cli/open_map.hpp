#pragma once

#include <cstddef>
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

/// MAP, --data, --encoding and --markup.
struct MapRequest {
    std::string path;
    std::vector<std::string> data;
    std::string encoding;  ///< Empty for the format's default.
    std::vector<std::string> markup;

    /// The file, if it has been read already. A pipe can be read only once.
    std::shared_ptr<const std::vector<std::byte>> content;
};

struct OpenedMap {
    Map map;

    /// Starts `map` by the rules of the game that it was made for.
    std::function<Result<Game>(const Map& map, const GameOptions& options, Diagnostics& warnings)> start;

    /// For a map of that game: the rules of the match that start() made last.
    std::function<std::shared_ptr<warcraft3::Rules>()> warcraft3_rules;

    /// For a map that is built of brushes: whether a volume is to be pictured as one of its walls.
    std::function<bool(const Volume&)> is_structure;

    /// Unless it is null, it drops what start() would refuse and a picture can do without.
    void (*make_drawable)(Map& map) = nullptr;
};

/// Reads a map of any format, which it tells from the content, and adds its --markup. Problems name the file.
Result<OpenedMap> open_map(const MapRequest& request, Diagnostics& warnings);

struct MapFormat;

/// The second half of that. `of_map` is null for a map that came from no file.
Result<> add_overlays(const MapRequest& request, const MapFormat* of_map, Map& map, Diagnostics& warnings);

}  // namespace vantage::cli
