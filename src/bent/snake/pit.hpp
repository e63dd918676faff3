// A grid in which words are laid as snakes, each on cells of its own.
#pragma once

#include <optional>
#include <vector>

#include "grid/shape.hpp"
#include "support/budget.hpp"
#include "support/random.hpp"
#include "wordsearch/maker/recipe.hpp"

namespace lexigrid::detail::snake {

struct Manner {
  std::vector<Cell> steps;  ///< Those that a word may take.
  double turning = 0;       ///< The chance that it would rather turn than go on.
  bool snug = false;        ///< It keeps to corners and to other words, which leaves more room for the rest.
};

class Pit {
 public:
  Pit(const Mask& mask, std::size_t words, Random& random, Meter& meter);

  /// False if no place was found.
  bool lay(std::size_t word, std::size_t length, const Manner& manner);
  void lift(std::size_t word);

  /// Empty for a word that is not laid.
  [[nodiscard]] const std::vector<Cell>& path(std::size_t word) const { return paths_[word]; }
  [[nodiscard]] std::optional<std::size_t> word_at(Cell cell) const;
  [[nodiscard]] bool is_free(Cell cell) const;

 private:
  static constexpr int kFree = -1;

  [[nodiscard]] int free_around(Cell cell, int reach) const;
  Cell choose_start(bool snug);
  bool grow(std::size_t word, std::size_t length, const Manner& manner, Cell next, int& tries);

  const Mask& mask_;
  Random& random_;
  Meter& meter_;
  std::vector<int> owners_;  // by cell
  std::vector<std::vector<Cell>> paths_;
};

}  // namespace lexigrid::detail::snake
