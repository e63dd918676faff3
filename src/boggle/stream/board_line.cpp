#include "boggle/stream/board_line.hpp"

#include "text/strings.hpp"
#include "text/tidy.hpp"

namespace lexigrid::detail {
namespace {

constexpr std::string_view kColumnBreaks = "\t,; \"";

/// Takes the last column off `line`.
std::string_view take_last_column(std::string_view& line) {
  const std::string_view column = line.substr(line.find_last_of(kColumnBreaks) + 1);
  line.remove_suffix(column.size());
  while (!line.empty() && is_one_of(line.back(), kColumnBreaks)) line.remove_suffix(1);
  return column;
}

}  // namespace

std::string_view board_in_line(std::string_view line) {
  if (!is_digit(line.back()) && !is_one_of(line.back(), ",;\"") && !line.ends_with("incomplete")) return line;
  std::string_view board = trim(line, kColumnBreaks);
  std::string_view words = take_last_column(board);
  if (words == "incomplete") words = take_last_column(board);
  if (!is_number(words) || !is_number(take_last_column(board)) || board.size() < 2) return line;
  // Digits are tiles too, so the numbers must be set off by something that does not part the board's own tiles or rows.
  const char parting = trim(line.substr(static_cast<std::size_t>(board.end() - line.begin())), "\"").front();
  const bool set_off = !contains(board, parting) && (parting != ' ' || contains(board, '/'));
  return set_off ? board : line;
}

bool is_header_of_scores(std::string_view line) {
  return (line[0] == 'b' || line[0] == 'B' || line[0] == '"') && line.size() < 32 && !contains(line, '/') &&
         split(ascii_lowercase(line), kColumnBreaks) == std::vector<std::string_view>{"board", "score", "words"};
}

bool is_size_header(std::string_view line) {
  const std::vector<std::string_view> sides = split(line, " \t");
  const auto is_side = [](std::string_view side) { return is_number(side) && side.size() <= 3; };
  return sides.size() <= 2 && std::all_of(sides.begin(), sides.end(), is_side);
}

bool is_echoable(std::string_view board) {
  if (every_byte(board, [](char c) { return c >= '.' && c != ';' && c < '|'; })) return true;
  return board.find_first_of(",;|\"") == std::string_view::npos && shown(board) == board;
}

}  // namespace lexigrid::detail
