#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app.hpp"
#include "cli/program.hpp"
#include "meadow.hpp"

namespace vantage::viewer {

/// The whole viewer on the meadow, in a window that needs no display.
struct Apps : testing::Test {
    Offscreen offscreen;
    Shell folder;
    ViewerDef def{
        .map = {.path = folder.put("meadow.tmx", meadow())}, .scouts = 0, .window = {640, 400}, .frames = 1000};
    std::unique_ptr<App> app = must(App::open(def));

    Apps() { frames(2); }

    Desk& desk() const { return app->desk(); }
    Playground& playground() const { return desk().stage().local->playground(); }
    const View& view() const { return desk().stage().view(); }
    Lens lens() const { return {desk().orbit, *desk().stage().land, {640, 400}}; }

    void frames(int count = 1) const {
        for (; count > 0; --count) app->draw_frame(std::nullopt);
    }

    static void push(SDL_Event event) { SDL_PushEvent(&event); }

    static void push_key(Uint32 type, SDL_Keycode key, Uint16 modifiers = KMOD_NONE) {
        push({.key = {.type = type, .keysym = {SDL_GetScancodeFromKey(key), key, modifiers}}});
    }

    static void push_drop(const std::filesystem::path& path) {
        push({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path.c_str())}});
    }

    void press(SDL_Keycode key, Uint16 modifiers = KMOD_NONE) const {
        push_key(SDL_KEYDOWN, key, modifiers);
        push_key(SDL_KEYUP, key);
        frames(2);
    }

    void type(const char* text) const {
        SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
        SDL_strlcpy(event.text.text, text, sizeof event.text.text);
        push(event);
        frames(2);
    }

    /// It looks there first, so that no panel is in the way.
    void click_ground(Vec2 point) const {
        desk().shows_panel = false;
        desk().look_at(point);
        push({.motion = {.type = SDL_MOUSEMOTION, .x = 320, .y = 200}});
        push({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT}});
        push({.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT}});
        frames(3);
    }

    /// Of the figure that stands there.
    const Figure* figure_at(Vec2 point) const {
        const std::span<const Figure> figures = desk().stage().cast->sighted();
        const auto found = std::ranges::find(figures, point, [](const Figure& figure) { return figure.foot.xy(); });
        return found == figures.end() ? nullptr : &*found;
    }

    std::string words_on(Vec2 point) const {
        return fmt::format("{}", fmt::join(describe(desk().stage(), {point, figure_at(point)}), "\n"));
    }

    Color pixel_over(Vec2 point, float z) const {
        const Vec2 pixel = lens().pixel_of(at_height(point, z)).value();
        return app->window().pixels()[{static_cast<int>(pixel.x), static_cast<int>(pixel.y)}];
    }
};

}  // namespace vantage::viewer
