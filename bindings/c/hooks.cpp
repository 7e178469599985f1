#include "objects.hpp"

using namespace vantage;
using namespace vantage::c;

namespace {

/// Runs the host's code and checks its answer, which no exception may leave. Returns whether it succeeded.
bool run_hook(WorldObject& self, std::string_view name, PlayerId recipient, auto call) noexcept {
    is_in_hook = true;
    const vantage_status status = guarded(call);
    is_in_hook = false;
    if (status == VANTAGE_OK) return true;
    const std::scoped_lock lock{self.hook_mutex};
    if (self.hook_failure.empty())
        self.hook_failure =
            fmt::format("the hook `{}` failed for player {}: {}", name, recipient, vantage_last_error());
    return false;
}

void customize_by_host(WorldObject& self, PlayerId recipient, EntityId id, EntityState& state) {
    const bool has_run = run_hook(self, "customize", recipient, [&] {
        auto record = record_with<vantage_sighting>(state);
        const int result = self.hooks.customize(self.hooks.context, recipient, self.series.to_c(id), &record);
        if (result != 0) refuse(VANTAGE_REFUSED, "it returned {}", result);
        const EntityState edited = state_of(record);
        if (edited.kind != state.kind) refuse(VANTAGE_REFUSED, "it changed the kind");
        if (edited.owner < nobody || edited.owner >= max_players)
            refuse(VANTAGE_REFUSED, "it set the owner to {}, which is not a player", edited.owner);
        state = edited;
    });
    if (!has_run) state = {.position = self.game.world.grid().origin, .kind = state.kind};
}

bool is_priority_by_host(WorldObject& self, PlayerId recipient, const EntityState& state) {
    int result = 0;
    run_hook(self, "is_priority", recipient, [&] {
        const auto record = record_with<vantage_sighting>(state);
        result = self.hooks.is_priority(self.hooks.context, recipient, &record);
        if (result < 0) refuse(VANTAGE_REFUSED, "it returned {}", result);
    });
    return result > 0;
}

}  // namespace

void WorldObject::install_hooks() {
    Hooks own{.are_pure = hooks.are_pure != 0};
    if (hooks.customize != nullptr) {
        own.customize = [this](PlayerId recipient, EntityId id, EntityState& state) {
            customize_by_host(*this, recipient, id, state);
        };
    }
    if (hooks.is_priority != nullptr) {
        own.is_priority = [this](PlayerId recipient, const EntityState& state) {
            return is_priority_by_host(*this, recipient, state);
        };
    }
    game.world.set_hooks(std::move(own));
}

void WorldObject::report_hook_failure() {
    if (hook_failure.empty()) return;
    install_hooks();  // The world would otherwise keep the blank states of a pure hook.
    refuse(VANTAGE_REFUSED, "{}", std::exchange(hook_failure, {}));
}

vantage_status vantage_world_set_hooks(vantage_world world, const vantage_hooks* hooks, size_t hooks_size) {
    return with<WorldObject>(world.id, [&](WorldObject& self) {
        self.hooks = read_struct(hooks, hooks_size, "hooks");
        self.install_hooks();
    });
}
