#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include <vantage/draw_list.hpp>
#include <vantage/map.hpp>
#include <vantage/result.hpp>
#include <vantage/view.hpp>

// From what one player knows to a picture. docs/minimap.md is the guide.

namespace vantage {

inline constexpr int max_minimap_size = 4096;  ///< Pixels.

/// Fits an area of the world into a square picture: centred, and letterboxed unless it is square too.
class Projection {
public:
    /// `size` is the picture's side, from 1 to max_minimap_size.
    static Result<Projection> create(Rect area, int size, bool y_points_up = true);

    int size() const { return size_; }
    bool y_points_up() const { return y_points_up_; }

    /// The pixels that show the area: all but the letterbox.
    Rect shown() const { return shown_; }

    /// Pixels for each world unit.
    float scale() const { return scale_; }

    Vec2 to_picture(Vec2 point) const;

    /// Nothing for a place on the letterbox or off the picture.
    std::optional<Vec2> to_world(Vec2 place) const;

private:
    Projection() = default;

    int size_ = 0;
    bool y_points_up_ = true;
    float scale_ = 1;
    Vec2 top_left_;  ///< In the world.
    Rect shown_;
};

// ---- Backdrops. Each is a picture of the projection's size, and opaque wherever that shows the world.

/// What is pictured with the ground.
struct GroundDetails {
    std::span<const Segment> roads;
    std::span<const Deck> decks;
    std::span<const Prop> props;
};

/// Ground and water, lit from the top left.
Image shade_terrain(const Terrain& terrain, const Projection& projection, const GroundDetails& details = {});

/// For a world that has no map: higher levels are paler, and blockers dark. Either may be empty, as in a WorldDef.
/// Every player will see it, so pass only the blockers that are no secret.
Image shade_levels(const GridFrame& grid, const Grid<std::uint8_t>& levels, const BitPlane& blockers,
                   const Projection& projection);

// ---- The minimap.

/// How one sighting is marked.
struct Contact {
    Shape shape = Shape::disc;
    float size = 0.01F;  ///< As a part of the minimap's side. It is never drawn smaller than a pixel.
    Color fill;
    Color outline{0, 0, 0, 0};
    std::uint8_t layer = 0;  ///< Higher layers cover lower. Within one, the view's order holds.
};

/// Chooses the contact for a sighting, if it is to have one.
using ContactRule = std::function<std::optional<Contact>(const View& view, const Sighting& sighting)>;

/// Discs for units over squares for buildings, in their owners' colours, with the viewer's own on top. Memories are
/// dimmed, and scenery and the dead are left out. Anyone past the end of `player_colors` is grey.
ContactRule plain_contacts(std::vector<Color> player_colors);

/// A colour for each of max_players. The first eight are the easiest to tell apart.
std::vector<Color> default_player_colors();

struct MinimapStyle {
    ContactRule contact_of = plain_contacts(default_player_colors());
    Color unexplored{0, 0, 0, 255};  ///< Laid over the backdrop.
    Color explored{6, 12, 34, 118};  ///< Laid over the backdrop.
    Color letterbox{28, 30, 34};
};

/// Turns views into draw lists. It cannot reach a World, so it shows nothing that the player may not know.
class Minimap {
public:
    /// The backdrop is stretched over the whole picture. It may be empty.
    Minimap(const Projection& projection, Image backdrop, MinimapStyle style = {});

    /// Backdrop, then fog, then contacts. The list lasts until the next call, or until the minimap is moved.
    /// It allocates only for a larger view than it has met before.
    const DrawList& compose(const View& view);

    const Projection& projection() const { return projection_; }

private:
    struct LayeredShape {
        DrawShape shape;
        std::uint8_t layer = 0;
    };

    void add_contacts(const View& view);

    Projection projection_;
    Image backdrop_;
    MinimapStyle style_;
    FogBytes fog_;
    std::vector<LayeredShape> contacts_;
    DrawList list_;
};

}  // namespace vantage
