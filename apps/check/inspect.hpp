#pragma once

#include <optional>
#include <vector>

#include "survey.hpp"

namespace vantage::check {

/// All that is learnt of one map.
struct Inspection {
    std::optional<OpenedMap> opened;  ///< Unless it could not be read.
    std::optional<Game> game;
    Survey survey;
    Findings findings;
};

/// Every rule that this build has, by name.
std::vector<const Rule*> all_rules();

/// Runs every rule. A map that cannot be read or started gives a finding too.
Inspection inspect(const MapRequest& request, const SurveyDef& def = {});

}  // namespace vantage::check
