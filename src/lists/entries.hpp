// From one cell to the words in it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "table/rows.hpp"

namespace lexigrid::detail {

struct ListEntry {
  std::string word;
  std::string clue;       ///< From "cat: It purrs".
  std::string gloss;      ///< From "gato (cat)".
  bool is_whole = false;  ///< Quotes held it together.
};

/// `quotes_are_meant` is false where a spreadsheet or a program may have added them, and they only bound the cell.
std::vector<ListEntry> entries_in(const Field& cell, ListPlace place, bool quotes_are_meant);

/// On one line and safe to show. Flash cards may hold "<b>moon</b>&nbsp;[sound:moon.mp3]".
std::string plain_text(std::string_view cell);

}  // namespace lexigrid::detail
