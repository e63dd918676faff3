// Where a grid begins, below whatever stands above it.
#pragma once

#include <vector>

#include "lexigrid/grid.hpp"
#include "text/lines.hpp"

namespace lexigrid::detail {

struct GridStart {
  std::vector<Line> above;  ///< Lines that are plainly not rows. One that may be a damaged row is never among them.
  LineReader rows;          ///< From the grid's first line on.
  Line sure_row;            ///< The first line that surely belongs to the grid.
};

/// `lines` are not all blank.
GridStart find_start(LineReader lines, const GridOptions& options);

}  // namespace lexigrid::detail
