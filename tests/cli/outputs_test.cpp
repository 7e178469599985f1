#include <filesystem>
#include <map>

#include "program.hpp"

namespace vantage {
namespace {

/// A Tiled map whose files are named like pictures, so that only the guard on inputs can save them.
class Outputs : public testing::Test {
protected:
    Outputs() {
        for (const auto& [name, content] : inputs) shell.put(name, content);
    }

    /// The message. It also checks that every input is as it was.
    std::string refused(std::string_view arguments, std::string_view environment = {}) const {
        const Outcome outcome = shell.vantage(arguments, environment);
        EXPECT_EQ(outcome.status, 1) << arguments;
        for (const auto& [name, content] : inputs) EXPECT_EQ(shell.text(name), content) << arguments;
        return outcome.err;
    }

    Shell shell;
    std::map<std::string, std::string> inputs{
        {"map.png", R"(<map orientation="orthogonal" width="8" height="8" tilewidth="32" tileheight="32">
            <tileset firstgid="1" source="tileset.png"/>
            <objectgroup><object id="1" type="start" x="64" y="64"/></objectgroup></map>)"},
        {"tileset.png", R"(<tileset name="t" tilewidth="32" tileheight="32" tilecount="1" columns="1"/>)"},
        {"markup.png", R"(<map orientation="orthogonal" width="8" height="8" tilewidth="32" tileheight="32"/>)"},
        {"script.png", R"({"do":"connect","player":0})"
                       "\n"
                       R"({"do":"minimap","player":0,"out":"script.png"})"}};
};

constexpr std::string_view is_an_input = "this is one of the files to be read";

TEST_F(Outputs, NoCommandWritesOverAFileThatItRead) {
    for (const char* command :
         {"preview --out", "run --out", "sight --at 9,9 --radius 64 --out", "analyze --picture"}) {
        for (const char* input : {"map.png", "tileset.png", "markup.png"}) {
            EXPECT_THAT(refused(fmt::format("{} {} map.png --markup markup.png", command, input)),
                        testing::HasSubstr(fmt::format("{}: {}", input, is_an_input)));
        }
    }
}

TEST_F(Outputs, AnInputIsKnownByAnyName) {
    std::filesystem::create_symlink("tileset.png", shell / "soft.png");
    std::filesystem::create_hard_link(shell / "tileset.png", shell / "hard.png");
    std::filesystem::create_directory_symlink(".", shell / "here");
    for (const char* name : {"soft.png", "hard.png", "here/here/tileset.png"}) {
        EXPECT_THAT(refused(fmt::format("preview map.png --out {}", name)), testing::HasSubstr(is_an_input));
    }
}

TEST_F(Outputs, AScriptDoesNotWriteOverItselfOrItsMap) {
    EXPECT_THAT(refused("script script.png --map map.png"), testing::HasSubstr(is_an_input));
    EXPECT_THAT(refused("script - --map map.png <script.png"), testing::HasSubstr(is_an_input));
    shell.put("saving", R"({"do":"save","path":"tileset.png"})");
    EXPECT_THAT(refused("script saving --map map.png"), testing::HasSubstr(is_an_input));
}

TEST_F(Outputs, AScriptMaySaveOverWhatItLoaded) {
    shell.put("again", R"({"do":"save","path":"game"}
        {"do":"load","path":"game"}
        {"do":"step"}
        {"do":"save","path":"game"})");
    EXPECT_EQ(shell.vantage("script again --map map.png").status, 0);
}

TEST_F(Outputs, TwoOutputsCannotShareAFileThatIsNotThereYet) {
    std::filesystem::create_symlink("new", shell / "link");
    EXPECT_THAT(refused("analyze map.png --out new --picture link"),
                testing::HasSubstr("the markup and the picture cannot go to the same file"));
    EXPECT_FALSE(std::filesystem::exists(shell / "new"));
}

TEST_F(Outputs, RunningOutOfRoomLeavesTheOldFileAndNoDraft) {
    inputs["old.png"] = "the old picture";
    shell.put("old.png", inputs["old.png"]);
    EXPECT_THAT(refused("preview map.png --out old.png", "prlimit --fsize=1000"),
                testing::HasSubstr("old.png: cannot write: File too large"));
    EXPECT_THAT(refused("preview map.png --out /dev/full"), testing::HasSubstr("No space left"));
    for (const auto& entry : std::filesystem::directory_iterator{shell.path()}) {
        EXPECT_NE(entry.path().extension(), ".tmp");
    }
}

}  // namespace
}  // namespace vantage
