#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include <vantage/world.hpp>

#include "core/random.hpp"
#include "model.hpp"

namespace vantage {

/// Two worlds that are played alike in all that player 0 can see, and differently in all else. The slow model alone
/// says which is which.
class TwinWorlds {
public:
    /// How many entities differed, summed over the steps.
    struct Secrets {
        int changed = 0;    ///< In both worlds, but moved, hurt or dead in one.
        int absent = 0;     ///< Spawned in one alone, or removed from one alone.
        int felled = 0;     ///< Of those absent, how many the player still remembers.
        int iconed = 0;     ///< Of those changed or absent, how many have an icon in the player's view.
        int cleared = 0;    ///< Camps in the player's view that are cleared in one alone.
        int concealed = 0;  ///< Of those changed or absent, how many undergrowth alone hides.
        int volumes = 0;    ///< Smoke or undergrowth in one alone.
    };

    explicit TwinWorlds(std::uint64_t seed);

    void step();

    World& world(int twin) { return twins_[twin].world; }
    const Secrets& secrets() const { return secrets_; }

private:
    /// By a number that is also each one's type, so that no two look alike.
    using Cast = std::map<std::uint32_t, EntityDef>;

    struct Twin {
        World world;
        Model model;
        Cast cast;
        std::map<std::uint32_t, EntityId> ids;
        std::optional<VolumeId> secret_volume;
    };

    EntityDef any_entity();
    Volume any_volume(const std::string& attribute, int longest_side);
    void change(Cast& cast, Random random) const;
    void change_players();
    std::array<Cast, 2> without_what_shows(const std::array<Cast, 2>& wanted) const;
    void try_a_secret_volume(Twin& twin, const Cast& cast);
    void enact(Twin& twin, const Cast& cast);
    void count_secrets(int twin);

    Random random_;
    std::vector<Twin> twins_;
    std::uint32_t last_number_ = 0;
    std::optional<ModifierDef> modifier_;  ///< To be added for player 0 in this step.
    Secrets secrets_;
};

}  // namespace vantage
