#pragma once

#include <span>

#include "findings.hpp"
#include "open/open_map.hpp"

namespace vantage::check {

/// The map that is being checked.
struct Subject {
    const MapRequest& request;
    const OpenedMap& opened;
    const Map& map;    ///< That of `opened`.
    const Game* game;  ///< Started with SightRule::terrain. Null if the map has no terrain, or does not start.
};

/// Rules that are run together. Several maps are checked at once, so `run` keeps no state. It is called for a map of
/// any format, and adds its findings in an order that depends on the map alone.
struct RuleSet {
    std::span<const Rule* const> rules;
    void (*run)(const Subject& subject, Findings& findings);
};

// A build has only those of the formats that it does not leave out.
extern const RuleSet generals_rules;
extern const RuleSet warcraft3_rules;
extern const RuleSet markup_rules;

}  // namespace vantage::check
