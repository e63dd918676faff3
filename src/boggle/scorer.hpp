#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "lexigrid/rules.hpp"
#include "support/coded_grid.hpp"

namespace lexigrid::detail {

/// A game's scoring as tables.
class Scorer {
 public:
  /// No word is worth more, so no board's total can overflow.
  static constexpr std::int64_t kMostPoints = 10'000'000'000;

  Scorer(const Rules& rules, int min_length);

  [[nodiscard]] bool counts(int letters) const { return letters >= min_length_; }

  /// True if a word's length is all that matters.
  [[nodiscard]] bool by_length_alone() const { return !letter_values_; }

  /// 0 for a word that is too short.
  [[nodiscard]] std::int64_t for_length(std::size_t letters) const { return by_length_[letters]; }

  /// What the values of a word's folded letters add, with the bonuses on its path. An empty path has none.
  [[nodiscard]] std::int64_t for_letters(std::string_view folded, const CodedGrid& grid,
                                         std::span<const Cell> path) const;

 private:
  int min_length_;
  std::array<std::int64_t, 256> by_length_{};
  std::optional<std::array<int, 26>> letter_values_;
};

}  // namespace lexigrid::detail
