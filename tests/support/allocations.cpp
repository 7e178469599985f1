#include "allocations.hpp"

#include <atomic>
#include <cstdlib>
#include <new>

namespace vantage {
namespace {

std::atomic<std::size_t> allocations = 0;

}  // namespace

std::size_t allocation_count() {
    return allocations;
}

}  // namespace vantage

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    vantage::allocations.fetch_add(1, std::memory_order_relaxed);  // Any stronger order would hide races.
    return std::malloc(size == 0 ? 1 : size);
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc{};
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
