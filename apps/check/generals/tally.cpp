#include "tally.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "core/typing.hpp"

namespace vantage::check::of_generals {
namespace {

constexpr std::size_t most_listed = 5;
constexpr std::size_t most_reported = 100;
constexpr std::size_t most_work = 8'000'000;

}  // namespace

Culprit culprit_at(std::string_view name, Vec2 position) {
    return {name, std::isfinite(position.x) && std::isfinite(position.y) ? std::optional{position} : std::nullopt};
}

Culprit culprit_of(const Spawn& spawn) {
    return culprit_at(spawn.type, spawn.position.xy());
}

Culprit culprit_of(const Waypoint& waypoint) {
    return culprit_at(waypoint.name, waypoint.position.xy());
}

Culprit culprit_of(const Volume& area) {
    const std::span<const Vec2> outline = outline_of(area);
    return outline.empty() ? Culprit{area.name} : culprit_at(area.name, outline.front());
}

void Culprits::add(const Culprit& culprit) {
    if (count++ < most_listed) first.push_back(culprit);
}

std::string Culprits::listed() const {
    std::string list;
    for (std::size_t i = 0; i < first.size(); ++i) {
        const auto& [name, position] = first[i];
        if (i > 0) list += i + 1 == count ? " and " : ", ";
        const bool is_as_before = i > 0 && position && name == first[i - 1].name;
        if (!is_as_before)
            list += (name.empty() ? "one with no name" : excerpt(name, longest_name)) + (position ? " at " : "");
        if (position) list += fmt::format("({:.0f}, {:.0f})", position->x, position->y);
    }
    return count > first.size() ? fmt::format("{} and {} more", list, count - first.size()) : list;
}

Finding Culprits::finding(const Rule& rule, std::string message, std::string advice) const {
    const auto placed = std::ranges::find_if(first, [](const Culprit& one) { return one.position.has_value(); });
    return {&rule, excerpt(key, longest_name), placed == first.end() ? std::nullopt : placed->position,
            std::move(message), std::move(advice)};
}

void Tally::add(std::string_view key, const Culprit& culprit) {
    auto group = groups_.find(key);
    if (group == groups_.end()) group = groups_.emplace(key, Culprits{std::string{key}}).first;
    group->second.add(culprit);
}

void Tally::report(Findings& findings, const std::function<std::optional<Finding>(const Culprits&)>& describe) const {
    std::size_t reported = 0;
    for (const auto& [key, culprits] : groups_) {
        std::optional<Finding> finding = describe(culprits);
        if (!finding) continue;
        if (reported++ == most_reported) {
            findings.push_back(
                {finding->rule, "the rest", std::nullopt,
                 fmt::format("there are more than {} such findings, and the rest are left out", most_reported),
                 "Mend these, and check again."});
            return;
        }
        findings.push_back(std::move(*finding));
    }
}

bool Speller::can_afford(std::string_view word) {
    if (work_ > most_work) return false;
    work_ += (word.size() + 1) * words_.size();
    return true;
}

std::optional<std::string_view> Speller::slip(std::string_view word) {
    return can_afford(word) ? slip_for(word, words_) : std::nullopt;
}

std::optional<std::string_view> Speller::nearest(std::string_view word) {
    return can_afford(word) ? nearest_to(word, words_) : std::nullopt;
}

std::string Speller::hint(std::string_view word) {
    const auto meant = slip(word);
    return meant ? fmt::format("; did you mean {}?", in_quotes(*meant)) : "";
}

std::span<const Vec2> outline_of(const Volume& area) {
    const auto* const polygon = std::get_if<Volume::Polygon>(&area.shape);
    if (polygon == nullptr || polygon->rings.empty()) return {};
    return polygon->rings.front();
}

std::string_view text_in(const Properties& properties, std::string_view key) {
    return properties.get<std::string_view>(key).value_or("");
}

}  // namespace vantage::check::of_generals
