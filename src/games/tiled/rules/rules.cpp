#include "rules.hpp"

#include <utility>
#include <vector>

#include "formats_tiled/surfaces.hpp"
#include "looks.hpp"

namespace vantage::tiled {

Rules::Rules(const Map& map, const Ground& ground, MapFeatures features)
    : features_{std::move(features)},
      has_tiles_{!map.artwork || (map.terrain.skew == Skew{} && !map.cell_attributes.stagger)},
      trees_{ground.grid.size},
      solid_trees_{ground.grid.size} {
    std::vector<bool> is_tree;
    is_tree.reserve(map.terrain.surfaces.size());
    for (const Surface& surface : map.terrain.surfaces) is_tree.push_back(nature_of(surface.name) == Nature::tree);

    const Cover& cover = map.terrain.cover;
    const CellRect cells = cover.size().cells().intersection(ground.grid.size.cells());
    for (int y = 0; y < cells.max.y; ++y) {
        for (int x = 0; x < cells.max.x; ++x) {
            const std::size_t surface = cover[{x, y}];
            if (surface >= is_tree.size() || !is_tree[surface]) continue;
            trees_.set({x, y});
            solid_trees_.set({x, y}, ground.blockers.test({x, y}) && !ground.open.test({x, y}));
        }
    }
}

Result<> Rules::follow_entity(Game& game, EntityId id, std::uint32_t /*type*/) const {
    obstacles_.follow(game, id);
    return {};
}

void Rules::follow_blockers(Game& game, CellRect cells) const {
    const int cuts = game.passability.grid.size.width / trees_.size().width;
    for (int y = cuts * cells.min.y; y < cuts * cells.max.y; ++y) {
        for (int x = cuts * cells.min.x; x < cuts * cells.max.x; ++x) {
            const Cell tree{x / cuts, y / cuts};
            if (solid_trees_.test(tree)) game.set_bare_ground({x, y}, !game.world.ground_blockers().test(tree));
            obstacles_.follow(game, Cell{x, y});  // For an old save, which has no ground facts.
        }
    }
}

Image Rules::paint_ground(const Map& map, const Game& /*game*/, const Projection& projection,
                          bool /*with_objects*/) const {
    return paint_map(map, projection);
}

}  // namespace vantage::tiled
