#include "grid/extent.hpp"

#include "grid/row.hpp"
#include "lists/heading.hpp"
#include "text/casing.hpp"

namespace lexigrid::detail {
namespace {

/// After a blank line: true for more rows, false for a word list.
bool rows_go_on(LineReader lines, const RowProfile& grid, std::size_t rows, bool double_spaced,
                const GridOptions& options) {
  const Line first = lines.next().value();
  const RowProfile profile(first.text);
  bool all_match = profile.matches(grid) && profile.is_wordy() == grid.is_wordy();
  std::size_t count = 1;
  for (auto line = lines.next(); line && !line->after_blank && !after_heading(line->text);
       line = lines.next(), ++count) {
    all_match = all_match && RowProfile(line->text).matches(grid);
  }
  double_spaced = double_spaced && count == 1;

  if (!grid.row.is_bare())
    return all_match ||
           (profile.row.separator == grid.row.separator && 2 * profile.singles > profile.width && profile.letters > 2);
  if (options.size)
    return rows < static_cast<std::size_t>(options.size->rows) && (all_match || rows > 1) && profile.row.is_bare();
  if (!all_match) {
    // In a double-spaced grid a blank line sets nothing off, so a line that looks much like a row is a ragged one.
    return double_spaced && rows > 1 && profile.row.is_bare() &&
           has_small_letter(first.text) == has_small_letter(grid.row.body);
  }
  if (double_spaced || options.boggle || options.words_given) return true;
  fail({Kind::ambiguous, first.number},
       "{} below the blank line could be more rows or a word list; put \"Words:\" above a list, or give the "
       "grid's size with {}",
       count == 1 ? "the line" : say("the {} lines", count), option("size"));
}

}  // namespace

LineReader after_the_rows(const GridStart& start, const GridOptions& options) {
  LineReader lines = start.rows;
  const Line first = lines.next().value();
  if (contains(first.text, '/') && is_slashed_grid(first.text)) {
    if (const auto next = lines.peek(); !next || !contains(next->text, '/')) return lines;
  }
  const RowProfile grid(start.sure_row.number > first.number ? start.sure_row.text : first.text);
  std::size_t rows = 1;
  bool double_spaced = true;
  for (LineReader ahead = lines; const auto line = ahead.next(); lines = ahead, ++rows) {
    const bool odd_one = line->text.size() != first.text.size() || (line->after_blank && !double_spaced);
    if (after_heading(line->text) || (odd_one && names_a_word_list(line->text))) break;
    if (line->after_blank && !rows_go_on(lines, grid, rows, double_spaced, options)) break;
    double_spaced = double_spaced && line->after_blank;
  }
  return lines;
}

}  // namespace lexigrid::detail
