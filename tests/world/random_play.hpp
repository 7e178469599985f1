#pragma once

#include <cstdint>
#include <iterator>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include <vantage/world.hpp>

#include "core/random.hpp"
#include "model.hpp"

namespace vantage {

/// Makes seeded random calls on a world, and tells a model of each. A pinned hash depends on every draw.
class RandomPlay {
public:
    struct Options {
        int largest_side = 24;
        int crowd = 12;  ///< Entities to begin with.
        std::optional<Kernel> kernel;
        bool is_modelled = true;  ///< Otherwise the model keeps track of the truth, but builds no views.
        Threads threads;
        std::optional<bool> uses_heights;  ///< By default it may start under either rule, and move to heights.
        std::optional<GridSize> size;      ///< By default it follows from `largest_side`, which also limits the radii.
    };

    RandomPlay(std::uint64_t seed, const Options& options);

    void play_one();

    /// Expects every view, and what its events add up to, to be the model's.
    void compare() const;

    const World& world() const { return world_; }

private:
    WorldDef any_world();
    Cell any_cell();
    Position any_position();
    Fixed any_length(int most_cells);
    PlayerId any_player() { return random_.below(model_.world.players); }
    PlayerId any_viewer() { return random_.one_in(8) ? observer : any_player(); }
    Grid<Fixed> any_heights(GridSize size);
    HeightRule any_height_rule();
    EntityDef any_entity();
    void add_cone_and_heights(EntityDef& def);
    auto any_of(auto& map) { return std::next(map.begin(), random_.below(static_cast<int>(map.size()))); }

    void spawn();
    void spawn(EntityDef def);
    void change_entity();
    void change_player();
    void change_ground();
    void change_heights();
    void change_ground_facts();
    void change_fog();
    void step();
    void explain();
    void save_and_load();
    void refresh(auto is_affected);

    // random_gameplay.cpp
    void add_abilities(EntityDef& def);
    EntityId any_id();  ///< Null if there are no entities, and now and then otherwise.
    void add_field();
    void set_fields();
    void emit();
    void reveal();
    void ask_questions(PlayerId player);

    // random_marks.cpp
    Position any_point();  ///< On the grid.
    std::vector<PlayerId> any_viewers();
    void change_icon();
    void change_route();
    void change_camp();
    void follow_marks();  ///< After a step.

    // random_volumes.cpp
    Volume any_volume();
    void change_volume();
    void change_tracking();
    void follow_volume_events();  ///< After a step.

    Random random_;
    Options options_;
    Model model_;
    int volumes_added_ = 0;
    World world_;
    int spawn_count_ = 0;
    std::map<PlayerId, std::map<SightingId, EntityId>> told_by_events_;
    std::set<EntityId> tracked_;
    std::set<std::pair<EntityId, VolumeId>> inside_;  ///< As the events add up.
};

}  // namespace vantage
