#pragma once

#include "support/budget.hpp"
#include "wordsearch/maker/recipe.hpp"

namespace lexigrid::detail::snake {

/// A word search in which every word bends, by steps across and down, and no two share a cell.
Puzzle make_snakes(const maker::Recipe& recipe, const PuzzleOptions& options, Meter& meter);

}  // namespace lexigrid::detail::snake
