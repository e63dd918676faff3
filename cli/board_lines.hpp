// The form that `score`, `roll` and `best` share: a board a line.
#pragma once

#include <string>
#include <string_view>

#include "lexigrid/lexigrid.hpp"

namespace lexigrid::cli {

constexpr std::string_view board_lines_header(Format format) {
  return format == Format::csv ? "board,score,words\n" : "";
}

/// Appends a line of text or CSV. `board` is a grid's text on one line, without tabs, commas or quotes.
void append_board_line(std::string& lines, Format format, std::string_view board, const BoardScore& score);

/// Appends a line of JSON.
void append_board_json(std::string& lines, const Grid& board, const BoggleResult& result);

/// Appends a line in any format. JSON has every word, which `solver` finds.
void append_board(std::string& lines, Format format, const ScoredBoard& board, BoggleSolver& solver);

/// The board of such a line of text, so that one command's output can be piped into `score`; any other line as it is.
std::string_view board_in_line(std::string_view line);

}  // namespace lexigrid::cli
