#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include <vantage/geometry.hpp>

namespace vantage::bench {

/// Boost.Geometry's rtree, whose headers are slow enough to keep in one file.
class RTree {
public:
    explicit RTree(std::span<const Rect> boxes);
    ~RTree();

    /// Replaces a list with the numbers of the boxes that hold a point.
    void find(Vec2 point, std::vector<std::uint32_t>& found) const;

private:
    struct Tree;
    std::unique_ptr<Tree> tree_;
};

}  // namespace vantage::bench
