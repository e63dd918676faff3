// A word list that stands above its grid. By their looks such lines could be a title or the grid itself, so they count
// as its list only if the words are there to be read in what follows.
#pragma once

#include <functional>
#include <optional>

#include "lexigrid/grid.hpp"
#include "text/lines.hpp"

namespace lexigrid::detail {

/// `read` reads a file that has no list above its grid.
std::optional<GridFile> read_with_list_above(LineReader lines, const GridOptions& options,
                                             const std::function<GridFile(LineReader)>& read);

}  // namespace lexigrid::detail
