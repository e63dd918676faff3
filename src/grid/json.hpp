// Grids in JSON: an array of rows, or an object with a "grid".
#pragma once

#include <string_view>

#include "lexigrid/grid.hpp"

namespace lexigrid::detail {

GridFile read_json_grid(std::string_view json, const GridOptions& options);

}  // namespace lexigrid::detail
