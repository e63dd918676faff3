// A lexicon's tables as one block of bytes, which is compiled into the program or kept in its cache. It is not a file
// format: only the build that wrote an image reads it.
//
//   for each table:  u64 element count | the elements | zeros up to a multiple of 8 bytes
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string>

#include "dictionary/lexicon.hpp"

namespace lexigrid::detail {

constexpr std::size_t padded_to_8(std::size_t bytes) { return (bytes + 7) / 8 * 8; }

inline std::size_t image_size(LexiconTables tables) {
  std::size_t size = 0;
  tables.for_each([&](auto table) { size += sizeof(std::uint64_t) + padded_to_8(table.size_bytes()); });
  return size;
}

/// With `tail` after it.
inline std::string to_image(LexiconTables tables, std::string_view tail = {}) {
  std::string image;
  image.reserve(image_size(tables) + tail.size());
  tables.for_each([&](auto table) {
    const std::uint64_t count = table.size();
    image.append(reinterpret_cast<const char*>(&count), sizeof count);
    image.append(reinterpret_cast<const char*>(table.data()), table.size_bytes());
    image.resize(padded_to_8(image.size()));
  });
  image += tail;
  return image;
}

/// `image` is aligned to 8 bytes, and outlives the tables.
inline LexiconTables from_image(const char* image) {
  LexiconTables tables;
  tables.for_each([&]<class Element>(std::span<const Element>& table) {
    std::uint64_t count = 0;
    std::memcpy(&count, image, sizeof count);
    table = {reinterpret_cast<const Element*>(image + sizeof count), static_cast<std::size_t>(count)};
    image += sizeof count + padded_to_8(table.size_bytes());
  });
  return tables;
}

/// True if every index in the tables stays within the table that it is for.
inline bool is_in_bounds(const LexiconTables& tables) {
  const std::size_t nodes = tables.nodes.size();
  if (tables.word_at.size() != nodes || tables.letters_at.size() != nodes || tables.starts.empty()) return false;
  const std::size_t words = tables.starts.size() - 1;
  NodeId last_child = 0;
  WordId last_word = 0;
  for (const Node& node : tables.nodes) last_child = std::max(last_child, node.first_child);
  for (const WordId word : tables.word_at) last_word = std::max(last_word, word);
  for (const WordId word : tables.list_order) last_word = std::max(last_word, word);
  return std::size_t{last_child} + kWall < nodes && last_word < words &&
         (tables.list_order.empty() || tables.list_order.size() == words) &&
         std::is_sorted(tables.starts.begin(), tables.starts.end()) && tables.starts.back() <= tables.spellings.size();
}

/// As `from_image`, for bytes from outside the program, which may go on past the image. Nothing, if it is out of
/// bounds.
inline std::optional<LexiconTables> from_foreign_image(std::string_view bytes) {
  std::size_t end = 0;
  LexiconTables().for_each([&]<class Element>(std::span<const Element> /*table*/) {
    std::uint64_t count = 0;
    if (end + sizeof count <= bytes.size()) std::memcpy(&count, bytes.data() + end, sizeof count);
    end += sizeof count + padded_to_8(std::min<std::uint64_t>(count, bytes.size()) * sizeof(Element));
  });
  if (end > bytes.size()) return {};
  const LexiconTables tables = from_image(&bytes.front());
  return is_in_bounds(tables) ? std::optional(tables) : std::nullopt;
}

}  // namespace lexigrid::detail
