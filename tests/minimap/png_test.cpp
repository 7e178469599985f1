#include <vantage/png.hpp>

#include "core/random.hpp"
#include "support/pictures.hpp"
#include "support/results.hpp"

namespace vantage {
namespace {

TEST(Png, KeepsEveryPixelEvenOfNoiseThatWillNotCompress) {
    Random random{1};
    const auto byte = [&] { return static_cast<std::uint8_t>(random.next()); };
    Image image{{37, 21}};
    for (Color& pixel : image.values()) pixel = {byte(), byte(), byte(), byte()};
    EXPECT_EQ(decode_png(must(encode_png(image))), image);
}

TEST(Png, RefusesAPictureWithNoPixels) {
    EXPECT_THAT(refusal(encode_png({})), testing::HasSubstr("no pixels"));
}

}  // namespace
}  // namespace vantage
