#include <cstdlib>
#include <filesystem>

#include <vantage/formats/quake.hpp>

#include "program.hpp"
#include "support/brushes.hpp"
#include "support/summaries.hpp"

namespace vantage {
namespace {

using testing::HasSubstr;

std::string pool_map() {
    return quake_entity("worldspawn", box_brush({0, 0, -16}, {512, 512, 0}) +
                                          box_brush({0, 0, 0}, {256, 256, 32}, "*water 0 0 0 1 1")) +
           quake_entity("info_player_start", "\"origin\" \"400 400 24\"\n");
}

TEST(QuakeCommands, TheVolumesOfOverlaysFollowTheMapsOwn) {
    const Shell shell;
    shell.put("pool.txt", "// " + std::string(5000, '-') + '\n' + pool_map());
    shell.put("hall.map", quake_entity("func_markup", "\"name\" \"\xC7\xE0\xEB\"\n" + box_brush({0, 0, 0}, {9, 9, 9})));
    shell.put("more.json", R"({"vantage_markup": 1, "volumes": [{"name": "Last", "box": [[0, 0], [1, 1]]}]})");
    const auto info =
        shell.succeed("info --markup hall.map --markup more.json pool.txt --encoding CP1251 --json").json();
    EXPECT_EQ(info["volumes"]["names"], nlohmann::json({"", "Зал", "Last"}));
    EXPECT_EQ(info["name"], "pool");
    EXPECT_THAT(shell.succeed("info pool.txt").out, HasSubstr("Categories 1 water"));
}

TEST(QuakeCommands, AMapCanComeThroughAPipe) {
    const Shell shell;
    shell.put("pool.map", pool_map());
    const std::string line = fmt::format("cat '{}' | ({})", (shell / "pool.map").string(),
                                         "exec 3<&0; " + shell.command_line("info /dev/fd/3", "", "piped"));
    EXPECT_EQ(std::system(line.c_str()), 0);
    EXPECT_THAT(shell.text("piped.out"), HasSubstr("1 water"));
}

TEST(QuakeCommands, ThePreviewShowsFloorsAndLiquids) {
    const Shell shell;
    shell.put("pool.map", pool_map());
    shell.succeed("preview pool.map --size 64 --out o.png");
    const Color floor = shell.picture("o.png")[{45, 45}];
    const Color pool = shell.picture("o.png")[{18, 45}];
    EXPECT_GT(brightness(floor), 400);
    EXPECT_GT(pool.b - pool.r, floor.b - floor.r + 10);
}

TEST(QuakeCommands, ThoseThatNeedTerrainSaySo) {
    const Shell shell;
    shell.put("pool.map", pool_map());
    for (const char* command : {"run", "sight --at 1,1 --radius 99 --out o.png", "script - --map"}) {
        const Outcome outcome = shell.vantage(fmt::format("{} pool.map", command));
        EXPECT_EQ(outcome.status, 1) << command;
        EXPECT_THAT(outcome.err, HasSubstr("pool.map: a Quake map has no terrain")) << command;
    }
}

class RealQuakeMaps : public testing::Test {
protected:
    void SetUp() override {
        const char* corpus = std::getenv("VANTAGE_CORPUS");
        if (corpus == nullptr || *corpus == '\0') GTEST_SKIP() << "VANTAGE_CORPUS is not set";
        folder = std::filesystem::absolute(corpus) / "quake";
    }

    std::string text(const std::string& name) const { return shell.text((folder / name).string()); }

    Shell shell;
    std::filesystem::path folder;
};

TEST_F(RealQuakeMaps, EachHoldsWhatIsExpected) {
    const auto all = nlohmann::json::parse(text("expected.json"));
    ASSERT_FALSE(all.empty());
    for (const auto& [name, expected] : all.items()) {
        SCOPED_TRACE(name);
        const Outcome outcome = shell.vantage(fmt::format("info '{}' --json", (folder / name).string()));
        ASSERT_EQ(outcome.status, expected.contains("refused") ? 1 : 0) << outcome.err;
        if (outcome.status == 1) {
            EXPECT_THAT(outcome.err, HasSubstr(expected["refused"].get<std::string>()));
        } else {
            expect_values(outcome.json(), expected);
            EXPECT_EQ(outcome.json()["world"], expected["world"]);
        }
    }
}

TEST_F(RealQuakeMaps, EveryProbeLiesInTheExpectedVolumes) {
    const auto all = nlohmann::json::parse(text("probes.json"));
    ASSERT_FALSE(all.empty());
    CodePage code_page = must(CodePage::open(quake::default_encoding));
    for (const auto& [name, probes] : all.items()) {
        Diagnostics warnings;
        const Map map = must(quake::read_map(text(name), code_page, warnings));
        for (const nlohmann::json& probe : probes) {
            const Vec3 point{probe["point"][0], probe["point"][1], probe["point"][2]};
            std::vector<std::size_t> numbers;
            std::vector<std::string> categories;
            for (std::size_t i = 0; i < map.volumes.size(); ++i) {
                if (!contains(map.volumes[i], point)) continue;
                numbers.push_back(i);
                categories.push_back(map.volumes[i].category);
            }
            EXPECT_EQ(probe["volumes"], nlohmann::json(numbers)) << name << probe;
            EXPECT_EQ(probe["categories"], nlohmann::json(categories)) << name << probe;
        }
    }
}

}  // namespace
}  // namespace vantage
