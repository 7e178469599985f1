#include "collisions.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <tuple>
#include <utility>

#include "core/cells.hpp"

namespace vantage::tiled {
namespace {

constexpr int max_cuts = 4;
constexpr int max_fine_side = 2048;
constexpr double max_steps = 4e8;
constexpr std::size_t max_spawn_cells = 8'000'000;

/// In cells. Shapes are drawn by hand, so one may overhang a cell by this much and not close it.
constexpr double overhang = 0.2;

/// The first of `count` cells whose centre is not before a place.
int first_cell_from(double place, int count) {
    return static_cast<int>(std::fmin(std::fmax(std::ceil(place - 0.5), 0), count));
}

/// Whether each square of a side is all set or all clear.
bool is_even(const BitPlane& plane, int side) {
    for (int y = 0; y < plane.size().height; ++y) {
        for (int x = 0; x < plane.size().width; ++x) {
            if (plane.test({x, y}) != plane.test({x - x % side, y - y % side})) return false;
        }
    }
    return true;
}

/// The squares of a side that hold the cells, in order and with no repeats.
std::vector<SpawnCell> coarsened(std::vector<SpawnCell> cells, int side) {
    for (SpawnCell& one : cells) one.cell = {one.cell.x / side, one.cell.y / side};
    std::ranges::sort(cells, {}, [](const SpawnCell& one) { return std::tuple{one.spawn, one.cell.y, one.cell.x}; });
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
    return cells;
}

}  // namespace

void Collisions::close(std::span<const Point> ring, const Affine& to_world) {
    if (ring.empty()) return;
    if (closed_.empty()) begin();
    take(ring, to_world);
    fill(true);

    double area = 0;
    for (std::size_t i = 0; i < ring_.size(); ++i) {
        area += Affine{ring_[i] - ring_[0], ring_[(i + 1) % ring_.size()] - ring_[0]}.determinant();
    }
    for (std::size_t i = 0; i < ring_.size(); ++i) trace(ring_[i], ring_[(i + 1) % ring_.size()], area < 0 ? -1 : 1);
}

void Collisions::close_for_spawn(std::span<const Point> ring, const Affine& to_world) {
    if (ring.empty()) return;
    if (closed_.empty()) begin();
    if (spare_.empty()) spare_ = BitPlane{closed_.size()};
    std::swap(closed_, spare_);
    close(ring, to_world);
    std::swap(closed_, spare_);

    const auto [width, height] = spare_.size();
    const auto [left, right] = std::ranges::minmax(ring_, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(ring_, {}, &Point::y);
    const CellRect box{{first_cell_from(left.x - 1, width), first_cell_from(top.y - 1, height)},
                       {first_cell_from(right.x + 2, width), first_cell_from(bottom.y + 2, height)}};
    spend(static_cast<double>(box.max.x - box.min.x) * (box.max.y - box.min.y));
    for_each_cell(box, [&](Cell cell) {
        if (spare_.test(cell)) map_.spawn_cells.push_back({static_cast<std::uint32_t>(map_.spawns.size() - 1), cell});
    });
    spare_.fill(box, false);
    if (map_.spawn_cells.size() <= max_spawn_cells) return;
    reader_.refuse({fmt::format("the map's tile objects close more than the limit of {} cells", max_spawn_cells),
                    {},
                    Problem::Kind::too_large});
}

void Collisions::open(Cell tile) {
    if (closed_.empty()) return;
    std::vector<Point> ring;
    for (const Vec2 corner : map_.cell_attributes.outline_of(tile)) ring.push_back(point_of(corner));
    take(ring, {});
    fill(false);
}

void Collisions::finish() {
    std::vector<SpawnCell>& of_spawns = map_.spawn_cells;
    std::erase_if(of_spawns, [&](const SpawnCell& one) { return closed_.test(one.cell); });
    if (closed_.count() == 0 && of_spawns.empty()) return;

    // Shapes that fill their tiles need no finer grid.
    of_spawns = coarsened(std::move(of_spawns), 1);
    const auto fits = [&](int side) {
        return is_even(closed_, side) && coarsened(of_spawns, side).size() * side * side == of_spawns.size();
    };
    int stride = cuts_;
    while (stride > 1 && !fits(stride)) stride /= 2;
    for (const SpawnCell& one : of_spawns) closed_.set(one.cell);
    of_spawns = coarsened(std::move(of_spawns), stride);

    const GridSize size{closed_.size().width / stride, closed_.size().height / stride};
    const auto flags = std::make_shared<Grid<std::byte>>(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            if (closed_.test({x * stride, y * stride})) (*flags)[{x, y}] = std::byte{Pathing::no_walking};
        }
    }
    map_.terrain.pathing = {{{flags, flags->values().data()}, size, 1, 1, size.width},
                            map_.terrain.heights.spacing * static_cast<float>(stride) / static_cast<float>(cuts_)};
}

void Collisions::begin() {
    const HeightGrid& heights = map_.terrain.heights;
    const GridSize cells{heights.samples.size().width - 1, heights.samples.size().height - 1};

    // The terrain of a staggered map is already finer than its tiles.
    cuts_ = map_.cell_attributes.stagger ? 1 : max_cuts;
    while (cuts_ > 1 && cuts_ * std::max(cells.width, cells.height) > max_fine_side) cuts_ /= 2;
    closed_ = BitPlane{{cells.width * cuts_, cells.height * cuts_}};
    to_cells_ =
        Affine::scale(Point{1, 1} * (cuts_ / double{heights.spacing})) * Affine::move(point_of(heights.origin) * -1);
}

void Collisions::take(std::span<const Point> ring, const Affine& to_world) {
    spend(static_cast<double>(ring.size()));
    ring_.resize(ring.size());
    std::ranges::transform(ring, ring_.begin(), to_cells_ * to_world);
}

void Collisions::fill(bool is_closed) {
    const auto [width, height] = closed_.size();
    const auto range = std::ranges::minmax(ring_, {}, &Point::y);
    for (int y = first_cell_from(range.min.y, height); y < first_cell_from(range.max.y, height); ++y) {
        const double middle = y + 0.5;
        crossings_.clear();
        Point last = ring_.back();
        for (const Point corner : ring_) {
            if ((last.y <= middle) != (corner.y <= middle)) {
                crossings_.push_back(last.x + (corner.x - last.x) * (middle - last.y) / (corner.y - last.y));
            }
            last = corner;
        }
        std::ranges::sort(crossings_);
        spend(static_cast<double>(ring_.size() + crossings_.size()));
        for (std::size_t i = 0; i + 1 < crossings_.size(); i += 2) {
            const CellRect run{{first_cell_from(crossings_[i], width), y},
                               {first_cell_from(crossings_[i + 1], width), y + 1}};
            spend((run.max.x - run.min.x) / 16.0);
            closed_.fill(run, is_closed);
        }
    }
}

void Collisions::trace(Point from, Point to, double inward) {
    const Point edge = to - from;
    const double length = std::sqrt(edge.x * edge.x + edge.y * edge.y);  // std::hypot differs between platforms.
    if (!(length > 2 * overhang)) return;
    const Point along = edge * (1 / length);
    const Point first = from + (along + Point{-along.y, along.x} * inward) * overhang;
    const double steps = std::ceil(2 * length);
    spend(steps);
    const Point size = point_of(closed_.size());
    for (int step = 0; step <= static_cast<int>(steps); ++step) {
        const auto [x, y] = first + along * ((length - 2 * overhang) * step / steps);
        if (x >= 0 && y >= 0 && x < size.x && y < size.y) closed_.set({static_cast<int>(x), static_cast<int>(y)});
    }
}

void Collisions::spend(double steps) {
    steps_ += steps;
    if (steps_ <= max_steps) return;
    reader_.refuse(
        {fmt::format("the map's collision shapes take more than the limit of {:.0f} steps to lay out", max_steps),
         {},
         Problem::Kind::too_large});
}

}  // namespace vantage::tiled
