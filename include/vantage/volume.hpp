#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <vantage/geometry.hpp>
#include <vantage/result.hpp>

// A marked part of the world, as plain data. docs/markup.md is the guide.

namespace vantage {

/// Text by name. A mod can invent its own: the engine reads only those that docs/markup.md lists.
using Attributes = std::map<std::string, std::string, std::less<>>;

/// No volume holds a point that is this far from zero along an axis. It is the range of Fixed.
inline constexpr float max_coordinate = 8'388'608;

struct Volume {
    /// It excludes its rim.
    struct Ellipse {
        Vec2 centre;
        Vec2 radii;
        Vec2 axis{1, 0};  ///< The direction of the first radius, of length 1.

        bool operator==(const Ellipse&) const = default;
    };

    /// What is less than `radius` from a line.
    struct Capsule {
        Vec2 from;
        Vec2 to;
        float radius = 0;

        bool operator==(const Capsule&) const = default;
    };

    /// What lies within an odd number of rings, so a ring within another is a hole. Each ring closes itself. Like a
    /// Rect, a polygon includes its edges on the sides of least x and y, so neighbours share no point.
    struct Polygon {
        std::vector<std::vector<Vec2>> rings;

        bool operator==(const Polygon&) const = default;
    };

    /// Behind it, `a x + b y + c z + d <= 0`. The normal (a, b, c) may have any length but 0.
    struct Plane {
        double a = 0;
        double b = 0;
        double c = 0;
        double d = 0;

        bool operator==(const Plane&) const = default;
    };

    /// The convex solid behind all of its planes.
    struct Brush {
        static constexpr int max_planes = 1024;

        std::vector<Plane> planes;

        bool operator==(const Brush&) const = default;
    };

    using Brushes = std::vector<Brush>;  ///< Their union.

    /// A shape may hold nothing, as a ring of two points does.
    using Shape = std::variant<Rect, Ellipse, Capsule, Polygon, Brushes>;

    /// Between volumes of equal priority, one of a later origin wins.
    enum class Origin : std::uint8_t { generated, authored, runtime };

    static constexpr float endless = std::numeric_limits<float>::infinity();

    std::string name;      ///< It may be empty, or the same as another's.
    std::string category;  ///< Such as "water" or "trigger".
    Shape shape;
    float bottom = -endless;  ///< The volume is the part of its shape where `bottom <= z < top`.
    float top = endless;
    Attributes attributes;
    Origin origin = Origin::authored;

    bool operator==(const Volume&) const = default;
};

/// Refuses a number that is not finite, a negative radius, a plane with no normal, an axis whose length is not 1, and
/// a `priority` or a liquid's `surface` that is no number. The calls below expect a volume that passes.
Result<> check_volume(const Volume& volume);

/// It gives the same answer on every platform. To ask about many volumes, use a Markup.
bool contains(const Volume& volume, Vec3 point);

/// Includes both `min` and `max`.
struct Bounds {
    Vec3 min;
    Vec3 max;

    bool operator==(const Bounds&) const = default;
};

/// A box around every point of a volume, which may be a hair too large. Nothing if the volume plainly holds no point.
std::optional<Bounds> bounds_of(const Volume& volume);

struct Face {
    std::vector<Vec3> corners;  ///< In order round the face.
    Vec3 normal;                ///< Outwards, of length 1.
};

/// Repeated and redundant planes give no face, and an empty brush has none. Where a brush is open, it is closed at
/// max_coordinate.
std::vector<Face> faces_of(const Volume::Brush& brush);

/// What follows from a volume's shape alone.
struct Measures {
    double area = 0;                   ///< As seen from above.
    std::optional<double> cubic_size;  ///< If it has a floor and a ceiling.
    double elongation = 1;             ///< As seen from above: 1 for a square or a disc, and a / b for an oblong.
    Vec2 centre;                       ///< Of its area.
    std::optional<float> middle;       ///< Halfway from its floor to its ceiling.
};

/// Exact but for rounding, unless edges cross, sloping brushes overlap, or hundreds of long parts lie side by side.
/// Then it is a close estimate.
Measures measure(const Volume& volume);

/// Reads an attribute that is on or off: true, yes, on or 1; false, no, off or 0; in either case.
std::optional<bool> parse_switch(std::string_view text);

/// Reads an attribute that is a finite decimal number, with any sign, fraction and exponent.
std::optional<double> parse_number(std::string_view text);

}  // namespace vantage
