#pragma once

#include <algorithm>
#include <initializer_list>

#include <vantage/games/pictures.hpp>

#include "arena.hpp"
#include "support/bytes.hpp"
#include "support/pictures.hpp"

namespace vantage::warcraft3 {

/// A TGA file of one pixel.
inline std::string swatch(Color color) {
    return u16(0) + '\2' + std::string(9, '\0') + u16(1) + u16(1) + u16(24) + raw(color.b, color.g, color.r);
}

inline Members files_of(std::initializer_list<std::pair<std::string, std::string>> files) {
    Members members;
    for (const auto& [name, content] : files) {
        const auto bytes = std::as_bytes(std::span{content});
        members.add_file(name, {bytes.begin(), bytes.end()});
    }
    return members;
}

namespace paint {
inline constexpr Color ground{90, 110, 70};
inline constexpr Color gold{250, 200, 10};
inline constexpr Color entangled{10, 150, 10};
inline constexpr Color haunted{150, 10, 150};
inline constexpr Color shop{10, 100, 200};
inline constexpr Color hero{255, 255, 255};
}  // namespace paint

/// Game data whose pictures are all of one colour each.
inline Members painted_game() {
    return files_of({{"UI\\war3skins.txt",
                      "[Default]\nMinimapResourceTexture=Art\\gold.tga\nMinimapEntangledResourceTexture=Art\\tree.tga\n"
                      "MinimapHauntedResourceTexture=Art\\crypt.tga\nMinimapNeutralTexture=Art\\shop.tga\n"
                      "MinimapHeroTexture=Art\\hero.tga\n"},
                     {"Art\\gold.tga", swatch(paint::gold)},
                     {"Art\\tree.tga", swatch(paint::entangled)},
                     {"Art\\crypt.tga", swatch(paint::haunted)},
                     {"Art\\shop.tga", swatch(paint::shop)},
                     {"Art\\hero.tga", swatch(paint::hero)}});
}

/// An arena on plain ground, with the painted_game()'s artwork and no fog.
struct Easel : Arena<> {
    int size = 93;
    MinimapPreferences preferences;
    double seconds = 0;

    Game& start_painted() {
        Game& game = start();
        game.picture = Image{{1, 1}, paint::ground};
        game.style.border = {};
        match->rules.set_artwork(game, {painted_game(), warnings});
        lift_fog(true);
        return game;
    }

    void lift_fog(bool is_lifted) {
        match->game.world.set_fog_enabled(!is_lifted);
        match->game.world.set_mask_enabled(!is_lifted);
    }

    Image draw(const View& view) {
        Minimap minimap = must(make_minimap(map, match->game, size));
        minimap.set_preferences(preferences);
        minimap.set_time(seconds);
        return rasterize(minimap.compose(view));
    }
    Image draw(PlayerId player = 0) { return draw(look(player)); }

    /// At the world's origin.
    Color middle(PlayerId player = 0) { return draw(player)[{size / 2, size / 2}]; }

    int count(Color color, PlayerId player = 0) {
        const Image image = draw(player);
        return static_cast<int>(std::ranges::count(image.values(), color));
    }
};

}  // namespace vantage::warcraft3
