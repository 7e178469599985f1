#include "support/pictures.hpp"

#include <vantage/games/pictures.hpp>

#include "games.hpp"

namespace vantage {
namespace {

constexpr Color team_color{200, 0, 0};

/// A map that is pictured at one pixel for each unit.
struct Lobby {
    Map map{.terrain = flat_terrain({40, 40})};
    Game game = must(Game::create(map.terrain, plain_rules()));

    Image preview() const { return must(draw_preview(map, game, 400)); }
};

TEST(Preview, ShowsStartsAndMarksWithNorthUpAndNoFog) {
    Lobby lobby;
    const Image bare = lobby.preview();
    lobby.game.player_colors = {team_color};
    lobby.game.starts = {{0, {100, 50}}};
    lobby.game.preview_marks = {{PreviewMark::Kind::resource, {300, 350}}};
    const Image image = lobby.preview();
    EXPECT_EQ((image[{107, 350}]), team_color);
    EXPECT_GT((image[{300, 48}].r - image[{300, 48}].b), 150);  // Gold.
    EXPECT_EQ((image[{100, 50}]), (bare[{100, 50}]));
    EXPECT_GT(brightness(image[{100, 50}]), 300);
}

TEST(Preview, EveryStartHasANumberOfItsOwn) {
    Lobby lobby;
    lobby.game.player_colors.assign(max_players, team_color);
    std::vector<Image> seen;
    for (int player = 0; player < 12; ++player) {
        lobby.game.starts = {{player, {300, 300}}};
        const Image image = lobby.preview();
        Image badge{{20, 20}};
        for (int y = 0; y < 20; ++y) std::ranges::copy(image.row(90 + y).subspan(290, 20), badge.row(y).begin());
        EXPECT_EQ(std::ranges::count(seen, badge), 0) << player;
        seen.push_back(badge);
    }
}

TEST(Preview, AStartOffTheMapIsShownAtTheNearestEdge) {
    Lobby lobby;
    lobby.game.player_colors = {team_color};
    lobby.game.starts = {{0, {-500, 200}}};
    EXPECT_EQ((lobby.preview()[{4, 200}]), team_color);
}

TEST(GameMinimap, AnEnemyOutOfSightChangesNoPixel) {
    const auto draw_with_enemy_at = [](Position enemy) {
        Lobby lobby;
        must(lobby.game.spawn({.state = {.position = {50, 50}, .owner = 0}, .senses = {.sight = 100}}));
        must(lobby.game.spawn({.state = {.position = enemy, .owner = 1}, .senses = {.sight = 100}}));
        return rasterize(must(make_minimap(lobby.map, lobby.game, 128)).compose(look(lobby.game)));
    };
    EXPECT_EQ(draw_with_enemy_at({190, 50}), draw_with_enemy_at({350, 350}));
    EXPECT_NE(draw_with_enemy_at({110, 50}), draw_with_enemy_at({350, 350}));
}

}  // namespace
}  // namespace vantage
