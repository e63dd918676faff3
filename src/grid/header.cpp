#include "grid/header.hpp"

#include <algorithm>
#include <limits>

#include "grid/builder.hpp"
#include "grid/flat.hpp"
#include "grid/row.hpp"
#include "text/word_list.hpp"

namespace lexigrid::detail {
namespace {

struct Numbers {
  std::int64_t rows = 0;
  std::int64_t cols = 0;
  std::size_t line = 0;
  LineReader after;
};

bool is_in_digit_grid(char c) { return is_digit(c) || is_one_of(c, " \t,;|/.#?"); }

/// Two integers parted by white space, or alone on a spreadsheet's row.
std::optional<Numbers> leading_numbers(LineReader lines) {
  const std::string_view whole = lines.rest();
  const auto first = lines.next();
  if (!first) return {};
  const std::string_view separators = RowProfile(first->text).width <= 2 ? " \t,;" : " \t";
  Line line = *first;
  const std::string_view rows = take_piece(line.text, separators);
  if (!is_number(rows)) return {};
  if (trim(line.text, separators).empty()) line = lines.next().value_or(Line{line.text.substr(line.text.size())});
  const std::string_view cols = take_piece(line.text, separators);
  if (!is_number(cols)) return {};

  constexpr std::int64_t kHuge = std::numeric_limits<std::int64_t>::max();
  const std::string_view after = whole.substr(static_cast<std::size_t>(line.text.data() - whole.data()));
  return Numbers{to_number(rows).value_or(kHuge), to_number(cols).value_or(kHuge), first->number,
                 LineReader(after, line.number)};
}

}  // namespace

std::optional<HeadedGrid> read_header(LineReader lines, const GridOptions& options) {
  const std::optional<Numbers> numbers = leading_numbers(lines);
  if (!numbers) return {};
  constexpr auto kLimit = static_cast<std::int64_t>(Grid::kMaxCells);
  const bool possible = numbers->rows > 0 && numbers->cols > 0 && numbers->rows <= kLimit / numbers->cols;
  const auto cells = possible ? static_cast<std::size_t>(numbers->rows * numbers->cols) : 0;

  // The cells go on past a blank line only as more rows like the last.
  FlatCount count;
  bool all_digits = true;
  std::string_view last_row;
  LineReader end = numbers->after;
  for (LineReader ahead = end; const auto line = ahead.next(); end = ahead) {
    if (after_heading(line->text) ||
        (cells != 0 && count.fits(cells, options.q_is_qu) && names_a_word_list(line->text)))
      break;
    if (line->after_blank && !last_row.empty()) {
      const RowProfile profile(line->text);
      if (!profile.matches(RowProfile(last_row)) || (profile.row.is_bare() && count.fits(cells, options.q_is_qu)))
        break;
    }
    count.add(line->text);
    all_digits = all_digits && std::all_of(line->text.begin(), line->text.end(), is_in_digit_grid);
    last_row = line->text;
  }

  if (possible && count.fits(cells, options.q_is_qu)) {
    return HeadedGrid{
        {static_cast<int>(numbers->rows), static_cast<int>(numbers->cols)}, numbers->after.up_to(end), end};
  }
  if (all_digits) return {};
  at_line(numbers->line, [&] { check_grid_size(numbers->rows, numbers->cols); });
  fail({.line = numbers->line}, "the header says {}x{}, which is {}, but {} follow; correct the header or the grid",
       numbers->rows, numbers->cols, counted(cells, "cell"), count.likely());
}

}  // namespace lexigrid::detail
