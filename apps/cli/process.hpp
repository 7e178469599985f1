#pragma once

#include <cstdio>

#include <vantage/result.hpp>

// What the program needs of its system. posix/ and windows/ each give it.

namespace vantage::cli {

/// Call it first. Arguments and output are then UTF-8, and the standard streams carry bytes as they are.
Result<> prepare_process();

/// Whether a person reads the stream, on something that understands colours.
bool is_terminal(std::FILE* stream);

}  // namespace vantage::cli
