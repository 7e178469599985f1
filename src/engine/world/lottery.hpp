#pragma once

#include <cstdint>

#include "core/random.hpp"

namespace vantage {

/// Orders things that look exactly alike. Any fixed order would tell a hero from its illusions.
///
/// Lockstep peers must agree on the lots, so they can come only from the host's calls. With no secret, they come from
/// where every entity has been at every step. Current positions are not enough, because a client may see them all.
/// It cannot have seen where a newcomer was before it came into sight.
struct Lottery {
    std::uint64_t secret = 0;
    std::uint64_t past = 0;  ///< A hash of Entities::digest() at each step so far, while there is no secret.

    void note_step(std::uint64_t digest) { past = secret != 0 ? 0 : scrambled(past + digest); }

    /// No two numbers draw the same lot. The digest counts too, since a view can be built before the first step.
    std::uint64_t lot_of(std::uint64_t number, std::uint64_t step, std::uint64_t digest) const {
        const std::uint64_t key = scrambled(scrambled(secret != 0 ? secret : past + digest) + step);
        return scrambled(key ^ scrambled(number));
    }

private:
    static std::uint64_t scrambled(std::uint64_t value) { return Random{value}.next(); }
};

}  // namespace vantage
