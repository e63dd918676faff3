// Grids in JSON: an array of rows, or an object with a "grid".
#pragma once

#include <string_view>

#include "lexigrid/grid.hpp"

namespace lexigrid::detail {

bool looks_like_json(std::string_view text);

/// Fills in the file's grid and words.
void read_json(std::string_view text, const GridOptions& options, GridFile& file);

}  // namespace lexigrid::detail
