// Placing words where there is room to choose.
#pragma once

#include "support/random.hpp"
#include "wordsearch/maker/board.hpp"

namespace lexigrid::detail::maker {

/// Places the words that fit, longest first: each in the least used direction that takes it, in a quiet part of the
/// grid, crossing as much as the level asks.
void spread_words(Board& board, Random& random);

/// Moves a placed word, if it can: so that it lies `over` a cell, or failing that to any spot.
void move_word(Board& board, WordIndex word, std::optional<Place> over, Random& random);

}  // namespace lexigrid::detail::maker
