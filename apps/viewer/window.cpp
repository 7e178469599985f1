#include "window.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include <backends/imgui_impl_opengl3.h>
#include <backends/imgui_impl_sdl.h>
#include <imgui.h>
#include <imgui_internal.h>

#include "charts/truetype.hpp"
#include "core/errors.hpp"
#include "gl/objects.hpp"

namespace vantage::viewer {
namespace {

Failure no_window(std::string_view what, std::string_view why) {
    return fail("{} ({}); `vantage run` needs no window, and draws the minimap to a file", what, why);
}

/// Dear ImGui sees only the state at each frame. A click or an editing key needs a frame to itself, or slow frames
/// would lose it, or put it where the pointer went next.
bool needs_own_frame(const SDL_Event& event) {
    if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) return true;
    if ((event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) || event.key.repeat != 0) return false;
    const SDL_Keycode key = event.key.keysym.sym;
    const bool is_shift = key == SDLK_LSHIFT || key == SDLK_RSHIFT;
    return !is_shift && (key < SDLK_SPACE || key >= SDLK_DELETE || (event.key.keysym.mod & KMOD_CTRL) != 0);
}

}  // namespace

Result<std::unique_ptr<Window>> Window::open(GridSize size) {
    auto made = std::make_unique<Window>();
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return no_window("there is no display", SDL_GetError());

    // With nothing better, SDL settles for a window that nobody can see.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const char* const chosen = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    if ((driver == "offscreen" || driver == "dummy") && (chosen == nullptr || chosen != driver)) {
        return no_window("there is no display", "neither DISPLAY nor WAYLAND_DISPLAY leads to one");
    }

    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    for (const auto channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) SDL_GL_SetAttribute(channel, 8);
    made->window_ = SDL_CreateWindow("Vantage", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
                                     SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE);
    if (made->window_ != nullptr) made->context_ = SDL_GL_CreateContext(made->window_);
    if (made->context_ == nullptr) return no_window("the display does not offer OpenGL 3.3", SDL_GetError());
    SDL_GL_SetSwapInterval(1);
    made->start_imgui();
    return made;
}

void Window::start_imgui() {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;

    static constexpr std::array<ImWchar, 7> latin_greek_cyrillic{0x20, 0x24F, 0x370, 0x52F, 0x2010, 0x2027, 0};
    const std::span<const unsigned char> font = charts::font_bytes();
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;  // So it is only read.
    io.Fonts->AddFontFromMemoryTTF(const_cast<unsigned char*>(font.data()), static_cast<int>(font.size()), 17, &config,
                                   latin_greek_cyrillic.data());

    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowRounding = 5;
    style.FrameRounding = style.GrabRounding = 3;
    style.FramePadding = {6, 2};
    style.Colors[ImGuiCol_WindowBg] = {0.08F, 0.09F, 0.11F, 0.93F};
    style.Colors[ImGuiCol_Header] = style.Colors[ImGuiCol_FrameBg] = {0.17F, 0.2F, 0.25F, 1};
    style.Colors[ImGuiCol_Button] = {0.21F, 0.25F, 0.32F, 1};
    ImGui_ImplSDL2_InitForOpenGL(window_, context_);
    ImGui_ImplOpenGL3_Init("#version 330 core");
    io.KeyMap[ImGuiKey_Escape] = -1;  // It would undo what was typed. begin_frame() leaves the field instead.
}

Window::~Window() {
    if (context_ != nullptr) {
        ImGui_ImplOpenGL3_Shutdown();
        ImGui_ImplSDL2_Shutdown();
        ImGui::DestroyContext();
        SDL_GL_DeleteContext(context_);
    }
    if (window_ != nullptr) SDL_DestroyWindow(window_);
    SDL_Quit();
}

void Window::set_title(const std::string& title) {
    if (title != SDL_GetWindowTitle(window_)) SDL_SetWindowTitle(window_, title.c_str());
}

void Window::take_key(const SDL_KeyboardEvent& key, Happenings& happenings) {
    modifiers_ = key.keysym.mod;
    if (key.type == SDL_KEYUP) {
        held_.erase(key.keysym.scancode);
    } else if (key.repeat == 0) {
        happenings.keys.push_back(key.keysym);
        if ((modifiers_ & KMOD_CTRL) == 0) held_.insert(key.keysym.scancode);
    }
}

void Window::take(const SDL_Event& event, Happenings& happenings) {
    ImGui_ImplSDL2_ProcessEvent(&event);
    switch (event.type) {
        case SDL_QUIT: happenings.wants_to_close = true; break;
        case SDL_DROPFILE: happenings.dropped.emplace_back(event.drop.file); [[fallthrough]];
        case SDL_DROPTEXT: SDL_free(event.drop.file); break;
        case SDL_MOUSEMOTION:
            pointer_ = {static_cast<float>(event.motion.x), static_cast<float>(event.motion.y)};
            break;
        case SDL_MOUSEBUTTONDOWN: buttons_ |= SDL_BUTTON(event.button.button); break;
        case SDL_MOUSEBUTTONUP: buttons_ &= ~SDL_BUTTON(event.button.button); break;
        case SDL_KEYDOWN:
        case SDL_KEYUP: take_key(event.key, happenings); break;
        default: break;
    }
}

Happenings Window::begin_frame() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) waiting_.push_back(event);
    Happenings happenings;
    for (bool is_first = true; !waiting_.empty(); is_first = false) {
        const bool is_alone = needs_own_frame(waiting_.front());
        if (is_alone && !is_first) break;
        take(waiting_.front(), happenings);
        waiting_.pop_front();
        if (is_alone) break;
    }

    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplSDL2_NewFrame();

    // The back end has read the devices as they are now, which is ahead of the events.
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {std::max(io.DisplaySize.x, 1.0F), std::max(io.DisplaySize.y, 1.0F)};
    io.MousePos = {pointer_.x, pointer_.y};
    io.MouseDown[ImGuiMouseButton_Left] = (buttons_ & SDL_BUTTON_LMASK) != 0;
    io.MouseDown[ImGuiMouseButton_Right] = (buttons_ & SDL_BUTTON_RMASK) != 0;
    io.MouseDown[ImGuiMouseButton_Middle] = (buttons_ & SDL_BUTTON_MMASK) != 0;
    io.KeyShift = (modifiers_ & KMOD_SHIFT) != 0;
    io.KeyCtrl = (modifiers_ & KMOD_CTRL) != 0;
    io.KeyAlt = (modifiers_ & KMOD_ALT) != 0;
    ImGui::NewFrame();

    const auto is_typed = [](const SDL_Keysym& key) { return (key.mod & KMOD_CTRL) == 0 || key.sym == SDLK_a; };
    if (io.WantTextInput) {
        if (std::ranges::count(happenings.keys, SDLK_ESCAPE, &SDL_Keysym::sym) > 0) ImGui::ClearActiveID();
        std::erase_if(happenings.keys, is_typed);
    }
    happenings.held = held_;
    return happenings;
}

void Window::finish_frame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

Image Window::pixels() const {
    GridSize size;
    SDL_GL_GetDrawableSize(window_, &size.width, &size.height);
    Image image = read_pixels(size);
    for (int y = 0; y < size.height / 2; ++y) std::ranges::swap_ranges(image.row(y), image.row(size.height - 1 - y));
    for (Color& pixel : image.values()) pixel.a = 255;
    return image;
}

void Window::show() {
    SDL_GL_SwapWindow(window_);
}

}  // namespace vantage::viewer
