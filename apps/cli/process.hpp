#pragma once

#include <cstdio>
#include <string_view>

#include <vantage/result.hpp>

// What the program needs of its system. posix/ and windows/ each give it.

namespace vantage::cli {

/// Call it first. Arguments are then UTF-8, and the standard streams carry bytes as they are.
Result<> prepare_process();

/// Shows UTF-8 properly on a console, as fmt::print does, but does not throw: a failure stays in the stream.
void write_text(std::FILE* stream, std::string_view text);

/// Whether a person reads the stream, on something that understands colours.
bool is_terminal(std::FILE* stream);

}  // namespace vantage::cli
