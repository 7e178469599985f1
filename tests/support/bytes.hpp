#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// For writing the binary files that tests read.

namespace vantage {

/// The values' own bytes, one after another.
template <class... Values>
std::string raw(Values... values) {
    return (std::string{reinterpret_cast<const char*>(&values), sizeof values} + ...);
}

inline std::string u16(std::size_t value) {
    return raw(static_cast<std::uint16_t>(value));
}

inline std::string u32(std::size_t value) {
    return raw(static_cast<std::uint32_t>(value));
}

/// Bytes that a reader must skip. Not zeros, which would read as empty strings and lists if it lost its place.
inline std::string filler(std::size_t size) {
    std::string bytes(size, '\x77');
    return bytes;
}

inline std::string repeated(std::string_view bytes, std::size_t count) {
    std::string all;
    for (std::size_t i = 0; i < count; ++i) all += bytes;
    return all;
}

}  // namespace vantage
