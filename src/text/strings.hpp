// Small helpers for UTF-8 strings.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace lexigrid::detail {

constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_alnum(char c) { return is_lower(c) || is_upper(c) || is_digit(c); }
constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool contains(std::string_view text, char c) { return text.find(c) != std::string_view::npos; }

/// For a few characters that are known when compiling, this becomes a bit test where `contains` would be a call.
constexpr bool is_one_of(char c, std::string_view few) {
  bool found = false;
  for (const char other : few) found = found || c == other;
  return found;
}

/// Like `all_of`, but with no early exit, so that the compiler can vectorize it.
template <class Test>
bool every_byte(std::string_view text, Test test) {
  std::uint8_t all = 1;
  for (const char c : text) all &= static_cast<std::uint8_t>(test(c));
  return all != 0;
}

inline bool is_ascii(std::string_view text) {
  return every_byte(text, [](char c) { return is_ascii(c); });
}

inline bool is_number(std::string_view text) {
  return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

/// "42", "3.5" or "1,000".
inline bool is_a_numeral(std::string_view text) {
  return std::any_of(text.begin(), text.end(), is_digit) &&
         text.find_first_not_of("0123456789 .,:/-+$%") == std::string_view::npos;
}

inline std::string ascii_lowercase(std::string_view text) {
  std::string lower(text);
  std::transform(lower.begin(), lower.end(), lower.begin(), to_lower);
  return lower;
}

/// The value of a run of digits, or nothing if it is not one or does not fit.
inline std::optional<std::int64_t> to_number(std::string_view text) {
  std::int64_t value = 0;
  if (!is_number(text) || std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc{}) return {};
  return value;
}

/// From the start of one part of a text to the end of a later part.
constexpr std::string_view spanning(std::string_view first, std::string_view last) {
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the size is given
  return {first.data(), static_cast<std::size_t>(last.data() - first.data()) + last.size()};
}

constexpr std::string_view trim(std::string_view text, std::string_view margin = " \t") {
  while (!text.empty() && is_one_of(text.front(), margin)) text.remove_prefix(1);
  while (!text.empty() && is_one_of(text.back(), margin)) text.remove_suffix(1);
  return text;
}

/// Takes the next non-empty piece off the front of `text`; empty when none is left.
constexpr std::string_view take_piece(std::string_view& text, std::string_view separators) {
  while (!text.empty() && is_one_of(text.front(), separators)) text.remove_prefix(1);
  std::size_t size = 0;
  while (size < text.size() && !is_one_of(text[size], separators)) ++size;
  const std::string_view piece = text.substr(0, size);
  text.remove_prefix(piece.size());
  return piece;
}

/// The non-empty pieces between any of the `separators`.
inline std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (auto piece = take_piece(text, separators); !piece.empty(); piece = take_piece(text, separators)) {
    pieces.push_back(piece);
  }
  return pieces;
}

/// The `name` of each row of a table.
template <class Rows>
std::vector<std::string> names_in(const Rows& rows) {
  std::vector<std::string> names;
  names.reserve(std::size(rows));
  for (const auto& row : rows) names.emplace_back(row.name);
  return names;
}

/// Lets a map keyed by strings be searched with a view.
struct StringHash {
  using is_transparent = void;
  std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>{}(text); }
};

template <class Value>
using StringMap = std::unordered_map<std::string, Value, StringHash, std::equal_to<>>;

/// Takes the first code point off `text`, which is not empty. A byte that is not UTF-8 comes off as U+FFFD.
char32_t take_code_point(std::string_view& text);
void append_code_point(std::string& text, char32_t code_point);

bool is_utf8(std::string_view bytes);

/// `text` without control characters or broken UTF-8, so that it is safe in any output. Any break is a space.
std::string printable(std::string_view text);

/// "4x5" for "4×5", "4*5", "4 by 5", or the same with a Cyrillic or a Greek letter.
std::string with_plain_times(std::string size);

std::string join(const std::vector<std::string>& items, std::string_view separator = ", ");

}  // namespace lexigrid::detail
