#pragma once

namespace vantage::cli {

/// From now on Ctrl-C and SIGTERM only set a flag, so that a command can end in its own time.
void catch_interruptions();

bool is_interrupted();

}  // namespace vantage::cli
