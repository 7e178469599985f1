#include <algorithm>

#include "fog/sight_options.hpp"
#include "save_fields.hpp"
#include "world_state.hpp"

namespace vantage {

SaveWriter World::State::write(std::span<const std::byte> host_data, bool with_observer) const {
    SaveWriter out{world_save};
    out(truth.grid, truth.player_count, truth.flyers_seen_in_range, truth.position_precision);
    out(truth.sight_grid.levels(), truth.ground_blockers);

    // Flat ground has one form, so that it has one hash, and takes no room.
    const bool has_heights = !truth.relief.is_flat();
    out(SightOptions::of(truth.sight_grid).bits, truth.relief.rule(), has_heights);
    if (has_heights) out(truth.relief.heights());

    const Timers timers{truth.modifiers.added, truth.modifiers.list(), {truth.reveals.begin(), truth.reveals.end()}};
    truth_fields(out, truth, timers);
    out(truth.entities.slots(), truth.entities.free_slots(), truth.entities.spawn_count());
    const std::span defs = truth.fields.table.defs();
    out(std::vector(defs.begin(), defs.end()), truth.fields.table.words(), truth.fields.targets);
    out(truth.ground_facts.list());
    save_markup(out, truth.markup);
    out(tracker);

    for (const std::unique_ptr<Viewer>& viewer : viewers) {
        const bool is_written = viewer && (with_observer || viewer->player() != observer);
        out(is_written);
        if (!is_written) continue;
        out(*viewer);
        for (std::size_t place = 0; place < viewer->fixtures.size(); ++place) out(viewer->is_attached(place));
    }
    out(with_observer ? truth.players[observer].value : 0U, std::vector(host_data.begin(), host_data.end()));

    const HookOwner owner = hooks_of_host.customize    ? HookOwner::host
                            : hooks_of_rules.customize ? HookOwner::rules
                                                       : HookOwner::none;
    out(with_observer ? std::max(owner, missing_hooks) : HookOwner::none);
    return out;
}

std::vector<std::byte> World::save(std::span<const std::byte> host_data) const {
    return state_->write(host_data, true).finish();
}

std::uint64_t World::hash() const {
    return state_->write({}, false).checksum();
}

}  // namespace vantage
