#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "entity.hpp"
#include "fixture_index.hpp"

namespace vantage {

/// All that it takes to ask whether a plain unit is seen: one bit of a plane, and who owns it.
struct Probe {
    std::uint32_t word;  ///< An offset into a plane.
    BitPlane::Word bit;
    std::int16_t owner;
    Slot slot;
};

/// Stores the entities, and lists them by how they are looked for. No result may depend on the order of a list.
class Entities {
public:
    Entities(GridSize size, bool flyers_seen_in_range);

    /// Null if the id is stale, or never named anything.
    const Entity* find(EntityId id) const {
        if (id.index >= slots_.size()) return nullptr;
        const Entity& entity = slots_[id.index];
        return entity.exists && entity.generation == id.generation ? &entity : nullptr;
    }

    const Entity& operator[](Slot slot) const { return slots_[slot]; }
    EntityId id_of(Slot slot) const { return {slot, slots_[slot].generation}; }
    EntityId id_of(const Entity& entity) const { return id_of(static_cast<Slot>(&entity - slots_.data())); }
    Slot slot_count() const { return static_cast<Slot>(slots_.size()); }

    Slot add(const EntityDef& def, const Sensor& sensor);
    void replace(Slot slot, const EntityDef& def, const Sensor& sensor);
    void remove(Slot slot);

    /// A unit of one cell that blocks nothing, and is seen just when that cell is.
    bool is_plain_unit(const EntityDef& def) const {
        return !is_fixture(def) && !is_elusive(def) && !def.body.blocks_sight && def.body.width == Fixed{} &&
               def.body.depth == Fixed{};
    }

    /// A quick replace() for the commonest change of all.
    void move_plain_unit(Slot slot, Position position, Cell cell) {
        Entity& entity = slots_[slot];
        entity.def.state.position = position;
        entity.sensor.cell = cell;
        entity.sensor.footprint = CellRect::around(cell, 0);
        plain_units_[entity.place_by_class] = probe_of(slot);
    }

    std::span<const Probe> plain_units() const { return plain_units_; }
    std::span<const Slot> other_units() const { return other_units_; }
    std::span<const Slot> buildings() const { return buildings_; }
    std::span<const Slot> sensors_of(PlayerId owner) const { return sensors_[owner]; }
    const FixtureIndex& fixtures() const { return fixtures_; }

    /// Those that can come into sight with no change in which cells are visible.
    std::span<const Slot> elusive_fixtures() const { return elusive_fixtures_; }

    // For saves.
    const std::vector<Entity>& slots() const { return slots_; }
    const std::vector<Slot>& free_slots() const { return free_slots_; }
    std::uint64_t spawn_count() const { return spawn_count_; }
    void restore(std::vector<Entity> slots, std::vector<Slot> free_slots, std::uint64_t spawn_count);

private:
    bool is_elusive(const EntityDef& def) const {
        return def.body.is_invisible || (def.body.is_air && flyers_seen_in_range_);
    }

    Probe probe_of(Slot slot) const {
        const Entity& entity = slots_[slot];
        const Cell cell = entity.sensor.cell;
        return {static_cast<std::uint32_t>(BitPlane::offset_of(cell, strip_stride_)),
                static_cast<BitPlane::Word>(1U << (cell.x & (BitPlane::strip_width - 1))),
                static_cast<std::int16_t>(entity.def.state.owner), slot};
    }

    void list(Slot slot);
    void unlist(Slot slot);
    void for_each_list(Slot slot, auto visit);

    std::ptrdiff_t strip_stride_;
    bool flyers_seen_in_range_;
    std::vector<Entity> slots_;
    std::vector<Slot> free_slots_;
    std::uint64_t spawn_count_ = 0;

    std::vector<Probe> plain_units_;
    std::vector<Slot> other_units_;
    std::vector<Slot> elusive_fixtures_;
    std::vector<Slot> buildings_;
    std::array<std::vector<Slot>, max_players> sensors_;
    FixtureIndex fixtures_;
};

}  // namespace vantage
