#include "games.hpp"

namespace vantage::tiled {
namespace {

constexpr std::string_view two_tiles = "width='2' height='1' tilewidth='16' tileheight='16'";

/// The ground of two tiles, at every fourth pixel.
std::string ground_of(const std::string& content) {
    const Game game = must(try_to_start(map_in(xml_map(content, two_tiles))));
    std::string rows;
    for (int y = 2; y < 16; y += 4) {
        for (int x = 2; x < 32; x += 4)
            rows += is_open(game, {static_cast<float>(x), static_cast<float>(y)}) ? '.' : '#';
        rows += ' ';
    }
    return rows;
}

constexpr std::string_view all_open = "........ ........ ........ ........ ";
constexpr std::string_view left_closed = "####.... ####.... ####.... ####.... ";

/// Tile 1 has the shapes, and tile 2 is a bridge.
std::string shaped(std::string_view shapes, std::string_view more = "") {
    return fmt::format(
        "<tileset firstgid='1' tilewidth='16' tileheight='16'>{}<tile id='0'><objectgroup>{}</objectgroup></tile>"
        "<tile id='1'>{}</tile></tileset>",
        more, shapes, xml_properties({{"walkable", "true"}}));
}

TEST(TiledCollisions, ShapesCloseTheirPartOfATileAndFollowItsFlips) {
    const std::string tiles = shaped("<object width='8' height='4'/>");
    EXPECT_EQ(ground_of(tiles + csv_layer("1,2147483649")), "##....## ........ ........ ........ ");
    EXPECT_EQ(ground_of(tiles + csv_layer("536870913,1073741825")), "#....... #....... ........ ....##.. ");
    EXPECT_EQ(ground_of(shaped("<object width='8' height='4'/>", "<tileoffset x='12' y='4'/>") + csv_layer("1,0")),
              "........ ...##... ........ ........ ");
}

TEST(TiledCollisions, AThinWallHasNoGapAndASlightOverhangClosesNothing) {
    const std::string wall = ".#...... .#...... .#...... .#...... ";
    EXPECT_EQ(ground_of(shaped("<object x='5' width='0.5' height='16'/>") + csv_layer("1,0")), wall);
    EXPECT_EQ(ground_of(shaped("<object x='5'><polyline points='0,0 0,16'/></object>") + csv_layer("1,0")), wall);
    EXPECT_EQ(ground_of(shaped("<object width='16.5' height='16'/>") + csv_layer("1,0")), left_closed);
}

TEST(TiledCollisions, WholeTilesNeedNoFinerGrid) {
    const Game game =
        must(try_to_start(map_in(xml_map(shaped("<object width='16' height='16'/>") + csv_layer("1,0"), two_tiles))));
    EXPECT_EQ(game.passability.grid, game.world.grid());
    EXPECT_EQ(game.passability.open.count(), 1);
}

TEST(TiledCollisions, AreMarkedByAGroupToo) {
    const std::string wall = "<objectgroup><object width='16' height='16'/></objectgroup>";
    EXPECT_EQ(ground_of("<group name='Things'>" + wall + "</group>"), all_open);
    EXPECT_EQ(ground_of("<group name='Collisions'><group>" + wall + "</group></group>"), left_closed);
    EXPECT_EQ(
        ground_of(shaped("") + "<group>" + xml_properties({{"collides", "true"}}) + csv_layer("1,0") + "</group>"),
        left_closed);
}

TEST(TiledCollisions, GiveWayToBridgesSensorsAndLayersThatAreNotSolid) {
    const std::string tiles = shaped("<object width='16' height='16'/>");
    EXPECT_EQ(ground_of(tiles + csv_layer("1,1") + csv_layer("0,2")), left_closed);
    EXPECT_EQ(ground_of(tiles + csv_layer("2,2") + csv_layer("1,0")), left_closed);
    EXPECT_EQ(ground_of(tiles + csv_layer("1,1") +
                        xml_objects("<object x='16' width='16' height='16'>" + xml_properties({{"walkable", "true"}}) +
                                    "</object>")),
              left_closed);
    EXPECT_EQ(ground_of(tiles + csv_layer("1,1", xml_properties({{"solid", "false"}}))), all_open);
    EXPECT_EQ(
        ground_of(shaped("<object width='16' height='16'>" + xml_properties({{"isSensor", "true"}}) + "</object>") +
                  csv_layer("1,1")),
        all_open);
}

TEST(TiledCollisions, OfSceneryCloseTheGroundButNotThoseOfUnits) {
    const std::string tiles = shaped("<object width='8' height='16'/>");
    const auto object = [](const Attributes& attributes) {
        return xml_objects("<object gid='1' y='16' width='32' height='16'>" + xml_properties(attributes) + "</object>");
    };
    EXPECT_EQ(ground_of(tiles + object({})), left_closed);
    EXPECT_EQ(ground_of(tiles + object({{"owner", "0"}})), all_open);
    EXPECT_EQ(ground_of(tiles + object({{"collides", "false"}})), all_open);
}

TEST(TiledCollisions, OfATileObjectLastUntilItIsGoneUnlessSomethingElseClosesTheGround) {
    const std::string rocks = xml_objects(
        "<object gid='1' y='16' width='24' height='16'/><object gid='1' x='8' y='16' width='24' height='16'/>"
        "<object x='24' width='8' height='16'>" +
        xml_properties({{"walkable", "false"}}) + "</object>");
    const Map map = map_in(xml_map(shaped("<object width='16' height='16'/>") + rocks, two_tiles));
    const auto row_of = [](const Passability& ground) {
        std::string row;
        for (int x = 2; x < 32; x += 4) row += ground.is_open_at({x, 2}) ? '.' : '#';
        return row;
    };
    Game game = must(try_to_start(map));
    must(game.world.connect(0));
    const std::vector<EntityId> ids = game.world.entity_ids();
    must(game.kill(ids[0]));
    EXPECT_EQ(row_of(game.passability), "..######");
    must(game.remove(ids[1]));
    EXPECT_EQ(row_of(game.passability), "......##");

    game.step();
    EXPECT_EQ(row_of(game.ground_known_to(*must(game.world.view(0)))), "########");
    Game restored = must(try_to_start(map));
    must(restored.restore(game.save()));
    EXPECT_EQ(restored.passability, game.passability);
}

TEST(TiledCollisions, OfATileObjectCountOnlyWhileItIsInItsPlace) {
    const std::string rock = xml_objects("<object gid='1' y='16' width='16' height='16'/>");
    Game game = must(try_to_start(map_in(xml_map(shaped("<object width='16' height='16'/>") + rock, two_tiles))));
    const EntityId id = game.world.entity_ids().front();
    for (int round = 0; round < 2; ++round) {
        must(game.move(id, {24, 8}));
        EXPECT_TRUE(game.passability.is_open_at({8, 8}));
        must(game.move(id, {8, 8}));
        EXPECT_FALSE(game.passability.is_open_at({8, 8}));
        must(game.restore(game.save()));
    }
}

TEST(TiledCollisions, AreReadFromJsonAndFromAnIsometricGrid) {
    const Game game =
        must(try_to_start(map_in(R"({"orientation":"isometric","width":2,"height":2,"tilewidth":64,"tileheight":32,
        "tilesets":[{"firstgid":1,"tilewidth":64,"tileheight":96,"grid":{"orientation":"isometric","width":64,"height":32},
        "tiles":[{"id":0,"objectgroup":{"objects":[{"x":0,"y":0,"width":32,"height":8}]}}]}],
        "layers":[{"type":"tilelayer","data":[0,1,0,0]}]})")));
    EXPECT_EQ(game.passability.open.count(), 60);
    for (const float x : {36.0F, 60.0F}) EXPECT_FALSE(is_open(game, {x, 4}));
}

TEST(TiledCollisions, ComeFromTheUsualPropertiesAndNames) {
    for (const char* const name : {"collides", "Solid", "collidable", "isSolid", "blocked"}) {
        SCOPED_TRACE(name);
        EXPECT_EQ(ground_of(xml_tiles({{{name, "true"}}, {{name, "false"}}}) + csv_layer("1,2") + csv_layer("2,0")),
                  left_closed);
        EXPECT_EQ(ground_of(csv_layer("9,0", xml_properties({{name, "true"}}))), left_closed);
        EXPECT_EQ(ground_of(xml_objects(xml_properties({{name, "true"}}) + "<object width='16' height='16'/>")),
                  left_closed);
    }
    EXPECT_EQ(ground_of("<layer name='Collisions' visible='0'><data encoding='csv'>9,0</data></layer>"), left_closed);
    EXPECT_EQ(ground_of("<layer name='No collision'><data encoding='csv'>9,0</data></layer>"), all_open);
    EXPECT_EQ(ground_of(xml_objects("<object type='collision' x='1' width='2' height='16'/>")),
              "#....... #....... #....... #....... ");
    EXPECT_EQ(ground_of(xml_tiles({{{"collides", "true"}, {"walkable", "true"}}}) + csv_layer("1,0")), all_open);
}

TEST(TiledCollisions, ThatWouldTakeTooLongAreRefused) {
    std::string cells = "1";
    for (int i = 1; i < 100; ++i) cells += ",1";
    EXPECT_THAT(refusal_of(xml_map(shaped("<object width='8e6' height='1'/>") + csv_layer(cells),
                                   "width='10' height='10' tilewidth='1' tileheight='1'")),
                HasSubstr("collision shapes take more than the limit"));
}

}  // namespace
}  // namespace vantage::tiled
