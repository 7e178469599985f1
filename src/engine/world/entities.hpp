#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "entity.hpp"
#include "tile_index.hpp"

namespace vantage {

/// All that it takes to ask whether a plain unit is seen: one bit of a plane.
struct Probe {
    std::uint32_t bit;  ///< Counted from the start of the plane's words.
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

    bool has_existed(EntityId id) const {
        return id.index < slots_.size() && id.generation != 0 && id.generation <= slots_[id.index].generation;
    }

    const Entity& operator[](Slot slot) const { return slots_[slot]; }
    EntityId id_of(Slot slot) const { return {slot, slots_[slot].generation}; }
    EntityId id_of(const Entity& entity) const { return id_of(static_cast<Slot>(&entity - slots_.data())); }
    Slot slot_count() const { return static_cast<Slot>(slots_.size()); }

    Slot add(const EntityDef& def, const Sensor& sensor, std::uint64_t step);
    void replace(Slot slot, const EntityDef& def, const Sensor& sensor);
    void remove(Slot slot);
    void set_revealed_to(Slot slot, PlayerSet players);
    void note_sight_change(Slot slot, std::uint64_t step) { slots_[slot].sight_changed_at = step; }
    void note_remembered(Slot slot) { slots_[slot].has_been_fixture = true; }
    void set_casts_shadow(Slot slot, bool casts_shadow) { slots_[slot].casts_shadow = casts_shadow; }

    /// A quick replace() for the commonest change of all.
    void move_plain_unit(Slot slot, const Position& position, Cell cell) {
        Entity& entity = slots_[slot];
        digest_ += (bits_of(position) - bits_of(entity.def.state.position)) * weight_of(slot);
        entity.def.state.position = position;
        entity.sensor.cell = cell;
        entity.sensor.footprint = CellRect::around(cell, 0);
        aim(plain_units_[entity.def.state.owner - nobody][entity.place_by_class], cell);
    }

    /// Grouped by owner, from `nobody` up.
    std::span<const std::vector<Probe>> plain_units() const { return plain_units_; }
    std::span<const Slot> other_units() const { return other_units_; }
    std::span<const Slot> buildings() const { return buildings_; }
    std::span<const Slot> sensors_of(PlayerId owner) const { return sensors_[owner]; }
    std::span<const Slot> lenders() const { return lenders_; }    ///< Those that sense for others besides their owners.
    std::span<const Slot> emitters() const { return emitters_; }  ///< Jammers and shroud generators.
    const TileIndex& fixtures() const { return fixtures_; }
    const TileIndex& blocking_units() const { return blocking_units_; }

    /// Those that can come into sight with no change in which cells are visible.
    std::span<const Slot> elusive_fixtures() const { return elusive_fixtures_; }

    /// A sum over every entity's x, y and health, for the Lottery. It is linear, so that a move costs next to nothing.
    std::uint64_t digest() const { return digest_; }

    // For saves.
    const std::vector<Entity>& slots() const { return slots_; }
    const std::vector<Slot>& free_slots() const { return free_slots_; }
    std::uint64_t spawn_count() const { return spawn_count_; }
    void restore(std::vector<Entity> slots, std::vector<Slot> free_slots, std::uint64_t spawn_count);

private:
    static std::uint64_t bits_of(const Position& position) {
        return std::uint64_t{static_cast<std::uint32_t>(position.x.raw())} << 32 |
               static_cast<std::uint32_t>(position.y.raw());
    }
    static std::uint64_t weight_of(Slot slot) { return 2 * std::uint64_t{slot} + 1; }
    std::uint64_t term_of(Slot slot) const;

    bool is_elusive(const EntityDef& def) const {
        return def.body.is_invisible || (def.body.is_air && flyers_seen_in_range_);
    }

    void aim(Probe& probe, Cell cell) const {
        const std::ptrdiff_t word = BitPlane::offset_of(cell, strip_stride_);
        probe.bit = static_cast<std::uint32_t>(word * BitPlane::strip_width + (cell.x & (BitPlane::strip_width - 1)));
    }

    TileIndex* index_for(const EntityDef& def) {
        if (def.body.is_off_map) return nullptr;
        return is_fixture(def) ? &fixtures_ : def.body.blocks_sight ? &blocking_units_ : nullptr;
    }

    void list(Slot slot);
    void unlist(Slot slot);
    void for_each_list(Slot slot, auto visit);

    std::ptrdiff_t strip_stride_;
    bool flyers_seen_in_range_;
    std::vector<Entity> slots_;
    std::vector<Slot> free_slots_;
    std::uint64_t spawn_count_ = 0;
    std::uint64_t digest_ = 0;

    std::array<std::vector<Probe>, 1 + max_players> plain_units_;
    std::vector<Slot> other_units_;
    std::vector<Slot> elusive_fixtures_;
    std::vector<Slot> buildings_;
    std::vector<Slot> lenders_;
    std::vector<Slot> emitters_;
    std::array<std::vector<Slot>, max_players> sensors_;
    TileIndex fixtures_;
    TileIndex blocking_units_;
};

}  // namespace vantage
