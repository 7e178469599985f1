#pragma once

#include <vantage/result.hpp>

#include "open_map.hpp"

// What each command takes. main.cpp fills these in, so that no other file pays for compiling the parser.
// A command prints its results and returns its warnings and its error, which main.cpp prints.

namespace vantage::cli {

struct InfoOptions {
    MapRequest map;
    bool json = false;
};
Result<> info(const InfoOptions& options, Diagnostics& warnings);

}  // namespace vantage::cli
