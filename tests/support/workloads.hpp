#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include <vantage/fog.hpp>

#include "core/random.hpp"
#include "must.hpp"

// The scenes that the tests pin by checksum and the benchmarks time. The order of the random draws is part of each.

namespace vantage {

inline constexpr std::array<std::string_view, 4> workload_names{"skirmish", "forest", "horde", "scatter"};

class Workload {
public:
    int viewers = 0;
    Grid<std::uint8_t> levels;
    BitPlane blockers;
    std::vector<Revealer> revealers;

    explicit Workload(std::string_view name)
        : random_(1 + std::ranges::find(workload_names, name) - workload_names.begin()) {
        if (name == "skirmish") {
            begin(256, 2);
            line_up();
        } else if (name == "scatter") {
            begin(512, 8);
            scatter(1600);
        } else if (name == "forest") {
            begin(256, 8);
            grow_hills_and_woods();
            muster(1600, 32, 12);
        } else {
            begin(1024, 16);
            grow_hills_and_woods();
            muster(100'000, 400, 24);
        }
    }

    GridSize size() const { return levels.size(); }

    /// Moves each revealer to a free neighbouring cell, roughly along its heading.
    void tick() {
        constexpr std::array<Cell, 8> steps{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
        for (std::size_t i = 0; i < revealers.size(); ++i) {
            const Cell from = revealers[i].cell;
            int direction = headings_[i] + 7 + random_.below(3);
            do {
                const Cell step = steps[direction++ % 8];
                revealers[i].cell = {from.x + step.x, from.y + step.y};
            } while (!is_free(revealers[i].cell));
        }
    }

    Fog make_fog(std::optional<Kernel> kernel = {}) const {
        Fog fog = must(Fog::create({.size = size(), .viewers = viewers, .kernel = kernel}));
        for_each_cell([&](Cell cell) {
            must(fog.sight_grid().set_level(cell, levels[cell]));
            if (blockers.test(cell)) must(fog.sight_grid().add_blocker(cell));
        });
        return fog;
    }

    void for_each_cell(auto visit) const {
        for (int y = 0; y < size().height; ++y) {
            for (int x = 0; x < size().width; ++x) visit(Cell{x, y});
        }
    }

private:
    void begin(int side, int viewer_count) {
        viewers = viewer_count;
        levels = Grid<std::uint8_t>{{side, side}};
        blockers = BitPlane{size()};
    }

    void add(const Revealer& revealer, int heading) {
        revealers.push_back(revealer);
        headings_.push_back(static_cast<std::uint8_t>(heading));
    }

    bool is_free(Cell cell) const { return size().contains(cell) && !blockers.test(cell); }
    Cell anywhere() { return {random_.below(size().width), random_.below(size().height)}; }

    /// A free cell with a free neighbour, so that whoever starts there can move.
    Cell find_start(auto draw) {
        for (;;) {
            const Cell cell = draw();
            if (is_free(cell) && is_free({cell.x + 1, cell.y})) return cell;
        }
    }

    void for_each_in_disc(Cell centre, int radius, auto visit) const {
        for (int dy = -radius; dy <= radius; ++dy) {
            for (int dx = -radius; dx <= radius; ++dx) {
                const Cell cell{centre.x + dx, centre.y + dy};
                if (dx * dx + dy * dy <= radius * radius && size().contains(cell)) visit(cell);
            }
        }
    }

    void line_up() {
        for (int viewer = 0; viewer < viewers; ++viewer) {
            for (int i = 0; i < 80; ++i) {
                const Cell cell{(1024 + 900 * (i % 16)) / 64, (1024 + 900 * (i / 16) + 6000 * viewer) / 64};
                add({.cell = cell, .radius = 15, .viewer = viewer}, random_.below(8));
            }
        }
    }

    void scatter(int count) {
        for_each_cell([&](Cell cell) { blockers.set(cell, random_.one_in(32)); });
        for (int i = 0; i < count; ++i) {
            const Cell cell = find_start([&] { return anywhere(); });
            add({.cell = cell, .radius = 28, .viewer = i % viewers}, random_.below(8));
        }
    }

    void grow_hills_and_woods() {
        for (std::size_t hill = 0; hill < size().cell_count() / 8192; ++hill) {
            const Cell centre = anywhere();
            const int radius = random_.between(20, 40);
            for_each_in_disc(centre, radius,
                             [&](Cell cell) { levels[cell] = std::max<std::uint8_t>(levels[cell], 1); });
            for_each_in_disc(centre, radius / 2, [&](Cell cell) { levels[cell] = 2; });
        }
        for (std::size_t trees = 0; 5 * trees < size().cell_count();) {
            const Cell centre = anywhere();
            for_each_in_disc(centre, random_.between(2, 8), [&](Cell cell) {
                if (!blockers.test(cell)) ++trees;
                blockers.set(cell);
            });
        }
    }

    void muster(int count, int army_count, int spread) {
        struct Army {
            Cell centre;
            int heading;
        };
        std::vector<Army> armies(army_count);
        for (Army& army : armies) army = {anywhere(), random_.below(8)};

        for (int i = 0; i < count; ++i) {
            const Army army = armies[i % army_count];
            const Cell cell = find_start([&] {
                return Cell{army.centre.x + random_.between(-spread, spread),
                            army.centre.y + random_.between(-spread, spread)};
            });
            add({.cell = cell, .radius = random_.between(8, 28), .viewer = i % viewers, .is_air = random_.one_in(16)},
                army.heading);
        }
    }

    Random random_;
    std::vector<std::uint8_t> headings_;
};

}  // namespace vantage
