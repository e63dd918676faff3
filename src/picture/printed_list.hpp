// The words to find, as they are printed near their grid.
#pragma once

#include "picture/transcript.hpp"

namespace lexigrid::detail {

/// In capitals, by column and then downward. It is empty unless some of them lie along the grid's lines.
std::vector<std::string> read_printed_list(const Pyramid& pyramid, const Transcript& grid, Effort& effort);

}  // namespace lexigrid::detail
