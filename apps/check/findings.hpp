#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <vantage/geometry.hpp>

namespace vantage::check {

enum class Severity : std::uint8_t {
    note,     ///< Worth knowing, and often meant.
    warning,  ///< Probably a slip.
    error,    ///< The map does not play as its maker meant, or at all.
};

/// Each is a constant. Its name never changes, since people keep it in their files.
struct Rule {
    std::string_view name;  ///< Such as "unknown-owner".
    Severity severity = Severity::warning;
    std::string_view summary;  ///< One line, for the list of rules.
};

/// Its text may quote the map.
struct Finding {
    const Rule* rule = nullptr;

    /// What it is about, such as a type, a name or a line; empty for the whole map. With the rule and the position, it
    /// is what a finding is accepted by, so it must outlast unrelated edits: no index and no count.
    std::string object;

    std::optional<Vec2> position;  ///< In world units. It is finite, but may lie off the map.
    std::string message;           ///< What is wrong.
    std::string advice;            ///< What to do about it.

    /// Findings of one rule and one kind are alike, and text tells many of them briefly. None for one that is always
    /// told.
    std::optional<std::string> kind;

    /// It says that findings were left out. Nobody has seen those, so nothing accepts it.
    bool stands_for_rest = false;
};

using Findings = std::vector<Finding>;

}  // namespace vantage::check
