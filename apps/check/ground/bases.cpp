// A base is the ground inside the shortest wall that would shut its start off from the rest of the map. Unlike the
// borders of regions, the length of that wall changes little when the ground changes little.

#include "bases.hpp"

#include <algorithm>

#include "analysis/distances.hpp"
#include "narrowest_cut.hpp"
#include "overlooking.hpp"
#include "walking.hpp"

namespace vantage::check {
namespace {

/// How far from a start, on foot, the parts of its base may be. They are the same for every start of a map.
struct Radii {
    int core = 0;  ///< Always inside the wall.
    int home = 0;  ///< For room to build, and for what is overlooked.
    int far = 0;   ///< Never inside the wall.
};

Radii radii_for(const Field& field, std::span<const Base> bases) {
    std::vector<double> gaps;
    for (const Base& base : bases) gaps.push_back(base.to_nearest_rival.value_or(Arrival::never));
    std::ranges::sort(gaps);
    const double home = std::clamp(0.3 * gaps[gaps.size() / 2], 3.0 * field.pace, 1.25 * field.sight);
    return {static_cast<int>(0.6 * home), static_cast<int>(home), static_cast<int>(2.8 * home)};
}

/// From a point to what is left of a walk, by way of the best open cell beside it.
Arrivals arrivals_at(Vec2 at, std::span<const Cell> footing, const Grid<Arrivals>& walked) {
    Arrivals best;
    for (const Cell cell : footing) {
        const auto rest = static_cast<int>(std::lround(length_of(middle_of(cell) - at) * Arrival::cost_of_a_cell));
        for (std::size_t i = 0; i < best.size(); ++i) {
            const Arrival arrival = walked[cell][i];
            if (arrival.cost < best[i].cost - rest) best[i] = {arrival.cost + rest, arrival.name};
        }
    }
    return best;
}

/// Returns the walk from the teams, which is right as far as the longest way to a nearest rival.
Grid<Arrivals> measure_walks(const Field& field, std::span<Base> bases) {
    std::vector<std::vector<Cell>> footings;
    std::vector<Cell> goals;
    std::vector<Trailhead> teams;
    for (const Seat& seat : field.seats) {
        footings.push_back(cells_near(field.open, seat.at, field.pace));
        goals.insert(goals.end(), footings.back().begin(), footings.back().end());
        teams.push_back({seat.at, seat.team});
    }
    std::vector<Trailhead> resources;
    resources.reserve(field.resources.size());
    for (const Vec2 at : field.resources) resources.push_back({at, static_cast<int>(resources.size())});

    Grid<Arrivals> walked = walk(field.open, resources, {.reach = field.arms_reach(), .goals = goals});
    for (std::size_t i = 0; i < bases.size(); ++i) {
        const auto [nearest, next] = arrivals_at(field.seats[i].at, footings[i], walked);
        bases[i].to_nearest_resource = nearest.cells();
        bases[i].to_next_resource = next.cells();
    }
    // The nearest team to a start is its own.
    walked = walk(field.open, teams, {.reach = field.pace, .goals = goals});
    for (std::size_t i = 0; i < bases.size(); ++i) {
        bases[i].to_nearest_rival = arrivals_at(field.seats[i].at, footings[i], walked)[1].cells();
    }
    return walked;
}

/// Under those that do not stand on a start.
BitPlane ground_under_buildings(const Field& field) {
    BitPlane taken{field.grid.size};
    for (const EntityId id : field.game.world.entity_ids()) {
        const EntityDef def = *field.game.world.entity(id);
        if (def.state.kind != EntityKind::building || def.state.is_dead) continue;
        const Vec2 at = field.in_cells(def.state.position.xy());
        const Vec2 half = Vec2{def.body.width.to_float(), def.body.depth.to_float()} * (0.5F / field.cell_size());
        const CellRect under{cell_of(at - half + middle_of({})), cell_of(at + half + middle_of({}))};
        if (std::ranges::any_of(field.seats, [&](const Seat& seat) { return under.contains(cell_of(seat.at)); })) {
            continue;
        }
        const CellRect near = CellRect::around(cell_of(at), 4 * field.pace);  // A map can make a footprint vast.
        taken.fill(under.intersection(near), true);
    }
    return taken;
}

/// The square of walking cells around one start. Its own cells are numbered from its corner.
class Precinct {
public:
    Precinct(const Field& field, const Seat& seat, Radii radii, const Grid<Arrivals>& from_teams)
        : field_{field}, radii_{radii}, corner_{CellRect::around(cell_of(seat.at), radii.far + 2).min} {
        const int side = 2 * (radii.far + 2) + 1;
        open_ = cells_where({side, side}, [&](Cell cell) { return field.open.test(cell + corner_); });
        const Trailhead start{seat.at - middle_of(corner_) + middle_of({})};
        walked_ = walk(open_, {&start, 1}, {.reach = field.pace});
        const BitPlane outside = cells_where(open_.size(), [&](Cell cell) {
            const Arrival own = walked_[cell][0];
            if (!own.cells() || own.is_within(radii.core)) return false;
            const Arrival first = from_teams[cell + corner_][0];
            return !own.is_within(radii.far) || (first.name != seat.team && first.cost < own.cost);
        });
        cut_ = narrowest_cut(open_, within(radii.core), outside);
    }

