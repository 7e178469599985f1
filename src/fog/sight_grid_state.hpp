#pragma once

#include <vantage/fog.hpp>

#include "caster.hpp"
#include "kernels.hpp"
#include "obstacles.hpp"

namespace vantage {

struct SightGrid::State {
    State(GridSize size, Kernel chosen) : kernel{chosen}, obstacles{size}, caster{size, backend_of(chosen)} {}

    Kernel kernel;
    Obstacles obstacles;
    Caster caster;
};

}  // namespace vantage
