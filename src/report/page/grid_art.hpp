// A puzzle's grid on the page.
#pragma once

#include "report/page/sheets.hpp"

namespace lexigrid::detail::page {

/// The space between the letters' cells and their frame, in cells.
constexpr double kFrameGap = 0.25;

/// Draws the letters and their outline, with each word in a ring or on a ribbon if `as_key`. `corner` is the top left
/// of the first cell, and `cell` a cell's side. Returns the letters' size.
double draw_grid(Sheets& sheets, const Puzzle& puzzle, Page::Point corner, double cell, bool as_key);

double letter_in_key(const Puzzle& puzzle, double cell, const Style& style);

}  // namespace lexigrid::detail::page
