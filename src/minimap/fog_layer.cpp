#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include <vantage/view.hpp>

#include "paint.hpp"

// "Explored" and "visible" are each blurred over three cells and then sharpened again, which rounds off the staircase
// of cells and leaves an edge about one cell wide. Blurring the bytes themselves would put a rim that looks explored
// between visible and unexplored ground.

namespace vantage {
namespace {

/// The cells along one axis that a pixel draws on, weighted by a quadratic B-spline.
struct Taps {
    std::array<int, 3> cells{};
    std::array<float, 3> weights{};  ///< All 0 for a pixel off the grid, which is thus unexplored.
};

Taps taps_for(int pixel, float from, float to, int cell_count) {
    const float at = (static_cast<float>(pixel) + 0.5F - from) / (to - from) * static_cast<float>(cell_count);
    if (!(at >= 0 && at <= static_cast<float>(cell_count))) return {};
    const int cell = std::min(static_cast<int>(at), cell_count - 1);
    const float t = at - static_cast<float>(cell);
    return {{std::max(cell - 1, 0), cell, std::min(cell + 1, cell_count - 1)},
            {(1 - t) * (1 - t) / 2, 0.5F + t * (1 - t), t * t / 2}};
}

/// How much of the neighbourhood is in each state.
struct FogShares {
    float explored = 0;
    float visible = 0;

    void add(FogShares other, float weight) {
        explored += other.explored * weight;
        visible += other.visible * weight;
    }
};

FogShares shares_of(std::uint8_t byte) {
    const auto state = static_cast<FogState>(byte);
    return {state != FogState::unexplored ? 1.0F : 0.0F, state == FogState::visible ? 1.0F : 0.0F};
}

float sharpen(float share) {
    return smoothstep(0.15F, 0.85F, share);
}

}  // namespace

void Canvas::draw(const DrawFog& fog) const {
    const Grid<std::uint8_t> nothing_explored{{1, 1}};
    const Grid<std::uint8_t>& bytes = fog.bytes == nullptr || fog.bytes->empty() ? nothing_explored : *fog.bytes;
    const GridSize size = bytes.size();

    std::vector<Taps> columns;
    for (int x = clip.min.x; x < clip.max.x; ++x) columns.push_back(taps_for(x, fog.from.x, fog.to.x, size.width));

    std::vector<FogShares> blended_row;
    for (int y = clip.min.y; y < clip.max.y; ++y) {
        const Taps rows = taps_for(y, fog.from.y, fog.to.y, size.height);
        blended_row.assign(size.width, {});
        for (int tap = 0; tap < 3; ++tap) {
            const auto row = bytes.row(rows.cells[tap]);
            for (int x = 0; x < size.width; ++x) blended_row[x].add(shares_of(row[x]), rows.weights[tap]);
        }

        for (int x = clip.min.x; x < clip.max.x; ++x) {
            const Taps& column = columns[x - clip.min.x];
            FogShares shares;
            for (int tap = 0; tap < 3; ++tap) shares.add(blended_row[column.cells[tap]], column.weights[tap]);

            const float explored = sharpen(shares.explored);
            const float dark = (1 - explored) * opacity_of(fog.unexplored);
            const float dim = (explored - sharpen(shares.visible)) * opacity_of(fog.explored);
            Color& pixel = image[{x, y}];
            pixel =
                to_color(to_rgb(pixel) * (1 - dark - dim) + to_rgb(fog.unexplored) * dark + to_rgb(fog.explored) * dim);
        }
    }
}

}  // namespace vantage
