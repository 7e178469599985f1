#include <algorithm>
#include <cstdlib>

#include <vantage/wire.hpp>

#include "app.hpp"
#include "meadow.hpp"
#include "support/pictures.hpp"
#include "support/results.hpp"

/// Graphics drivers keep memory until the process ends.
// NOLINTNEXTLINE(readability-identifier-naming, misc-use-internal-linkage)
extern "C" const char* __asan_default_options() {
    return "detect_leaks=0";
}

namespace vantage::viewer {
namespace {

/// Stands between us and the driver, so it counts the calls that are really made.
class TextureCalls {
public:
    static inline int definitions = 0;
    static inline std::vector<CellRect> uploads;

    TextureCalls() {
        definitions = 0;
        uploads.clear();
        define = reinterpret_cast<PFNGLTEXIMAGE2DPROC>(SDL_GL_GetProcAddress("glTexImage2D"));
        upload = reinterpret_cast<PFNGLTEXSUBIMAGE2DPROC>(SDL_GL_GetProcAddress("glTexSubImage2D"));
        glTexImage2D = [](auto target, auto level, auto format, auto... rest) {
            if (format == GL_R8) ++definitions;
            define(target, level, format, rest...);
        };
        glTexSubImage2D = [](auto target, auto level, auto x, auto y, auto width, auto height, auto... rest) {
            uploads.push_back({{x, y}, {x + width, y + height}});
            upload(target, level, x, y, width, height, rest...);
        };
    }
    ~TextureCalls() {
        glTexImage2D = usual_define_;
        glTexSubImage2D = usual_upload_;
    }

private:
    static inline PFNGLTEXIMAGE2DPROC define = nullptr;
    static inline PFNGLTEXSUBIMAGE2DPROC upload = nullptr;
    PFNGLTEXIMAGE2DPROC usual_define_ = glTexImage2D;
    PFNGLTEXSUBIMAGE2DPROC usual_upload_ = glTexSubImage2D;
};

struct Painters : testing::Test {
    Offscreen offscreen;
    std::unique_ptr<Window> window = must(Window::open({320, 320}));
    FogTexture fog;
    ListPainter painter;

    /// Each channel of each pixel, against rasterize().
    void expect_same_as_software(const DrawList& list, const View& view, double mean, int worst) {
        fog.update(view, 0);
        fog.set_time(1);
        painter.paint(list, fog);
        const Image ours = painter.pixels();
        const Image theirs = rasterize(list);
        ASSERT_EQ(ours.size(), theirs.size());
        const auto a = std::as_bytes(ours.values());
        const auto b = std::as_bytes(theirs.values());
        double total = 0;
        int most = 0;
        for (std::size_t i = 0; i < a.size(); ++i) {
            const int difference = std::abs(std::to_integer<int>(a[i]) - std::to_integer<int>(b[i]));
            total += difference;
            most = std::max(most, difference);
        }
        EXPECT_LE(total / static_cast<double>(3 * ours.size().cell_count()), mean);
        EXPECT_LE(most, worst);
        EXPECT_EQ(glGetError(), GL_NO_ERROR);
    }
};

View speckled_view(GridSize size) {
    View view{0, {size, 10}};
    Random random{7};
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            view.explored.set({x, y}, !random.one_in(3));
            view.visible.set({x, y}, view.explored.test({x, y}) && random.one_in(2));
        }
    }
    return view;
}

TEST_F(Painters, AFogMessageOfManyPacketsIsOneUploadAndAnIdleStepIsNone) {
    const TextureCalls calls;
    wire::Encoder encoder = must(wire::Encoder::create({.max_packet_size = wire::min_packet_size}));
    wire::Decoder decoder;
    const auto send = [&](const View& view) {
        const std::span<const wire::Packet> packets = must(encoder.encode(view));
        for (const wire::Packet packet : packets) {
            if (must(decoder.receive(packet))) fog.update(decoder.view(), 0);
        }
        encoder.acknowledge_all();
        return packets.size();
    };
    View view = speckled_view({101, 90});
    EXPECT_GT(send(view), 20);
    EXPECT_THAT(TextureCalls::uploads, testing::ElementsAre(view.grid.size.cells()));

    send(view);
    fog.update(view, 1);
    EXPECT_EQ(TextureCalls::uploads.size(), 1);

    for (const int first : {10, 12}) {
        view.explored.fill({{0, first}, {101, first + 5}}, true);
        view.visible.fill({{0, first}, {101, first + 5}}, first == 10);
        send(view);
    }
    ASSERT_EQ(TextureCalls::uploads.size(), 3);
    EXPECT_EQ(TextureCalls::uploads.back(), (CellRect{{0, 10}, {101, 17}}));
    EXPECT_EQ(TextureCalls::definitions, 1);
}

