// The outline of a puzzle.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "lexigrid/grid.hpp"

namespace lexigrid::detail::maker {

/// Which cells of a rectangle hold letters.
struct Mask {
  Size size;
  std::vector<bool> open;  ///< Row by row.

  [[nodiscard]] bool is_open(int row, int col) const {
    const int index = row * size.cols + col;
    return row >= 0 && row < size.rows && col >= 0 && col < size.cols && open[static_cast<std::size_t>(index)];
  }
};

/// An outline that can be drawn at any size.
class Outline {
 public:
  /// Takes `PuzzleOptions::shape`.
  explicit Outline(std::string_view text);

  /// A drawing has a size of its own.
  [[nodiscard]] std::optional<Size> size() const;

  /// The side below which the outline cannot be made out.
  [[nodiscard]] int smallest_side() const { return smallest_side_; }

  [[nodiscard]] Mask at(Size size) const;

 private:
  bool (*covers_)(double x, double y) = nullptr;  // from -1 to 1, rightward and downward; null for a drawing
  int smallest_side_ = 1;
  Mask drawing_;
};

}  // namespace lexigrid::detail::maker
