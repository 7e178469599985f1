#include <vantage/formats/markup.hpp>
#include <vantage/map_file.hpp>

#include "support/results.hpp"
#include "support/scratch.hpp"

namespace vantage {
namespace {

using testing::HasSubstr;

const std::filesystem::path millbrook = VANTAGE_EXAMPLES "/millbrook/millbrook.tmx";

TEST(MapFile, StartsGamesThatShareNothingAndOutliveIt) {
    const ScratchFolder folder;
    const std::string markup =
        must(markup_file::write({.volumes = {{.name = "Added", .shape = Rect{{0, 0}, {9, 9}}}}}));
    Diagnostics warnings;
    std::optional<MapFile> file =
        must(MapFile::open({.path = millbrook, .markup = {folder.put("a.json", markup)}}, warnings));
    EXPECT_EQ(file->map().source.format, "tiled");
    EXPECT_EQ(file->map().volumes.back().name, "Added");
    Game first = must(file->start({}, warnings));
    const Game second = must(file->start({.extra_players = 1}, warnings));
    file.reset();

    must(first.world.connect(0));
    first.step();
    EXPECT_EQ(second.world.step_count(), 0U);
    EXPECT_EQ(second.world.player_count(), first.world.player_count() + 1);
    EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST(MapFile, SaysWhatIsWrongAndWhere) {
    const ScratchFolder folder;
    Diagnostics warnings;
    EXPECT_EQ(refusal(MapFile::open({}, warnings)), "the map's path is empty");
    EXPECT_THAT(refusal(MapFile::open({.path = folder.put("a.txt", "hello")}, warnings)),
                HasSubstr("a.txt: this is not a map"));
    EXPECT_THAT(refusal(MapFile::open({.path = millbrook, .encoding = "none"}, warnings)), HasSubstr("--encoding: "));
}

}  // namespace
}  // namespace vantage
