#include "map_files.hpp"

namespace vantage::warcraft3 {
namespace {

Terrain terrain_of(const TerrainFile& file) {
    return clean_map({{"war3map.w3e", file.bytes()}}).terrain;
}

/// Level 3 from corner column 4 eastwards, with a ramp up to it along corner rows 1 and 2.
TerrainFile plateau() {
    TerrainFile file;
    for (int y = 0; y < 7; ++y) {
        for (int x = 0; x < 9; ++x) {
            file.corners[{x, y}] = {.level = x >= 4 ? 3 : 2, .is_ramp = x >= 2 && x <= 4 && (y == 1 || y == 2)};
        }
    }
    return file;
}

TEST(Ground, BothVersionsGiveHeightsWaterCoverAndVoids) {
    for (const int version : {11, 12}) {
        TerrainFile file{version};
        file.corners[{1, 0}] = {.ground = 8202, .texture = 2, .level = 5};
        file.corners[{2, 1}] = {.water = 8192 + 400, .is_flooded = true};
        file.corners[{3, 1}] = {.water = 8192 + 400};
        file.corners[{4, 1}] = {.is_flooded = true};
        file.corners[{5, 1}] = {.is_blighted = true};
        file.corners[{6, 1}] = {.texture = version == 12 ? 16 : 15, .is_boundary = true};
        const Terrain terrain = terrain_of(file);

        EXPECT_EQ(terrain.heights.height_at({-384, -384}), 2.5 + 3 * 128);
        EXPECT_EQ((terrain.tiers.levels[{1, 0}]), 5);
        EXPECT_NEAR(terrain.water_depth_at({-256, -256}), 100 - 89.6, 1e-3);
        EXPECT_EQ(terrain.water_depth_at({-128, -256}), 0);
        EXPECT_EQ(terrain.water_depth_at({0, -256}), 0);
        EXPECT_EQ(terrain.surfaces.at(terrain.cover[{1, 0}]).name, "Wsnw");
        EXPECT_EQ(terrain.surfaces.at(terrain.cover[{5, 1}]).name, "blight");
        EXPECT_GE((terrain.cover[{6, 1}]), terrain.surfaces.size());
        EXPECT_EQ(terrain.tiers.ramps.count(), 0);
        EXPECT_EQ(terrain.voids.count(), 1);
        EXPECT_TRUE(terrain.voids.test({6, 1}));
    }
}

TEST(Ground, DirtIsBrownGrassIsGreenAndSnowIsWhite) {
    const std::vector<Surface> surfaces = terrain_of({}).surfaces;
    EXPECT_GT(surfaces.at(0).color.r, surfaces.at(0).color.g);
    EXPECT_GT(surfaces.at(1).color.g, surfaces.at(1).color.r + 30);
    EXPECT_GT(surfaces.at(2).color.b, 200);
}

TEST(Ground, ARampIsNoCliffAndRisesOverTwoCellsThoughTheSummaryIsOfStoredHeights) {
    const Map map = clean_map({{"war3map.w3e", plateau().bytes()}});
    const Terrain& terrain = map.terrain;
    EXPECT_EQ(terrain.cliffs.count(), 5);
    EXPECT_FALSE(terrain.cliffs.test({3, 1}));
    for (const int x : {2, 3, 4}) EXPECT_EQ(terrain.heights.height_of({x, 1}), 64 * (x - 2));
    EXPECT_EQ(terrain.heights.height_of({3, 3}), 0);
    EXPECT_FLOAT_EQ(*map.source.details.get<float>("height_mean"), 128.0F * 5 / 9);
}

TEST(Ground, TheWholeRangeOfHeightsFits) {
    TerrainFile file;
    file.corners[{0, 0}] = {.ground = 0, .level = 0};
    file.corners[{1, 0}] = {.ground = 65534, .level = 15};
    const HeightGrid heights = terrain_of(file).heights;
    EXPECT_EQ(heights.height_of({0, 0}), -2048 - 256);
    EXPECT_EQ(heights.height_of({1, 0}), (65534 - 8192) / 4.0 + 13 * 128);
}

TEST(Ground, AHeaderThatIsWrongIsRefusedBeforeAnythingIsAllocated) {
    const auto refused = [](std::size_t offset, const std::string& bytes) {
        return refusal(read_sample({{"war3map.w3e", TerrainFile{}.bytes().replace(offset, bytes.size(), bytes)}}).map);
    };
    EXPECT_EQ(refused(0, "W3X"), "war3map.w3e: offset 0: it does not begin with W3E!");
    EXPECT_THAT(refused(4, u32(13)), HasSubstr("version 13 is unknown"));
    EXPECT_THAT(refused(13, raw(-1)), HasSubstr("4294967295 ground textures cannot fit"));
    EXPECT_THAT(refused(37, raw(1026, 2)), HasSubstr("not from 2 to 1025"));
    EXPECT_THAT(refused(37, raw(1, 63)), HasSubstr("not from 2 to 1025"));
    EXPECT_THAT(refused(37, raw(1025, 1025)), HasSubstr("the grid needs 7354375 bytes"));
    EXPECT_THAT(refused(45, raw(NAN)), HasSubstr("origin"));
}

TEST(Pathing, IsKeptAsStored) {
    const Pathing pathing = clean_map().terrain.pathing;
    EXPECT_EQ(pathing.cell_size, 32);
    EXPECT_EQ((pathing.flags[{30, 23}]), 0x40);
    EXPECT_EQ((pathing.flags[{31, 23}]), 0x0A);
}

TEST(Pathing, IsDerivedWhereItIsMissingOrOfAnotherSize) {
    TerrainFile file = plateau();
    file.corners[{1, 4}] = {.water = 8192 + 800, .is_flooded = true};
    file.corners[{5, 0}].is_boundary = true;
    for (const std::string& stored : {"-"s, "MP3W" + raw(0, 24, 32) + filler(768)}) {
        const Reading reading = read_sample({{"war3map.w3e", file.bytes()}, {"war3map.wpm", stored}});
        EXPECT_THAT(reading.warnings.back(), HasSubstr("pathing is derived from the terrain"));
        const PackedGrid& flags = reading.map->terrain.pathing.flags;
        std::vector<std::uint32_t> south;
        south.reserve(8);
        for (int x = 0; x < 8; ++x) south.push_back(flags[{4 * x, 0}]);
        EXPECT_THAT(south, ElementsAre(0xCE, 0x40, 0x40, 0xCA, 0x40, 0xCE, 0xCE, 0xCE));
        EXPECT_EQ((flags[{13, 5}]), 0x40);  // The ramp.
        EXPECT_EQ((flags[{4, 15}]), 0x0A);
        EXPECT_EQ((flags[{7, 15}]), 0x08);
    }
}

}  // namespace
}  // namespace vantage::warcraft3
