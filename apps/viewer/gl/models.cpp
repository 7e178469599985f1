#include "models.hpp"

#include <cmath>
#include <numbers>

namespace vantage::viewer {
namespace {

struct Ring {
    float radius;
    float z;
    float shade;
};

/// Turns an outline about the upright axis. With four sides, the rings are squares that reach their radius.
std::vector<ModelVertex> lathe(int sides, const std::vector<Ring>& rings) {
    const auto vertex = [sides](const Ring& ring, int corner) {
        const float angle = std::numbers::pi_v<float> * static_cast<float>(2 * corner + 1) / static_cast<float>(sides);
        const float reach = ring.radius * (sides == 4 ? std::numbers::sqrt2_v<float> : 1);
        return ModelVertex{{reach * std::cos(angle), reach * std::sin(angle), ring.z}, ring.shade};
    };
    std::vector<ModelVertex> vertices;
    for (std::size_t i = 1; i < rings.size(); ++i) {
        const Ring& low = rings[i - 1];
        const Ring& high = rings[i];
        if (low.radius == high.radius && low.z == high.z) continue;  // Only the colour changes.
        for (int side = 0; side < sides; ++side) {
            if (low.radius > 0) {
                vertices.insert(vertices.end(), {vertex(low, side), vertex(low, side + 1), vertex(high, side)});
            }
            if (high.radius > 0) {
                vertices.insert(vertices.end(), {vertex(low, side + 1), vertex(high, side + 1), vertex(high, side)});
            }
        }
    }
    return vertices;
}

std::vector<ModelVertex> dart() {
    const ModelVertex nose{{1, 0, 0}, 1.1F};
    const ModelVertex fin{{-0.45F, 0, 1}, 1.1F};
    const ModelVertex left{{-0.9F, 1, 0}, 0.8F};
    const ModelVertex right{{-0.9F, -1, 0}, 0.8F};
    return {nose, left, fin, nose, fin, right};
}

}  // namespace

// Some begin below the ground, so that they do not float on a slope.
std::vector<ModelVertex> vertices_of(Model model) {
    switch (model) {
        case Model::walker: return lathe(7, {{1, -0.05F, 0.6F}, {0.35F, 0.62F, 1}, {0.62F, 0.8F, 1.15F}, {0, 1, 1.3F}});
        case Model::flyer: return dart();
        case Model::detector:
            return lathe(7, {{1, -0.05F, 0.6F}, {0.2F, 0.4F, 1}, {0.2F, 0.75F, 1}, {1, 1, 1.1F}, {0, 0.88F, 1.6F}});
        case Model::building:
            return lathe(4,
                         {{0.86F, -0.5F, 0.5F}, {0.86F, 0.55F, 0.8F}, {1, 0.55F, 1}, {0.35F, 1, 1.1F}, {0, 1, 1.2F}});
        case Model::tree:
            return lathe(5, {{0.2F, -0.1F, -0.7F},
                             {0.15F, 0.2F, -1},
                             {0.15F, 0.2F, 0.5F},
                             {1, 0.18F, 0.75F},
                             {0.42F, 0.56F, 1.1F},
                             {0.7F, 0.54F, 1},
                             {0, 1, 1.45F}});
        case Model::rock: return lathe(5, {{1, -0.3F, 0.7F}, {0.85F, 0.6F, 0.95F}, {0, 1, 1.1F}});
        case Model::block: return lathe(4, {{1, 0, 0.7F}, {1, 1, 1}, {0, 1, 1}});
        case Model::cloud: return lathe(7, {{0.6F, 0, 0.8F}, {1, 0.4F, 0.95F}, {0.7F, 0.82F, 1.05F}, {0, 1, 1.1F}});
    }
    return {};
}

}  // namespace vantage::viewer
