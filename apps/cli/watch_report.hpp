#pragma once

#include <optional>
#include <span>
#include <string>

#include <vantage/net.hpp>

// What `watch` prints when it ends.

namespace vantage::cli {

/// A request from the command line.
struct Asked {
    std::string words;  ///< Such as "--ping 10,20".
    std::uint32_t number = 0;
    std::optional<Result<>> outcome;
};

std::string text_report(const net::Client& client, std::span<const Asked> asked);
std::string json_report(const net::Client& client, std::span<const Asked> asked);

}  // namespace vantage::cli
