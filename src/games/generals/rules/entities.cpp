// A map's properties override the type's values. Sight is objectShroudClearingDistance, or else ShroudClearingRange, or
// else VisionRange. Detection is DetectionRange, or else objectVisualRange, or else VisionRange. Health is
// objectInitialHealth percent of objectMaxHPs, or else of MaxHealth.

#include "entities.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "land.hpp"

namespace vantage::generals {
namespace {

constexpr int lingering_seconds = 5;

/// `value` rounded up, from 0 to `most`. Unlike std::clamp, this also tames a NaN.
int rounded_up(double value, int most) {
    return static_cast<int>(std::fmin(std::fmax(std::ceil(value), 0), most));
}

RadarPriority radar_priority_of(const ObjectTemplate& object) {
    if (object.radar_priority != RadarPriority::unset) return object.radar_priority;
    const bool can_change_hands = object.is("CAPTURABLE") || object.find(Module::Kind::garrison) != nullptr;
    return can_change_hands ? RadarPriority::structure : RadarPriority::not_on_radar;
}

/// Buildings and scenery are remembered alike. They differ in whether the minimap marks them.
EntityKind entity_kind_of(const ObjectTemplate& object, RadarPriority priority) {
    const bool moves = object.is("INFANTRY") || object.is("VEHICLE") || object.is("AIRCRAFT");
    if (moves && !object.is("IMMOBILE")) return EntityKind::unit;
    return priority == RadarPriority::not_on_radar ? EntityKind::scenery : EntityKind::building;
}

std::uint16_t flags_of(const Properties& properties) {
    std::uint16_t flags = 0;
    if (properties.get<bool>("objectEnabled") == false) flags |= disabled_flag;
    if (properties.get<bool>("objectPowered") == false) flags |= unpowered_flag;
    if (properties.get<bool>("objectIndestructible") == true) flags |= indestructible_flag;
    return flags;
}

Senses senses_of(const Game& game, const Cloaks& cloaks, const Properties& properties, const ObjectTemplate& object) {
    const auto range = [&](std::string_view key, float usual) {
        const auto set = properties.get<std::int32_t>(key);
        return set ? static_cast<float>(*set) : usual;
    };
    Senses senses{.sight = radius_in(game, range("objectShroudClearingDistance", fog_range(object)))};
    if (senses.sight > 0) senses.lingering_steps = lingering_steps_in(game);
    if (object.is("REVEAL_TO_ALL")) senses.shared_with = everyone_in(game);

    CloakSet detects = 0;
    for (const Module& module : object.modules) {
        if (module.kind != Module::Kind::detector || !module.is_active) continue;
        const float reach =
            module.detection_range > 0 ? module.detection_range : range("objectVisualRange", object.vision_range);
        senses.detection = std::max(senses.detection, radius_in(game, reach));
        detects |= cloaks.found_by(module);
    }
    if (senses.detection > 0) senses.detects = detects;
    return senses;
}

/// The footprint is the upright box around the turned one.
Body body_of(const Cloaks& cloaks, const ObjectTemplate& object, float angle) {
    const Frame facing = Frame::turned({}, angle);
    const double along = object.is_box ? std::abs(facing.cos) : 1;
    const double across = object.is_box ? std::abs(facing.sin) : 0;
    const double major = object.major_radius;
    const double minor = object.is_box ? object.minor_radius : major;
    const auto side = [](double half) { return rounded_up(std::round(2 * half), max_grid_side * fog_cell_size); };
    const Module* const stealth = object.find(Module::Kind::stealth);
    return {.width = side(major * along + minor * across),
            .depth = side(major * across + minor * along),
            .is_air = object.is("AIRCRAFT"),
            .is_invisible = stealth != nullptr && stealth->is_active && !stealth->is_disguise && !stealth->is_of_rider,
            .cloak = cloaks.cloak_of(object)};
}

}  // namespace

Fixed radius_in(const Game& game, float range) {
    const Fixed radius = rounded_up(range / fog_cell_size, max_sight_radius) * fog_cell_size;
    return std::min(radius, game.world.grid().cell_size * max_sight_radius);  // Finer fog cells reach less far.
}

float fog_range(const ObjectTemplate& object) {
    return object.shroud_clearing_range < 0 ? object.vision_range : object.shroud_clearing_range;
}

int lingering_steps_in(const Game& game) {
    return lingering_seconds * game.steps_per_second;
}

PlayerSet everyone_in(const Game& game) {
    return {~std::uint64_t{0} >> (max_players - game.world.player_count())};
}

std::int32_t health_of(const Properties& properties, const ObjectTemplate& object) {
    const Module* const body = object.find(Module::Kind::body);
    double most = body != nullptr && body->max_health > 0 ? body->max_health : 100;
    if (const auto set = properties.get<std::int32_t>("objectMaxHPs"); set >= 0) most = *set;
    const int percent = std::clamp(properties.get<std::int32_t>("objectInitialHealth").value_or(100), 0, 100);
    return rounded_up(most * percent / 100, std::numeric_limits<std::int32_t>::max());
}

int facing_of(const EntityState& state) {
    return state.payload[0] | state.payload[1] << 8;
}

void set_facing(EntityState& state, int degrees) {
    state.payload[0] = static_cast<std::uint8_t>(degrees);
    state.payload[1] = static_cast<std::uint8_t>(degrees >> 8);
}

float radians_of(int degrees) {
    return static_cast<float>(degrees * std::numbers::pi / 180);
}

EntityDef entity_for(const Game& game, const Cloaks& cloaks, const Spawn& spawn, const ObjectTemplate& object) {
    const RadarPriority priority = radar_priority_of(object);
    EntityDef def{.state = {.health = health_of(spawn.properties, object),
                            .flags = flags_of(spawn.properties),
                            .kind = entity_kind_of(object, priority)},
                  .senses = senses_of(game, cloaks, spawn.properties, object),
                  .body = body_of(cloaks, object, spawn.angle)};
    if (def.body.is_invisible) def.state.flags |= stealthy_flag;
    def.state.set_variant(static_cast<int>(priority));
    def.state.is_dead = def.state.health == 0;
    def.is_known_from_start = object.is("ALWAYS_VISIBLE") && is_fixture(def.state.kind);
    return def;
}

}  // namespace vantage::generals
