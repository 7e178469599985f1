#include "ui.hpp"

namespace vantage::viewer {
namespace {

void show_filter_buttons(Desk& desk) {
    constexpr auto filters =
        std::to_array<std::pair<const char*, const char*>>({{"0", "Colour by player"},
                                                            {"1", "Colour by relation on the minimap"},
                                                            {"2", "Colour by relation in the world too"}});
    MinimapPreferences chosen = desk.preferences;
    for (std::uint32_t filter = 0; filter < filters.size(); ++filter) {
        if (choice_button(filters[filter].first, std::min(desk.onlooker().filter, 2U) == filter, 24))
            chosen.filter = filter;
        if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s", filters[filter].second);
        ImGui::SameLine(0, 4);
    }
    if (choice_button("Camps", chosen.shows_camps, 54)) chosen.shows_camps = !chosen.shows_camps;
    ImGui::SameLine(0, 4);
    const bool has_shapes = chosen.palette == Palette::color_blind;
    if (choice_button("Shapes", has_shapes, 58)) chosen.palette = has_shapes ? Palette::standard : Palette::color_blind;
    if (ImGui::IsItemHovered()) ImGui::SetTooltip("The colour-blind palette");
    ImGui::SameLine(0, 4);
    if (ImGui::Button("Alert", {52, 0})) desk.recall_alert();
    if (chosen != desk.preferences) desk.set_preferences(chosen);
}

std::optional<Intent> intent_at(Minimap& minimap, Vec2 place, bool is_pinging) {
    const ImGuiIO& io = ImGui::GetIO();
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) minimap.release();
    if (ImGui::IsItemClicked(ImGuiMouseButton_Left)) {
        return minimap.press({place, Click::Button::left, io.KeyShift, io.KeyAlt || is_pinging});
    }
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right))
        return minimap.press({place, Click::Button::right, io.KeyShift, io.KeyAlt});
    return minimap.drag(place);
}

}  // namespace

void show_minimap(Desk& desk, const Texture& picture) {
    begin_panel("Minimap", {1, 1});
    show_filter_buttons(desk);

    // NOLINTNEXTLINE(performance-no-int-to-ptr): Dear ImGui keeps a texture's name in a pointer.
    ImGui::Image(reinterpret_cast<ImTextureID>(std::uintptr_t{picture.name()}), {minimap_pixels, minimap_pixels});
    const Vec2 place = from_imgui(ImGui::GetMousePos()) - from_imgui(ImGui::GetItemRectMin()) + Vec2{0.5F, 0.5F};
    if (const auto intent = intent_at(*desk.stage().minimap, place, desk.tool == Tool::ping)) desk.obey(*intent);
    ImGui::End();
}

}  // namespace vantage::viewer
