#include <gtest/gtest.h>

#include <vantage/result.hpp>

namespace vantage {
namespace {

TEST(Problem, ReadsFromTheOutsideIn) {
    const Problem problem{.what = "too short"};
    EXPECT_EQ(problem.text(), "too short");
    EXPECT_EQ(problem.within("offset 12").within("a.map").text(), "a.map: offset 12: too short");
}

TEST(Printable, SpellsOutWhatCouldDriveATerminal) {
    EXPECT_EQ(printable("a\x1b[2J\r\n\x7f"), R"(a\x1b[2J\x0d\x0a\x7f)");
    EXPECT_EQ(printable("\u009b1m"), R"(\x9b1m)");
}

TEST(Printable, LeavesOrdinaryTextAlone) {
    EXPECT_EQ(printable("Maps\\Brücke ° Река"), "Maps\\Brücke ° Река");
}

}  // namespace
}  // namespace vantage
