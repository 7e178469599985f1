#include "handles.hpp"

#include <mutex>
#include <unordered_map>

namespace vantage::c {
namespace {

struct Registry {
    struct Entry {
        std::shared_ptr<Object> object;
        std::string_view noun;
    };

    std::mutex mutex;
    std::unordered_map<std::uint64_t, Entry> entries;
    std::uint64_t last_id = 0;

    /// Hold the mutex.
    auto find(std::uint64_t id, std::string_view noun) {
        const auto found = entries.find(id);
        if (found != entries.end()) return found;
        if (id == 0) refuse(VANTAGE_BAD_HANDLE, "the {} is zero", noun);
        refuse(VANTAGE_BAD_HANDLE, "the {} {}", noun, id <= last_id ? "has been destroyed" : "was never created");
    }
};

/// It is never freed, since a host's finalisers may run after ours.
Registry& registry() {
    static Registry& only = *new Registry;
    return only;
}

}  // namespace

std::uint64_t enrol(std::shared_ptr<Object> object, std::string_view noun) {
    const std::scoped_lock lock{registry().mutex};
    const std::uint64_t id = ++registry().last_id;
    registry().entries[id] = {std::move(object), noun};
    return id;
}

std::shared_ptr<Object> look_up(std::uint64_t id, std::string_view noun) {
    const std::scoped_lock lock{registry().mutex};
    const Registry::Entry& entry = registry().find(id, noun)->second;
    if (entry.noun != noun) refuse(VANTAGE_BAD_HANDLE, "the handle of this {} is that of some {}", noun, entry.noun);
    return entry.object;
}

}  // namespace vantage::c

vantage_status vantage_destroy(uint64_t id) {
    using namespace vantage::c;
    return guarded([&] {
        std::shared_ptr<Object> doomed;  // It is freed after the lock is, which can take a while.
        const std::scoped_lock lock{registry().mutex};
        doomed = std::move(registry().entries.extract(registry().find(id, "handle")).mapped().object);
    });
}
