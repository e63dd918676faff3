// Placing words where there is room to choose.
#pragma once

#include "support/random.hpp"
#include "wordsearch/maker/board.hpp"

namespace lexigrid::detail::maker {

/// Places the words that fit, longest first: each in the least used direction that takes it, in a quiet part of the
/// grid, crossing as much as the level asks.
void spread_words(Board& board, Random& random);

/// Moves a placed word to any other spot, if there is one.
void move_word(Board& board, WordIndex word, Random& random);

}  // namespace lexigrid::detail::maker
