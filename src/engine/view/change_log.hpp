#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <vantage/view.hpp>

#include "core/cell_region.hpp"

namespace vantage::detail {

/// The latest items of a list that only grows. Any number of readers can follow it, each from its own mark.
template <class Item>
class Journal {
public:
    using Mark = std::uint64_t;

    Mark end() const { return dropped_ + items_.size(); }

    /// Nothing, if some of those items have been dropped.
    std::optional<std::span<const Item>> since(Mark mark) const {
        if (mark < dropped_) return std::nullopt;
        return std::span{items_}.subspan(mark - dropped_);
    }

    void add(const Item& item) { items_.push_back(item); }

    /// Drops all but the latest `count`, once there are twice as many.
    void trim(std::size_t count) {
        if (items_.size() <= 2 * count) return;
        dropped_ += items_.size() - count;
        items_.erase(items_.begin(), items_.end() - static_cast<std::ptrdiff_t>(count));
    }

    /// For a change to everything. No earlier mark can be followed.
    void break_off() {
        dropped_ = end() + 1;
        items_.clear();
    }

private:
    Mark dropped_ = 0;
    std::vector<Item> items_;
};

/// Where a World has changed one of its views, so that an encoder need not compare all of it. It may list more than has
/// changed. A reader must hold on to the log itself, since its marks mean nothing in another.
class ChangeLog {
public:
    explicit ChangeLog(GridSize size) : extent{size} {}

    /// Outside it, both of the view's planes are clear and always have been. It only grows.
    CellRegion extent;

    Journal<CellRect> fog;  ///< Areas of either plane. Each is within the extent, and within one of its blocks.

    /// Places in View::sightings, of fixtures whose sighting or fields have changed, or that have moved there. They may
    /// repeat, and may now be past the last fixture. The places that fixtures have left at the end are not listed.
    Journal<std::uint32_t> fixtures;

    std::uint64_t ground_revision = 0;  ///< Rises whenever View::ground_facts changes.
};

}  // namespace vantage::detail
