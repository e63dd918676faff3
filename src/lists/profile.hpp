// What a column is like, from what is in it.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "table/rows.hpp"
#include "text/scripts.hpp"

namespace lexigrid::detail {

struct Language;

enum class Content : std::uint8_t {
  nothing,
  words,    ///< "cat", "red blood cell", "oak, elm"
  prose,    ///< "It has eight legs"
  figures,  ///< "5120"
  codes,    ///< "U1.001", "B2", "cat.png"
  grammar,  ///< "adj."
  sounds,   ///< "[koks]"
  tags,     ///< Of a column: a few words over and over.
};

Content content_of(std::string_view cell);

struct ColumnProfile {
  /// Of a sample of these rows. Headings are left out.
  ColumnProfile(std::span<const TableRow> rows, std::size_t column);

  [[nodiscard]] bool is_text() const { return content == Content::words || content == Content::prose; }
  [[nodiscard]] double share(std::size_t count) const {
    return filled == 0 ? 0 : static_cast<double>(count) / static_cast<double>(filled);
  }

  /// The share of its cells that are English. A lone name counts as half, as it belongs to any language.
  [[nodiscard]] double english() const;

  /// The log of the chance that the language's letters would spell it.
  [[nodiscard]] double likelihood(const Language& language) const;

  Content content = Content::nothing;  ///< Of most cells.
  Script script = Script::none;        ///< So too.
  std::size_t filled = 0;
  std::size_t of_that_content = 0;
  std::size_t in_that_script = 0;
  std::size_t different = 0;
  std::size_t capitalized = 0;
  std::size_t describing = 0;  ///< Sentences, and phrases of three words or more.
  std::size_t lists = 0;       ///< Cells of several words: "oak, elm".
  double words_in_a_cell = 0;
  double entries_in_a_cell = 0;
  bool is_sorted = false;
  bool counts_upward = false;
  bool counts_downward = false;
  bool has_gaps = false;           ///< An empty cell stands above a filled one.
  std::vector<std::string> leads;  ///< Each cell's first entry.
};

/// A profile of each column.
std::vector<ColumnProfile> profiles_of(std::span<const TableRow> rows, std::size_t width);

}  // namespace lexigrid::detail
