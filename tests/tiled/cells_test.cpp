#include <array>
#include <cstdint>

#include "map_files.hpp"
#include "packed_cells.hpp"

namespace vantage::tiled {
namespace {

/// The fourth is flipped, the fifth has the hexagonal bit, and the last is flipped but empty.
constexpr std::array<std::uint32_t, 6> sample_cells{1, 0, 2, 0x8000'0001, 0x1000'0003, 0x4000'0000};

std::string sample_bytes() {
    std::string bytes;
    for (const std::uint32_t cell : sample_cells) {
        for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(cell >> shift);
    }
    return bytes;
}

std::string attribute_at(const Map& map, Vec2 point, std::string_view key) {
    const Attributes* const attributes = map.cell_attributes.at(point);
    return attributes != nullptr && attributes->contains(key) ? attributes->find(key)->second : "none";
}

TEST(TiledCells, AreTheSameInEveryEncoding) {
    const Files files{{"maps/t", xml_tiles({{{"n", "one"}}, {{"n", "two"}}})}};
    const auto xml = [](const std::string& layer) { return xml_map("<tileset firstgid='1' source='t'/>" + layer); };
    const auto json = [](const std::string& members) {
        return json_map(R"("tilesets":[{"firstgid":1,"source":"t"}],"layers":[{"type":"tilelayer",)" + members + "}]");
    };
    std::vector<std::string> maps{
        xml(csv_layer("\r\n1,0,2,\r\n2147483649,268435459,1073741824\r\n")),
        xml(csv_layer("1.0, +0, 2e0\n2147483649, 268435459, 1073741824,")),
        xml("<layer><data><tile gid='1'/><tile/><tile gid='2'/><tile gid='2147483649'/><tile gid='268435459'/>"
            "<tile gid='1073741824'/></data></layer>"),
        json(R"("data":[1,0,2.0,2147483649,268435459,1073741824])")};
    for (const char* const compression : {"", "zlib", "gzip", "zstd"}) {
        const std::string text = packed(sample_bytes(), compression);
        maps.push_back(xml(base64_layer(text, compression)));
        maps.push_back(json(fmt::format(R"("encoding":"base64","compression":"{}","data":"{}")", compression, text)));
    }
    for (const std::string& text : maps) {
        SCOPED_TRACE(text);
        const Map map = map_in(text, files);
        EXPECT_EQ(map.source.details.get<int>("tiles"), 4);
        EXPECT_EQ(map.source.details.get<int>("flipped_tiles"), 1);
        EXPECT_EQ(map.source.details.get<int>("tiles_with_properties"), 3);
        EXPECT_EQ(map.source.details.get<std::string_view>("gid_sum"), "7");
        EXPECT_EQ(attribute_at(map, {25, 5}, "n"), "two");
        EXPECT_EQ(attribute_at(map, {5, 15}, "n"), "one");
        EXPECT_EQ(attribute_at(map, {15, 5}, "n"), "none");
    }
}

TEST(TiledCells, TakeEachKeyFromTheLatestLayerAndATilesOwnOverItsLayers) {
    const Map map =
        map_in(xml_map(xml_tiles({{{"a", "low"}, {"b", "low"}}, {{"b", "high"}}}) + csv_layer("1,1,1,0,0,0") +
                       "<group>" + csv_layer("2,3,0,0,0,0", xml_properties({{"b", "layer"}})) + "</group>"));
    EXPECT_EQ(*map.cell_attributes.at({0, 0}), (Attributes{{"a", "low"}, {"b", "high"}}));
    EXPECT_EQ(*map.cell_attributes.at({10, 0}), (Attributes{{"a", "low"}, {"b", "layer"}}));
    EXPECT_EQ(*map.cell_attributes.at({20, 0}), (Attributes{{"a", "low"}, {"b", "low"}}));
    EXPECT_THAT(*map.cell_attributes.at({0, 10}), IsEmpty());
    EXPECT_THAT(map.volumes, IsEmpty());
}

TEST(TiledCells, BelongToTheTilesetWithTheGreatestFirstGidNotAboveThem) {
    const Files files{
        {"sets/new.tsj", R"({"type":"tileset","tiles":[{"id":40,"properties":[{"name":"n","value":"new"}]}]})"},
        {"sets/old.json", R"({"tilewidth":8,"tiles":{"1":{"type":"c"}},"tileproperties":{"1":{"n":"old"}}})"}};
    const Map map = map_in(xml_map(R"(<tileset firstgid="10" source="..\sets\new.tsj"/>)"
                                   R"(<tileset firstgid="1" source="../sets/old.json"/>)" +
                                   csv_layer("2,50,11,0,0,0")),
                           files);
    EXPECT_EQ(attribute_at(map, {0, 0}, "n"), "old");
    EXPECT_EQ(attribute_at(map, {10, 0}, "n"), "new");
    EXPECT_EQ(attribute_at(map, {20, 0}, "n"), "none");
    EXPECT_EQ(map.terrain.surfaces[(map.terrain.cover[{0, 0}])].name, "c");
}

TEST(TiledCells, OfAnInfiniteMapSpanItsTilesAndKeepItsOrigin) {
    constexpr std::string_view grid = R"(infinite="1" width="30" height="20" tilewidth="10" tileheight="10")";
    const Map map = map_in(xml_map(xml_tiles({{{"n", "one"}}}) +
                                       csv_layer(R"(<chunk x="-4" y="-2" width="2" height="2">0,0,0,1</chunk>)"
                                                 R"(<chunk x="2" y="2" width="2" height="2">2,0,0,0</chunk>)") +
                                       csv_layer(""),
                                   grid));
    EXPECT_EQ(map.terrain.playable, (Rect{{-30, -10}, {30, 30}}));
    EXPECT_EQ(attribute_at(map, {-25, -5}, "n"), "one");
    EXPECT_EQ(map_in(xml_map(csv_layer(""), grid)).terrain.playable, (Rect{{0, 0}, {300, 200}}));
}

TEST(TiledCells, AreRefusedByLayerWhenTheyAreTooFewTooManyOrUnreadable) {
    const auto cause_of = [](const std::string& layer) {
        const std::string message = refusal_of(xml_map(layer));
        EXPECT_THAT(message, HasSubstr("maps/a: layer \"Ground\": line 2: "));
        return message;
    };
    EXPECT_THAT(cause_of(csv_layer("1,2,3")), HasSubstr("it has 3 cells, and its size asks for 6"));
    EXPECT_THAT(cause_of(csv_layer("1,2,3,4,5,-6")), HasSubstr("\"-6\" is not the number of a tile"));
    EXPECT_THAT(cause_of("<layer name='Ground'><data encoding='hex'/></layer>"), HasSubstr("\"hex\""));
    EXPECT_THAT(cause_of(base64_layer("AAAA", "lzma")), HasSubstr("\"lzma\""));
    EXPECT_THAT(cause_of(base64_layer("1,2,3", "")), HasSubstr("not base64"));
    for (const char* const compression : {"zlib", "gzip", "zstd"}) {
        EXPECT_THAT(cause_of(base64_layer(packed(std::string(1 << 16, 0), compression), compression)),
                    HasSubstr("more than the 6 cells"));
        EXPECT_THAT(cause_of(base64_layer(packed(std::string(20, 0), compression), compression)), HasSubstr("5 cells"));
        EXPECT_THAT(cause_of(base64_layer(packed(sample_bytes(), compression).substr(0, 20), compression)),
                    HasSubstr("cut off"));
    }
}

}  // namespace
}  // namespace vantage::tiled
