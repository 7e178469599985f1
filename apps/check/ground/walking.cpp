// Dijkstra's method with Dial's ring of buckets, and the steps of 5, 7 and 11 of Borgefors's chamfer distance.

#include "walking.hpp"

#include <algorithm>
#include <utility>

namespace vantage::check {
namespace {

constexpr int cost_of_a_diagonal = 7;
constexpr int cost_of_a_knights_move = 11;

/// In turn, so that each diagonal is between its two sides.
constexpr std::array<Cell, 8> compass{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

class Walker {
public:
    Walker(const BitPlane& open, int reach)
        : open_{open}, arrivals_{open.size()}, buckets_(reach * Arrival::cost_of_a_cell + cost_of_a_knights_move + 1) {}

    void offer(Cell cell, Arrival arrival) {
        auto& [first, second] = arrivals_[cell];
        Arrival& rival = first.name == arrival.name ? first : second;
        if (arrival.cost >= rival.cost) return;
        rival = arrival;
        if (second.cost < first.cost) std::swap(first, second);
        buckets_[arrival.cost % buckets_.size()].push_back({cell, arrival.name});
        ++waiting_;
    }

    Grid<Arrivals> run(std::span<const Cell> goals) && {
        std::size_t goals_met = 0;
        for (int cost = 0; waiting_ > 0; ++cost) {
            while (goals_met < goals.size() && arrivals_[goals[goals_met]][1].cost <= cost) ++goals_met;
            if (!goals.empty() && goals_met == goals.size()) break;
            std::vector<Visit>& bucket = buckets_[cost % buckets_.size()];
            for (const auto [cell, name] : bucket) step_from(cell, {cost, name});
            waiting_ -= bucket.size();
            bucket.clear();
        }
        return std::move(arrivals_);
    }

private:
    struct Visit {
        Cell cell;
        int name = 0;
    };

    void step_from(Cell cell, Arrival here) {
        const auto is_this = [&](Arrival known) { return known.cost == here.cost && known.name == here.name; };
        if (!is_this(arrivals_[cell][0]) && !is_this(arrivals_[cell][1])) return;  // It was bettered while it waited.

        for (std::size_t i = 0; i < compass.size(); i += 2) {
            const Cell ahead = compass[i];
            const Cell diagonal = compass[i + 1];
            const Cell left = compass[(i + 2) % compass.size()];
            if (!open_.test(cell + ahead)) continue;
            offer(cell + ahead, {here.cost + Arrival::cost_of_a_cell, here.name});
            if (!open_.test(cell + left) || !open_.test(cell + diagonal)) continue;
            offer(cell + diagonal, {here.cost + cost_of_a_diagonal, here.name});
            for (const Cell side : {ahead, left}) {
                const Cell beyond = cell + diagonal + side;
                if (!open_.test(beyond) || !open_.test(cell + side + side)) continue;
                offer(beyond, {here.cost + cost_of_a_knights_move, here.name});
            }
        }
    }

    const BitPlane& open_;
    Grid<Arrivals> arrivals_;
    std::vector<std::vector<Visit>> buckets_;  ///< By cost, round and round.
    std::size_t waiting_ = 0;
};

}  // namespace

Grid<Arrivals> walk(const BitPlane& open, std::span<const Trailhead> trailheads, const WalkDef& def) {
    Walker walker{open, def.reach};
    for (const auto& [at, name] : trailheads) {
        for (const Cell cell : cells_near(open, at, def.reach)) {
            const float cost = length_of(middle_of(cell) - at) * Arrival::cost_of_a_cell;
            walker.offer(cell, {static_cast<int>(std::lround(cost)), name});
        }
    }
    return std::move(walker).run(def.goals);
}

}  // namespace vantage::check
