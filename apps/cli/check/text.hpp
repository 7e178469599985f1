#pragma once

#include <string>

#include "check/verdict.hpp"

// What `check` prints for people.

namespace vantage::cli {

struct TextStyle {
    bool has_color = false;
    bool shows_fairness = false;
};

/// Empty if there is nothing to tell.
std::string verdict_text(const check::Verdict& verdict, TextStyle style);

std::string tally_text(const check::Tally& tally);
std::string rules_text(TextStyle style);

}  // namespace vantage::cli
