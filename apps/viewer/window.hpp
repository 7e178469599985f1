#pragma once

#include <deque>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include <SDL.h>

#include <vantage/image.hpp>

namespace vantage::viewer {

/// What happened since the last frame, besides what Dear ImGui tells of the mouse.
struct Happenings {
    std::vector<SDL_Keysym> keys;  ///< Pressed, and not typed into a field.
    std::set<SDL_Scancode> held;   ///< Down now, but for those that were pressed with Ctrl.
    std::vector<std::string> dropped;
    bool wants_to_close = false;
};

/// A window with a current OpenGL 3.3 context, and Dear ImGui. There can be one at a time.
class Window {
public:
    static Result<std::unique_ptr<Window>> open(GridSize size);

    Window() = default;
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    void set_title(const std::string& title);
    Happenings begin_frame();

    /// Draws the panels over what was painted.
    static void finish_frame();

    /// Call it before show().
    Image pixels() const;
    void show();

private:
    void start_imgui();
    void take(const SDL_Event& event, Happenings& happenings);
    void take_key(const SDL_KeyboardEvent& key, Happenings& happenings);

    SDL_Window* window_ = nullptr;
    SDL_GLContext context_ = nullptr;
    std::deque<SDL_Event> waiting_;
    Vec2 pointer_{-1e6F, -1e6F};
    std::set<SDL_Scancode> held_;
    Uint32 buttons_ = 0;
    Uint16 modifiers_ = 0;
};

}  // namespace vantage::viewer
