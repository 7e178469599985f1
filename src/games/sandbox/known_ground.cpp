#include "known_ground.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/cells.hpp"
#include "core/random.hpp"
#include "games_common/ground.hpp"

namespace vantage::sandbox {
namespace {

/// A blocker that falls in plain sight can leave its own cells dark, and a body can be wider than its footprint.
constexpr int margin = 2;

CellRect fog_cells_over(const Game& game, CellRect cells) {
    const GridFrame& ground = game.passability.grid;
    cells = cells.intersection(ground.size.cells());
    if (cells.empty()) return {};
    const auto over = [&](Cell cell) { return game.world.grid().cell_at(ground.centre_of(cell)); };
    return grown({over(cells.min), over(cells.max - Cell{1, 1}) + Cell{1, 1}}, margin);
}

Obstacle obstacle_of(const Game& game, const Footprint& footprint, PlayerId owner = nobody) {
    std::uint64_t hash = footprint.links.size();
    const auto add = [&](int value) { hash = Random{hash + static_cast<std::uint32_t>(value)}.next(); };
    const auto [min, max] = footprint.area;
    for (const int edge : {min.x, min.y, max.x, max.y}) add(edge);
    for (const std::uint8_t effects : footprint.effects) add(effects);
    return {hash, fog_cells_over(game, footprint.area), owner};
}

}  // namespace

GroundSurvey::GroundSurvey(const Game& game) : open{game.passability.open} {
    for (const EntityId id : game.world.entity_ids()) {
        const EntityDef def = *game.world.entity(id);
        const Footprint footprint = game.footprint_of(def);
        if (footprint.empty()) continue;
        obstacles.push_back(obstacle_of(game, footprint, def.state.owner));
        obstacles.back().surroundings.include(game.world.cells_under(def));
    }
    std::ranges::sort(obstacles, {}, &Obstacle::hash);
}

KnownGround::KnownGround(const Game& game) {
    learn(game, View{0, game.world.grid()});
    paths();
}

PathFinder& KnownGround::paths() {
    if (!paths_) paths_ = std::make_shared<PathFinder>(PathFinder::create(ground_).value());
    return *paths_;
}

void KnownGround::compare_with(const Game& game, const GroundSurvey& truth) {
    mistakes_.clear();
    std::ranges::set_symmetric_difference(believed_, truth.obstacles, std::back_inserter(mistakes_), {},
                                          &Obstacle::hash, &Obstacle::hash);

    // The bare ground can change too.
    for (int strip = 0; strip < truth.open.strip_count(); ++strip) {
        for (Cell cell{strip * BitPlane::strip_width, 0}; cell.y < truth.open.size().height; ++cell.y) {
            if (*truth.open.word_at(cell) == *open().word_at(cell)) continue;
            mistakes_.push_back({0, fog_cells_over(game, {cell, cell + Cell{BitPlane::strip_width, 1}})});
        }
    }
}

bool KnownGround::look(const Game& game, const GroundSurvey& truth, const View& view) {
    const bool is_first_look = !std::exchange(has_looked_, true);
    const auto is_near_sight = [&](const Obstacle& mistake) {
        return is_first_look || mistake.owner == view.player || view.visible.any(mistake.surroundings);
    };
    if (std::ranges::none_of(mistakes_, is_near_sight)) return false;
    const bool has_changed = learn(game, view);
    compare_with(game, truth);
    return has_changed;
}

void KnownGround::learn_own(const Game& game, const GroundSurvey& truth, PlayerId player) {
    if (std::ranges::find(mistakes_, player, &Obstacle::owner) == mistakes_.end()) return;
    View own{player, game.world.grid()};
    for (const EntityId id : game.world.entity_ids()) {
        const EntityDef def = *game.world.entity(id);
        if (def.state.owner == player && !game.footprint_of(def).empty()) own.sightings.push_back({.state = def.state});
    }
    learn(game, own);
    compare_with(game, truth);
}

bool KnownGround::touch(Cell cell) {
    if (!open().test(cell)) return false;
    touched_.push_back(cell);
    ground_.open.set(cell, false);
    paths_.reset();
    return true;
}

bool KnownGround::learn(const Game& game, const View& view) {
    std::vector<Footprint> footprints = footprints_known_to(game, view);
    believed_.clear();
    for (const Footprint& footprint : footprints) believed_.push_back(obstacle_of(game, footprint));
    std::ranges::sort(believed_, {}, &Obstacle::hash);

    Passability ground = ground_with(game, view, std::move(footprints));
    std::erase_if(touched_, [&](Cell cell) { return !ground.open.test(cell); });
    for (const Cell cell : touched_) ground.open.set(cell, false);
    ground.links.clear();  // A scout only walks.
    if (ground == ground_) return false;
    ground_ = std::move(ground);
    paths_.reset();
    return true;
}

}  // namespace vantage::sandbox
