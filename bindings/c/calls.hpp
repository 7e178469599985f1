#pragma once

#include <cstddef>
#include <exception>
#include <string>
#include <type_traits>
#include <utility>

#include <fmt/format.h>

#include <vantage/result.hpp>

#ifdef _WIN32
#define VANTAGE_API __declspec(dllexport)
#else
#define VANTAGE_API __attribute__((visibility("default")))
#endif
#include <vantage/vantage.h>

// How a call fails: inside by throwing, and outside by a status and a message.

namespace vantage::c {

struct Refusal : std::exception {
    vantage_status status;
    std::string message;

    Refusal(vantage_status kind, std::string text) : status{kind}, message{std::move(text)} {}
    const char* what() const noexcept override { return message.c_str(); }
};

template <class... Args>
[[noreturn]] void refuse(vantage_status status, fmt::format_string<Args...> format, Args&&... arguments) {
    throw Refusal{status, fmt::format(format, std::forward<Args>(arguments)...)};
}

template <class T>
T checked(Result<T> result) {
    if (!result) [[unlikely]]
        refuse(VANTAGE_REFUSED, "{}", result.error().text());
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// Keeps the message of the exception that is being handled.
vantage_status report_failure() noexcept;

/// The body of every call.
vantage_status guarded(auto body) noexcept {
    try {
        body();
        return VANTAGE_OK;
    } catch (...) {
        return report_failure();
    }
}

/// Visits the indices of a bulk call, and says at which one it was refused.
void for_each_index(std::size_t count, auto visit) {
    std::size_t index = 0;
    try {
        for (; index < count; ++index) visit(index);
    } catch (const Refusal& refusal) {
        refuse(refusal.status, "at index {}: {}", index, refusal.message);
    }
}

}  // namespace vantage::c
