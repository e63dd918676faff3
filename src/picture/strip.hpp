// A line of print, cut out for the network.
#pragma once

#include "picture/blobs.hpp"
#include "picture/text_lines.hpp"

namespace lexigrid::detail {

struct Strip {
  static constexpr std::size_t kRows = 24;
  static constexpr float kInk = 16;        ///< The rows that the line's own height takes.
  static constexpr float kStretch = 1.5F;  ///< It is widened, so that the two letters of "ll" get a place each.
  static constexpr float kMargin = 15;     ///< Columns at each end.

  std::vector<float> tones;  ///< Ink is high. Where the text is, their mean is 0 and their deviation nearly 1.
  float contrast = 0;        ///< That deviation, in grey levels.
};

/// Where on the page the network looks, at one of its places along the line's strip.
inline float x_of_place(const PrintLine& line, float place) {
  constexpr float kColumnsAPlace = 4;
  constexpr float kFirstColumn = 10;
  return line.left() +
         (kFirstColumn + kColumnsAPlace * place - Strip::kMargin) * line.height / Strip::kInk / Strip::kStretch;
}

Strip cut_strip(const PyramidLevel& page, const PrintLine& line, Ink ink);

}  // namespace lexigrid::detail
