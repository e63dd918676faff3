// What goes into a puzzle, checked and spelled in numbered letters.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "dictionary/alphabet.hpp"
#include "lexigrid/dictionary.hpp"
#include "lexigrid/puzzle.hpp"
#include "wordsearch/maker/hints.hpp"

namespace lexigrid::detail::maker {

/// What a cell holds: one of these two, or an index into `Recipe::letters`.
using Letter = std::uint32_t;
constexpr Letter kHole = 0;
constexpr Letter kEmpty = 1;
constexpr bool is_written(Letter letter) { return letter > kEmpty; }

/// The steps of the longest search for a place for every word, on a grid of everyday size: about two seconds.
constexpr std::uint64_t kFullSearch = 420'000'000;

template <class Item>
std::vector<Item> distinct(std::vector<Item> items) {
  std::sort(items.begin(), items.end());
  items.erase(std::unique(items.begin(), items.end()), items.end());
  return items;
}

struct Word {
  std::string text;  ///< As typed.
  std::vector<Letter> letters;
  std::vector<Direction> directions;  ///< Those it may run in.
  bool is_secret = false;             ///< The sheet has no line for it.
  bool is_within_another = false;     ///< Either way round. Only set where there is a message.

  /// In cells.
  [[nodiscard]] int length() const { return static_cast<int>(letters.size()); }
};

/// A line of the sheet's list. "were" and "we're" have one each, and share a word in the grid.
struct Listing {
  std::string text;
  std::string clue;
  std::size_t word = 0;
  bool secret = false;
  std::string article;  ///< Listed before it, and not hidden.
};

struct Filler {
  std::vector<Letter> bag;      ///< To draw from, so a common letter is in it many times.
  std::vector<Letter> choices;  ///< Each letter of the bag once.
  std::vector<Letter> spares;   ///< For a cell where none of those will do.
};

struct Recipe {
  /// Throws `Error` for bad input.
  Recipe(const std::vector<std::string>& entries, const PuzzleOptions& options);

  Level level;
  bool bends;  ///< So a word needs no line of its length.
  bool overlap;
  bool right_to_left = false;        ///< Most of the words are, so the message is too.
  std::vector<std::string> letters;  ///< By Letter: see `Numbering`.
  std::vector<Word> words;           ///< Distinct, in the list's order.
  std::vector<Listing> listings;
  std::optional<std::size_t> spangram;  ///< Among the words, if one is given.
  std::vector<Letter> message;
  Filler filler;
  Messages notes;

  Dictionary watched;        ///< The listed and the blocked words: all that must not read by accident.
  std::vector<Codes> codes;  ///< By Letter, in the alphabet of `watched`.
  int longest_watched = 0;
  WordHints hints;  ///< For the watched words.
};

}  // namespace lexigrid::detail::maker
