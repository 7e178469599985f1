#include "program.hpp"

namespace vantage {
namespace {

using testing::HasSubstr;

constexpr std::string_view pond_markup = R"({"vantage_markup": 1, "volumes": [
    {"name": "Pond", "category": "water", "box": [[-1000, -1000], [0, 0]]}]})";

TEST(Overlay, AFileCanAmendWhatAnEarlierOneAdded) {
    const Shell shell;
    shell.put("pond.json", pond_markup);
    shell.put("deep.json", R"({"vantage_markup": 1, "amend": {"Pond": {"depth": 3}}})");
    EXPECT_EQ(shell.vantage("run --seconds 0 --markup pond.json --markup deep.json").status, 0);

    const Outcome reversed = shell.vantage("run --seconds 0 --markup deep.json --markup pond.json");
    EXPECT_EQ(reversed.status, 1);
    EXPECT_THAT(reversed.err, HasSubstr(R"(deep.json: amend: no volume is named "Pond")"));
}

TEST(Overlay, ThePreviewTintsTheVolumesThatAreAskedFor) {
    const Shell shell;
    shell.put("pond.json", pond_markup);
    shell.put("fire.json",
              R"({"vantage_markup": 1, "volumes": [{"category": "lava", "box": [[0, 0], [1000, 1000]]}]})");
    const std::string command = "preview --built-in --size 64 --out o.png ";
    shell.succeed(command);
    const Image plain = shell.picture("o.png");
    const Cell in_water{24, 40};
    const Cell in_lava{40, 24};

    shell.succeed(command + "--markup pond.json --markup fire.json");
    EXPECT_GT(shell.picture("o.png")[in_water].b, plain[in_water].b);
    EXPECT_GT(shell.picture("o.png")[in_lava].r, plain[in_lava].r);
    shell.succeed(command + "--markup pond.json --markup fire.json --category lava");
    EXPECT_EQ(shell.picture("o.png")[in_water], plain[in_water]);
    EXPECT_GT(shell.picture("o.png")[in_lava].r, plain[in_lava].r);
    EXPECT_THAT(shell.vantage(command + "--markup pond.json --category watr").err, HasSubstr(R"(mean "water"?)"));
}

TEST(Overlay, AFileInTheWrongPlaceOrFormIsExplained) {
    const Shell shell;
    shell.put("pond.json", pond_markup);
    shell.put("bare.json", R"({"volumes": []})");
    shell.put("wide.map", std::string_view{"\xFF\xFE{\0\n\0", 6});
    EXPECT_THAT(shell.vantage("info pond.json").err, HasSubstr("give this as --markup"));
    EXPECT_THAT(shell.vantage("info wide.map").err, HasSubstr("wide.map: this is UTF-16"));
    EXPECT_THAT(shell.vantage("run --markup bare.json").err, HasSubstr("bare.json: line 1: this is no markup file"));
    EXPECT_THAT(shell.vantage("run --markup none.json").err, HasSubstr("none.json: cannot read"));
    EXPECT_EQ(shell.vantage("script - --markup pond.json").status, 2);
}

}  // namespace
}  // namespace vantage
