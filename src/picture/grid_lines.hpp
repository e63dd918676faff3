// Which run of a grid's cells some print spells. Few strings lie along a grid's lines, so that can be told from print
// too poor to read alone.
#pragma once

#include <optional>

#include "picture/spelling.hpp"
#include "picture/transcript.hpp"

namespace lexigrid::detail {

struct Run {
  std::vector<Cell> cells;
  std::vector<std::size_t> places;  ///< Where each begins in the print.
  float cost = 0;                   ///< The log of how much likelier the best reading of all is.
  float chance = 0;  ///< Of its average letter. In a smudge every reading is about as good, and none is likely.
};

class GridLines {
 public:
  GridLines(const Transcript& grid, const LineReading& reading);

  /// The best for the print's places from `first` to before `last`, of two cells or more, if any costs under `most`.
  /// Marks and spaces count for nothing.
  [[nodiscard]] std::optional<Run> match(const Spelling& print, std::size_t first, std::size_t last, float most) const;

 private:
  const LineReading& reading_;
  CellMap<std::size_t> labels_;
  std::vector<std::vector<Cell>> cells_by_label_;
};

}  // namespace lexigrid::detail
