// Patches of ink that stand side by side, as the letters of a word or a phrase do.
#pragma once

#include <vector>

#include "picture/geometry.hpp"

namespace lexigrid::detail {

struct PrintLine {
  Box box;  ///< In pixels.
  int patches = 1;
  Point centre;
  float slope = 0;
  float height = 0;  ///< From the top of its tallest letter to the foot of its lowest, square to its slope.
  std::vector<std::pair<float, float>> gaps;  ///< Between its patches: each one's middle, and its width.
  float indent = 0;  ///< From its left to its first word, once it is read: past any bullet, box or number.

  [[nodiscard]] float left() const { return real(box.first.col); }
  [[nodiscard]] float right() const { return real(box.last.col + 1); }
};

/// All of these as one line.
PrintLine line_through(const std::vector<Box>& patches);

/// Patches are joined across gaps of up to `widest_gap` times their height.
std::vector<PrintLine> lines_among(std::vector<Box> patches, float widest_gap);

}  // namespace lexigrid::detail
