// The places that break a map's symmetry.

#include <algorithm>

#include <fmt/format.h>

#include "ground_rules.hpp"
#include "symmetry.hpp"

namespace vantage::check {
namespace {

constexpr std::size_t most_pins = 3;    ///< Under each rule.
constexpr int least_pinned_side = 5;    ///< Fog cells, of a square with the area of the patch.
constexpr int placement_tolerance = 3;  ///< Fog cells.

/// Whether a cell has its like within a fog cell of a point. Nobody mirrors a shore by hand more closely.
bool has_like_near(Cell cell, Vec2 at, const Relief& relief, int pace) {
    const Cell image = cell_of(at);
    if (relief.are_alike(cell, image)) return true;
    for (int y = -pace; y <= pace; ++y) {
        for (int x = -pace; x <= pace; ++x) {
            if (relief.are_alike(cell, image + Cell{x, y})) return true;
        }
    }
    return false;
}

struct Flaw {
    int cells = 0;
    Vec2 sum;
    std::optional<Cell> pin;  ///< Its cell that is nearest to its middle.

    float distance_to(Cell cell) const { return length_of(middle_of(cell) - sum * (1 / static_cast<float>(cells))); }
};

/// The largest first.
std::vector<Flaw> flaws_in(const BitPlane& cells) {
    const analysis::Patches patches = analysis::patches_of(cells, analysis::sides_and_corners);
    std::vector<Flaw> flaws(patches.bounds.size());
    for_each_cell(cells.size().cells(), [&](Cell cell) {
        if (!cells.test(cell)) return;
        Flaw& flaw = flaws[patches.labels[cell]];
        flaw = {flaw.cells + 1, flaw.sum + middle_of(cell)};
    });
    for_each_cell(cells.size().cells(), [&](Cell cell) {
        if (!cells.test(cell)) return;
        Flaw& flaw = flaws[patches.labels[cell]];
        if (!flaw.pin || flaw.distance_to(cell) < flaw.distance_to(*flaw.pin)) flaw.pin = cell;
    });
    std::ranges::stable_sort(flaws, std::greater{}, &Flaw::cells);
    return flaws;
}

std::string_view difference_of(Cell here, Cell there, const Field& field, const Relief& relief) {
    const bool is_walked = relief.walked().test(here);
    if (is_walked && relief.walked().test(there)) {
        return relief.height(here) > relief.height(there) ? "is higher here than" : "is lower here than";
    }
    if (is_walked) return field.open.test(there) ? "can be reached here, but not" : "is open here, but closed";
    return field.open.test(here) ? "cannot be reached here, but can" : "is closed here, but open";
}

void report_ground(const Field& field, const Relief& relief, const Motion& motion, const BitPlane& cells,
                   Findings& findings) {
    std::vector<Vec2> counterparts;
    for (const Flaw& flaw : flaws_in(cells)) {
        if (counterparts.size() == most_pins || flaw.cells < analysis::squared(least_pinned_side * field.pace)) return;
        const Vec2 at = middle_of(*flaw.pin);
        const auto is_here = [&](Vec2 other) { return length_of(other - at) < static_cast<float>(field.sight) / 2; };
        if (std::ranges::any_of(counterparts, is_here)) continue;

        const Vec2 there = counterparts.emplace_back(motion.of(at));
        const auto side = std::lround(std::sqrt(flaw.cells) * field.cell_size());
        findings.push_back(
            {&asymmetric_ground,
             {},
             field.in_world(at),
             fmt::format("The map is nearly the same when {}, but ground of about {} by {} {} at {}",
                         name_of(motion, field.map.terrain), side, side,
                         difference_of(*flaw.pin, cell_of(there), field, relief), place_text(field.in_world(there))),
             "If the sides are meant to match, copy the terrain of one place to the other."});
    }
}

struct Placed {
    std::string name;
    Vec2 at;
};

/// Those of a kind that have none of their kind where the motion takes them, nor where it brings them from.
void report_placed(const Field& field, const Motion& motion, std::span<const Placed> all, std::string_view kind,
                   BitPlane& drawn, Findings& findings) {
    BitPlane taken{field.grid.size};
    for (const Placed& placed : all) taken.fill(CellRect::around(cell_of(placed.at), 0), true);
    const int tolerance = placement_tolerance * field.pace;
    const auto is_taken = [&](Vec2 at) { return taken.any(CellRect::around(cell_of(at), tolerance)); };

    std::vector<Vec2> counterparts;
    for (const auto& [name, at] : all) {
        if (is_taken(motion.of(at)) || is_taken(motion.undone(at))) continue;
        drawn.fill(CellRect::around(cell_of(at), field.pace), true);

        // One that was moved makes its counterpart odd too, and that is one fault.
        const auto is_here = [&](Vec2 other) { return length_of(other - at) < static_cast<float>(field.sight); };
        if (counterparts.size() == most_pins || std::ranges::any_of(counterparts, is_here)) continue;
        const Vec2 there = counterparts.emplace_back(motion.of(at));
        findings.push_back(
            {&asymmetric_placement, name, field.in_world(at),
             fmt::format("The map is nearly the same when {}, but no {} within {:.0f} of {} matches this",
                         name_of(motion, field.map.terrain), kind, static_cast<float>(tolerance) * field.cell_size(),
                         place_text(field.in_world(there))),
             fmt::format("If the sides are meant to match, put a {} there, or move this one.", kind)});
    }
}

}  // namespace

Breaks find_breaks(const Field& field, const Relief& relief, const Motion& motion, Findings& findings) {
    // Under a smaller turn than a half, the odd place out is the one that differs from both its neighbours.
    Breaks breaks{cells_where(field.grid.size, [&](Cell cell) {
        return !has_like_near(cell, motion.of(middle_of(cell)), relief, field.pace) &&
               (motion.order() == 2 || !has_like_near(cell, motion.undone(middle_of(cell)), relief, field.pace));
    })};
    BitPlane compared = relief.walked();
    compared |= breaks.cells;
    breaks.agreement = 1 - static_cast<double>(breaks.cells.count()) / static_cast<double>(compared.count());
    report_ground(field, relief, motion, breaks.cells, findings);

    std::vector<Placed> placed;
    for (const Seat& seat : field.seats) placed.push_back({name_of_start(field.map, seat.player), seat.at});
    report_placed(field, motion, placed, "start", breaks.cells, findings);
    placed.clear();
    for (const Vec2 at : field.resources) placed.push_back({"resource", at});
    report_placed(field, motion, placed, "resource", breaks.cells, findings);
    return breaks;
}

}  // namespace vantage::check
