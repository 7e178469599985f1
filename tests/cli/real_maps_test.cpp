#include <cstdlib>
#include <filesystem>

#include "program.hpp"

namespace vantage {
namespace {

class RealMaps : public testing::Test {
protected:
    void SetUp() override {
        const char* corpus = std::getenv("VANTAGE_CORPUS");
        if (corpus == nullptr || *corpus == '\0') GTEST_SKIP() << "VANTAGE_CORPUS is not set";
        folder = std::filesystem::absolute(corpus) / "generals";
    }

    Shell shell;
    std::filesystem::path folder;
};

TEST_F(RealMaps, EveryOneCanBePlayed) {
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{folder}) {
        if (entry.path().extension() != ".map") continue;
        const Outcome outcome = shell.succeed(
            fmt::format("run '{}' --sight terrain --seconds 2 --size 32 --out o.png --json", entry.path().string()));
        EXPECT_GT(outcome.json()["visible_fraction"], 0) << entry.path();
        ++count;
    }
    EXPECT_GT(count, 0);
}

TEST_F(RealMaps, ThePreviewHasWaterWhereTheEditorsOwnPictureDoes) {
    const std::string stem = folder / "zh_winding_river/zh_winding_river";
    shell.succeed(fmt::format("preview '{}.map' --size 128 --out o.png", stem));
    const Image ours = shell.picture("o.png");
    const std::string theirs = shell.text(stem + ".tga");  // BGRA after 18 bytes, from the bottom row up.

    int wet = 0;
    int agreed = 0;
    for (int y = 0; y < 128; ++y) {
        for (int x = 0; x < 128; ++x) {
            const auto channel = [&](int i) {
                return static_cast<std::uint8_t>(theirs.at(18 + 4 * (128 * y + x) + i));
            };
            if (channel(0) < channel(2) + 40) continue;
            const Color pixel = ours[{x, 127 - y}];
            ++wet;
            agreed += pixel.b > pixel.r + 20 ? 1 : 0;
        }
    }
    EXPECT_GT(wet, 300);
    EXPECT_GT(agreed, wet * 8 / 10);
}

}  // namespace
}  // namespace vantage
