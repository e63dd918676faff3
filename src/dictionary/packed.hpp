// A dictionary's words in few bytes, for builds that are downloaded. It is not a file format: only the build that
// packed the words reads them.
//
//   for each word, in sorted order:  a control character, 1 + the bytes it shares with the word before | its other
//   bytes
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

#include "lexigrid/dictionary.hpp"

namespace lexigrid::detail {

constexpr std::size_t kMostSharedBytes = 30;

/// The packed words as a C++ string literal.
inline std::string to_packed_source(const Dictionary& dictionary) {
  std::string source;
  std::string_view previous;
  const auto add_byte = [&source](std::size_t byte) {
    source += '\\';
    for (const int shift : {6, 3, 0}) source += static_cast<char>('0' + (byte >> shift & 7U));
  };
  for (std::size_t index = 0; index < dictionary.size(); ++index) {
    const std::string_view word = dictionary.word(index);
    const auto alike = std::mismatch(word.begin(), word.end(), previous.begin(), previous.end()).first - word.begin();
    const std::size_t shared = std::min(static_cast<std::size_t>(alike), kMostSharedBytes);
    add_byte(1 + shared);
    for (const char c : word.substr(shared)) add_byte(static_cast<std::uint8_t>(c));
    previous = word;
  }
  return '"' + source + "\"\n";
}

/// The words, one on each line.
inline std::string unpack_words(std::string_view packed) {
  std::string lines;
  std::string word;
  for (const char c : packed) {
    const auto byte = static_cast<std::uint8_t>(c);
    if (byte > 1 + kMostSharedBytes) {
      word += c;
      continue;
    }
    lines.append(word) += '\n';
    word.resize(byte - 1U);
  }
  return lines + word;
}

}  // namespace lexigrid::detail
