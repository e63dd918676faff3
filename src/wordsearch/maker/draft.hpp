// What the maker of any kind of puzzle comes to, and the puzzle that it is.
#pragma once

#include <optional>
#include <vector>

#include "text/messages.hpp"
#include "wordsearch/maker/recipe.hpp"

namespace lexigrid::detail::maker {

struct Draft {
  Size size;
  std::vector<Letter> letters;               ///< Row by row.
  std::vector<std::optional<Match>> places;  ///< By word of the recipe. Their lengths are not needed.

  [[nodiscard]] Grid grid(const Recipe& recipe, const PuzzleOptions& options) const;

  /// With a match for each listing.
  [[nodiscard]] Puzzle finish(const Recipe& recipe, const PuzzleOptions& options) const;

  /// Names the words that have no place.
  [[nodiscard]] Phrase why_unfinished(const Recipe& recipe, const PuzzleOptions& options, const Phrase& way_out) const;

 private:
  [[nodiscard]] std::vector<std::string> left_out(const Recipe& recipe) const;
};

}  // namespace lexigrid::detail::maker
