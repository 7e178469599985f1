#include <chrono>
#include <thread>

#include "app.hpp"
#include "core/errors.hpp"

namespace vantage::viewer {
namespace {

Result<Image> run_until_closed(const ViewerDef& def) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds shortest_frame{8};  // Where the display sets no pace.

    const auto opened = App::open(def);
    VANTAGE_TRY(opened);
    App& app = **opened;
    Session& session = app.desk().session;
    app.draw_frame(0);  // Panels show only once they have been measured.
    Clock::time_point last = Clock::now();
    for (std::int64_t frame = 1;; ++frame) {
        const Clock::time_point now = Clock::now();
        const double seconds = std::chrono::duration<double>{now - std::exchange(last, now)}.count();
        app.draw_frame(def.frames ? std::nullopt : std::optional{seconds});
        if (def.frames && app.match_failure()) return fail(*app.match_failure());
        if (frame == def.frames) session.ask_to_close();
        if (session.is_closed()) break;
        app.window().show();
        std::this_thread::sleep_until(now + shortest_frame);
    }
    // With --frames there may be nobody to read the window.
    if (def.frames && session.error) def.warn({{*session.error}});
    return app.window().pixels();
}

}  // namespace
}  // namespace vantage::viewer

extern "C" [[gnu::visibility("default")]] void vantage_show_viewer(const vantage::viewer::ViewerDef& def,
                                                                   vantage::Result<vantage::Image>& outcome) {
    outcome = vantage::viewer::run_until_closed(def);
}
