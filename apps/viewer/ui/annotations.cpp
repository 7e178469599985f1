// Lines and words over the world.

#include <numbers>

#include "ui.hpp"

namespace vantage::viewer {
namespace {

constexpr ImU32 own_green = IM_COL32(120, 255, 120, 230);
constexpr ImU32 chalk = IM_COL32(255, 255, 255, 235);
constexpr int most_rings = 1000;
constexpr std::size_t most_labels = 200;

std::vector<Vec2> circle_around(Vec2 centre, float radius, int sides) {
    std::vector<Vec2> points;
    for (int i = 0; i <= sides; ++i) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / static_cast<float>(sides);
        points.push_back(centre + Vec2{std::cos(angle), std::sin(angle)} * radius);
    }
    return points;
}

struct Pen {
    const Lens& lens;
    const Landscape& land;
    ImDrawList& list = *ImGui::GetBackgroundDrawList();

    /// Each side is cut into parts, so that it follows the ground.
    void drape(std::span<const Vec2> points, ImU32 color, int parts = 1) const {
        for (std::size_t i = 1; i < points.size(); ++i) {
            for (int part = i == 1 ? 0 : 1; part <= parts; ++part) {
                const float along = static_cast<float>(part) / static_cast<float>(parts);
                const auto pixel = lens.pixel_of(land.footing_at(points[i - 1] + (points[i] - points[i - 1]) * along));
                pixel ? list.PathLineTo(to_imgui(*pixel)) : list.PathStroke(color, 0, 2);
            }
        }
        list.PathStroke(color, 0, 2);
    }

    /// A name that would cover another is left out.
    void write(std::span<const Overlay::Label> labels) const {
        std::vector<Rect> taken;
        for (const Overlay::Label& label : labels) {
            const std::optional<Vec2> pixel = lens.pixel_of(land.footing_at(label.point));
            if (!pixel || !Rect{{0, 0}, lens.screen}.contains(*pixel) || taken.size() == most_labels) continue;
            const std::string text = printable(label.text);
            const Vec2 half = from_imgui(ImGui::CalcTextSize(text.c_str())) * 0.5F + Vec2{3, 0};
            const auto is_under = [&](Rect other) { return Rect{other.min - half, other.max + half}.contains(*pixel); };
            if (std::ranges::any_of(taken, is_under)) continue;
            taken.push_back({*pixel - half, *pixel + half});
            list.AddRectFilled(to_imgui(*pixel - half), to_imgui(*pixel + half), IM_COL32(0, 0, 0, 150), 3);
            list.AddText(to_imgui(*pixel - half + Vec2{3, 0}), chalk, text.c_str());
        }
    }
};

void sketch_shape(const Pen& pen, const Desk& desk, std::optional<Vec2> pointer) {
    std::vector<Vec2> points = desk.work.corners;
    if (points.empty()) return;
    if (pointer) points.push_back(*pointer);
    if (desk.tool == Tool::circle) {
        return pen.drape(circle_around(points[0], distance_between(points[0], points.back()), 64), chalk);
    }
    if (desk.tool == Tool::box) {
        const auto corners = Camera::over(box_between(points[0], points.back())).corners;
        points.assign(corners.begin(), corners.end());
    }
    points.push_back(points.front());
    pen.drape(points, chalk, 16);
}

}  // namespace

void annotate_world(const Desk& desk, const Lens& lens, const Pointed& pointed, std::span<const Figure> figures) {
    const Pen pen{lens, *desk.stage().land};
    const View& view = desk.stage().view();
    int rings = 0;
    for (const Figure& figure : figures) {
        const bool is_selected = figure.viewer == view.player && desk.work.selection.contains(figure.sighting);
        if (&figure != pointed.figure && (!is_selected || ++rings > most_rings)) continue;
        const float radius = 1.5F * distance_between(figure.along.xy(), {});
        pen.drape(circle_around(figure.foot.xy(), radius, 16), is_selected ? own_green : chalk);
    }
    for (const Route& route : view.routes) {
        std::vector<Vec2> points;
        for (const Position point : route.points) {
            points.push_back(point.xy());
            pen.drape(circle_around(point.xy(), pen.land.unit, 4), own_green);
        }
        pen.drape(points, own_green, 4);
    }
    for (const Ping& ping : view.pings) {
        const auto closing = static_cast<float>(1 - std::fmod(desk.seconds, 1));
        pen.drape(circle_around(ping.position.xy(), (1 + 5 * closing) * pen.land.unit, 24),
                  IM_COL32(90, 180, 255, 255));
    }
    sketch_shape(pen, desk, pointed.ground);
    pen.write(desk.work.labels);
}

}  // namespace vantage::viewer
