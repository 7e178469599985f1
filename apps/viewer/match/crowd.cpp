#include "crowd.hpp"

#include <cmath>

#include "core/errors.hpp"

namespace vantage::viewer {
namespace {

bool can_stand_at(const Game& game, Position place) {
    const GridFrame& fog = game.world.grid();
    return game.passability.is_open_at(place) && fog.size.contains(fog.cell_at(place));
}

}  // namespace

Vec2 Crowd::any_stride(const Game& game) {
    const float angle = static_cast<float>(random_.below(628)) / 100;
    const float length = game.scout.speed.to_float() / 2 / static_cast<float>(game.steps_per_second);
    return Vec2{std::cos(angle), std::sin(angle)} * length;
}

Result<> Crowd::add(Game& game, std::span<const PlayerId> owners, int count) {
    const GridFrame& ground = game.passability.grid;
    std::vector<Cell> open;
    for (int y = 0; y < ground.size.height; ++y) {
        for (int x = 0; x < ground.size.width; ++x) {
            if (can_stand_at(game, ground.centre_of({x, y}))) open.push_back({x, y});
        }
    }
    if (open.empty()) return fail("no ground can be walked on");

    const auto third = [](Fixed radius) { return Fixed::from_raw(radius.raw() / 3); };
    const Senses senses{.sight = third(game.scout.sight),
                        .night_sight = third(game.scout.night_sight.value_or(game.scout.sight))};
    for (int i = 0; i < count; ++i) {
        const Position place = game.on_ground(ground.centre_of(open[random_.below(static_cast<int>(open.size()))]));
        const EntityState state{place, owners[i % owners.size()], game.scout.type, 0, game.scout.flags};
        const Result<EntityId> id = game.spawn({state, senses});
        VANTAGE_TRY(id);
        drifters_.push_back({*id, place, any_stride(game)});
    }
    return {};
}

Result<> Crowd::walk(Game& game) {
    std::erase_if(drifters_, [&](const Drifter& drifter) {
        const Result<EntityDef> entity = game.world.entity(drifter.id);
        return !entity || entity->state.position != drifter.position;
    });
    for (Drifter& drifter : drifters_) {
        const Vec2 ahead = drifter.position.xy() + drifter.stride;
        const Result<Position> next = Position::from_floats({ahead.x, ahead.y});
        if (next && can_stand_at(game, *next)) {
            drifter.position = game.on_ground(*next);
            VANTAGE_TRY(game.move(drifter.id, drifter.position));
        } else {
            drifter.stride = any_stride(game);
        }
    }
    return {};
}

}  // namespace vantage::viewer
