#include "quick_hasher.hpp"

#include <utility>

#include "fog/sight_options.hpp"
#include "save_fields.hpp"
#include "world_state.hpp"

namespace vantage {

std::uint64_t QuickHasher::term_of_parts(char kind, const auto&... parts) {
    if (!out_) return 0;
    out_->restart();
    (*out_)(kind, parts...);
    return mixed(out_->checksum());
}

void QuickHasher::toggle_entity(Slot slot, const Entity& entity) {
    EntityDef def = entity.def;
    terms_ ^= term_of(slot, std::exchange(def.state.position, {}));
    terms_ ^= term_of_parts('e', slot, entity.generation, entity.serial, def,
                            def.senses.lingering_steps != 0 ? entity.sight_changed_at : 0);
}

/// A field that has its first value has no term, so declaring one or spawning an entity changes none.
void QuickHasher::toggle_field(Slot slot, FieldId field, const EntityFields& fields) {
    if (!fields.has(field)) return;
    const auto toggle_word = [&](std::uint64_t index, std::uint64_t value) {
        if (value != 0) terms_ ^= mixed(mixed(~(index << 32 | slot)) + value);
    };
    const FieldTable& table = fields.table;
    for (std::size_t i = table.offset_of(field); i < table.offset_of(field + 1); ++i)
        toggle_word(i, table.words_of(slot)[i]);
    if (table.defs()[field].type != FieldType::entity) return;
    const EntityId target = fields.targets[fields.place_of_target(slot, field)];
    toggle_word(table.offset_of(field), std::uint64_t{target.generation} << 32 | target.index);
}

void QuickHasher::toggle_modifier(const Modifier& modifier) {
    terms_ ^= term_of_parts('m', modifier);
}

void QuickHasher::toggle(const Landmark& landmark) {
    terms_ ^= term_of_parts('l', landmark);
}

void QuickHasher::toggle(const Afterglow& afterglow) {
    terms_ ^= term_of_parts('a', afterglow);
}

void QuickHasher::toggle(const GroundFactDef& fact) {
    terms_ ^= term_of_parts('g', fact);
}

void QuickHasher::toggle(const Markup& markup, VolumeId id) {
    if (!out_ || !markup.volume(id)) return;
    out_->restart();
    (*out_)('v', id);
    save_volume(*out_, **markup.volume(id));
    terms_ ^= mixed(out_->checksum());
}

/// A value of 0 has no term, so untouched ground needs none.
void QuickHasher::change_cell(Ground what, Cell cell, std::int32_t from, std::int32_t to) {
    if (!out_ || from == to) return;
    const std::uint64_t place = (static_cast<std::uint64_t>(what) * max_grid_side + cell.y) * max_grid_side + cell.x;
    for (const std::int32_t value : {from, to}) {
        if (value != 0) terms_ ^= mixed(place << 32 | static_cast<std::uint32_t>(value));
    }
}

void QuickHasher::begin(const Truth& truth) {
    out_.emplace(world_save);
    for_each_cell(truth.grid.size.cells(), [&](Cell cell) {
        change_cell(Ground::level, cell, 0, truth.sight_grid.levels()[cell]);
        change_cell(Ground::blocker, cell, 0, truth.ground_blockers.test(cell) ? 1 : 0);
        change_cell(Ground::height, cell, 0, truth.relief.z_at(cell).raw());
    });
    for (Slot slot = 0; slot < truth.entities.slot_count(); ++slot) {
        if (!truth.entities[slot].exists) continue;
        toggle_entity(slot, truth.entities[slot]);
        for (FieldId field = 0; truth.fields.has(field); ++field) toggle_field(slot, field, truth.fields);
    }
    for (const Landmark& landmark : truth.landmarks) toggle(landmark);
    for (const Afterglow& afterglow : truth.afterglows) toggle(afterglow);
    for (const GroundFactDef& fact : truth.ground_facts.list()) toggle(fact);
    for (const Modifier& modifier : truth.modifiers.list()) toggle_modifier(modifier);
    for (const VolumeId id : truth.markup.volume_ids()) toggle(truth.markup, id);
}

/// The rest is small, or is gone through at every step anyway.
std::uint64_t QuickHasher::hash(const Truth& truth, std::span<const std::unique_ptr<Viewer>> viewers) {
    if (!out_) begin(truth);
    if (std::exchange(marks_revision_, truth.marks.revision) != truth.marks.revision)
        marks_term_ = term_of_parts('k', truth.marks);

    SaveWriter& out = *out_;  // NOLINT(bugprone-unchecked-optional-access): it has begun.
    out.restart();
    out(terms_, marks_term_, truth.grid, truth.flyers_seen_in_range, truth.position_precision, truth.relief.rule());
    out(SightOptions::of(truth.sight_grid).bits, truth.step_count, truth.is_night, truth.has_fog, truth.has_mask);
    out(truth.lottery, truth.grace_period, truth.modifiers.added, truth.entities.spawn_count());
    out(static_cast<std::uint32_t>(truth.afterglows.size()), truth.effects,
        static_cast<std::uint32_t>(truth.reveals.size()));
    for (const Reveal reveal : truth.reveals) out(reveal);
    for (const FieldDef& def : truth.fields.table.defs()) out(def);
    for (PlayerId player = 0; player < truth.player_count; ++player) {
        const Viewer* viewer = viewers[player].get();
        out(truth.players[player], viewer != nullptr);
        if (viewer == nullptr) continue;
        out(viewer->is_connected, viewer->sightings_numbered, viewer->effects_numbered,
            static_cast<std::uint32_t>(viewer->view.sightings.size()),
            static_cast<std::uint32_t>(viewer->view.blips.size()));
    }
    return out.checksum();
}

std::uint64_t World::quick_hash() const {
    return state_->hasher.hash(state_->truth, state_->viewers);
}

}  // namespace vantage
