#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "gl/scene_painter.hpp"
#include "ui/ui.hpp"

namespace vantage::viewer {

/// A session in a window.
class App {
public:
    static Result<std::unique_ptr<App>> open(const ViewerDef& def);
    App(std::unique_ptr<Session> session, std::unique_ptr<Window> window);

    /// Takes input, lets time pass, and draws. Without `seconds`, the match takes exactly one step.
    void draw_frame(std::optional<double> seconds);

    Window& window() { return *window_; }
    Desk& desk() { return desk_; }

private:
    void follow_session();
    void advance(std::optional<double> seconds);
    void refresh_cast();
    void refresh_overlay();
    void list_figures(const Lens& lens);
    void paint(const Lens& lens);

    std::unique_ptr<Session> session_;
    std::unique_ptr<Window> window_;  ///< It must outlast all that holds anything of OpenGL's.
    Desk desk_;
    FogTexture fog_;
    ListPainter minimap_painter_;
    std::optional<ScenePainter> scene_painter_;
    std::vector<Figure> figures_;

    int reading_ = 0;
    int map_ = 0;
    int ground_revision_ = 0;
    double viewed_at_ = 0;
};

}  // namespace vantage::viewer
