#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "markup/figure.hpp"

// Where volumes of any shapes meet.

namespace vantage::check::markup {

/// Work that may still be done, in tests of a simple shape. Pairs of volumes could otherwise take quadratic time.
class Budget {
public:
    explicit Budget(std::int64_t tests) : left_{tests} {}

    /// Returns whether there was enough.
    bool spend(std::size_t tests) { return (left_ -= static_cast<std::int64_t>(tests)) >= 0; }
    bool is_spent() const { return left_ < 0; }

private:
    std::int64_t left_;
};

/// What one test of a volume's shape takes from a Budget.
std::size_t cost_of(const Volume& volume);

/// A volume that is ready for many tests.
struct Solid {
    Solid(const Volume& volume, const Bounds& around);

    vantage::Figure figure;
    Bounds bounds;
    std::size_t cost;
    bool is_upright;  ///< It is the same at every height within its bounds.
};

/// A point that is clearly within all of some solids and clearly out of all of others. Solids that touch, or that
/// overlap by a sliver, have none in common. It looks ever more closely, but only so long, so it can miss a thin place.
std::optional<Vec3> find_point(std::span<const Solid* const> inside, std::span<const Solid* const> outside,
                               Budget& budget);

/// Finds the boxes that meet a box. Each has a tag, by which a search can pass over many at once.
class BoxTree {
public:
    struct Item {
        Bounds bounds;
        std::size_t number = 0;
        std::size_t tag = 0;
    };

    explicit BoxTree(std::vector<Item> items);

    /// `is_wanted` says whether any tag from a least to a greatest is. `visit` gets numbers, until it returns false.
    void search(const Bounds& box, Budget& budget, auto is_wanted, auto visit) const {
        for (std::vector<Range> waiting{{0, items_.size()}}; !waiting.empty() && budget.spend(1);) {
            const auto [begin, end] = waiting.back();
            waiting.pop_back();
            if (begin == end) continue;
            const std::size_t middle = (begin + end) / 2;
            const Branch& branch = branches_[middle];
            if (!meet(branch.bounds, box) || !is_wanted(branch.least_tag, branch.greatest_tag)) continue;
            const Item& item = items_[middle];
            if (meet(item.bounds, box) && is_wanted(item.tag, item.tag) && !visit(item.number)) return;
            waiting.insert(waiting.end(), {{middle + 1, end}, {begin, middle}});
        }
    }

    static bool meet(const Bounds& a, const Bounds& b);

private:
    struct Range {
        std::size_t begin;
        std::size_t end;
    };

    struct Branch {
        Bounds bounds;
        std::size_t least_tag = 0;
        std::size_t greatest_tag = 0;
    };

    std::vector<Item> items_;       ///< The middle of a range parts its two halves.
    std::vector<Branch> branches_;  ///< Of each range, at its middle.
};

}  // namespace vantage::check::markup
