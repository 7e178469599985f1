#include "solids.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace vantage::check::markup {
namespace {

constexpr std::array axes{&Vec3::x, &Vec3::y, &Vec3::z};

/// Boxes for one search. Along an edge that two shapes share, that comes down to about a hundredth of its length.
constexpr std::size_t most_boxes = 1024;

float middle_along(float Vec3::* axis, const Bounds& box) {
    return (box.min.*axis + box.max.*axis) / 2;
}

Overlap overlap_with(const Solid& solid, const Bounds& box) {
    if (!BoxTree::meet(solid.bounds, box)) return Overlap::none;
    const Overlap overlap = solid.figure.overlap({box.min.xy(), box.max.xy(), box.min.z, box.max.z});
    const bool spans_height = solid.bounds.min.z <= box.min.z && box.max.z <= solid.bounds.max.z;
    return spans_height ? overlap : std::min(overlap, Overlap::partial);
}

/// Of a box with the part of space that is sought.
Overlap overlap_with(std::span<const Solid* const> inside, std::span<const Solid* const> outside, const Bounds& box) {
    Overlap all = Overlap::whole;
    for (const Solid* solid : inside) {
        all = std::min(all, overlap_with(*solid, box));
        if (all == Overlap::none) return all;
    }
    for (const Solid* solid : outside) {
        const Overlap overlap = overlap_with(*solid, box);
        if (overlap == Overlap::whole) return Overlap::none;
        if (overlap == Overlap::partial) all = Overlap::partial;
    }
    return all;
}

/// How far a point must be from every edge: a quarter of a unit, or less among tiny shapes.
float clearance_for(std::span<const Solid* const> solids) {
    float clearance = 0.25F;
    for (const Solid* solid : solids) {
        for (const auto axis : axes) {
            clearance = std::min(clearance, (solid->bounds.max.*axis - solid->bounds.min.*axis) / 16);
        }
    }
    return clearance;
}

/// Where such a point could be.
std::optional<Bounds> common_box(std::span<const Solid* const> solids, float clearance) {
    Bounds box = solids.front()->bounds;
    for (const auto axis : axes) {
        for (const Solid* solid : solids) {
            box.min.*axis = std::max(box.min.*axis, solid->bounds.min.*axis + clearance);
            box.max.*axis = std::min(box.max.*axis, solid->bounds.max.*axis - clearance);
        }
        if (box.min.*axis >= box.max.*axis) return std::nullopt;
    }
    return box;
}

/// Adds the parts of a box that is halved along each axis on which it is long enough.
void add_halves(Bounds box, std::span<float Vec3::* const> along, float shortest, std::vector<Bounds>& boxes) {
    const std::size_t first = boxes.size();
    boxes.push_back(box);
    for (const auto axis : along) {
        if (box.max.*axis - box.min.*axis <= shortest) continue;
        for (std::size_t part = first, end = boxes.size(); part < end; ++part) {
            Bounds upper = boxes[part];
            upper.min.*axis = boxes[part].max.*axis = middle_along(axis, box);
            boxes.push_back(upper);
        }
    }
    if (boxes.size() == first + 1) boxes.pop_back();
}

/// The axis on which the items' middles lie furthest apart.
float Vec3::* widest_axis(std::span<const BoxTree::Item> items) {
    return std::ranges::max(axes, {}, [&](float Vec3::* axis) {
        const auto middle = [&](const BoxTree::Item& item) { return middle_along(axis, item.bounds); };
        const auto [least, greatest] = std::ranges::minmax_element(items, {}, middle);
        return middle(*greatest) - middle(*least);
    });
}

}  // namespace

std::size_t cost_of(const Volume& volume) {
    std::size_t sides = 0;
    if (const auto* polygon = std::get_if<Volume::Polygon>(&volume.shape)) {
        for (const std::vector<Vec2>& ring : polygon->rings) sides += ring.size();
    } else if (const auto* brushes = std::get_if<Volume::Brushes>(&volume.shape)) {
        for (const Volume::Brush& brush : *brushes) sides += brush.planes.size();
    }
    return 1 + sides / 32;
}

Solid::Solid(const Volume& volume, const Bounds& around)
    : figure{volume.shape},
      bounds{around},
      cost{cost_of(volume)},
      is_upright{!std::holds_alternative<Volume::Brushes>(volume.shape)} {}

std::optional<Vec3> find_point(std::span<const Solid* const> inside, std::span<const Solid* const> outside,
                               Budget& budget) {
    const float clearance = clearance_for(inside);
    const std::optional<Bounds> all = common_box(inside, clearance);
    if (!all) return std::nullopt;

    std::size_t cost = 0;
    bool varies_with_height = false;
    for (const auto& solids : {inside, outside}) {
        for (const Solid* solid : solids) {
            cost += solid->cost;
            varies_with_height |=
                !solid->is_upright || solid->bounds.min.z > all->min.z || solid->bounds.max.z < all->max.z;
        }
    }

    // Breadth first, so that the point is in the thick of the place.
    std::vector<Bounds> boxes{*all};
    for (std::size_t next = 0; next < std::min(boxes.size(), most_boxes) && budget.spend(cost); ++next) {
        const Bounds box = boxes[next];
        if (overlap_with(inside, outside, box) == Overlap::none) continue;
        const Vec3 at{middle_along(&Vec3::x, box), middle_along(&Vec3::y, box), middle_along(&Vec3::z, box)};
        const Bounds around{{at.x - clearance, at.y - clearance, at.z - clearance},
                            {at.x + clearance, at.y + clearance, at.z + clearance}};
        if (overlap_with(inside, outside, around) == Overlap::whole) return at;
        if (boxes.size() < most_boxes)
            add_halves(box, std::span{axes}.first(varies_with_height ? 3 : 2), clearance, boxes);
    }
    return std::nullopt;
}

BoxTree::BoxTree(std::vector<Item> items) : items_{std::move(items)}, branches_(items_.size()) {
    for (std::vector<Range> waiting{{0, items_.size()}}; !waiting.empty();) {
        const auto [begin, end] = waiting.back();
        waiting.pop_back();
        if (begin == end) continue;
        const std::span range = std::span{items_}.subspan(begin, end - begin);
        const std::size_t middle = (begin + end) / 2;
        Branch& branch = branches_[middle] = {range[0].bounds, range[0].tag, range[0].tag};
        for (const Item& item : range) {
            branch = {joined(branch.bounds, item.bounds), std::min(branch.least_tag, item.tag),
                      std::max(branch.greatest_tag, item.tag)};
        }
        // With no ties, the tree is the same whichever library sorts it.
        const auto axis = widest_axis(range);
        std::ranges::nth_element(range, range.begin() + std::ssize(range) / 2, {}, [&](const Item& item) {
            return std::tuple{middle_along(axis, item.bounds), item.tag, item.number};
        });
        waiting.insert(waiting.end(), {{begin, middle}, {middle + 1, end}});
    }
}

bool BoxTree::meet(const Bounds& a, const Bounds& b) {
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y && a.min.z < b.max.z &&
           b.min.z < a.max.z;
}

}  // namespace vantage::check::markup
