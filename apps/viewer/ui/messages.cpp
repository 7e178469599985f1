// Errors, notices and questions.

#include <algorithm>

#include "ui.hpp"

namespace vantage::viewer {
namespace {

constexpr float message_width = 420;

void show_notices(Desk& desk) {
    std::optional<std::string>& error = desk.session.error;
    const bool has_notice = desk.seconds < desk.notice_ends;
    if (!error && !has_notice) return;
    if (error) ImGui::PushStyleColor(ImGuiCol_WindowBg, IM_COL32(140, 24, 24, 255));
    begin_panel("Notices", {0.5F, 0}, error ? 0 : ImGuiWindowFlags_NoInputs);
    if (error) ImGui::PopStyleColor();
    ImGui::PushTextWrapPos(message_width);
    if (has_notice) show_text(desk.notice);
    if (error) show_text(*error);
    if (error && ImGui::Button("Dismiss")) error.reset();
    ImGui::PopTextWrapPos();
    ImGui::End();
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
        const bool accepts =
            ImGui::Button(is_first ? "Save (Enter)" : "Replace") || (is_first && is_pressed(SDLK_RETURN));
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
