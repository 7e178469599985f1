#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include <vantage/backdrop.hpp>
#include <vantage/draw_list.hpp>
#include <vantage/minimap_preferences.hpp>
#include <vantage/minimap_style.hpp>
#include <vantage/projection.hpp>
#include <vantage/view.hpp>

// From what one player knows to a picture, and from that player's clicks to intents. docs/minimap.md is the guide.

namespace vantage {

inline constexpr std::size_t max_recalled_alerts = 8;

/// The ground that the player's screen shows, in world units.
struct Camera {
    std::array<Vec2, 4> corners;  ///< In order round the edge.
    Vec2 target;                  ///< What is in the middle of the screen.

    /// One that looks straight down.
    static Camera over(Rect area);
};

struct Click {
    enum class Button : std::uint8_t { left, right };

    Vec2 place;  ///< In the minimap's pixels.
    Button button = Button::left;
    bool shift = false;
    bool alt = false;
};

/// What the player asks of the host. It names a point in the world, and never a marker.
struct Intent {
    enum class Kind : std::uint8_t { move_camera, order, queue_order, signal };

    Kind kind = Kind::move_camera;
    Vec2 point;

    bool operator==(const Intent&) const = default;
};

/// One player's minimap. It cannot reach a World, so it shows nothing that the player may not know. Use it
/// from one thread at a time.
class Minimap {
public:
    /// The backdrop is stretched over the whole picture. It may be empty.
    Minimap(const Projection& projection, Image backdrop, MinimapStyle style = {});

    Minimap(Minimap&& other) noexcept;
    Minimap& operator=(Minimap&& other) noexcept;
    ~Minimap();

    /// Backdrop, fog, camps, contacts, routes, icons, the camera, the border, and then pings. It calls listen() first.
    /// The list lasts until the next call, resize() or set_style(). It allocates only when a layer has more than ever
    /// before.
    const DrawList& compose(const View& view);

    /// Any clock will do that does not run backwards. Pings and pulses follow it.
    void set_time(double seconds);
    void set_camera(const std::optional<Camera>& camera);
    void set_preferences(const MinimapPreferences& preferences);
    void set_style(MinimapStyle style);  ///< It keeps the pings and alerts.

    /// Changes the picture's size or area, and keeps all else.
    void resize(const Projection& projection, Image backdrop);

    const MinimapPreferences& preferences() const;
    const Projection& projection() const;
    const Image& backdrop() const;

    // ---- Pings and alerts.

    /// Starts the pings that the last view did not have. Call it for any view that is not composed, or miss its pings.
    void listen(const View& view);

    /// Starts a ping that the client raises for itself. False if the style drops it.
    bool ping(const View& view, const Ping& ping);

    /// Where the last max_recalled_alerts were, newest first.
    std::span<const Vec2> alerts() const;

    /// The newest alert, then at each call the one before, and so round. A new alert starts it afresh.
    std::optional<Vec2> recall();

    // ---- Input. The letterbox gives nothing.

    /// Left moves the camera, right orders, Shift with right queues, and Alt with either signals.
    std::optional<Intent> press(const Click& click);

    /// The camera follows, from a press that moved it until release().
    std::optional<Intent> drag(Vec2 place) const;
    void release();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace vantage
