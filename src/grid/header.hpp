// The leading "rows cols" of Princeton's and CS 2150's files.
#pragma once

#include <optional>

#include "lexigrid/grid.hpp"
#include "text/lines.hpp"

namespace lexigrid::detail {

struct HeadedGrid {
  Size size;
  LineReader cells;
  LineReader after;
  LineReader words{{}};  ///< Those that stand between the size and the cells, under their count.
};

/// The grid under a header, if `lines` open with one. Throws if its cells disagree with it.
std::optional<HeadedGrid> read_header(LineReader lines, const GridOptions& options);

}  // namespace lexigrid::detail
