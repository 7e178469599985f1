#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace vantage::cli {

inline std::string base64_of(std::span<const std::byte> bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    unsigned bits = 0;
    int count = 0;
    for (const std::byte byte : bytes) {
        bits = bits << 8 | std::to_integer<unsigned>(byte);
        for (count += 8; count >= 6; count -= 6) text += digits[(bits >> (count - 6)) % 64];
    }
    if (count > 0) text += digits[(bits << (6 - count)) % 64];
    text.resize((text.size() + 3) / 4 * 4, '=');
    return text;
}

}  // namespace vantage::cli
