#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lexigrid/grid.hpp"

namespace lexigrid {

/// From `length` letters up to the next step, a word earns `points`, and `per_letter` more for each letter past that.
struct PointStep {
  int length = 0;
  std::int64_t points = 0;
  std::int64_t per_letter = 0;

  friend bool operator==(const PointStep&, const PointStep&) = default;
};

/// A game, as data. The defaults are classic Boggle.
struct Rules {
  int min_length = 3;
  bool q_is_qu = true;
  Size size{4, 4};  ///< Of the boards that the game rolls; any size can be solved.
  std::vector<PointStep> points{{3, 1, 0}, {5, 2, 0}, {6, 3, 0}, {7, 5, 0}, {8, 11, 0}};

  /// The values of A to Z; any other letter is worth 1. If set, a word also earns the sum of its letters, multiplied by
  /// the bonus tiles on its best path.
  std::optional<std::array<int, 26>> letter_values;

  /// One of `names()`: "classic", "big", "superbig", "wordhunt" or "ruzzle".
  static Rules named(std::string_view game);
  static std::vector<std::string> names();

  /// Replaces all scoring with a house table such as "3:1,5:2,8:11".
  void set_points(std::string_view table);

  /// How this game's boards are read.
  [[nodiscard]] GridOptions grid_options() const;

  friend bool operator==(const Rules&, const Rules&) = default;
};

}  // namespace lexigrid
