#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include <vantage/games/game.hpp>
#include <vantage/map.hpp>
#include <vantage/result.hpp>

namespace vantage {

/// Problems name these as the command line does: `--data`, `--encoding` and `--markup`.
struct MapFileDef {
    std::filesystem::path path;
    std::vector<std::filesystem::path> data;    ///< The game's folders or archives. The first wins.
    std::string encoding;                       ///< As CodePage::open() takes it. Unless given, the format's own.
    std::vector<std::filesystem::path> markup;  ///< Markup files, or other maps, whose volumes are added.
};

/// A map of any format that the build has, with what it takes to start it. Use it from one thread at a time.
///
/// For a game's types and further rules, call that game's own read_map() and start_match() instead.
class MapFile {
public:
    /// It tells the format from the content. Problems name the file.
    static Result<MapFile> open(const MapFileDef& def, Diagnostics& warnings);

    MapFile(MapFile&& other) noexcept;
    MapFile& operator=(MapFile&& other) noexcept;
    ~MapFile();

    const Map& map() const;

    /// A new match by the rules of the map's game, with nobody connected. It may outlive this.
    Result<Game> start(const GameOptions& options, Diagnostics& warnings);

private:
    struct State;
    explicit MapFile(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

}  // namespace vantage
