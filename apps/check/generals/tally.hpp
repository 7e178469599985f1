#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <vantage/map.hpp>

#include "check/findings.hpp"
#include "check/quoting.hpp"

// Many faults alike make one finding, and a map of nothing but faults makes few.

namespace vantage::check::of_generals {

/// Something that has a fault.
struct Culprit {
    std::string_view name;
    std::optional<Vec2> position;  ///< Finite.
};

Culprit culprit_at(std::string_view name, Vec2 position);
Culprit culprit_of(const Spawn& spawn);
Culprit culprit_of(const Waypoint& waypoint);
Culprit culprit_of(const Volume& area);

/// Those that have the same one.
struct Culprits {
    std::string key;
    std::size_t count = 0;
    std::vector<Culprit> first;

    void add(const Culprit& culprit);

    /// Such as "Hut at (20, 60), Well at (5, 5) and 7 more".
    std::string listed() const;

    /// About the key, and pinned on the first that has a position.
    Finding finding(const Rule& rule, std::string message, std::string advice) const;
};

class Tally {
public:
    void add(std::string_view key, const Culprit& culprit);

    /// Adds what `describe` makes of each key's culprits, in the order of the keys, up to a limit.
    void report(Findings& findings, const std::function<std::optional<Finding>(const Culprits&)>& describe) const;

private:
    std::map<std::string, Culprits, std::less<>> groups_;
};

/// Looks for the word that was meant. It gives up after a fixed amount of work, which no real map comes near.
class Speller {
public:
    explicit Speller(std::vector<std::string_view> words) : words_{std::move(words)} {}

    std::optional<std::string_view> slip(std::string_view word);     ///< As slip_for().
    std::optional<std::string_view> nearest(std::string_view word);  ///< As nearest_to().

    /// "; did you mean ...?" for a slip, or else nothing.
    std::string hint(std::string_view word);

private:
    bool can_afford(std::string_view word);

    std::vector<std::string_view> words_;
    std::size_t work_ = 0;
};

/// Empty unless the area is a polygon.
std::span<const Vec2> outline_of(const Volume& area);

/// Empty unless the key has a value that is text.
std::string_view text_in(const Properties& properties, std::string_view key);

}  // namespace vantage::check::of_generals
