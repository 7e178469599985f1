#include "rtree.hpp"

#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>

namespace vantage::bench {

namespace geometry = boost::geometry;
using TreePoint = geometry::model::point<float, 2, geometry::cs::cartesian>;
using TreeBox = geometry::model::box<TreePoint>;
using TreeValue = std::pair<TreeBox, std::uint32_t>;

struct RTree::Tree : geometry::index::rtree<TreeValue, geometry::index::rstar<8>> {
    using rtree::rtree;
};

RTree::RTree(std::span<const Rect> boxes) {
    std::vector<TreeValue> values;
    for (const auto& [min, max] : boxes) values.emplace_back(TreeBox{{min.x, min.y}, {max.x, max.y}}, values.size());
    tree_ = std::make_unique<Tree>(values.begin(), values.end());  // Loading in bulk gives the best tree.
}

RTree::~RTree() = default;

void RTree::find(Vec2 point, std::vector<std::uint32_t>& found) const {
    found.clear();
    tree_->query(geometry::index::intersects(TreePoint{point.x, point.y}),
                 boost::make_function_output_iterator([&](const TreeValue& value) { found.push_back(value.second); }));
}

}  // namespace vantage::bench
