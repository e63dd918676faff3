// The shape of a puzzle or a board.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "lexigrid/grid.hpp"

namespace lexigrid::detail {

/// Which cells of a rectangle hold letters.
struct Mask {
  Size size;
  std::vector<bool> open;  ///< Row by row.

  [[nodiscard]] bool is_open(int row, int col) const {
    const int index = row * size.cols + col;
    return row >= 0 && row < size.rows && col >= 0 && col < size.cols && open[static_cast<std::size_t>(index)];
  }
};

/// A shape that can be drawn at any size.
class Shape {
 public:
  static constexpr std::size_t kMaxSide = 200;

  /// A drawing that opens with this line has proportions, and no size of its own.
  static constexpr std::string_view kSilhouette = "silhouette\n";

  /// Takes one of `shape_names`, a drawing in lines, or nothing for a rectangle.
  explicit Shape(std::string_view text);

  /// A drawing has a size of its own.
  [[nodiscard]] std::optional<Size> size() const;

  /// The size that it usually has as a Boggle board.
  [[nodiscard]] std::optional<Size> board_size() const;

  /// The side below which the shape cannot be made out.
  [[nodiscard]] int smallest_side() const { return smallest_side_; }

  [[nodiscard]] bool is_rectangle() const { return smallest_side_ == 1 && covers_ != nullptr; }
  [[nodiscard]] bool is_silhouette() const { return is_silhouette_; }

  /// For a silhouette, the most of `size` that does not stretch it; for any other shape, all of it.
  [[nodiscard]] Size in_proportion(Size size) const;

  [[nodiscard]] Mask at(Size size) const;

 private:
  bool (*covers_)(double x, double y) = nullptr;  // from -1 to 1, rightward and downward; null for a drawing
  int smallest_side_ = 1;
  int board_side_ = 0;
  Mask drawing_;
  bool is_silhouette_ = false;
};

}  // namespace lexigrid::detail
