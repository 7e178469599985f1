#pragma once

#include "commands.hpp"
#include "viewer/viewer.hpp"

namespace vantage::cli {

struct ViewOptions {
    viewer::ViewerDef def;
    std::string screenshot;
};
Result<> view(const ViewOptions& options, Diagnostics& warnings);

}  // namespace vantage::cli