    std::vector<Cell> ground() const { return on_the_map(cut_.inside); }
    std::vector<Cell> home() const { return on_the_map(within(radii_.home)); }

    Vantages vantages() const {
        const int range = std::min(field_.sight, radii_.home);
        return {range, [=, this](Cell cell) { return !is_within(radii_.home + range + 2 * field_.pace, cell); },
                [this](Cell cell) { return !is_within(radii_.home, cell) && !cut_.inside.test(cell - corner_); }};
    }

    /// Where a building three fog cells across would fit.
    std::vector<Cell> room(const BitPlane& taken) const {
        const PackedGrid& flags = field_.map.terrain.pathing.flags;
        const BitPlane free = cells_where(open_.size(), [&](Cell cell) {
            if (!open_.test(cell) || taken.test(cell + corner_)) return false;
            return !flags.data || (flags[cell + corner_] & Pathing::no_building) == 0;
        });
        const BitPlane roomy = analysis::swept_by_disc(analysis::clearance_of(free), 3 * field_.pace / 2);
        std::vector<Cell> cells = home();
        std::erase_if(cells, [&](Cell cell) { return !roomy.test(cell - corner_); });
        return cells;
    }

    /// A rock in a gap does not make it two.
    void measure_entrances(Base& base, BitPlane& drawn) const {
        BitPlane gaps{open_.size()};
        for (const Cell cell : cut_.steps_out) {
            gaps.fill(CellRect::around(cell, field_.pace), true);
            drawn.fill(CellRect::around(cell + corner_, field_.pace / 2), true);
        }
        base.entrances = static_cast<int>(analysis::patches_of(gaps, analysis::sides_and_corners).bounds.size());

        // No diagonal step passes the wall at either end of a gap.
        const auto steps = static_cast<double>(cut_.steps_out.size()) + 2 * base.entrances;
        base.entrance_width = steps / steps_barred_by_a_cell;
    }

private:
    BitPlane within(int radius) const {
        return cells_where(open_.size(), [&](Cell cell) { return walked_[cell][0].is_within(radius); });
    }

    std::vector<Cell> on_the_map(const BitPlane& plane) const {
        std::vector<Cell> cells;
        for_each_cell(plane.size().cells(), [&](Cell cell) {
            if (plane.test(cell)) cells.push_back(cell + corner_);
        });
        return cells;
    }

    bool is_within(int radius, Cell of_the_map) const {
        const Cell cell = of_the_map - corner_;
        return walked_.size().contains(cell) && walked_[cell][0].is_within(radius);
    }

    const Field& field_;
    Radii radii_;
    Cell corner_;
    BitPlane open_;
    Grid<Arrivals> walked_;
    Cut cut_;
};

/// Returns how many they are.
double mark_cells(std::span<const Cell> cells, BitPlane& plane) {
    for (const Cell cell : cells) plane.set(cell);
    return static_cast<double>(cells.size());
}

}  // namespace

Bases measure_bases(const Field& field, const BitPlane& reached) {
    const BitPlane blank{field.grid.size};
    Bases bases{std::vector<Base>(field.seats.size()), blank, blank, blank, blank};
    const Grid<Arrivals> from_teams = measure_walks(field, bases.of_seats);

    const Radii radii = radii_for(field, bases.of_seats);
    const BitPlane taken = ground_under_buildings(field);
    for (std::size_t i = 0; i < field.seats.size(); ++i) {
        Base& base = bases.of_seats[i];
        const Precinct precinct{field, field.seats[i], radii, from_teams};
        const std::vector<Cell> home = precinct.home();
        mark_cells(precinct.ground(), bases.ground);
        base.room = mark_cells(precinct.room(taken), bases.room);
        precinct.measure_entrances(base, bases.entrances);
        if (home.empty()) continue;
        base.overlooked = mark_cells(overlooked_cells(field, reached, home, precinct.vantages()), bases.overlooked) /
                          static_cast<double>(home.size());
    }
    return bases;
}

}  // namespace vantage::check
