#pragma once

#include "wordsearch/scan.hpp"

namespace lexigrid::detail {

/// Adds the matches that start at one cell. It takes every kind of tile, and needs a margin of one row.
void walk_lines(const Scan& scan, Offset start, Meter& meter, Hits& hits);

}  // namespace lexigrid::detail
