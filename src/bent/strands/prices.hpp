// A price for each thing that a cover must have: each cell, each role, and each of its answers.
//
// Every cover pays the same prices, so covers compare as their pieces' excesses over those prices do. Good prices leave
// the pieces of cheap covers almost no excess and most others a large one, which is what lets the search ignore them.
#pragma once

#include <optional>
#include <vector>

#include "bent/strands/pieces.hpp"

namespace lexigrid::detail::strands {

struct Goal {
  CellSet cells = 0;
  Roles roles = 0;
  std::optional<int> answers;
};

/// By piece; none is negative. Each cell and role of the goal must be in some piece.
std::vector<Cost> excesses_of(const std::vector<Piece>& pieces, const Goal& goal, Meter& meter);

}  // namespace lexigrid::detail::strands
