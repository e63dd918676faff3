#pragma once

#include "support/budget.hpp"
#include "wordsearch/maker/recipe.hpp"

namespace lexigrid::detail::maker {

/// A puzzle of words in straight lines.
Puzzle make_search(const Recipe& recipe, const PuzzleOptions& options, Meter& meter);

}  // namespace lexigrid::detail::maker
