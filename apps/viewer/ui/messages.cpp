// Errors, notices and questions.

#include <algorithm>

#include <imgui_internal.h>

#include "ui.hpp"

namespace vantage::viewer {
namespace {

constexpr float message_width = 420;

struct NoticePlace {
    float left = 0;
    float width = 0;
};

/// In the middle, or else beside the side panel. In a window with no room there, it covers the panel.
NoticePlace place_for_notices(const Desk& desk) {
    constexpr float least_width = 200;
    const float screen = ImGui::GetIO().DisplaySize.x;
    const float beside = side_panel_width + 2 * screen_margin;
    const float first = desk.shows_panel && screen - screen_margin - beside >= least_width ? beside : screen_margin;
    const float width = std::min(message_width, screen - screen_margin - first);
    return {std::max(first, (screen - width) / 2), width};
}

void show_notices(Desk& desk) {
    std::optional<std::string>& error = desk.session.error;
    const bool has_notice = desk.seconds < desk.notice_ends;
    if (!error && !has_notice) return;
    if (error) ImGui::PushStyleColor(ImGuiCol_WindowBg, IM_COL32(140, 24, 24, 255));
    const auto [left, width] = place_for_notices(desk);
    begin_panel_at("Notices", {left + width / 2, screen_margin}, {0.5F, 0}, error ? 0 : ImGuiWindowFlags_NoInputs);
    if (error) ImGui::PopStyleColor();
    if (!desk.session.question()) ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow());
    ImGui::PushTextWrapPos(width - ImGui::GetStyle().WindowPadding.x);
    if (has_notice) show_text(desk.notice);
    if (error) show_text(*error);
    if (error && ImGui::Button("Dismiss")) error.reset();
    ImGui::PopTextWrapPos();
    ImGui::End();
}

const char* label_to_accept(Session::Question::Kind kind) {
    if (kind == Session::Question::Kind::drop_shape) return "Discard the shape";
    return kind == Session::Question::Kind::save_first ? "Save (Enter)" : "Replace";
}

void show_question(Session& session, std::span<const SDL_Keysym> keys) {
    if (session.question()) ImGui::OpenPopup("Question");
    ImGui::SetNextWindowPos(to_imgui(from_imgui(ImGui::GetIO().DisplaySize) * 0.5F), 0, {0.5F, 0.5F});
    if (!ImGui::BeginPopupModal("Question", nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize))
        return;
    if (const auto& question = session.question()) {
        const auto is_pressed = [&](SDL_Keycode key) { return std::ranges::count(keys, key, &SDL_Keysym::sym) > 0; };
        const bool is_first = question->kind == Session::Question::Kind::save_first;
        ImGui::PushTextWrapPos(message_width);
        show_text(question->text);
        ImGui::PopTextWrapPos();

        // Only what loses nothing has a key.
        const bool accepts = ImGui::Button(label_to_accept(question->kind)) || (is_first && is_pressed(SDLK_RETURN));
        ImGui::SameLine();
        const bool cancels = ImGui::Button("Cancel (Esc)") || is_pressed(SDLK_ESCAPE);
        ImGui::SameLine();
        if (is_first && ImGui::Button("Discard my work")) {
            session.discard();
        } else if (accepts) {
            session.accept();
        } else if (cancels) {
            session.cancel();
        }
    }
    if (!session.question()) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

}  // namespace

void show_messages(Desk& desk, std::span<const SDL_Keysym> keys) {
    show_notices(desk);
    show_question(desk.session, keys);
}

}  // namespace vantage::viewer
