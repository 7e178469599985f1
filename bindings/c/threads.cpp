#include <exception>
#include <mutex>

#include "objects.hpp"

using namespace vantage;
using namespace vantage::c;

namespace {

/// A task on its way through the host's code, which no exception may cross.
struct Errand {
    const Threads::Task& task;
    std::once_flag has_failed;
    std::exception_ptr failure;

    static void run(void* data, std::int32_t index) noexcept {
        Errand& errand = *static_cast<Errand*>(data);
        try {
            errand.task(index);
        } catch (...) {
            std::call_once(errand.has_failed, [&] { errand.failure = std::current_exception(); });
        }
    }
};

Threads threads_of(const vantage_threads* pointer, std::size_t size) {
    const vantage_threads given = read_struct(pointer, size, "threads");
    Threads threads{.count = given.count == 0 ? 1 : given.count};
    if (given.parallel_for == nullptr) return threads;
    threads.parallel_for = [given](int tasks, const Threads::Task& task) {
        Errand errand{task};
        given.parallel_for(given.context, tasks, Errand::run, &errand);
        if (errand.failure) std::rethrow_exception(errand.failure);
    };
    return threads;
}

}  // namespace

vantage_status vantage_fog_set_threads(vantage_fog fog, const vantage_threads* threads, size_t threads_size) {
    return with<FogObject>(fog.id, [&](FogObject& self) {
        checked(self.fog.sight_grid().set_threads(threads_of(threads, threads_size)));
    });
}

vantage_status vantage_world_set_threads(vantage_world world, const vantage_threads* threads, size_t threads_size) {
    return with<WorldObject>(
        world.id, [&](WorldObject& self) { checked(self.game.world.set_threads(threads_of(threads, threads_size))); });
}
