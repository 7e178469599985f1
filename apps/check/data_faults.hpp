#pragma once

#include <optional>

#include "open/open_map.hpp"

// What is wrong with --data, and so is no fault of a map.

namespace vantage::check {

/// Tells by reading the data with no map, since a path cannot say: maps are often kept in the game's folder.
class DataFaults {
public:
    explicit DataFaults(const MapRequest& request) : request_{request} {}

    /// For an error or a warning that opening or starting a map gave.
    bool includes(const Problem& problem);

private:
    const MapRequest& request_;
    std::optional<Diagnostics> problems_;  ///< Found when first needed.
};

/// A warning, if game data was given and a map's types cannot be checked by it.
std::optional<Problem> why_types_are_unchecked(const MapRequest& request, const OpenedMap& opened);

}  // namespace vantage::check
