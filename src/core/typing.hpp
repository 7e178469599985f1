#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <vantage/result.hpp>

#include "byte_reader.hpp"

// For messages about text that a person typed.

namespace vantage {

std::string_view without_byte_order_mark(std::string_view text);

/// Refuses UTF-16 and UTF-32, by name. Read as bytes, they would fail for no reason that a person can see.
Result<> check_not_wide(std::string_view text);

/// If UTF-8 text begins with what a word processor puts in place of plain punctuation, says what to type instead.
std::optional<std::string_view> lookalike_at(std::string_view text);

/// Short enough for a message.
std::string excerpt(std::string_view text, std::size_t longest = 160);

/// The choice that a word is most likely a slip for, unless none is close.
std::optional<std::string_view> nearest_to(std::string_view word, std::span<const std::string_view> choices);

/// Stricter, for a word that may well be right: the choice that differs by case and one slip of the hand, or two in a
/// long word. One that differs from a choice by its digits alone is taken for another of a series, and for no slip.
std::optional<std::string_view> slip_for(std::string_view word, std::span<const std::string_view> choices);

/// From 1. A line ends at LF, CR or both. It reads all the text before the offset.
std::size_t line_at(std::string_view text, std::size_t offset);

Problem on_line(std::size_t number, std::string what);

}  // namespace vantage
