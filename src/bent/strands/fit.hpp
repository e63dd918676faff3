// Whether words can make a Strands board, and which.
#pragma once

#include "bent/strands/tray.hpp"
#include "support/random.hpp"
#include "wordsearch/maker/recipe.hpp"

namespace lexigrid::detail::strands {

struct Fit {
  Tray tray;
  std::vector<std::size_t> words;  ///< Those of the recipe that go in, the spangram first.
  Messages notes;
};

/// Throws unless the words, or with `partial` some of them, fill a board exactly, and the spangram can cross it.
Fit fit_for(const maker::Recipe& recipe, const PuzzleOptions& options, Random& random);

}  // namespace lexigrid::detail::strands
