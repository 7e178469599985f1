// Polygons and brushes are measured row by row. Between two corners a row's ends move evenly, so two well-placed rows
// (Gauss's rule) give that band exactly, and overlaps need no clipping.

#include <numbers>

#include "shapes.hpp"

namespace vantage {
namespace {

/// The integrals of 1, x, y, x x, x y and y y over a shape, taken from `origin` so that they keep their digits.
struct Moments {
    Point origin;
    double area = 0;
    double x = 0;
    double y = 0;
    double xx = 0;
    double xy = 0;
    double yy = 0;
};

using Piece = std::vector<Edge>;  ///< Even-odd.

struct Row {
    double at = 0;
    double weight = 0;
};

/// Rows from the least to the greatest of `corners`, in bands that end at each and are at most 1 / `least_bands` high.
/// Past `most_bands`, they end at an even choice of the corners.
std::vector<Row> rows_between(std::vector<float> corners, int least_bands, int most_bands) {
    std::ranges::sort(corners);
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    const std::size_t stride = corners.size() / most_bands + 1;

    std::vector<Row> rows;
    for (std::size_t i = 0; i + 1 < corners.size(); i += stride) {
        const double height = double{corners[std::min(i + stride, corners.size() - 1)]} - corners[i];
        const int bands = static_cast<int>(std::ceil(least_bands * height / (double{corners.back()} - corners[0])));
        const double half = height / bands / 2;
        for (int band = 0; band < bands; ++band) {
            const double middle = corners[i] + (2 * band + 1) * half;
            rows.push_back({middle - half * std::numbers::inv_sqrt3, half});
            rows.push_back({middle + half * std::numbers::inv_sqrt3, half});
        }
    }
    return rows;
}

/// Adds the stretches of a row that are in a piece.
void add_stretches(const Piece& piece, double y, std::vector<std::pair<double, double>>& stretches) {
    std::vector<double> crossings;
    for (const auto [low, high] : piece) {
        if (y < low.y || y >= high.y) continue;
        crossings.push_back(low.x + (double{high.x} - low.x) * (y - low.y) / (double{high.y} - low.y));
    }
    std::ranges::sort(crossings);
    for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) stretches.emplace_back(crossings[i], crossings[i + 1]);
}

Moments moments_of_union(std::span<const Piece> pieces, int least_bands) {
    Moments moments;
    std::vector<float> corners;
    for (const Piece& piece : pieces) {
        for (const Edge& edge : piece) corners.insert(corners.end(), {edge.low.y, edge.high.y});
        if (!piece.empty()) moments.origin = piece.front().low;
    }

    std::vector<std::pair<double, double>> stretches;
    for (const auto [at, weight] : rows_between(std::move(corners), least_bands, 32 * least_bands)) {
        stretches.clear();
        for (const Piece& piece : pieces) add_stretches(piece, at, stretches);
        std::ranges::sort(stretches);

        const double y = at - moments.origin.y;
        double right = -Volume::endless;
        for (const auto& [from, to] : stretches) {
            const double left = std::max(right, from - moments.origin.x);
            right = std::max(left, to - moments.origin.x);
            const double area = (right - left) * weight;
            const double x = (left + right) / 2;
            moments.area += area;
            moments.x += area * x;
            moments.y += area * y;
            moments.xx += area * (x * x + (right - left) * (right - left) / 12);
            moments.xy += area * x * y;
            moments.yy += area * y * y;
        }
    }
    return moments;
}

Measures measures_of(const Moments& moments) {
    if (moments.area <= 0) return {};
    const Point mean{moments.x / moments.area, moments.y / moments.area};
    const double xx = moments.xx / moments.area - mean.x * mean.x;
    const double xy = moments.xy / moments.area - mean.x * mean.y;
    const double yy = moments.yy / moments.area - mean.y * mean.y;

    // The eigenvalues of the covariance. Rounding can make the lesser of a hair-thin shape negative.
    const double greater = (xx + yy) / 2 + std::hypot((xx - yy) / 2, xy);
    const double lesser = std::max(xx + yy - greater, greater * 1e-14);
    return {.area = moments.area,
            .elongation = lesser > 0 ? std::sqrt(greater / lesser) : 1,
            .centre = {static_cast<float>(moments.origin.x + mean.x), static_cast<float>(moments.origin.y + mean.y)}};
}

constexpr int outline_bands = 128;

double ratio_of(double a, double b) {
    return std::max(a, b) / std::min(a, b);
}

Measures outline_measures(const Rect& box) {
    const Point size = Point{box.max} - box.min;
    return {.area = size.x * size.y, .elongation = ratio_of(size.x, size.y), .centre = box.min * 0.5F + box.max * 0.5F};
}

Measures outline_measures(const Volume::Ellipse& ellipse) {
    return {.area = std::numbers::pi * stretched_radius(ellipse),
            .elongation = ratio_of(ellipse.radii.x, ellipse.radii.y),
            .centre = ellipse.centre};
}

Measures outline_measures(const Volume::Capsule& capsule) {
    const Point line = Point{capsule.to} - capsule.from;
    const double length = std::sqrt(dot(line, line));
    const double radius = capsule.radius;
    const double oblong = 2 * radius * length;
    const double disc = std::numbers::pi * radius * radius;
    const double across = oblong * radius * radius / 3 + disc * radius * radius / 4;
    const double along = oblong * length * length / 12 + disc * (radius * radius + length * length) / 4 +
                         4 * radius * radius * radius * length / 3;
    return {.area = oblong + disc,
            .elongation = std::sqrt(along / across),
            .centre = capsule.from * 0.5F + capsule.to * 0.5F};
}

Measures outline_measures(const Volume::Polygon& polygon) {
    Piece piece;
    for_each_edge(polygon, [&](const Edge& edge) {
        if (edge.low.y < edge.high.y) piece.push_back(edge);
    });
    return measures_of(moments_of_union({&piece, 1}, outline_bands));
}

Measures measures_of(const Volume& volume, const auto& flat_shape) {
    Measures measures = outline_measures(flat_shape);
    if (std::isfinite(volume.bottom) && std::isfinite(volume.top)) {
        measures.cubic_size = measures.area * (double{volume.top} - volume.bottom);
        measures.middle = volume.bottom / 2 + volume.top / 2;
    }
    return measures;
}

// ---- Brushes.

using Solid = std::vector<Face>;

Solid solid_of(Volume::Brush brush, const Volume& volume) {
    brush.planes.push_back({0, 0, 1, -float_at_least(volume.top)});
    brush.planes.push_back({0, 0, -1, float_at_most(volume.bottom)});
    return faces_of(brush);
}

/// Where the faces cross a row, with z in place of y.
Piece slice_of(const Solid& solid, double y) {
    Piece slice;
    std::vector<Vec2> ends;
    for (const Face& face : solid) {
        ends.clear();
        Vec3 from = face.corners.back();
        for (const Vec3 to : face.corners) {
            if ((from.y <= y) != (to.y <= y)) {
                const auto [low, high] = from.y < to.y ? std::pair{from, to} : std::pair{to, from};
                const auto part = static_cast<float>((y - low.y) / (double{high.y} - low.y));
                ends.push_back(Vec2{low.x, low.z} + Vec2{high.x - low.x, high.z - low.z} * part);
            }
            from = to;
        }
        if (ends.size() >= 2) slice.push_back(Edge::between(ends.front(), ends.back()));
    }
    return slice;
}

double cubic_size_of(std::span<const Solid> solids, std::vector<float> corners) {
    constexpr int bands = 16;
    double size = 0;
    std::vector<Piece> slices;
    for (const auto [at, weight] : rows_between(std::move(corners), bands, 256)) {
        slices.clear();
        for (const Solid& solid : solids) {
            if (Piece slice = slice_of(solid, at); !slice.empty()) slices.push_back(std::move(slice));
        }
        size += weight * moments_of_union(slices, bands).area;
    }
    return size;
}

Measures measures_of(const Volume& volume, const Volume::Brushes& brushes) {
    std::vector<Solid> solids;
    std::vector<Piece> roofs;
    std::vector<float> corners;
    float floor = Volume::endless;
    float ceiling = -Volume::endless;
    for (const Volume::Brush& brush : brushes) {
        for (const Face& face : solids.emplace_back(solid_of(brush, volume))) {
            Piece shadow;
            Vec3 previous = face.corners.back();
            for (const Vec3 corner : face.corners) {
                shadow.push_back(Edge::between(previous.xy(), corner.xy()));
                corners.push_back(corner.y);
                floor = std::min(floor, corner.z);
                ceiling = std::max(ceiling, corner.z);
                previous = corner;
            }
            if (face.normal.z > 0) roofs.push_back(std::move(shadow));
        }
    }

    Measures measures = measures_of(moments_of_union(roofs, outline_bands));
    if (measures.area > 0 && floor > -max_coordinate && ceiling < max_coordinate) {
        measures.cubic_size = cubic_size_of(solids, std::move(corners));
        measures.middle = (floor + ceiling) / 2;
    }
    return measures;
}

}  // namespace

Measures measure(const Volume& volume) {
    if (!bounds_of(volume)) return {};
    return std::visit([&](const auto& shape) { return measures_of(volume, shape); }, volume.shape);
}

}  // namespace vantage
