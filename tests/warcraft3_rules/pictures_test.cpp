#include <algorithm>

#include "easel.hpp"

namespace vantage::warcraft3 {
namespace {

/// Its pictures have a pixel for every 16 units.
class Pictures : public Arena<> {
protected:
    static Cell pixel_at(int x, int y) { return {(x + 2048) / 16, (2048 - y) / 16}; }

    Color minimap_at(int x, int y, PlayerId player = 0) {
        return rasterize(must(make_minimap(map, match->game, 256)).compose(look(player)))[pixel_at(x, y)];
    }
};

TEST_F(Pictures, TheBackdropIsTheMapsOwnPictureIfItHasOne) {
    place("hgry", 0, 0, 0);
    place("LTlt", 512, 0);
    Game& game = start();
    EXPECT_GT(minimap_at(512, 0).g, 2 * minimap_at(512, 0).r);
    game.picture = Image{{4, 4}, {200, 10, 100}};
    EXPECT_EQ(minimap_at(512, 0), (Color{200, 10, 100}));
}

TEST_F(Pictures, TheBarsOfAStoredPictureDoNotBleedIntoTheMap) {
    constexpr Color ground{200, 10, 100};
    // Of 16 pixels, each bar takes 2.4. The editor gives the one that is shared to the map at first, and last to the
    // bar.
    for (const bool is_wide : {true, false}) {
        Image& picture = start().picture;
        picture = Image{{16, 16}, {0, 0, 0}};
        for (int along = 0; along < 16; ++along) {
            for (int across = 2; across < 13; ++across)
                picture[is_wide ? Cell{along, across} : Cell{across, along}] = ground;
        }
        map.terrain.previewed = {{0, 0}, is_wide ? Vec2{1000, 700} : Vec2{700, 1000}};
        const Image preview = must(draw_preview(map, match->game, 100));
        EXPECT_EQ(std::ranges::count(preview.values(), ground), 100 * 70);
    }
}

TEST_F(Pictures, UnexploredGroundIsDimOnlyIfTheMapSaysSo) {
    start().picture = Image{{4, 4}, {200, 200, 200}};
    EXPECT_EQ(minimap_at(0, 0), Color{});
    map.shows_unexplored_terrain = true;
    start().picture = Image{{4, 4}, {200, 200, 200}};
    EXPECT_NEAR(minimap_at(0, 0).r, 60, 20);
}

TEST_F(Pictures, AStumpShowsOnlyToThoseWhoHaveSeenIt) {
    map.shows_unexplored_terrain = true;
    place("hfoo", 0, 0, 0);
    const std::size_t tree = place("LTlt", 512, 0);
    Game& game = start();
    const Color unseen = minimap_at(512, 0, 1);
    must(match->rules.kill(game, entity(tree)));
    EXPECT_GT(minimap_at(512, 0).r, minimap_at(512, 0).g);
    EXPECT_EQ(minimap_at(512, 0, 1), unseen);
}

using Lobby = Easel;

TEST_F(Lobby, ThePreviewMarksTheLobbyIconsOrElseTheMinesInTheGamesArtwork) {
    const auto preview = [&] { return must(draw_preview(map, start_painted(), 256)); };
    place("ngol", 1024, 0, passive);
    EXPECT_EQ((preview()[{192, 128}]), paint::gold);
    map.icons = {{LobbyIcon::Kind::resource, {64, 100}}, {LobbyIcon::Kind::neutral_building, {0, 30}}};
    const Image image = preview();
    EXPECT_EQ((image[{64, 100}]), paint::gold);
    EXPECT_EQ(std::ranges::count(image.values(), paint::gold), 16 * 16);
    EXPECT_EQ((image[{12, 30}]), paint::shop);
}

TEST_F(Lobby, ItsIconsMakeNoLiveContactsAndNoLiveContactIsOnIt) {
    map.is_melee = true;
    map.icons = {{LobbyIcon::Kind::resource, {64, 100}}};
    start_painted();
    EXPECT_EQ(count(paint::ground), size * size);

    const Image empty = must(draw_preview(map, match->game, size));
    for (const char* type : {"Hpal", "hbar", "nogr"}) place(type, 0, 0, creeps);
    EXPECT_EQ(must(draw_preview(map, start_painted(), size)), empty);
}

}  // namespace
}  // namespace vantage::warcraft3
