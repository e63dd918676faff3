// Grids that are written row by row.
#pragma once

#include "lexigrid/grid.hpp"
#include "text/lines.hpp"

namespace lexigrid::detail {

/// Reads a row from each line or, if `row_separators` are given, from each piece of the only line.
Grid read_rows(LineReader lines, std::string_view row_separators, const GridOptions& options);

}  // namespace lexigrid::detail
