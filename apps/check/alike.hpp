#pragma once

#include <cstddef>
#include <iterator>

#include <fmt/core.h>

#include "findings.hpp"

namespace vantage::check {

/// Adds findings of one kind. If there are many, the first stands for them all.
inline void add_alike(Findings& findings, Findings alike) {
    constexpr std::size_t most_listed = 5;
    if (alike.size() > most_listed) {
        alike.front().message += fmt::format("; {} more are like it", alike.size() - 1);
        alike.resize(1);
    }
    findings.insert(findings.end(), std::move_iterator{alike.begin()}, std::move_iterator{alike.end()});
}

}  // namespace vantage::check
