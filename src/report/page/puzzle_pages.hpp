// A puzzle, or its key, on a page of its own.
#pragma once

#include <vector>

#include "report/page/sheets.hpp"

namespace lexigrid::detail::page {

/// Sets a page for each, with type and cells of one size wherever their lists allow. Returns where each begins.
std::vector<std::size_t> add_puzzle_pages(const std::vector<Puzzle>& puzzles, bool as_keys, Sheets& sheets,
                                          Messages* notes);

/// The height that is left for the grid, with the list in type that is good to read. The puzzle needs no grid yet.
double height_for_grid(const Puzzle& puzzle, bool several, const Sheets& sheets);

/// `titles` are in quotes.
void note_run_ons(const std::vector<std::string>& titles, Messages* notes);

}  // namespace lexigrid::detail::page