TEST_F(Painters, FogFadesWithNoUploadAndNeverFadesTwice) {
    View view{0, {{8, 8}, 10}};
    const DrawList list{
        {8, 8}, {200, 200, 200}, {{0, 0}, {8, 8}}, {DrawFog{nullptr, {0, 0}, {8, 8}, {0, 0, 0}, {0, 0, 0, 128}}}};
    const auto shade_at = [&](double seconds) {
        fog.set_time(seconds);
        painter.paint(list, fog);
        return painter.pixels()[{4, 1}].r;
    };
    fog.update(view, 0);
    for (BitPlane* plane : {&view.explored, &view.visible}) plane->fill({{0, 0}, {8, 4}}, true);
    fog.update(view, 1);
    EXPECT_EQ(shade_at(1), 0);
    EXPECT_NEAR(shade_at(1.05), 100, 2);
    EXPECT_EQ(shade_at(1.2), 200);
    EXPECT_EQ(fog.uploads(), 2);

    view.explored.set({0, 7});
    fog.update(view, 2);
    EXPECT_EQ(shade_at(2), 200);
}

TEST_F(Painters, EachCommandIsDrawnAsInSoftware) {
    const View view = speckled_view({13, 9});
    FogBytes bytes;
    bytes.update(view);
    Image gradient{{16, 16}};
    for (int i = 0; i < 256; ++i) {
        gradient.values()[i] = {static_cast<std::uint8_t>(i % 16 * 16), static_cast<std::uint8_t>(i), 90,
                                static_cast<std::uint8_t>(255 - i / 2)};
    }
    const auto picture = std::make_shared<Picture>(gradient);
    DrawList list{{128, 128}, {20, 30, 40}, {{0, 9.3F}, {128, 118.7F}}};
    list.commands = {DrawImage{&gradient, {{0, 0}, {128, 128}}},
                     DrawFog{&bytes.bytes(), {4, 120}, {124, 12}, {0, 0, 0, 230}, {6, 12, 34, 118}},
                     DrawLine{{5, 3}, {120, 90}, 2.5F, {255, 255, 0, 200}},
                     DrawPicture{picture.get(), {{70, 80}, {102, 112}}, {255, 128, 64, 220}}};
    for (int shape = 0; shape < 5; ++shape) {
        list.commands.emplace_back(DrawShape{static_cast<Shape>(shape),
                                             {14.25F + 24 * static_cast<float>(shape), 40.5F},
                                             14,
                                             {250, 40, 40, 210},
                                             {255, 255, 255},
                                             1.5F});
    }
    expect_same_as_software(list, view, 0.6, 8);
}

TEST_F(Painters, AGamesMinimapIsDrawnAsInSoftware) {
    std::vector<std::string> maps{""};
    if (const char* corpus = std::getenv("VANTAGE_CORPUS")) {
#ifdef VANTAGE_FORMAT_WARCRAFT3
        maps.push_back(std::string{corpus} + "/warcraft3/tft_echo_isles.w3x");
#endif
#ifdef VANTAGE_FORMAT_GENERALS
        maps.push_back(std::string{corpus} + "/generals/zh_hilltop.map");
#endif
    }
    for (const std::string& map : maps) {
        SCOPED_TRACE(map);
        const std::unique_ptr<Stage> stage = must(open_stage({.map = {.path = map}}, {}, {}));
        Diagnostics refusals;
        for (int step = 0; step < 40; ++step) must(stage->match->advance_one_step(refusals));
        must(stage->match->ping(position_of(stage->home())));
        stage->minimap->set_camera(
            Lens{{at_height(stage->home(), 0), 90 * stage->land->unit}, *stage->land, {4, 3}}.footprint());
        for (const PlayerId player : {stage->view().player, observer}) {
            const View& view = stage->local->view_of(player);
            expect_same_as_software(stage->minimap->compose(view), view, 0.5, 64);
        }
    }
}

}  // namespace
}  // namespace vantage::viewer
