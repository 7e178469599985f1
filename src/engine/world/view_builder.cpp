#include "view_builder.hpp"

#include <algorithm>
#include <utility>

namespace vantage {

ViewBuilder::ViewBuilder(const Truth& truth, const Coverage& coverage, const Hooks& hooks, ViewScratch& scratch,
                         Viewer& viewer)
    : truth_{truth},
      coverage_{coverage},
      hooks_{hooks},
      scratch_{scratch},
      viewer_{viewer},
      perception_{truth, coverage, viewer.view, scratch.search, scratch.lookouts} {}

void ViewBuilder::build(std::uint64_t unit_revision) {
    viewer_.renumber_before_ids_run_out();
    const Player& player = truth_.players[viewer_.player()];
    viewer_.view.relations = player.relations;
    viewer_.view.player_value = player.value;
    if (std::exchange(viewer_.view.step, truth_.step_count) != truth_.step_count) viewer_.view.effects.clear();
    viewer_.are_enemies_listed = false;
    viewer_.fit(truth_.entities.slot_count());

    scratch_.composer.compose(truth_, coverage_, viewer_);
    for (const auto& [min, max] : scratch_.composer.tiles())
        scratch_.stats.fog_tiles_composed += GridSize{max.x - min.x, max.y - min.y}.cell_count();

    const bool may_all_differ = viewer_.is_all_stale || !scratch_.composer.tiles().empty() || may_hooks_differ();
    const bool may_fixtures_differ =
        may_all_differ || !viewer_.stale_fixtures.empty() || !viewer_.outdated_to_test.empty();
    const bool may_units_differ = may_all_differ || viewer_.unit_revision != unit_revision || !viewer_.fading.empty();

    scratch_.is_marked.resize(truth_.entities.slot_count());
    viewer_.log().fixtures.trim(viewer_.fixtures.size() / 4 +
                                1);  // Past that, an encoder may as well compare them all.
    note_deaths();
    if (may_fixtures_differ) update_fixtures();
    if (may_units_differ) update_units();
    if (may_fixtures_differ || may_units_differ) {
        update_fields();
        find_blips();
    }

    const bool may_marks_differ = viewer_.is_all_stale || viewer_.marks.revision != truth_.marks.revision;
    if (may_marks_differ || may_fixtures_differ || may_units_differ) {
        update_icons();
        update_camps();
    }
    if (may_marks_differ) update_routes();
    update_ground_facts();

    viewer_.marks.revision = truth_.marks.revision;
    viewer_.unit_revision = unit_revision;
    viewer_.is_all_stale = false;
}

void ViewBuilder::run_hooks(EntityId id, Sighting& sighting) const {
    if (hooks_.customize) {
        const EntityKind kind = sighting.state.kind;
        hooks_.customize(viewer_.player(), id, sighting.state);
        sighting.state.kind = kind;
        sighting.state.position = truth_.rounded(sighting.state.position);
    }
    if (hooks_.is_priority) sighting.is_priority = hooks_.is_priority(viewer_.player(), sighting.state);
}

Newcomer& ViewBuilder::add_newcomer(EntityId id, const EntityState& state, std::uint64_t serial) {
    Newcomer& newcomer = scratch_.newcomers.emplace_back(
        Newcomer{.entity = id, .serial = serial, .is_own = state.owner == viewer_.player()});
    describe(id, state, newcomer.sighting);
    return newcomer;
}

std::uint64_t ViewBuilder::lot_of(std::uint64_t number) const {
    return truth_.lottery.lot_of(number, truth_.step_count, truth_.entities.digest());
}

/// Newcomers go in the order of what the viewer sees of them, so a number says nothing more. Those that look exactly
/// alike draw lots, unless they are the viewer's own, whose ages are no secret.
bool ViewBuilder::comes_before(const Newcomer& a, const Newcomer& b) const {
    if (const auto order = a.sighting.state <=> b.sighting.state; std::is_neq(order)) return std::is_lt(order);
    if (a.sighting.is_priority != b.sighting.is_priority) return b.sighting.is_priority;
    if (a.is_own != b.is_own) return a.is_own;
    if (const auto order = compare_fields(a, b); !a.is_own && std::is_neq(order)) return std::is_lt(order);
    return a.is_own || a.serial == b.serial ? a.serial < b.serial : lot_of(a.serial) < lot_of(b.serial);
}

void ViewBuilder::number_newcomers() {
    std::ranges::sort(scratch_.newcomers, [&](const Newcomer& a, const Newcomer& b) { return comes_before(a, b); });
    for (Newcomer& newcomer : scratch_.newcomers) {
        newcomer.sighting.id = SightingId{++viewer_.sightings_numbered};
        viewer_.pending_events.entered.push_back({newcomer.sighting.id, newcomer.entity});
    }
}

void ViewBuilder::find_blips() {
    std::vector<Cell>& blips = viewer_.view.blips;
    blips.clear();
    if (!perception_.has_radar()) return;

    truth_.for_each_unit_and_building([&](Slot slot) {
        const Entity& entity = truth_.entities[slot];
        if (perception_.gets_blip_from(entity)) blips.push_back(entity.sensor.cell);
    });

    std::ranges::sort(blips, {}, [](Cell cell) { return std::pair{cell.y, cell.x}; });
    blips.erase(std::ranges::unique(blips).begin(), blips.end());
}

}  // namespace vantage
