// Packing words where room is short.
#pragma once

#include <cstdint>

#include "support/random.hpp"
#include "wordsearch/maker/board.hpp"

namespace lexigrid::detail::maker {

struct Annealing {
  std::uint64_t steps = 0;
  bool even_directions = false;  ///< Keep the directions in balance, at some cost in density.
};

/// Rearranges the words until all are placed or the steps are spent, and leaves the board with the most it has held.
void anneal(Board& board, const Annealing& annealing, Random& random);

}  // namespace lexigrid::detail::maker
