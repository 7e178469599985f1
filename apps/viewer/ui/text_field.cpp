#include "text_field.hpp"

#include <vector>

#include <imgui.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

namespace vantage::viewer {
namespace {

/// It does not if it has a character above U+FFFF, a null, or bytes that are not UTF-8.
bool survives_editing(std::string_view text) {
    std::vector<ImWchar> wide(text.size() + 1);
    ImTextStrFromUtf8(wide.data(), static_cast<int>(wide.size()), text.data(), text.data() + text.size());
    std::string back(4 * wide.size(), '\0');
    back.resize(ImTextStrToUtf8(back.data(), static_cast<int>(back.size()), wide.data(), nullptr));
    return back == text;
}

/// One that does not fit has already become U+FFFD.
int refuse_spoilt_character(ImGuiInputTextCallbackData* typed) {
    if (typed->EventChar != IM_UNICODE_CODEPOINT_INVALID) return 0;
    static_cast<Desk*>(typed->UserData)->tell("characters above U+FFFF, such as emoji, cannot be typed here");
    return 1;
}

}  // namespace

bool edit_text(Desk& desk, const char* label, std::string& text, const char* hint) {
    if (survives_editing(text)) {
        return ImGui::InputTextWithHint(label, hint, &text, ImGuiInputTextFlags_CallbackCharFilter,
                                        refuse_spoilt_character, &desk);
    }
    std::string shown = text;
    ImGui::InputText(label, &shown, ImGuiInputTextFlags_ReadOnly);
    return false;
}

void note_if_read_only(std::string_view text) {
    if (!survives_editing(text)) ImGui::TextDisabled("Read-only: editing would spoil a character.");
}

}  // namespace vantage::viewer
