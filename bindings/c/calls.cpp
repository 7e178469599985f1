#include "calls.hpp"

#include <algorithm>
#include <array>
#include <new>
#include <string_view>

namespace vantage::c {
namespace {

/// An array needs no memory when there is none, and no destructor when its thread ends.
thread_local std::array<char, 2048> last_error{};

vantage_status keep(vantage_status status, std::string_view message) noexcept {
    std::size_t length = std::min(message.size(), last_error.size() - 1);
    while (length > 0 && length < message.size() && (message[length] & 0xC0) == 0x80) --length;  // Whole characters.
    *std::copy_n(message.begin(), length, last_error.begin()) = '\0';
    return status;
}

}  // namespace

vantage_status report_failure() noexcept {
    try {
        try {
            throw;
        } catch (const Refusal& refusal) {
            return keep(refusal.status, printable(refusal.message));
        }
    } catch (const std::bad_alloc&) {
        return keep(VANTAGE_OUT_OF_MEMORY, "there is not enough memory; destroy the handle that was in use");
    } catch (const std::exception& error) {
        return keep(VANTAGE_INTERNAL_ERROR, error.what());
    } catch (...) {
        return keep(VANTAGE_INTERNAL_ERROR, "an exception of an unknown type");
    }
}

}  // namespace vantage::c

const char* vantage_version() {
    return VANTAGE_VERSION;
}

const char* vantage_last_error() {
    return vantage::c::last_error.data();
}
