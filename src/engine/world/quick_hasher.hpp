#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "core/archive.hpp"
#include "core/random.hpp"
#include "truth.hpp"
#include "viewer.hpp"

namespace vantage {

/// Keeps World::quick_hash() up to date.
///
/// Each thing of which there can be many has a term, and the terms are combined by exclusive or. To change a thing,
/// toggle its term before the change and again after it. Until the hash is first asked for, none of that does anything.
class QuickHasher {
public:
    enum class Ground : std::uint8_t { level, blocker, height };

    std::uint64_t hash(const Truth& truth, std::span<const std::unique_ptr<Viewer>> viewers);

    void toggle(Slot slot, const Entity& entity) {
        if (out_) toggle_entity(slot, entity);
    }
    void toggle(Slot slot, FieldId field, const EntityFields& fields) {
        if (out_) toggle_field(slot, field, fields);
    }
    void toggle(const Modifier& modifier) {
        if (out_) toggle_modifier(modifier);
    }
    void toggle(const Landmark& landmark);
    void toggle(const Afterglow& afterglow);
    void toggle(const GroundFactDef& fact);
    void toggle(const Markup& markup, VolumeId id);  ///< It need not exist.

    /// A position has a term of its own, since moves are so common.
    void move(Slot slot, const Position& from, const Position& to) {
        if (out_) terms_ ^= term_of(slot, from) ^ term_of(slot, to);
    }
    void change_cell(Ground what, Cell cell, std::int32_t from, std::int32_t to);

private:
    static std::uint64_t mixed(std::uint64_t value) { return Random{value}.next(); }
    static std::uint64_t term_of(Slot slot, const Position& at) {
        const auto bits = [](Fixed coordinate) { return std::uint64_t{static_cast<std::uint32_t>(coordinate.raw())}; };
        return mixed(mixed(bits(at.z) << 32 | slot) ^ (bits(at.x) << 32 | bits(at.y)));
    }

    std::uint64_t term_of_parts(char kind, const auto&... parts);
    void toggle_entity(Slot slot, const Entity& entity);
    void toggle_field(Slot slot, FieldId field, const EntityFields& fields);
    void toggle_modifier(const Modifier& modifier);
    void begin(const Truth& truth);

    std::optional<SaveWriter> out_;  ///< Working space, once it has begun.
    std::uint64_t terms_ = 0;
    std::uint64_t marks_term_ = 0;
    std::optional<std::uint64_t> marks_revision_;
};

}  // namespace vantage
