// Most text that is not ASCII has only the usual letters of an alphabet: Latin, Greek, Cyrillic, Hebrew or Arabic. Each
// of those is two bytes, is tidy as it stands and never joins a neighbour, so such text needs none of Unicode's tables.
#pragma once

#include <cstdint>
#include <string_view>

#include "text/strings.hpp"

namespace lexigrid::detail {

/// Every character of simple text is below this.
constexpr std::size_t kSimpleCodePoints = 0x800;

constexpr bool continues_a_character(char c) { return (c & 0xC0) == 0x80; }

/// True if `text` has only ASCII and such letters.
bool is_simple(std::string_view text);

/// True for one such letter, and not one of ASCII.
inline bool is_simple_letter(std::string_view text) {
  return text.size() == 2 && !is_ascii(text[0]) && is_simple(text);
}

constexpr std::size_t code_point_of_simple(const char* letter) {
  return static_cast<std::size_t>((letter[0] & 0x1F) << 6 | (letter[1] & 0x3F));
}

/// For simple text: the number of characters, and each one's code point and bytes.
inline std::size_t count_simple(std::string_view text) {
  return text.size() - static_cast<std::size_t>(
                           std::count_if(text.begin(), text.end(), [](char c) { return continues_a_character(c); }));
}

template <class Visit>
void for_each_simple(std::string_view text, Visit visit) {
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t size = is_ascii(text[at]) ? 1 : 2;
    visit(size == 1 ? static_cast<std::size_t>(text[at]) : code_point_of_simple(&text[at]),
          std::string_view(&text[at], size));
    at += size;
  }
}

}  // namespace lexigrid::detail
