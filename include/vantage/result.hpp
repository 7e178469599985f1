#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include <tl/expected.hpp>

namespace vantage {

/// Something that went wrong, or that is worth a warning.
struct Problem {
    std::string what;   ///< What happened, and why.
    std::string where;  ///< From the outside in, such as "a.map: ObjectsList: offset 120". Empty for a bad argument.

    /// The same problem, seen from one step further out.
    [[nodiscard]] Problem within(std::string_view place) const;

    /// "where: what". It may quote a map, so pass it through printable() on its way to a terminal.
    [[nodiscard]] std::string text() const;

    bool operator==(const Problem&) const = default;
};

/// A value, or the reason that there is none. A call that fails changes nothing, unless its comment says otherwise.
/// Test it before using `*` or `->`.
///
/// It is a tl::expected that cannot be dropped unnoticed, and that a temporary gives its value out of, so that
/// `for (auto x : *call())` is safe.
template <class T = void>
class [[nodiscard]] Result : public tl::expected<T, Problem> {
    using Expected = tl::expected<T, Problem>;

public:
    using Expected::Expected;
    Result() = default;
    Result(Expected&& other) : Expected(std::move(other)) {}
    Result(const Expected& other) : Expected(other) {}

    decltype(auto) operator*() & { return Expected::operator*(); }
    decltype(auto) operator*() const& { return Expected::operator*(); }
    T operator*() && { return std::move(Expected::operator*()); }

    decltype(auto) value() & { return Expected::value(); }
    decltype(auto) value() const& { return Expected::value(); }
    T value() && { return std::move(Expected::value()); }

    /// Passes the value, if there is one, to a function, and keeps what that returns.
    auto map(auto&& change) const& { return adopt(Expected::map(change)); }
    auto map(auto&& change) && { return adopt(static_cast<Expected&&>(*this).map(change)); }

    /// The same for the problem.
    Result map_error(auto&& change) const& { return Expected::map_error(change); }
    Result map_error(auto&& change) && { return static_cast<Expected&&>(*this).map_error(change); }

    /// Passes the value, if there is one, to a function that returns another Result.
    auto and_then(auto&& next) const& { return chain(*this, next); }
    auto and_then(auto&& next) && { return chain(std::move(*this), next); }

private:
    template <class U>
    static Result<U> adopt(tl::expected<U, Problem>&& other) {
        return std::move(other);
    }

    template <class Self>
    static auto chain(Self&& self, auto& next) {
        if constexpr (std::is_void_v<T>) {
            return self ? next() : tl::unexpected{std::forward<Self>(self).error()};
        } else {
            return self ? std::invoke(next, *std::forward<Self>(self))
                        : tl::unexpected{std::forward<Self>(self).error()};
        }
    }
};

template <class T>
bool operator==(const Result<T>& a, const Result<T>& b) {
    if (!a || !b) return !a && !b && a.error() == b.error();
    if constexpr (std::is_void_v<T>) {
        return true;
    } else {
        return *a == *b;
    }
}

/// Warnings: what a call passed over or assumed on its way to success.
using Diagnostics = std::vector<Problem>;

/// Spells out the control characters of UTF-8 text, so that text from a file cannot drive a terminal.
[[nodiscard]] std::string printable(std::string_view text);

}  // namespace vantage
