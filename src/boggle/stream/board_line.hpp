// A line of a file of boards. It may be a board alone, or a line that `score`, `roll` or `best` printed.
#pragma once

#include <string_view>

namespace lexigrid::detail {

/// The board without the numbers after it: "ca/xt" of "ca/xt,3,3".
std::string_view board_in_line(std::string_view line);

/// True for "board,score,words".
bool is_header_of_scores(std::string_view line);

/// True for "4 4" or "4", with which a file of one board begins.
bool is_size_header(std::string_view line);

/// True if a board's text can be printed as it is, without breaking a line's columns.
bool is_echoable(std::string_view board);

}  // namespace lexigrid::detail
