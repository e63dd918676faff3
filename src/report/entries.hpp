// A puzzle's words as its sheet and its key list them.
#pragma once

#include <string>
#include <vector>

#include "language/language.hpp"
#include "lexigrid/puzzle.hpp"

namespace lexigrid::detail {

struct Entry {
  const Match* match = nullptr;
  std::string word;  ///< Safe to show, as is the clue.
  std::string clue;
  int number = 0;         ///< From 1 in a puzzle with clues; 0 in any other, and for a secret word.
  bool is_blank = false;  ///< The sheet has a blank for it.
  bool is_spangram = false;
};

struct Entries {
  explicit Entries(const Puzzle& puzzle);

  const Labels* labels;  ///< Of its language.
  std::vector<Entry> listed;
  std::vector<Entry> secret;
  bool have_clues = false;
  bool have_blanks = false;  ///< As they do if they have clues.
  bool leftward = false;     ///< Most of them read from the right.
};

/// A stroke for each letter, with the word's own gaps and marks: "_ _ _   _ _ _ _ _", with no-break spaces for the
/// gaps.
std::string blank_for(std::string_view word);

}  // namespace lexigrid::detail
