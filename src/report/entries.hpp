// A puzzle's words as its sheet and its key list them.
#pragma once

#include <string>
#include <vector>

#include "language/language.hpp"
#include "lexigrid/puzzle.hpp"

namespace lexigrid::detail {

struct Entry {
  const Match* match = nullptr;
  std::string word;  ///< With any article. It is safe to show, as are the clue and the blank.
  std::string clue;  ///< After the scrambled word, if there is one.
  std::string blank;
  int number = 0;         ///< From 1 in a puzzle with clues; 0 in any other, and for a secret word.
  bool is_blank = false;  ///< The sheet has a blank for it.
  bool is_spangram = false;
};

struct Entries {
  /// Without `words`, only those with a clue are listed.
  explicit Entries(const Puzzle& puzzle, bool words = true);

  const Labels* labels;  ///< Of its language.
  std::vector<Entry> listed;
  std::vector<Entry> unlisted;
  std::vector<Entry> secret;
  bool have_clues = false;
  bool have_blanks = false;  ///< As they do if they have clues.
  bool leftward = false;     ///< Most of them read from the right.
};

/// True if it hides no letters, but only digits.
bool is_of_numbers(const Puzzle& puzzle);

/// A stroke for each letter, with the word's own gaps and marks: "_ _ _   _ _ _ _ _", with no-break spaces for the
/// gaps.
std::string blank_for(std::string_view word);

}  // namespace lexigrid::detail
