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

TEST(Printable, SpellsOutWhatWouldReorderALine) {
    // They are put together here, since compilers object to them in a literal.
    const auto with = [](char middle, char last) { return printable(std::string{'a', '\xE2', middle, last, 'z'}); };
    EXPECT_EQ(with('\x80', '\xAE'), R"(a\u202ez)");
    EXPECT_EQ(with('\x80', '\xAA'), R"(a\u202az)");
    EXPECT_EQ(with('\x80', '\xA8'), R"(a\u2028z)");
    EXPECT_EQ(with('\x80', '\x8F'), R"(a\u200fz)");
    EXPECT_EQ(with('\x81', '\xA6'), R"(a\u2066z)");
    EXPECT_EQ(with('\x81', '\xA9'), R"(a\u2069z)");
    EXPECT_EQ(printable(std::string{'\xD8', '\x9C', 'z'}), R"(\u061cz)");
    EXPECT_EQ(with('\x80', '\xAF'), "a\u202Fz");
    EXPECT_EQ(printable("\u0627\u2026\xE2\x80"), "\u0627\u2026\xE2\x80");
}

TEST(Printable, LeavesOrdinaryTextAlone) {
    EXPECT_EQ(printable("Maps\\Brücke ° Река"), "Maps\\Brücke ° Река");
}

}  // namespace
}  // namespace vantage
