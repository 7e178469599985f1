#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include <vantage/fog.hpp>
#include <vantage/grid.hpp>
#include <vantage/result.hpp>
#include <vantage/volume.hpp>

// What the shape of the ground means to those who fight over it. docs/analysis.md gives each definition.

namespace vantage {

inline constexpr int max_analysis_length = 64;  ///< Sight cells, for each length of an AnalysisDef.

/// Ground that falls into more basins than this, before they are joined into regions, is noise and is refused.
inline constexpr int max_analysis_basins = 200'000;

/// Where units can walk, and what they can see. The first two members are enough for flat, bare ground.
struct Battlefield {
    GridFrame grid;     ///< The walking cells.
    BitPlane walkable;  ///< Of that grid's size.

    /// Such as starts and resources. Ground that has one is more readily a region of its own.
    std::vector<Position> landmarks;

    // The rest are of the sight grid's size, or empty.
    std::optional<GridFrame> sight_grid;  ///< The fog's cells, if they are not the walking cells.
    Grid<std::uint8_t> levels;            ///< Unless given, 0.
    Grid<std::uint8_t> eyes;              ///< The level that an observer looks from. Unless given, that of the cell.
    BitPlane blockers;
    Grid<std::uint8_t> blocker_tops;  ///< Unless given, max_level.
    std::optional<Kernel> kernel;     ///< Unless given, default_kernel().
};

/// Lengths are in sight cells, which games make about the size of a large unit. So one set suits them all.
struct AnalysisDef {
    int sight_radius = 8;     ///< For viewshed, exposure and high ground. At least 1.
    int open_radius = 4;      ///< Open space is where a disc of this radius fits.
    int clutter = 4;          ///< An obstacle that fits in a square of this side makes no chokepoint.
    int smallest_region = 9;  ///< A region of less area than a square of this side joins a neighbour.

    /// A gap is a chokepoint only if it is narrower than this part of the smaller region beside it, taken as a square.
    /// A greater figure gives more regions.
    int chokepoint_percent = 55;
    int hiding_percent = 30;       ///< The greatest exposure of a hiding place.
    int high_ground_percent = 25;  ///< The least part of the walkable cells around that high ground overlooks.
};

/// A piece of ground that a player would name, such as a base or a valley.
struct Region {
    Position centre;  ///< Where it has the most room.
    int cells = 0;    ///< Walking cells.
    double elongation = 1;
    int island = 0;
    bool is_pocket = false;        ///< It is a scrap that is cut off from all else, such as a gap in a forest.
    std::vector<int> chokepoints;  ///< Its entrances, in ascending order.

    bool operator==(const Region&) const = default;
};

/// A gap between two regions.
struct Chokepoint {
    std::array<int, 2> regions{};   ///< The lower first.
    Position centre;                ///< Of a walkable cell.
    std::array<Position, 2> walls;  ///< The centres of the closed cells on either side, where it is narrowest.
    Fixed width;                    ///< Between those cells.
    std::vector<Cell> cells;        ///< The walking cells in the gap and just beyond it, by y and then x.

    bool operator==(const Chokepoint&) const = default;
};

/// The same battlefield always gives the same analysis, on every platform and kernel.
struct Analysis {
    static constexpr std::int32_t none = -1;

    std::vector<Region> regions;          ///< By the y and then the x of their centres, with the pockets last.
    std::vector<Chokepoint> chokepoints;  ///< By the y and then the x of their centres.
    int island_count = 0;                 ///< Islands are numbered in the order of their first regions.

    GridFrame grid;                ///< The walking cells, which the next four are of.
    Grid<std::int32_t> clearance;  ///< The square of the distance, in cells, to the nearest that is not walkable.
    Grid<std::int32_t> island;     ///< `none` where it is not walkable.
    Grid<std::int32_t> region;     ///< Likewise.
    BitPlane open_space;

    GridFrame sight_grid;          ///< The sight cells, which the rest are of.
    BitPlane footing;              ///< The sight cells that are mostly walkable. No others have values.
    int cells_in_range = 0;        ///< Of an observer, less its own: the most that the next two can be.
    Grid<std::uint16_t> viewshed;  ///< How many cells with footing an observer here sees.
    Grid<std::uint16_t> exposure;  ///< From how many this one is seen.
    BitPlane hiding_places;
    BitPlane high_ground;

    /// Nothing where a point is not walkable.
    std::optional<int> region_at(Position point) const;

    bool operator==(const Analysis&) const = default;
};

/// Hears what is being worked on, and how much of that is done, from 0 to 1.
using Progress = std::function<void(std::string_view task, double done)>;

Result<> check_analysis_def(const AnalysisDef& def);

/// It takes time in proportion to the cells, and to the square of the sight radius.
Result<Analysis> analyze(const Battlefield& field, const AnalysisDef& def = {}, const Progress& progress = {});

/// Regions, pockets, chokepoints, open space, high ground and hiding places, in that order, as generated volumes.
std::vector<Volume> volumes_of(const Analysis& analysis);

}  // namespace vantage
