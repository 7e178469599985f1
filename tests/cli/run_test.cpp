#include <algorithm>

#include "program.hpp"

namespace vantage {
namespace {

TEST(Run, TheDemoSaysWhereItsPictureIs) {
    const Shell shell;
    const Outcome outcome = shell.succeed("run --seconds 1 --size 32 --out demo.png");
    EXPECT_THAT(outcome.out, testing::HasSubstr(std::filesystem::canonical(shell / "demo.png").string()));
    EXPECT_EQ(outcome.err, "");
    EXPECT_EQ(shell.picture("demo.png").size(), (GridSize{32, 32}));
}

TEST(Run, ThePictureIsAsDarkAsTheJsonSays) {
    const Shell shell;
    const nlohmann::json result = shell.succeed("run --seconds 15 --size 256 --out fog.png --json").json();
    EXPECT_EQ(result["steps"], 150);
    const double explored = result["explored_fraction"];
    EXPECT_GT(result["visible_fraction"], 0.02);
    EXPECT_LT(result["visible_fraction"], explored);

    const Image image = shell.picture("fog.png");
    double lit = 0;
    for (int y = 1; y < 255; ++y) {  // Within the border.
        for (const Color pixel : image.row(y).subspan(1, 254)) lit += brightness(pixel) > 30 ? 1 : 0;
    }
    EXPECT_NEAR(lit / (254 * 254), explored, 0.01);
}

TEST(Run, TheFilterAndThePaletteRecolourOnesOwnBase) {
    const Shell shell;
    const auto count_of = [&](Color color, std::string_view options) {
        shell.succeed(fmt::format("run --seconds 0 --size 512 --out p.png {}", options));
        const Image image = shell.picture("p.png");
        return std::ranges::count(image.values(), color);
    };
    EXPECT_GT(count_of({70, 235, 90}, "--filter 1"), 9);
    EXPECT_GT(count_of({255, 255, 255}, "--palette color-blind --camps off"), 9);
    for (const char* option : {"--filter 3", "--palette red", "--camps 1"}) {
        EXPECT_EQ(shell.vantage(fmt::format("run {}", option)).status, 2) << option;
    }
}

TEST(Run, ThePortableKernelDrawsWhatTheBestOneDoes) {
    const Shell shell;
    shell.succeed("run --seconds 5 --size 256 --out best.png");
    const Outcome portable =
        shell.succeed("run --seconds 5 --size 256 --out portable.png --json", "VANTAGE_KERNEL=portable");
    EXPECT_EQ(portable.json()["kernel"], "portable");
    EXPECT_TRUE(shell.picture("best.png") == shell.picture("portable.png"));
}

}  // namespace
}  // namespace vantage
