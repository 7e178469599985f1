#include "landscape.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/direction.hpp"
#include "core/random.hpp"

namespace vantage::sandbox {
namespace {

constexpr float plateau_height = 60;
constexpr float river_half_width = 72;
constexpr float lake_radius = 370;
constexpr float island_radius = 150;
constexpr float bridge_x = 1180;

float norm(Vec2 vector) {
    return std::sqrt(vector.x * vector.x + vector.y * vector.y);
}

/// From 0 at `from` to 1 at `to`.
float ramp(float from, float to, float value) {
    return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

float ease(float from, float to, float value) {
    const float t = ramp(from, to, value);
    return t * t * (3 - 2 * t);
}

}  // namespace

Landscape::Landscape(std::uint64_t seed) : seed_{Random{seed}.next()} {
    Random random{seed_};
    const auto between = [&](int least, int most) { return static_cast<float>(random.between(least, most)); };
    const auto near = [&](float x, float y) { return Vec2{x + between(-70, 70), y + between(-70, 70)}; };
    bend_ = between(150, 240);
    wiggle_ = between(85, 125);

    starts = {near(-1480, -1480), near(1480, -1430)};
    const Vec2 mesa = near(60, -1560);
    const Vec2 west_fork = near(-760, -900);
    const Vec2 east_fork = near(800, -760);
    const Vec2 crossroads = near(0, -740);

    plateaus_ = {{starts[0], 480},         {near(-1850, -1050), 330}, {near(-1150, -1900), 300}, {{-1950, -1950}, 420},
                 {starts[1], 480},         {near(1880, -850), 330},   {{1900, -1950}, 480},      {mesa, 430},
                 {near(-230, -1900), 330}, {near(400, -1850), 280},   {near(1680, -250), 210}};
    upper_plateaus_ = {{mesa + Vec2{0, -230}, 250}, {mesa + Vec2{-220, -420}, 210}};
    crags_ = {{{-2030, -2030}, 400}, {{2050, -2000}, 420}, {near(2060, -900), 260}, {near(-1950, -560), 210}};

    outposts = {mesa + Vec2{0, -270}, {0, -55}};
    resources = {starts[0] + Vec2{-190, 130}, starts[1] + Vec2{190, 130}, mesa + Vec2{-120, -300},
                 west_fork + Vec2{150, -210}, east_fork + Vec2{-110, 260}};

    const auto bank = [&](float x) { return Vec2{x, river_y(x) - river_half_width - 85}; };
    const Vec2 lake_shore{0, -lake_radius - 85};
    bridges = {{"bridge", bank(-bridge_x), bank(bridge_x) * -1}, {"bridge", lake_shore, {0, 40 - island_radius}}};

    add_trail({starts[0], near(-1180, -1150), near(-900, -1100), west_fork});
    add_trail({starts[1], near(1120, -1180), near(1000, -930), east_fork});
    add_trail({west_fork, near(-400, -880), crossroads, near(420, -880), east_fork});
    add_trail({west_fork, near(-930, -620), bank(-bridge_x) + Vec2{0, -200}, bank(-bridge_x)});
    add_trail({east_fork, near(900, -440), bank(bridge_x) + Vec2{0, -200}, bank(bridge_x)});
    add_trail({lake_shore, crossroads, near(-40, -1100), mesa, outposts[0]});
    add_trail({lake_shore, {0, 0}});
    add_trail({west_fork, resources[3]});
    add_trail({east_fork, resources[4]});
}

/// Cutting the corners twice turns a polyline into a curve with the same ends.
void Landscape::add_trail(std::vector<Vec2> corners) {
    for (int round = 0; round < 2; ++round) {
        std::vector<Vec2> cut{corners.front()};
        for (std::size_t i = 1; i + 1 < corners.size(); ++i) {
            cut.push_back(corners[i] + (corners[i - 1] - corners[i]) * 0.25F);
            cut.push_back(corners[i] + (corners[i + 1] - corners[i]) * 0.25F);
        }
        cut.push_back(corners.back());
        corners = std::move(cut);
    }
    for (std::size_t i = 1; i < corners.size(); ++i) trails_.push_back({corners[i - 1], corners[i]});
}

// Gradient noise: each corner of a lattice has a random tilt.
float Landscape::noise(Vec2 point, float size, int channel) const {
    const Vec2 at = point * (1 / size) + Vec2{1000.37F, 1000.71F};
    const Cell corner{static_cast<int>(at.x), static_cast<int>(at.y)};
    const Vec2 inside = at - Vec2{static_cast<float>(corner.x), static_cast<float>(corner.y)};
    const auto tilt = [&](int x, int y) {
        const std::uint64_t bits = Random{seed_ + ((channel * 4096LL + corner.x + x) << 20) + corner.y + y}.next();
        return (static_cast<float>(bits & 255) / 64 - 2) * (inside.x - static_cast<float>(x)) +
               (static_cast<float>((bits >> 8) & 255) / 64 - 2) * (inside.y - static_cast<float>(y));
    };
    const float u = ease(0, 1, inside.x);
    const float v = ease(0, 1, inside.y);
    return (tilt(0, 0) * (1 - u) + tilt(1, 0) * u) * (1 - v) + (tilt(0, 1) * (1 - u) + tilt(1, 1) * u) * v;
}

float Landscape::rough_noise(Vec2 point, float size, int channel) const {
    return noise(point, size, channel) + 0.45F * noise(point, size / 2.3F, channel + 20) +
           0.2F * noise(point, size / 5.1F, channel + 40);
}

float Landscape::river_y(float x) const {
    const auto sine = [](float radians) { return static_cast<float>(direction_of(radians).sin); };
    return bend_ * sine(x / 750) + wiggle_ * sine(x / (bridge_x / 4.71F));
}

float Landscape::distance_from_water(Vec2 point) const {
    const float river_slope = (river_y(point.x + 100) - river_y(point.x - 100)) / 200;
    const float from_river = (river_y(point.x) - point.y) / norm({1, river_slope}) - river_half_width;
    const float from_middle = norm({point.x * 0.8F, point.y});
    // A smooth minimum, so that the river opens into the lake.
    const float from_lake = from_middle - lake_radius;
    const float overlap = std::max(160 - std::abs(from_river - from_lake), 0.0F);
    const float from_water = std::min(from_river, from_lake) - overlap * overlap / 640;
    return std::max(from_water, island_radius - from_middle);
}

float Landscape::distance_from_trails(Vec2 point) const {
    float least = half_side * half_side;
    for (const auto& [from, to] : trails_) {
        const Vec2 span = to - from;
        const Vec2 offset = point - from;
        const float along = ramp(0, span.x * span.x + span.y * span.y, offset.x * span.x + offset.y * span.y);
        const Vec2 across = offset - span * along;
        least = std::min(least, across.x * across.x + across.y * across.y);
    }
    return std::sqrt(least);
}

float Landscape::distance_from_sites(Vec2 point) const {
    float least = std::min(norm(point - starts[0]), norm(point - starts[1])) - 170;
    for (const Vec2 site : resources) least = std::min(least, norm(point - site));
    for (const Vec2 site : outposts) least = std::min(least, norm(point - site));
    return least;
}

float Landscape::depth_inside(const std::vector<Mound>& mounds, Vec2 point) {
    float depth = -half_side;
    for (const Mound& mound : mounds) depth = std::max(depth, mound.radius - norm(point - mound.centre));
    return depth;
}

Landscape::Spot Landscape::at(Vec2 point) const {
    if (point.y > river_y(point.x)) point = point * -1;

    Spot spot;
    spot.trail = distance_from_trails(point);
    const float wildness = ease(50, 200, spot.trail);  // Trails stay smooth and clear, so every start can be reached.
    const float off_seam = ease(0, 80, river_y(point.x) - point.y);
    spot.shore = distance_from_water(point) + 48 * rough_noise(point, 280, 0) * wildness * off_seam;

    // A plateau's edge is a cliff, except near a trail, where it is drawn out into a ramp.
    const float edge = 24 + 110 * (1 - ease(50, 115, spot.trail));
    const auto plateau = [&](const std::vector<Mound>& mounds, float roughness) {
        const float depth =
            std::min(depth_inside(mounds, point) + roughness * (0.2F + 0.8F * wildness), spot.shore - 70);
        return ramp(-edge, edge, depth);
    };
    const float gullies = 13 * noise(point, 38, 8) * wildness;
    spot.upland = plateau(plateaus_, 70 * rough_noise(point, 330, 1) + gullies) +
                  plateau(upper_plateaus_, 45 * rough_noise(point, 240, 2) + gullies);

    const float inland = ease(0, 260, spot.shore);
    const float from_sites = distance_from_sites(point);
    const float into_crag = depth_inside(crags_, point);
    if (into_crag > -150) {
        const float ridges = 1 - std::abs(rough_noise(point, 230, 3));
        spot.crag = ramp(-60, 330, into_crag + 70 * (ridges - 1)) * (0.55F + 0.45F * ridges) * inland *
                    ease(60, 200, from_sites);
    }

    const float bank = spot.shore < 0 ? -19 * ease(0, -75, spot.shore) + spot.shore / 500 : 7 * ramp(0, 70, spot.shore);
    const float rolling = (11 + 9 * rough_noise(point, 380, 4)) * inland;
    spot.height = water_level + bank + rolling + plateau_height * spot.upland + 210 * spot.crag;

    spot.dryness = (0.8F * rough_noise(point, 420, 5) + 0.22F * noise(point, 21, 6)) * off_seam;
    const float clearing = std::min({spot.trail - 85, spot.shore - 45, from_sites - 90});
    const float growth = rough_noise(point, 480, 7) - 0.13F - 0.6F * ramp(260, 60, from_sites);
    spot.wooded = std::min(growth, clearing / 250) - 4 * spot.crag;
    return spot;
}

}  // namespace vantage::sandbox
