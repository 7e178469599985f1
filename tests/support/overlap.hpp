#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>
#include <vector>

#include <vantage/volume.hpp>

#include "core/random.hpp"

// The workload markup/overlap, which the tests pin by its sums and the benchmarks time. The order of the random draws
// is part of it.

namespace vantage::overlap {

inline constexpr int world_side = 65536;
inline constexpr int world_height = 1024;

inline Vec2 point_of(int x, int y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

inline Volume::Polygon star(Random& random, Cell centre, int radius) {
    constexpr std::array<Cell, 8> directions{
        {{256, 0}, {181, 181}, {0, 256}, {-181, 181}, {-256, 0}, {-181, -181}, {0, -256}, {181, -181}}};
    std::vector<Vec2> ring;
    for (const auto [x, y] : directions) {
        const int reach = radius / 2 + random.below(radius / 2);
        ring.push_back(point_of(centre.x + x * reach / 256, centre.y + y * reach / 256));
    }
    return {{ring}};
}

/// Queries are whole numbers, so a side that excludes `radius` is a plane at one less.
inline Volume::Brushes chipped_box(Random& random, Cell centre, int radius) {
    Volume::Brush brush;
    const auto add = [&](int a, int b, int c, int most) {
        const int d = -a * centre.x - b * centre.y - c * world_height / 2 - most;
        brush.planes.push_back({1.0 * a, 1.0 * b, 1.0 * c, 1.0 * d});
    };
    add(1, 0, 0, radius - 1);
    add(-1, 0, 0, radius);
    add(0, 1, 0, radius - 1);
    add(0, -1, 0, radius);
    for (int chip = 0; chip < 4; ++chip) {
        const int a = random.between(-16, 16);
        const int b = random.between(-16, 16);
        const int c = random.between(-4, 4);
        if (a != 0 || b != 0 || c != 0) add(a, b, c, (std::abs(a) + std::abs(b)) * radius / 2);
    }
    return {brush};
}

inline Volume::Shape any_shape(Random& random, Cell centre, int radius) {
    switch (random.below(4)) {
        case 0: {
            const int depth = radius / 2 + random.below(radius / 2);
            return Rect{point_of(centre.x - radius, centre.y - depth), point_of(centre.x + radius, centre.y + depth)};
        }
        case 1: return Volume::Ellipse{point_of(centre.x, centre.y), point_of(radius, radius)};
        case 2: return star(random, centre, radius);
        default: return chipped_box(random, centre, radius);
    }
}

/// Volume i is of category i % 16, and has the attribute of that name, with the value i.
inline std::vector<Volume> volumes(int count = 10'000) {
    Random random{1};
    std::vector<Volume> all;
    for (int i = 0; i < count; ++i) {
        Volume& volume = all.emplace_back(Volume{.category = std::to_string(i % 16), .bottom = 0, .top = world_height});
        const Cell centre{random.below(world_side), random.below(world_side)};
        const int rarity = random.below(100);
        const int least = rarity < 90 ? 64 : rarity < 99 ? 512 : 2048;
        const int radius = least + random.below(rarity < 90 ? 448 : 3 * least);
        if (random.one_in(4)) {
            volume.bottom = static_cast<float>(random.below(512));
            volume.top = volume.bottom + static_cast<float>(128 + random.below(384));
        }
        volume.attributes = {{volume.category, std::to_string(i)}, {"priority", std::to_string(random.below(4))}};
        volume.shape = any_shape(random, centre, radius);
    }
    return all;
}

inline std::vector<Vec3> uniform_points(std::size_t count = 1'000'000) {
    Random random{2};
    const auto below = [&](int limit) { return static_cast<float>(random.below(limit)); };
    std::vector<Vec3> points(count);
    for (Vec3& point : points) point = {below(world_side), below(world_side), below(world_height)};
    return points;
}

/// 2,000 units take 500 small steps.
inline std::vector<Vec3> walk_points() {
    Random random{3};
    const auto stepped = [&](float from) {
        return std::clamp<float>(from + static_cast<float>(random.between(-16, 16)), 0, world_side - 1);
    };
    std::vector<Vec3> units = uniform_points(2000);
    std::vector<Vec3> points;
    for (int step = 0; step < 500; ++step) {
        for (Vec3& unit : units) points.push_back(unit = {stepped(unit.x), stepped(unit.y), unit.z});
    }
    return points;
}

}  // namespace vantage::overlap
