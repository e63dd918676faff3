// A puzzle's words, or its clues, as columns.
#pragma once

#include "report/entries.hpp"
#include "report/page/columns.hpp"

namespace lexigrid::detail::page {

struct ListType {
  double size = 0;
  bool tight = false;  ///< Less room between the lines, and as many columns as fit.
};

/// On the puzzle's page each word has a box to tick, and each clue a blank. The key has the answers in the blanks.
Columns list_of(const Entries& entries, bool as_key, ListType type, const Sheets& sheets);

/// Strokes to write a hidden message on. One too long for a sixth of the page has none.
class MessageBlanks {
 public:
  MessageBlanks(const std::string& message, const Sheets& sheets);

  [[nodiscard]] double height(const Sheets& sheets) const;
  void draw(std::string_view label, Sheets& sheets) const;

 private:
  static constexpr double kLeading = 1.3;

  double size_;
  std::vector<std::string> lines_;
};

/// A word, in as many lines as it needs.
void add_word(std::vector<Block>& blocks, const std::string& word, bool tick_box, ListType type, const Sheets& sheets);

}  // namespace lexigrid::detail::page
