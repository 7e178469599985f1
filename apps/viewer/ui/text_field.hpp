#pragma once

#include <string>
#include <string_view>

#include "desk.hpp"

// Dear ImGui edits text as 16-bit characters. These keep it from spoiling any that does not fit them.

namespace vantage::viewer {

/// Returns whether the text changed. Text that would be spoilt is read-only.
bool edit_text(Desk& desk, const char* label, std::string& text, const char* hint = nullptr);

/// For the line below such a field.
void note_if_read_only(std::string_view text);

}  // namespace vantage::viewer
