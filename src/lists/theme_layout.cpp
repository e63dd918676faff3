#include "lists/theme_layout.hpp"

#include <map>
#include <set>

#include "lists/theme_columns.hpp"
#include "table/names.hpp"
#include "text/casing.hpp"
#include "text/messages.hpp"

namespace lexigrid::detail {
namespace {

/// Titles that repeat down a column, or that are written once above a run of empty cells.
bool repeats_its_titles(const Spreadsheet& sheet, std::size_t column, std::size_t first_row) {
  std::set<std::string> titles;
  bool resumes = false;
  for (std::size_t row = first_row; row < sheet.rows.size(); ++row) {
    const std::string& title = sheet.rows[row][column];
    if (!title.empty()) titles.insert(small_letters(title));
    resumes = resumes || (row > 0 && !title.empty() && sheet.rows[row - 1][column].empty());
  }
  const bool ends_empty = sheet.rows.back()[column].empty();
  return 2 * titles.size() <= sheet.rows.size() - first_row && (resumes || !ends_empty);
}

/// How often a row has an empty cell before a filled one, which a list of words would not.
std::size_t gaps_in_rows(const Spreadsheet& sheet) {
  std::size_t gaps = 0;
  for (const std::vector<std::string>& row : sheet.rows) {
    for (std::size_t col = 1; col < row.size(); ++col) gaps += row[col - 1].empty() && !row[col].empty() ? 1 : 0;
  }
  return gaps;
}

/// One short row may be a slip.
bool is_ragged(const Spreadsheet& sheet) {
  return std::count_if(sheet.rows.begin(), sheet.rows.end(), [](const auto& row) { return row.back().empty(); }) > 1;
}

/// True if the first column is written unlike the rest, as "Farm animals" is beside "cow", and the first row is not.
bool first_column_stands_out(const Spreadsheet& sheet) {
  const auto style_of = [](const std::string& cell) {
    return std::tuple(has_capital(cell), has_small_letter(cell), contains(cell, ' '));
  };
  std::map<decltype(style_of("")), std::size_t> body;
  for (std::size_t row = 1; row < sheet.rows.size(); ++row) {
    for (const std::string& cell : std::span(sheet.rows[row]).subspan(1)) body[style_of(cell)] += cell.empty() ? 0 : 1;
  }
  if (body.empty()) return false;
  const auto usual = std::max_element(body.begin(), body.end(), [](const auto& a, const auto& b) {
                       return a.second < b.second;
                     })->first;
  std::size_t titles = 0;
  for (const std::vector<std::string>& row : sheet.rows) titles += !row[0].empty() && style_of(row[0]) != usual ? 1 : 0;
  std::ptrdiff_t usual_less_unusual = 0;
  for (const std::string& cell : std::span(sheet.rows[0]).subspan(1)) {
    if (!cell.empty()) usual_less_unusual += style_of(cell) == usual ? 1 : -1;
  }
  return 10 * titles >= 9 * sheet.rows.size() && usual_less_unusual > 0;
}

bool is_numbered_word(const std::string& name) {
  return !name.empty() && is_digit(name.back()) && column_holds(name) == Holds::words;
}

/// "Theme,Word," over "Pets,cat,It purrs". Rows of words would each have a title of their own, and not all end in
/// a phrase.
bool has_unheaded_clues(const Spreadsheet& sheet) {
  const std::vector<std::string>& names = sheet.rows[0];
  if (sheet.rows.size() < 3 || std::count(names.begin(), names.end(), "") != 1) return false;
  const std::optional<std::size_t> titles = named_theme_column(sheet);
  if (!titles || column_holds(names[*titles]) != Holds::themes) return false;
  const auto unheaded = static_cast<std::size_t>(std::find(names.begin(), names.end(), "") - names.begin());
  std::set<std::string> taken{""};
  bool all_are_phrases = true;
  for (const std::vector<std::string>& row : std::span(sheet.rows).subspan(1)) {
    if (!taken.insert(small_letters(row[*titles])).second) return true;
    all_are_phrases = all_are_phrases && contains(row[unheaded], ' ');
  }
  return all_are_phrases;
}

}  // namespace

std::optional<std::size_t> named_theme_column(const Spreadsheet& sheet) {
  std::map<Holds, std::vector<std::size_t>> named;
  for (std::size_t col = 0; col < sheet.width(); ++col) named[column_holds(sheet.rows[0][col])].push_back(col);
  const std::vector<std::size_t>& themes = named[Holds::themes];
  const std::vector<std::size_t>& words = named[Holds::words];
  // "Week,Word,Clue" has its themes in the first column, whatever that is called.
  if (themes.empty()) return words.size() == 1 && words[0] != 0 ? std::optional<std::size_t>(0) : std::nullopt;
  // "Puzzle,Theme,Word" has numbers under the first name.
  const auto titled =
      std::find_if(themes.begin(), themes.end(), [&](std::size_t col) { return !is_number(sheet.rows.back()[col]); });
  const std::size_t column = titled != themes.end() ? *titled : themes[0];
  // "Theme,English,French" is told from a theme called Theme by the titles below it.
  return words.size() == 1 || (words.empty() && repeats_its_titles(sheet, column, 1)) ? std::optional(column)
                                                                                      : std::nullopt;
}

bool heads_rows_of_words(const std::vector<std::string>& row) {
  const auto names_a_word = [](const std::string& name) {
    return name.empty() || is_number(name) || column_holds(name) == Holds::words;
  };
  return row.size() > 1 && !row[1].empty() && std::all_of(row.begin() + 1, row.end(), names_a_word) &&
         (column_holds(row[0]) == Holds::themes || !is_number(row[1]));
}

std::optional<std::size_t> title_before_numbered_words(const Spreadsheet& sheet) {
  if (has_unheaded_clues(sheet)) return {};
  const std::vector<std::string>& names = sheet.rows[0];
  const auto title = std::find_if(names.begin(), names.end(),
                                  [](const std::string& name) { return column_holds(name) == Holds::themes; });
  const auto spans_columns = [](const std::string& name, const std::string& next) {
    return next.empty() && column_holds(name) == Holds::words;
  };
  const auto holds_clues = [](const std::string& name) { return column_holds(name) == Holds::clues; };
  const bool has_a_run = std::adjacent_find(names.begin(), names.end(), spans_columns) != names.end() &&
                         std::none_of(names.begin(), names.end(), holds_clues);
  if (title == names.end() || (!has_a_run && std::count_if(names.begin(), names.end(), is_numbered_word) < 2))
    return {};
  return static_cast<std::size_t>(title - names.begin());
}

void drop_other_columns(Spreadsheet& sheet, std::size_t titles, Messages* notes) {
  std::vector<std::size_t> kept{titles};
  for (std::size_t col = 0; col < sheet.width(); ++col) {
    const std::string& name = sheet.rows[0][col];
    const auto is_filled = [&](const std::vector<std::string>& row) { return !row[col].empty(); };
    if (col == titles || std::none_of(sheet.rows.begin(), sheet.rows.end(), is_filled)) continue;
    const bool heads_a_run =
        col + 1 < sheet.width() && sheet.rows[0][col + 1].empty() && column_holds(name) == Holds::words;
    name.empty() || heads_a_run || is_numbered_word(name) ? kept.push_back(col) : note_unused_column(sheet, col, notes);
  }
  for (std::vector<std::string>& row : sheet.rows) {
    std::vector<std::string> cells = std::exchange(row, {});
    for (const std::size_t col : kept) row.push_back(std::move(cells[col]));
  }
}

std::optional<ThemeLayout> plain_layout(const Spreadsheet& sheet) {
  if (sheet.width() == 1) return ThemeLayout::columns;
  if (has_unheaded_clues(sheet)) return ThemeLayout::pairs;
  if (heads_rows_of_words(sheet.rows[0]) && sheet.width() > 2) return ThemeLayout::rows;
  if (sheet.rows.size() == 1)
    return column_holds(sheet.rows[0][0]) == Holds::themes && named_theme_column(sheet) ? ThemeLayout::pairs
                                                                                        : ThemeLayout::rows;
  constexpr std::size_t kWidestUnnamed = 3;
  const std::vector<std::string>& names = sheet.rows[0];
  const auto has = [&](Holds holds) {
    return std::any_of(names.begin(), names.end(),
                       [&](const std::string& name) { return column_holds(name) == holds; });
  };
  if ((named_theme_column(sheet) && (sheet.width() == 2 || has(Holds::clues) || has(Holds::themes))) ||
      (sheet.width() <= kWidestUnnamed && repeats_its_titles(sheet, 0, 0)))
    return ThemeLayout::pairs;

  Spreadsheet turned = sheet;
  turned.transpose();
  if (heads_rows_of_words(turned.rows[0])) return ThemeLayout::columns;
  const std::size_t in_rows = gaps_in_rows(sheet);
  const std::size_t in_columns = gaps_in_rows(turned);
  const bool by_rows = first_column_stands_out(sheet) || (in_rows == 0 && in_columns > (is_ragged(sheet) ? 0 : 1));
  const bool by_columns = first_column_stands_out(turned) || (in_columns == 0 && in_rows > (is_ragged(turned) ? 0 : 1));
  if (by_rows == by_columns) return {};
  return by_rows ? ThemeLayout::rows : ThemeLayout::columns;
}

}  // namespace lexigrid::detail
