#include "board_lines.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lexigrid::cli {

void append_board_line(std::string& lines, Format format, std::string_view board, const BoardScore& score) {
  const char separator = format == Format::csv ? ',' : '\t';
  lines += board;
  for (const std::int64_t number : {score.score, score.words}) {
    const fmt::format_int digits(number);
    lines += separator;
    lines.append(digits.data(), digits.size());
  }
  if (!score.complete && format == Format::text) lines += "\tincomplete";
  lines += '\n';
}

void append_board_json(std::string& lines, const Grid& board, const BoggleResult& result) {
  write_report([&](std::string_view piece) { lines += piece; }, board, result, {.format = Format::json});
}

void append_board(std::string& lines, Format format, const ScoredBoard& board, BoggleSolver& solver) {
  if (format == Format::json) return append_board_json(lines, board.grid, solver.solve(board.grid));
  append_board_line(lines, format, board.grid.to_string(), {board.score, board.words});
}

std::string_view board_in_line(std::string_view line) {
  const std::size_t tab = line.find('\t');
  if (tab == std::string_view::npos || tab < 2) return line;
  const std::string_view rest = line.substr(tab);
  const bool two_numbers = std::count(rest.begin(), rest.end(), '\t') == 2 &&
                           rest.find_first_not_of("\t0123456789") == std::string_view::npos;
  return two_numbers ? line.substr(0, tab) : line;
}

}  // namespace lexigrid::cli
