// Whether words can make a Strands board, and which.
#pragma once

#include "bent/strands/tray.hpp"
#include "wordsearch/maker/recipe.hpp"

namespace lexigrid::detail::strands {

struct Fit {
  Tray tray;
  std::size_t spangram = 0;  ///< Among the words.
  Messages notes;
};

/// Throws unless the words fill a board exactly, and the spangram can cross it.
Fit fit_for(const maker::Recipe& recipe, const PuzzleOptions& options);

}  // namespace lexigrid::detail::strands
