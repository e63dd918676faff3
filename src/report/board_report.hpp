// What `score`, `roll` and `best` print: a board a line.
#pragma once

#include <string_view>

#include "lexigrid/roll.hpp"
#include "report/writer.hpp"

namespace lexigrid::detail {

constexpr std::string_view header_of_boards(Format format) {
  return format == Format::csv ? "board,score,words\n" : "";
}

/// JSON has every word, which `solver` finds. On a terminal, the board is drawn.
void write_board(Writer& out, const ScoredBoard& board, const ReportOptions& options, BoggleSolver& solver,
                 Runner* runner = nullptr);

}  // namespace lexigrid::detail
