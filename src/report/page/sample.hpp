// A corner of a puzzle with some of its words marked, for a cover.
#pragma once

#include "report/page/sheets.hpp"

namespace lexigrid::detail::page {

/// On a white card, centred in the `height` below `sheets.y`.
void put_sample(const std::vector<Puzzle>& puzzles, double height, std::uint32_t letters_colour, Sheets& sheets);

}  // namespace lexigrid::detail::page
