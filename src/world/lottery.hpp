#pragma once

#include <cstdint>

#include "truth.hpp"

namespace vantage {

/// Orders things that look exactly alike. Any fixed order would tell a hero from its illusions, so this one follows
/// from the state of the whole world: lockstep peers share that, and no client has it.
class Lottery {
public:
    /// Takes time in proportion to the number of units and buildings.
    explicit Lottery(const Truth& truth);

    /// No two numbers draw the same lot.
    std::uint64_t lot_of(std::uint64_t number) const;

private:
    std::uint64_t key_;
};

}  // namespace vantage
