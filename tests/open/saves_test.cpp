// Which saves a game accepts.

#include <cstdlib>
#include <fstream>

#include <fmt/format.h>

#include <vantage/files.hpp>
#include <vantage/map_file.hpp>
#include <vantage/sandbox.hpp>

#include "support/results.hpp"
#include "support/scratch.hpp"

namespace vantage {
namespace {

class GameSaves : public testing::Test {
protected:
    Game start(const MapFile& file, const GameOptions& options = {}) { return must(file.start(options, warnings)); }

    /// The same file, as a later release might read it.
    MapFile reread(bool is_marked_as_changed) const {
        MapFormat format = village.format();
        format.has_changed_since_0_1 = is_marked_as_changed;
        MapFile later{format, village.content()};
        later.map().spawns.pop_back();
        later.map().volumes.clear();
        return later;
    }

    /// With the note that the C API of 0.1.0 wrote.
    static std::vector<std::byte> old_save(const Game& game, const std::string& note) {
        return game.world.save(bytes_of("vantage rules 1\n" + note + '\n'));
    }

    Diagnostics warnings;
    MapFile village = must(MapFile::open({VANTAGE_EXAMPLES "/millbrook/millbrook.tmx"}, warnings));
};

TEST_F(GameSaves, OutliveAChangeToTheReader) {
    const Game saved = start(village);
    Game later = start(reread(false));
    ASSERT_NE(later.detail.map_id->content, saved.detail.map_id->content);
    must(later.restore(saved.save()));
    EXPECT_EQ(later.world.hash(), saved.world.hash());
}

TEST_F(GameSaves, OutliveAnEditThatLeavesTheMapTheSame) {
    MapFileDef def{village.path()};
    std::vector<std::byte> bytes = must(read_file(def.path, 1 << 20));
    bytes.push_back(std::byte{'\n'});
    def.content = std::make_shared<std::vector<std::byte>>(bytes);
    Game resaved = start(must(MapFile::open(def, warnings)));
    const Game saved = start(village);
    ASSERT_NE(resaved.detail.map_id->file, saved.detail.map_id->file);
    EXPECT_TRUE(resaved.restore(saved.save()));
}

TEST_F(GameSaves, AreRefusedOnAnotherMapOrWithOtherOptions) {
    const std::vector<std::byte> save = start(village).save();
    MapContent edited = reread(true).content();
    ++edited.file_hash;
    Game other = start({reread(true).format(), edited});
    const std::uint64_t before = other.world.hash();
    EXPECT_EQ(refusal(other.restore(save)), "this save was made on another map");
    EXPECT_EQ(other.world.hash(), before);

    EXPECT_THAT(refusal(start(village, {.steps_per_second = 20}).restore(save)),
                testing::HasSubstr("10 steps a second"));
    Game bare{must(World::create({.grid = other.world.grid()}))};
    EXPECT_THAT(refusal(bare.restore(save)), testing::HasSubstr("with a map"));
}

TEST_F(GameSaves, AreRefusedOnceATilesetHasChangedTheMap) {
    const ScratchFolder folder;
    const std::string map =
        folder.put("a.tmx", R"(<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" source="a.tsx"/><layer width="2" height="1"><data encoding="csv">1,2</data></layer></map>)");
    const auto with_wall = [&](int tile) {
        folder.put("a.tsx", fmt::format(R"(<tileset name="a" tilewidth="8" tileheight="8" tilecount="2"><tile id="{}">
            <properties><property name="blocks_sight" value="true"/></properties></tile></tileset>)",
                                        tile));
        return start(must(MapFile::open({map}, warnings)));
    };
    const std::vector<std::byte> save = with_wall(0).save();
    EXPECT_EQ(refusal(with_wall(1).restore(save)), "this save was made on another map");
}

TEST_F(GameSaves, KeepTheClockAndTheHostsBytes) {
    Game game = start(village);
    game.day = DayCycle{.length = 100, .dawn = 25, .dusk = 75};
    must(game.set_time(74));
    SavedGame saved = must(SavedGame::load(game.save(bytes_of("mine"))));
    EXPECT_EQ(text_of(saved.host_data), "mine");

    must(game.set_time(30));
    must(game.restore(std::move(saved)));
    game.step();
    EXPECT_TRUE(game.world.is_night());
}

TEST_F(GameSaves, OfTheFirstReleaseAreTrustedOnlyOnceTheReaderHasChanged) {
    const std::vector<std::byte> save = old_save(
        start(village),
        fmt::format("map {:016x}, eyes from heights 0, steps a second 10, day 0", sandbox::hash_of(village.map())));
    EXPECT_TRUE(start(village).restore(save));
    EXPECT_EQ(refusal(start(reread(false)).restore(save)), "this save was made on another map");
    EXPECT_TRUE(start(reread(true)).restore(save));
    EXPECT_THAT(refusal(SavedGame::load(old_save(start(village), "map"))), testing::HasSubstr("not valid"));
}

TEST_F(GameSaves, OfTheFirstReleaseDidNotHashTheVolumesOfTheGround) {
    MapFile walled = reread(false);
    const std::vector<std::byte> save = old_save(
        start(walled),
        fmt::format("map {:016x}, eyes from heights 0, steps a second 10, day 0", sandbox::hash_of(walled.map())));
    walled.map().volumes = {{.shape = Rect{{0, 0}, {64, 64}}, .attributes = {{"walkable", "false"}}}};
    EXPECT_TRUE(start(walled).restore(save));
}

// If this fails after a change to a reader, set MapFormat::has_changed_since_0_1. Never edit the table.
TEST_F(GameSaves, OfTheFirstReleaseMatchEveryRealMap) {
    const char* const corpus = std::getenv("VANTAGE_CORPUS");
    if (corpus == nullptr || *corpus == '\0') GTEST_SKIP() << "VANTAGE_CORPUS is not set";
    std::ifstream table{VANTAGE_OLD_NOTES};
    int count = 0;
    for (std::string name, sight, note;
         std::getline(table, name, '\t') && std::getline(table, sight, '\t') && std::getline(table, note);) {
        const Result<MapFile> file = MapFile::open({std::filesystem::path{corpus} / name}, warnings);
        if (!file && file.error().kind == Problem::Kind::unsupported) continue;
        Game game =
            start(must(Result<MapFile>{file}), {.sight = sight == "game" ? SightRule::game : SightRule::terrain});
        EXPECT_TRUE(game.restore(old_save(game, note))) << name << " under --sight " << sight;
        ++count;
    }
    EXPECT_GT(count, 0);
}

}  // namespace
}  // namespace vantage
