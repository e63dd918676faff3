// Paths of given lengths that cover a board and never cross.
#pragma once

#include <vector>

#include "bent/strands/tray.hpp"
#include "support/random.hpp"

namespace lexigrid::detail::strands {

class Weave {
 public:
  /// The path of the first word, the spangram, runs from one side to the opposite one.
  Weave(const Tray& tray, std::vector<int> lengths, Random& random, Meter& meter);

  /// The fewest cells that join two opposite sides; over 64 if none do.
  static int shortest_span(const Tray& tray);

  /// Lays these words again, on the cells that the others leave. If it finds no way, it changes nothing.
  bool lay_again(std::vector<std::size_t> words);

  /// By word.
  std::vector<std::vector<Place>> paths;

 private:
  /// Whether each region of the free cells has as many as some of the words.
  [[nodiscard]] bool can_be_shared_out(CellSet free, std::span<const std::size_t> words) const;

  /// Each is false if it comes to a dead end. They take the cells and the diagonals that they use.
  bool walk(std::size_t word, CellSet& free, Diagonals& diagonals);
  bool lay_in_turn(std::span<const std::size_t> words, CellSet free, Diagonals diagonals);

  Place choose(CellSet choices, CellSet free);

  const Tray* tray_;
  std::vector<int> lengths_;
  Random* random_;
  Meter* meter_;
};

}  // namespace lexigrid::detail::strands
