#include <vantage/code_page.hpp>

#include "support/results.hpp"

namespace vantage {
namespace {

using namespace std::string_view_literals;

TEST(CodePage, TheSameBytesReadDifferentlyInEach) {
    EXPECT_EQ(must(CodePage::open("CP1251")).decode("\xe2\xee\xe4\xe0 1"), "вода 1");
    EXPECT_EQ(must(CodePage::open("ISO-8859-1")).decode("\xe2\xee\xe4\xe0 1"), "âîäà 1");
    EXPECT_EQ(must(CodePage::open("CP936")).decode("\xcb\xae"), "水");
}

TEST(CodePage, KeepsTheLastLetterOfAPageWithCombiningAccents) {
    EXPECT_EQ(must(CodePage::open("CP1258")).decode("\xe2n"), "ân");
}

TEST(CodePage, DecodesLongText) {
    std::string expected;
    for (int i = 0; i < 1000; ++i) expected += "€";
    EXPECT_EQ(must(CodePage::open("CP1252")).decode(std::string(1000, '\x80')), expected);
}

TEST(CodePage, CountsWhatItReplacesAndStaysInStep) {
    CodePage wide = must(CodePage::open("UTF-16LE"));
    EXPECT_EQ(wide.decode("A\0\x00\xd8Z\0"sv), "A\uFFFDZ");
    EXPECT_EQ(wide.invalid_count(), 1);
    EXPECT_FALSE(wide.extends_ascii());
    EXPECT_EQ(must(CodePage::open("UTF-8")).decode("a\xffz"), "a\uFFFDz");
}

TEST(CodePage, RefusesAnUnknownName) {
    EXPECT_THAT(refusal(CodePage::open("klingon")), testing::HasSubstr("'klingon' is not a known encoding"));
    EXPECT_FALSE(CodePage::open(""));
}

}  // namespace
}  // namespace vantage
