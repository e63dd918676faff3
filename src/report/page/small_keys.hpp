#pragma once

#include <vector>

#include "report/page/sheets.hpp"

namespace lexigrid::detail::page {

/// Sets the keys 2, 4 or 6 to a page, or fewer if what they must say needs the room or, where the number is free, their
/// letters would be too small. Their words are not listed, but for the answers to clues. False, with nothing set, if
/// not even two will fit.
bool add_small_keys(const std::vector<Puzzle>& puzzles, Sheets& sheets, Messages* notes);

}  // namespace lexigrid::detail::page
