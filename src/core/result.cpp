#include <cstddef>

#include <vantage/result.hpp>

#include "errors.hpp"

namespace vantage {

Problem Problem::within(std::string_view place) const {
    return {.what = what, .where = where.empty() ? std::string{place} : fmt::format("{}: {}", place, where)};
}

std::string Problem::text() const {
    return where.empty() ? what : fmt::format("{}: {}", where, what);
}

Failure fail_formatted(fmt::string_view format, fmt::format_args arguments) {
    return fail(Problem{.what = fmt::vformat(format, arguments)});
}

std::string printable(std::string_view text) {
    const auto byte_at = [&](std::size_t i) { return i < text.size() ? static_cast<unsigned char>(text[i]) : 0; };
    std::string safe;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (byte_at(i) < 0x20 || byte_at(i) == 0x7F) {
            safe += fmt::format("\\x{:02x}", byte_at(i));
        } else if (byte_at(i) == 0xC2 && (byte_at(i + 1) & 0xE0) == 0x80) {  // U+0080 to U+009F are controls too.
            safe += fmt::format("\\x{:02x}", byte_at(++i));
        } else {
            safe += text[i];
        }
    }
    return safe;
}

}  // namespace vantage
