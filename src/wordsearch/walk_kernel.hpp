#pragma once

#include "wordsearch/scan.hpp"

namespace lexigrid::detail {

/// The lengths of the matches that are wanted.
struct TileCounts {
  int fewest = 1;
  int most = Dictionary::kMaxWordLetters;
};

/// Adds the matches on one line to `hits.list`, in no order.
void walk_line(const Scan& scan, Offset start, Direction direction, TileCounts wanted, Meter& meter, Hits& hits);

/// Adds the matches that start at one cell, in order. It needs a margin of one row.
void walk_lines(const Scan& scan, Offset start, Meter& meter, Hits& hits);

}  // namespace lexigrid::detail
