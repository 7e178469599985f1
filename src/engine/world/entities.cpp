#include "entities.hpp"

#include <limits>
#include <utility>

#include "core/random.hpp"

namespace vantage {
namespace {

Slot slot_of(Slot slot) {
    return slot;
}

Slot slot_of(const Probe& probe) {
    return probe.slot;
}

}  // namespace

Entities::Entities(GridSize size, bool flyers_seen_in_range)
    : strip_stride_{BitPlane::strip_stride_for(size)},
      flyers_seen_in_range_{flyers_seen_in_range},
      fixtures_{size},
      blocking_units_{size} {}

/// Calls `visit(list, item, place)` for each list that an entity belongs in.
void Entities::for_each_list(Slot slot, auto visit) {
    const Entity& entity = slots_[slot];
    const EntityDef& def = entity.def;
    if (entity.is_plain_unit) {
        Probe probe{.slot = slot};
        aim(probe, entity.sensor.cell);
        visit(plain_units_[def.state.owner - nobody], probe, &Entity::place_by_class);
    } else if (!is_fixture(def)) {
        visit(other_units_, slot, &Entity::place_by_class);
    } else if (is_elusive(def)) {
        visit(elusive_fixtures_, slot, &Entity::place_by_class);
    }
    if (def.state.kind == EntityKind::building) visit(buildings_, slot, &Entity::place_in_buildings);
    if (def.state.owner != nobody && entity.sensor.senses_anything()) {
        visit(sensors_[def.state.owner], slot, &Entity::place_by_owner);
    }
    if (!def.senses.shared_with.empty()) visit(lenders_, slot, &Entity::place_in_lenders);
    if (entity.sensor.is_emitter()) visit(emitters_, slot, &Entity::place_in_emitters);
}

std::uint64_t Entities::term_of(Slot slot) const {
    const EntityState& state = slots_[slot].def.state;
    return (bits_of(state.position) + Random{static_cast<std::uint32_t>(state.health)}.next()) * weight_of(slot);
}

void Entities::list(Slot slot) {
    digest_ += term_of(slot);
    Entity& entity = slots_[slot];
    const Body& body = entity.def.body;
    entity.has_overrides =
        body.is_hidden || body.is_off_map || !(entity.def.senses.shared_with | entity.revealed_to).empty();
    entity.is_plain_unit = !is_fixture(entity.def) && !is_elusive(entity.def) && !body.blocks_sight &&
                           body.width == Fixed{} && body.depth == Fixed{} && !entity.has_overrides;

    // Under the height rule, a top can be in sight above a hidden cell.
    if (entity.sensor.eye_height != Sensor::none && (body.is_air || body.height)) entity.is_plain_unit = false;
    entity.moves_plainly =
        entity.is_plain_unit && !entity.sensor.is_emitter() && entity.def.senses.lingering_steps == 0;
    for_each_list(slot, [&](auto& items, auto item, auto place) {
        entity.*place = static_cast<std::uint32_t>(items.size());
        items.push_back(item);
    });
    entity.has_been_fixture = entity.has_been_fixture || is_fixture(entity.def);
    if (TileIndex* index = index_for(entity.def)) index->insert(slot, entity.sensor.footprint);
}

void Entities::unlist(Slot slot) {
    digest_ -= term_of(slot);
    const Entity& entity = slots_[slot];
    for_each_list(slot, [&](auto& items, auto /*item*/, auto place) {
        items[entity.*place] = items.back();
        slots_[slot_of(items.back())].*place = entity.*place;
        items.pop_back();
    });
    if (TileIndex* index = index_for(entity.def)) index->erase(slot, entity.sensor.footprint);
}

Slot Entities::add(const EntityDef& def, const Sensor& sensor, std::uint64_t step) {
    if (free_slots_.empty()) {
        free_slots_.push_back(slot_count());
        slots_.emplace_back();
    }
    const Slot slot = free_slots_.back();
    free_slots_.pop_back();

    const std::uint32_t generation = slots_[slot].generation + 1;
    slots_[slot] = {.generation = generation,
                    .exists = true,
                    .serial = spawn_count_++,
                    .def = def,
                    .sensor = sensor,
                    .sight_changed_at = step};
    list(slot);
    return slot;
}

void Entities::replace(Slot slot, const EntityDef& def, const Sensor& sensor) {
    unlist(slot);
    slots_[slot].def = def;
    slots_[slot].sensor = sensor;
    list(slot);
}

void Entities::set_revealed_to(Slot slot, PlayerSet players) {
    unlist(slot);
    slots_[slot].revealed_to = players;
    list(slot);
}

void Entities::remove(Slot slot) {
    unlist(slot);
    slots_[slot].exists = false;

    // A slot whose generations have run out is retired, or a stale id would come back to life.
    if (slots_[slot].generation != std::numeric_limits<std::uint32_t>::max()) free_slots_.push_back(slot);
}

void Entities::restore(std::vector<Entity> slots, std::vector<Slot> free_slots, std::uint64_t spawn_count) {
    slots_ = std::move(slots);
    free_slots_ = std::move(free_slots);
    spawn_count_ = spawn_count;
    for (Slot slot = 0; slot < slot_count(); ++slot) {
        if (slots_[slot].exists) list(slot);
    }
}

}  // namespace vantage
