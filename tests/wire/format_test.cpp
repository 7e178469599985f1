#include <array>
#include <string_view>

#include "frozen_packets.hpp"
#include "sample_views.hpp"
#include "support/saves.hpp"

namespace vantage {
namespace {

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

/// The same, with all that version 2 added.
std::vector<View> views_of_version_2() {
    std::vector<View> views = views_of_everything();
    for (std::int64_t index = 0; View& view : views) {
        view.step = index < 3 ? 700 + index : 650;
        view.sightings.push_back({SightingId{9}, {.position = {-100, 110}, .kind = EntityKind::projectile}});
        for (const FieldDef& def : std::vector<FieldDef>{{"is_burning", FieldType::flag, Audience::everyone, false},
                                                         {"mana"},
                                                         {"speed", FieldType::fixed, Audience::allies},
                                                         {"facing", FieldType::angle},
                                                         {.name = "queue", .type = FieldType::bytes, .size = 5},
                                                         {"target", FieldType::entity}})
            must(view.fields.add(def));
        view.fields.resize(view.sightings.size());
        const std::array<SeenValue, 6> values{true, index - 1, Fixed{3}, Fixed{270}, "abc", SightingId{1}};
        for (FieldId field = 0; field < (index < 2 ? 6 : 4); ++field)
            must(view.fields.set(view.sightings.size() - 2, field, values[field]));
        ++index;
    }
    views[1].ground_facts = {{0, 7}, {1ULL << 63, 1ULL << 40}};
    views[2].ground_facts = views[3].ground_facts = {{1ULL << 63, 2}};
    views[0].effects = {{1, 700, 3, {-320, 128, 12}, {1, 0, 0, 0, 0, 0, 0, 9}, {}, SightingId{2}, SightingId{3}}};
    views[1].effects = {{2, 701, Effect::death, {-600, 100}, {}, SightingId{4}}};
    views[2].effects = {{.id = 3, .step = 702, .kind = 8, .position = {128, 128}, .is_only_heard = true}};
    return views;
}

/// Checks the decoder's answers, and returns the views that it showed.
std::vector<View> replay(wire::Decoder& decoder, std::span<const std::string_view> messages, std::string_view request,
                         std::string_view acknowledgement) {
    must(decoder.receive(bytes_from_hex(messages[1])));
    EXPECT_EQ(hex_of_packet(decoder.acknowledgement()), request);

    std::vector<View> views;
    for (const std::string_view hex : messages) {
        if (must(decoder.receive(bytes_from_hex(hex)))) views.push_back(decoder.view());
    }
    EXPECT_EQ(hex_of_packet(decoder.acknowledgement()), acknowledgement);
    return views;
}

TEST(WireFormat, VersionTwoIsStillWrittenAsItWas) {
    wire::Encoder encoder = must(wire::Encoder::create({.max_packet_size = 100}));
    std::vector<std::string> written;
    for (int step = 0; const View& view : views_of_version_2()) {
        for (const wire::Packet packet : must(encoder.encode(view))) written.push_back(hex_of_packet(packet));
        if (step++ != 1) encoder.acknowledge_all();
    }
    EXPECT_THAT(written, testing::ElementsAreArray(messages_of_version_2));
}

TEST(WireFormat, VersionTwoIsStillReadAndAnswered) {
    wire::Decoder decoder;
    EXPECT_EQ(replay(decoder, messages_of_version_2, request_of_version_2, acknowledgement_of_version_2),
              views_of_version_2());
    EXPECT_EQ(decoder.view().step, 650U);
    EXPECT_EQ(decoder.take_events().effects.size(), 3U);
}

TEST(WireFormat, VersionOneIsStillReadAndAnswered) {
    wire::Decoder decoder;
    const std::vector<View> views =
        replay(decoder, messages_of_version_1, request_of_version_1, acknowledgement_of_version_1);
    EXPECT_EQ(views, views_of_everything());
    for (const View& view : views) EXPECT_EQ(view.step, 0U);
    EXPECT_EQ(decoder.take_events().entered.size(), 3U);
}

TEST(WireFormat, AMessageCannotBuildOnOneOfAnotherVersion) {
    wire::Decoder decoder;
    for (const int chunk : {0, 1}) must(decoder.receive(bytes_from_hex(messages_of_version_1[chunk])));
    Link link;
    link.step(row_of_units(1));
    EXPECT_THAT(refusal(decoder.receive(link.step(row_of_units(1)).at(0))), testing::HasSubstr("changes the version"));
}

}  // namespace
}  // namespace vantage
