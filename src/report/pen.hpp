#pragma once

#include <bit>
#include <charconv>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "lexigrid/wordsearch.hpp"

namespace lexigrid::detail {

/// A cell as JSON writes it: [row, col], from 0.
struct JsonCell {
  Cell cell;
};

/// A cell as text writes it: (row,col), from 1.
struct TextCell {
  Cell cell;
};

/// Writes short things where there is known to be room. Being a local pointer, it stays in a register, where a
/// buffer's members would be read again after every character.
struct Pen {
  /// Enough for any one line of numbers and labels.
  static constexpr std::size_t kRoom = 256;

  char* next;

  Pen& operator<<(std::string_view text) {
    std::memcpy(next, text.data(), text.size());
    next += text.size();
    return *this;
  }

  Pen& operator<<(char c) {
    *next++ = c;
    return *this;
  }

  /// Up to four digits are worked out together, a byte each, so that their number costs no misprediction.
  Pen& operator<<(int number) {
    constexpr int kMostCharacters = 11;
    const auto value = static_cast<std::uint32_t>(number);
    if (value > 9999 || std::endian::native != std::endian::little) [[unlikely]] {
      next = std::to_chars(next, next + kMostCharacters, number).ptr;
      return *this;
    }
    const std::uint32_t pairs = value / 100 | value % 100 << 16;
    const std::uint32_t tens = pairs * 103 >> 10 & 0x000F000F;
    const std::uint32_t digits = tens | (pairs - 10 * tens) << 8;
    const int zeros = std::countr_zero(digits | 1U << 24) / 8;
    const std::uint32_t text = (digits | 0x30303030) >> 8 * zeros;
    std::memcpy(next, &text, sizeof text);
    next += 4 - zeros;
    return *this;
  }

  Pen& operator<<(JsonCell json) { return *this << '[' << json.cell.row << ", " << json.cell.col << ']'; }
  Pen& operator<<(TextCell text) { return *this << '(' << text.cell.row + 1 << ',' << text.cell.col + 1 << ')'; }

  /// Its name is one letter or two.
  Pen& operator<<(Direction direction) {
    const auto point = static_cast<std::size_t>(direction);
    std::memcpy(next, &"N NEE SES SWW NW"[2 * point], 2);
    next += 1 + point % 2;
    return *this;
  }
};

}  // namespace lexigrid::detail
