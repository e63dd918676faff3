// The built-in words in few bytes, for builds that are downloaded. It is not a file format: only the build that packed
// the words reads them.
//
//   for each word, in sorted order:
//     a control character, 1 + the bytes to drop from the word before | the bytes to add | ! if it is an everyday one
//
// Counting what is dropped, not what is kept, makes "drop e, add ing" the same bytes everywhere, so it compresses
// better. A longer drop is several.
#pragma once

#include <algorithm>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "dictionary/string_table.hpp"

namespace lexigrid::detail {

constexpr std::size_t kMostDropped = 30;
constexpr char kCommonMark = '!';

/// The packed words as a C++ string literal.
inline std::string to_packed_source(const std::set<std::string>& words, const std::set<std::string>& common) {
  std::string source;
  std::string_view previous;
  const auto add_byte = [&source](std::size_t byte) {
    source += '\\';
    for (const int shift : {6, 3, 0}) source += static_cast<char>('0' + (byte >> shift & 7U));
  };
  for (const std::string& word : words) {
    const auto alike = std::mismatch(word.begin(), word.end(), previous.begin(), previous.end()).first - word.begin();
    const auto shared = static_cast<std::size_t>(alike);
    std::size_t dropped = previous.size() - shared;
    for (; dropped > kMostDropped; dropped -= kMostDropped) add_byte(1 + kMostDropped);
    add_byte(1 + dropped);
    for (const char c : word.substr(shared)) add_byte(static_cast<std::uint8_t>(c));
    if (common.contains(word)) source += kCommonMark;
    previous = word;
  }
  return '"' + source + "\"\n";
}

enum class Unpack : bool { all, common };

inline StringTable unpack_words(std::string_view packed, Unpack which) {
  StringTable words;
  words.bytes.reserve(4 * packed.size());
  words.starts.reserve(packed.size() / 2);
  std::vector<char> word;
  bool is_new = false;
  for (const char c : packed) {
    const auto byte = static_cast<std::uint8_t>(c);
    const bool drops = byte <= 1 + kMostDropped;
    if (which == Unpack::all ? drops && is_new : c == kCommonMark) words.push_back({word.data(), word.size()});
    if (drops) word.erase(word.end() + 1 - byte, word.end());
    if (!drops && c != kCommonMark) word.push_back(c);
    is_new = !drops;
  }
  if (which == Unpack::all) words.push_back({word.data(), word.size()});
  return words;
}

}  // namespace lexigrid::detail
