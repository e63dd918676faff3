// Finding the grid among the text around it.
//
//   title lines        skipped, with a note
//   word,word,word     a list, if it heads a CSV
//   rows cols          a header
//   the grid           perhaps with blank lines inside
//   Words:             or just a blank line
//   the list
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lexigrid/grid.hpp"
#include "text/lines.hpp"

namespace lexigrid::detail {

struct Layout {
  LineReader grid{{}};
  std::optional<Size> header;  ///< If there is one, the grid's cells fit it.
  std::vector<std::string> words;
};

Layout find_grid(std::string_view text, const GridOptions& options, NoteSink notes);

}  // namespace lexigrid::detail
