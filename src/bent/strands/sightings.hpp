// Every word that can be traced on a board, wherever it can.
#pragma once

#include <string>
#include <vector>

#include "bent/strands/odds.hpp"
#include "bent/strands/tray.hpp"
#include "lexigrid/strands.hpp"

namespace lexigrid::detail::strands {

struct Term {
  std::string word;     ///< As its list spells it.
  std::string letters;  ///< Folded.
  int length = 0;
  WordCosts costs;
};

/// A word on one path.
struct Sighting {
  std::size_t term = 0;
  std::vector<Place> path;
  CellSet cells = 0;
  Diagonals diagonals;
};

struct Sightings {
  /// Only what is required may be rude.
  Sightings(const Grid& board, const Tray& tray, const Dictionary& dictionary, const StrandsOptions& options,
            Meter& meter);

  std::vector<Term> terms;  ///< The required ones first, each once, whether they were seen or not.
  std::size_t required = 0;
  std::vector<Sighting> all;
  Links alike{};  ///< The cells that have a cell's tile.
};

}  // namespace lexigrid::detail::strands
