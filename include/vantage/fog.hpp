#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <vantage/grid.hpp>
#include <vantage/result.hpp>
#include <vantage/threads.hpp>

// Exact sight on a grid of cells. docs/fog.md gives the rule and the method.

namespace vantage {

inline constexpr int max_sight_radius = 255;  ///< Cells.
inline constexpr int max_viewers = 256;
inline constexpr int max_level = 15;  ///< Ground, eyes and the tops of blockers are on levels from 0 to this.

/// An instruction set that the fog can be computed with. All of them give the same bits.
enum class Kernel : std::uint8_t { portable, avx2, avx512, neon };

std::string_view name_of(Kernel kernel);

/// Those that this processor can run, the fastest last.
std::vector<Kernel> available_kernels();

/// The fastest available kernel, unless the environment variable VANTAGE_KERNEL names another.
Result<Kernel> default_kernel();

/// Something that sees.
struct Revealer {
    Cell cell;
    int radius = 0;          ///< In cells, up to max_sight_radius. 0 shows its own cell alone.
    int viewer = 0;          ///< Whose plane it lights.
    bool is_air = false;     ///< Sees its whole disc, over blockers and higher ground.
    std::optional<int> eye;  ///< The level that it looks from, up to max_level, if not its cell's.
};

/// Why one revealer does or does not see one cell.
struct SightLine {
    /// From the best outcome to the worst.
    enum class Verdict : std::uint8_t { visible, behind_blocker, behind_higher_ground, on_higher_ground, out_of_range };

    Verdict verdict = Verdict::out_of_range;
    Cell obstacle;  ///< When behind something: the cell that took the last of the light.

    bool operator==(const SightLine&) const = default;
};

/// The levels and blockers of a map, and the means to cast sight over them. A cast counts as a change, and any number
/// of threads may read it while none changes it.
class SightGrid {
public:
    /// Open ground on level 0.
    static Result<SightGrid> create(GridSize size, std::optional<Kernel> kernel = {});

    SightGrid(SightGrid&& other) noexcept;
    SightGrid& operator=(SightGrid&& other) noexcept;
    ~SightGrid();

    GridSize size() const;
    Kernel kernel() const;

    /// With sealed diagonals, no light passes between two opaque cells that touch only at a corner. Off by default.
    void set_diagonals_sealed(bool are_sealed);
    bool are_diagonals_sealed() const;

    // An edit touches only its own cell, whatever the size of the grid.

    Result<> set_level(Cell cell, int level);

    /// A blocker stops eyes at its top or below. Blockers stack: removing smoke leaves the tree under it.
    Result<> add_blocker(Cell cell, int top = max_level);
    Result<> remove_blocker(Cell cell, int top = max_level);

    const Grid<std::uint8_t>& levels() const;

    /// The top of the tallest blocker in a cell, if it has any.
    std::optional<int> blocker_top(Cell cell) const;

    /// Adds what each revealer sees to `planes[revealer.viewer]`, which must have this grid's size. It allocates only
    /// for an eye level or a number of revealers that it has not met before.
    Result<> cast(std::span<const Revealer> revealers, std::span<BitPlane> planes);

    /// A cast of many revealers, and Fog::update(), then share their viewers out among these.
    Result<> set_threads(Threads threads);

    /// Follows one line of sight; slow, but it gives a reason. With `assumed_top`, it answers whether light would
    /// touch a blocker of that top in the target. A cell off the grid is out of range.
    SightLine trace(const Revealer& revealer, Cell target, std::optional<int> assumed_top = {}) const;

private:
    struct State;
    friend class Fog;
    friend class SideCaster;
    explicit SightGrid(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

struct FogDef {
    GridSize size;
    int viewers = 1;               ///< From 1 to max_viewers.
    std::optional<Kernel> kernel;  ///< Unless given, default_kernel().
};

/// Fog of war for a host that keeps its own entities: a SightGrid, and what each viewer sees and has seen of it.
/// Any number of threads may read it while none changes it.
class Fog {
public:
    static Result<Fog> create(const FogDef& def);

    SightGrid& sight_grid() { return grid_; }
    const SightGrid& sight_grid() const { return grid_; }
    int viewer_count() const { return static_cast<int>(visible_.size()); }

    /// Works out afresh what each viewer sees, and adds that to what each has explored.
    Result<> update(std::span<const Revealer> revealers);

    /// The viewer must exist. The reference lasts as long as the fog.
    const BitPlane& visible(int viewer) const { return visible_[viewer]; }
    const BitPlane& explored(int viewer) const { return explored_[viewer]; }

    /// Blacks out one viewer's map.
    Result<> reset_exploration(int viewer);

    /// The sight grid and the planes, in the format of docs/saves.md.
    std::vector<std::byte> save() const;
    static Result<Fog> load(std::span<const std::byte> bytes, std::optional<Kernel> kernel = {});

    /// Of all that save() keeps. It is the same on every kernel and platform.
    std::uint64_t hash() const;

private:
    Fog(SightGrid grid, int viewers);

    SightGrid grid_;
    std::vector<BitPlane> visible_;
    std::vector<BitPlane> explored_;
};

}  // namespace vantage
