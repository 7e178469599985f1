#include <array>
#include <string_view>

#include "sample_views.hpp"
#include "support/saves.hpp"

namespace vantage {
namespace {

// Programs speak these. Never change them: add the next version beside them.
constexpr auto messages_of_version_1 = std::to_array<std::string_view>({
    "01020100000000000000020000000f1c10c1070098feff81008040433ddfffffffffffffffffffffffffffffb7171515001100244048582a"
    "fd5f89008080410ce0ef5f43008008000020cc338114065a6116061e39cf0452186885591878240badbb5aa2",
    "0102010000000100000002000000cc5bbd0fab42080917841f008080efd3ea2e2072904011039df47ffc139819180ea000f0c01620300057"
    "607080cf37295c101a200080f7dba8f1",
    "01010200000084f54060000240020f0000012081624cf68b480dc0a0901a2019b805f9548c88",
    "010103000000cceb81c0000480041e00000240024a8cc91765c91663b616911a8041233540a2701b048825803eb637",
    "01010400000004ff77a1f12d",
});
constexpr std::string_view request_of_version_1 = "01000000000000000000010000000000000001dc8faf31";
constexpr std::string_view acknowledgement_of_version_1 = "0100040000000f000000436fa3ed";

/// Between them they use every part of the format. The second is acknowledged late.
std::vector<View> views_of_everything() {
    View view{2, {{40, 6}, 32, {-640, 96}}};
    view.player_value = 42;
    view.relations[5] = Relation::allied;
    for (int y = 0; y < 4; ++y) reveal(view, {{8 - y, y}, {12 + 3 * y, y + 1}});
    reveal(view, {{30, 1}, {40, 3}});
    view.explored.fill({{0, 5}, {9, 6}}, true);
    view.sightings = {
        {SightingId{4}, {{-600, 100}, nobody, 9, 50, 0, EntityKind::scenery}, true},
        {SightingId{1}, {{-300, 160}, 5, 3, 900, 0x4000, EntityKind::building}},
        {SightingId{2}, {{-320, 128, 12}, 2, 7, -1, 0xE001, EntityKind::unit, true, {1, 2, 3, 4, 5, 6, 7, 8}}},
        {SightingId{3}, {{-330, 130}, 2, 7, 90}, false, true}};
    view.blips = {{39, 0}, {2, 4}};
    view.pings = {{1, {0, 200}, 5, 3}};
    view.icons = {{2, {-300, 160}, 6, {255, 128, 0}}};
    view.camps = {{1, {64, 128}, 14}};
    std::vector<View> views{view};

    reveal(view, {{20, 4}, {23, 5}});
    view.sightings.erase(view.sightings.begin());
    view.sightings[1].state.position = {-317, 120, 13};
    view.routes = {{1, 2, 1, {{0, 100}, {32, 100}}}};
    views.push_back(view);

    view.visible.fill({{21, 4}, {23, 5}}, false);
    view.explored.fill({{0, 5}, {4, 6}}, false);
    view.sightings[1].state.position.x = -310;
    view.sightings[2].state.health = 75;
    view.pings.clear();
    view.camps.clear();
    views.push_back(view);
    views.push_back(view);
    return views;
}

std::string hex_of_packet(wire::Packet packet) {
    return hex_of({packet.begin(), packet.end()});
}

TEST(WireFormat, VersionOneIsStillWrittenAsItWas) {
    wire::Encoder encoder = must(wire::Encoder::create({.max_packet_size = 100}));
    std::vector<std::string> written;
    for (int step = 0; const View& view : views_of_everything()) {
        for (const wire::Packet packet : must(encoder.encode(view))) written.push_back(hex_of_packet(packet));
        if (step++ != 1) encoder.acknowledge_all();
    }
    EXPECT_THAT(written, testing::ElementsAreArray(messages_of_version_1));
}

TEST(WireFormat, VersionOneIsStillReadAndAnswered) {
    wire::Decoder decoder;
    must(decoder.receive(bytes_from_hex(messages_of_version_1[1])));
    EXPECT_EQ(hex_of_packet(decoder.acknowledgement()), request_of_version_1);

    std::vector<View> views;
    for (const std::string_view hex : messages_of_version_1) {
        if (must(decoder.receive(bytes_from_hex(hex)))) views.push_back(decoder.view());
    }
    EXPECT_EQ(views, views_of_everything());
    EXPECT_EQ(hex_of_packet(decoder.acknowledgement()), acknowledgement_of_version_1);
}

}  // namespace
}  // namespace vantage
