#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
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

    /// Those of the last frame.
    std::span<const Figure> figures() const { return figures_; }

    /// The last step that failed, or the end of the connection.
    const std::optional<Problem>& match_failure() const { return match_failure_; }

private:
    void follow_session();
    void open_dropped(std::span<const std::string> paths);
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
    std::optional<Problem> match_failure_;

    int reading_ = 0;
    int map_ = 0;
    int ground_revision_ = 0;
    double viewed_at_ = 0;
};

}  // namespace vantage::viewer
