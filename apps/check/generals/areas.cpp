#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "checks.hpp"
#include "core/shapes.hpp"
#include "tally.hpp"

namespace vantage::check::of_generals {
namespace {

bool is_on_one_line(std::span<const Vec2> ring) {
    const auto other = std::ranges::find_if(ring, [&](Vec2 point) { return point != ring.front(); });
    return other == ring.end() || std::ranges::all_of(ring, [&](Vec2 point) {
               return cross(Point{*other} - ring.front(), Point{point} - ring.front()) == 0;
           });
}

void check_outlines(const Level& level, Findings& findings) {
    Tally named;
    Culprits unnamed;
    for (const Volume& area : level.areas()) {
        const std::span<const Vec2> ring = outline_of(area);
        const bool is_damaged = !std::holds_alternative<Volume::Polygon>(area.shape);  // Reading it has said so.
        if (is_damaged || !is_on_one_line(ring)) continue;
        if (is_editors_name(area.name)) {
            unnamed.add(culprit_of(area));
        } else {
            named.add(area.name, culprit_of(area));
        }
    }
    named.report(findings, [](const Culprits& culprits) {
        return culprits.finding(
            degenerate_area,
            fmt::format("nothing is ever inside {}: it has fewer than three corners, or all lie on one line",
                        in_quotes(culprits.key)),
            "Draw it again with WorldBuilder's polygon tool, under the same name.");
    });
    if (unnamed.count > 0) {
        findings.push_back(unnamed.finding(
            leftover_area, "nothing is ever inside " + unnamed.listed() + ", for lack of three corners off one line",
            "It does no harm, unless a script uses one: then draw it again in WorldBuilder."));
    }
}

/// A map with none at all is not meant for the computer to play.
void check_perimeters(const Level& level, Findings& findings) {
    if (level.is_later || level.map.starts.size() < 2) return;
    std::set<std::string_view> names;
    for (const Volume& area : level.areas()) names.insert(area.name);

    std::vector<std::string> missing;
    std::optional<Vec2> position;
    for (std::size_t start = 0; start < level.map.starts.size(); ++start) {
        for (const char* const ring : {"Inner", "Outer"}) {
            std::string name = fmt::format("{}Perimeter{}", ring, start + 1);
            if (names.contains(name)) continue;
            if (!position) position = culprit_at(name, level.map.starts[start].position).position;
            missing.push_back(std::move(name));
        }
    }
    if (missing.empty() || missing.size() == 2 * level.map.starts.size()) return;
    findings.push_back(
        {&missing_perimeter, "", position,
         fmt::format("the computer player guards its base by two areas, and the map has some but lacks {}",
                     fmt::join(missing, ", ")),
         "Draw them round the base with WorldBuilder's polygon tool, unless the computer never plays there."});
}

}  // namespace

void check_areas(const Level& level, Findings& findings) {
    check_outlines(level, findings);
    check_perimeters(level, findings);
}

}  // namespace vantage::check::of_generals
