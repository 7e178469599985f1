#pragma once

#include <string>
#include <string_view>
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

/// A value, or the reason that there is none. A call that fails changes nothing. Test it before using `*` or `->`.
template <class T = void>
using Result = tl::expected<T, Problem>;

/// Warnings: what a call passed over or assumed on its way to success.
using Diagnostics = std::vector<Problem>;

/// Spells out the control characters of UTF-8 text, so that text from a file cannot drive a terminal.
[[nodiscard]] std::string printable(std::string_view text);

}  // namespace vantage
