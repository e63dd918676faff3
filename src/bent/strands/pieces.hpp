// The candidates for answers, each on a path and at a cost.
#pragma once

#include <vector>

#include "bent/strands/sightings.hpp"

namespace lexigrid::detail::strands {

/// What a cover must have exactly once, besides each cell: bit 0 for the spangram, then a bit for each required word.
using Roles = std::uint64_t;
constexpr Roles kSpangram = 1;

/// A word or a phrase on one path.
struct Piece {
  static constexpr std::size_t kMostWords = 4;

  CellSet cells = 0;
  Roles roles = 0;
  Diagonals diagonals;
  Cost cost = 0;
  std::uint32_t word_count = 0;
  std::array<std::uint32_t, kMostWords> words{};  ///< Among the sightings.
};

/// Those that could be in a cover, cheapest first. Of phrases, which are countless, only the likelier ones.
std::vector<Piece> pieces_of(const Sightings& seen, const Tray& tray, const StrandsOptions& options,
                             const Folding& folding, Meter& meter);

std::string letters_of(const Piece& piece, const Sightings& seen);
std::vector<Place> path_of(const Piece& piece, const Sightings& seen);

}  // namespace lexigrid::detail::strands
