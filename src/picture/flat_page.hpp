// The page around a grid, seen square on and the right way up, so that its lines of print are level.
#pragma once

#include "picture/transcript.hpp"

namespace lexigrid::detail {

class FlatPage {
 public:
  /// It reaches up to `margin` cells past the grid, as far as the picture does, at no more than `pitch` pixels a cell.
  FlatPage(const Pyramid& pyramid, const Transcript& grid, float margin, float pitch);

  [[nodiscard]] const PyramidLevel& image() const { return image_; }

  /// Where a cell's centre is on it, and the steps to the next cells.
  [[nodiscard]] Point centre_of(Cell cell) const;
  [[nodiscard]] Point pitch() const { return pitch_; }

  /// False past the picture's edge.
  [[nodiscard]] bool is_in_picture(Point point) const { return in_picture(in_grid(point)).has_value(); }

 private:
  /// From columns and rows; nothing outside it.
  [[nodiscard]] std::optional<Point> in_picture(Point in_grid) const;
  [[nodiscard]] Point in_grid(Point on_page) const {
    return {corner_.x + on_page.x / pitch_.x, corner_.y + on_page.y / pitch_.y};
  }

  Point picture_size_;
  Point origin_;  // with the next three, the perspective: (origin + x across + y down) / (1 + dot(recession, (x, y)))
  Point across_;
  Point down_;
  Point recession_;
  Point corner_;  // in columns and rows
  Point pitch_;
  PyramidLevel image_;
};

}  // namespace lexigrid::detail
