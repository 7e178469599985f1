#include "program.hpp"
#include "support/brushes.hpp"

namespace vantage {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string lit_pool() {
    return quake_entity("worldspawn", box_brush({0, 0, -16}, {400, 100, 0}) +
                                          box_brush({0, 0, 0}, {400, 100, 32}, "*water 0 0 0 1 1")) +
           quake_entity("func_markup",
                        "\"echo\" \"long\"\n\"hum\" \"\x1b[2J\"\n" + box_brush({0, 0, 0}, {100, 100, 64})) +
           quake_entity("light", "\"origin\" \"200 50 116\"\n\"light\" \"300\"\n");
}

TEST(AreaCommand, TellsOfVolumesAttributesContentsAndMeasures) {
    const Shell shell;
    shell.put("pool.map", lit_pool());
    shell.put("more.json", R"({"vantage_markup": 1, "volumes": [
        {"name": "Nook", "category": "room", "box": [[0, 0], [9, 9]], "attributes": {"echo": "short", "priority": -1}}]})");
    const auto area = shell.succeed("area pool.map --markup more.json --at 5,5,8 --json").json();
    EXPECT_NE(area["area"], 0);
    EXPECT_EQ(area["attributes"]["echo"], "long");
    EXPECT_EQ(area["contents"], nlohmann::json({"water"}));
    ASSERT_EQ(area["volumes"].size(), 3);
    EXPECT_EQ(area["volumes"][0],
              nlohmann::json::parse(R"({"index": 0, "name": "", "category": "water", "origin": "authored",
        "rank": 1, "size": 40000, "cubic_size": 1280000, "elongation": 4, "detail": 0.25, "light": 200})"));
    EXPECT_EQ(area["volumes"][2]["name"], "Nook");
    EXPECT_EQ(area["volumes"][2]["rank"], 2);
    EXPECT_TRUE(area["volumes"][2]["cubic_size"].is_null());
}

TEST(AreaCommand, SaysSoWhereThereIsNothing) {
    const Shell shell;
    shell.put("pool.map", lit_pool());
    EXPECT_EQ(
        shell.succeed("area pool.map --at -5,-5,-5 --json").json(),
        nlohmann::json::parse(R"({"at": [-5, -5, -5], "area": 0, "volumes": [], "attributes": {}, "contents": []})"));
    EXPECT_THAT(shell.succeed("area pool.map --at -5,-5,-5").out, HasSubstr("no volume"));
}

TEST(AreaCommand, TextFromTheMapCannotDriveTheTerminal) {
    const Shell shell;
    shell.put("pool.map", lit_pool());
    EXPECT_THAT(shell.succeed("area pool.map --at 5,5,8").out, HasSubstr("hum = \\x1b[2J"));
    EXPECT_THAT(shell.succeed("area pool.map --at 5,5,8 --json").out, Not(HasSubstr("\x1b")));
}

TEST(AreaCommand, WarnsOfAMissingHeightWhereThereIsNoGround) {
    const Shell shell;
    shell.put("pool.map", lit_pool());
    EXPECT_THAT(shell.succeed("area pool.map --at 5,5").err, HasSubstr("z is taken as 0"));
    for (const char* at : {"5", "5,5,", "1,5,2,5", "5,5,nan"}) {
        EXPECT_EQ(shell.vantage(fmt::format("area pool.map --at {}", at)).status, 2) << at;
    }
}

}  // namespace
}  // namespace vantage
