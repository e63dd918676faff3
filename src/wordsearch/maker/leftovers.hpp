// The cells that a hidden message is read from.
#pragma once

#include <vector>

#include "support/random.hpp"
#include "wordsearch/maker/board.hpp"

namespace lexigrid::detail::maker {

/// Whoever has found the listed words takes a secret word's letters for leftovers. These are the secret words that have
/// such a letter before the message ends, once for each.
std::vector<WordIndex> secrets_in_message(const Board& board);

/// The empty cells that the message does not need.
int cells_after_message(const Board& board);

/// Moves the placed words until none that is secret, or that reads within another, is in the message and, if
/// `leave_no_cells`, the message takes every empty cell; or until the steps are spent.
void arrange_for_message(Board& board, bool leave_no_cells, std::uint64_t steps, Random& random);

}  // namespace lexigrid::detail::maker
