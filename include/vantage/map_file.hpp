#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include <vantage/games/game.hpp>
#include <vantage/map.hpp>
#include <vantage/result.hpp>

namespace vantage {

/// Settings for MapFile::open(). Error messages name the last three by their command-line options: `--data`,
/// `--encoding` and `--markup`.
struct MapFileDef {
    std::filesystem::path path;
    std::vector<std::filesystem::path> data;    ///< Optional game folders or archives. Earlier entries take precedence.
    std::string encoding;                       ///< A name for CodePage::open(). Defaults to the format's own encoding.
    std::vector<std::filesystem::path> markup;  ///< Optional markup files, or other maps, whose volumes are added.
};

/// Opens a map in any format that this build supports, along with the data needed to start it. Use it from one thread
/// at a time.
///
/// To use a game's object types and further rules, call that game's own read_map() and start_match() instead.
class MapFile {
public:
    /// Reads a map, detecting its format from the content. Errors and warnings name the file.
    static Result<MapFile> open(const MapFileDef& def, Diagnostics& warnings);

    MapFile(MapFile&& other) noexcept;
    MapFile& operator=(MapFile&& other) noexcept;
    ~MapFile();

    /// The reference is valid for the lifetime of the MapFile.
    const Map& map() const;

    /// Starts a new match under the rules of the map's game, with no players connected. The Game may outlive the
    /// MapFile.
    Result<Game> start(const GameOptions& options, Diagnostics& warnings);

private:
    struct State;
    explicit MapFile(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

}  // namespace vantage
