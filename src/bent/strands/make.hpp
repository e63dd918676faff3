#pragma once

#include "support/budget.hpp"
#include "wordsearch/maker/recipe.hpp"

namespace lexigrid::detail::strands {

/// A board that the words cover exactly. No two paths cross, and no word can be traced on other cells.
Puzzle make_strands(const maker::Recipe& recipe, const PuzzleOptions& options, Meter& meter);

}  // namespace lexigrid::detail::strands
