#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include <vantage/world.hpp>

#include "tile_index.hpp"

namespace vantage {

/// Stores the true ground facts. One is never deleted, since a player may yet have to learn that it has become 0.
class GroundFacts {
public:
    using Place = TileIndex::Key;  ///< Its order of addition, on which no result may depend.

    explicit GroundFacts(GridSize size) : size_{size}, index_{size} {}

    std::size_t size() const { return facts_.size(); }
    const GroundFactDef& operator[](Place place) const { return facts_[place]; }
    const GroundFactDef* find(std::uint64_t key) const;  ///< Null if it has never been set.
    std::vector<GroundFactDef> list() const;             ///< By rising key.
    const TileIndex& index() const { return index_; }

    /// Those that have been set since the last step. They may repeat.
    std::span<const Place> recent() const { return recent_; }

    Result<> check(const GroundFactDef& def) const;
    void set(const GroundFactDef& def);
    void finish_step() { recent_.clear(); }

private:
    GridSize size_;
    std::vector<GroundFactDef> facts_;
    std::map<std::uint64_t, Place> place_of_key_;
    TileIndex index_;
    std::vector<Place> recent_;
};

}  // namespace vantage
