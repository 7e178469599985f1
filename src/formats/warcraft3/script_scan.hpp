#pragma once

#include <string_view>
#include <vector>

#include <vantage/map.hpp>

#include "script_text.hpp"

namespace vantage::warcraft3 {

/// What a script makes with literal arguments, in the order of its text.
struct ScriptObjects {
    std::vector<Spawn> units;  ///< And items.
    std::vector<Spawn> destructables;
    std::vector<Volume> regions;
};

/// Reads a script without running it.
ScriptObjects scan_script(std::string_view text, Language language, NeutralOwners neutrals);

}  // namespace vantage::warcraft3
