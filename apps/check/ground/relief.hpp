#pragma once

#include "field.hpp"

namespace vantage::check {

/// The ground that matters to a match, as a symmetry must keep it: all that can be walked to from a start or from a
/// resource, and how high it is. What lies beyond is scenery.
class Relief {
public:
    explicit Relief(const Field& field);

    const BitPlane& walked() const { return walked_; }
    CellRect bounds() const { return bounds_; }

    /// Either may be off the grid.
    bool are_alike(Cell a, Cell b) const {
        const bool is_walked = walked_.test(a);
        return is_walked == walked_.test(b) && (!is_walked || std::abs(heights_[a] - heights_[b]) < 1);
    }

private:
    BitPlane walked_;
    CellRect bounds_;
    Grid<float> heights_;
};

}  // namespace vantage::check
