// From a spreadsheet to a book's themes.
#include "lists/themes.hpp"

#include "language/language.hpp"
#include "lists/check.hpp"
#include "lists/entries.hpp"
#include "lists/theme_columns.hpp"
#include "lists/theme_layout.hpp"
#include "lists/word_list.hpp"
#include "table/json.hpp"
#include "table/names.hpp"
#include "table/phrases.hpp"
#include "text/casing.hpp"
#include "text/decode.hpp"

namespace lexigrid {

using namespace detail;

namespace {

/// A cell is a word, a word and its clue, or several words.
void add_cell(Theme& theme, const std::string& cell, std::string_view clue = {}) {
  const std::string own_clue = plain_text(clue);
  for (ListEntry& entry : entries_in({cell, true}, ListPlace::file, false)) {
    theme.list.words.push_back(std::move(entry.word));
    theme.list.clues.push_back(own_clue.empty() ? entry.clue : own_clue);
  }
}

/// Where a theme has just the one cell, that may hold its whole list.
void split_lone_cell(Theme& theme) {
  if (theme.list.words.size() == 1 && theme.list.clues[0].empty() &&
      theme.list.words[0].find_first_of(",;") != std::string::npos)
    theme.list = WordList::parse(theme.list.words[0], {.typed = true});
}

/// "Pets: cat,dog", unlike "Week 1: Pets,cat,dog", where the title is numbered, or its end is not written like the
/// words.
bool opens_with_a_heading(const std::vector<std::string>& row) {
  const std::size_t colon = row[0].find(": ");
  return colon != std::string::npos && colon > 0 && row.size() > 1 && !is_digit(row[0][colon - 1]) &&
         has_capital(row[0].substr(colon)) == has_capital(row[1]);
}

std::vector<Theme> themes_in_rows(const Spreadsheet& sheet, std::string_view unit) {
  const bool with_colons = std::all_of(sheet.rows.begin(), sheet.rows.end(), opens_with_a_heading);
  std::vector<Theme> themes;
  for (const std::vector<std::string>& row :
       std::span(sheet.rows).subspan(heads_rows_of_words(sheet.rows[0]) ? 1 : 0)) {
    if (row[0].empty()) {
      const auto word = std::find_if(row.begin(), row.end(), [](const std::string& cell) { return !cell.empty(); });
      fail({"theme-untitled"}, "the {} with {} has no title in its first cell; give it one", unit, quote(*word));
    }
    const std::size_t colon = with_colons ? row[0].find(": ") : row[0].size();
    Theme& theme = themes.emplace_back(Theme{plain_text(trim(row[0].substr(0, colon), " :"))});
    if (with_colons) add_cell(theme, std::string(trim(row[0].substr(colon + 1))));
    for (const std::string& cell : std::span(row).subspan(1)) add_cell(theme, cell);
  }
  return themes;
}

/// In a single column, an empty row ends each theme.
void part_at_empty_rows(Spreadsheet& sheet) {
  std::vector<std::vector<std::string>> blocks;
  std::size_t longest = 0;
  for (std::size_t row = 0; row < sheet.rows.size(); ++row) {
    if (row == 0 || (sheet.after_blank[row] && blocks.back().size() > 1)) blocks.emplace_back();
    blocks.back().push_back(std::move(sheet.rows[row][0]));
    longest = std::max(longest, blocks.back().size());
    if (blocks.size() > ThemeOptions::kMaxThemes) break;
  }
  constexpr std::size_t kMostCells = 10'000;  // twice what a puzzle takes
  for (std::vector<std::string>& block : blocks) block.resize(std::min(longest, kMostCells));
  sheet.rows = std::move(blocks);
}

/// The columns beside the themes get their roles as a list's do. With no header, they are a word and its clue.
Roles roles_beside(const Spreadsheet& sheet, std::optional<std::size_t> named, ListOptions options) {
  std::vector<TableRow> rows;
  for (const std::vector<std::string>& cells : std::span(sheet.rows).subspan(named ? 1 : 0)) {
    TableRow& row = rows.emplace_back();
    for (const std::string& cell : cells) row.cells.push_back({cell});
    row.cells[named.value_or(0)] = {};
  }
  if (!named && options.column.empty()) {
    options.column = "2";
    if (options.clue_column.empty() && sheet.width() > 2) options.clue_column = "3";
  }
  Roles roles =
      roles_of(rows, named ? sheet.rows[0] : std::vector<std::string>(), sheet.width(), Table::Parting::label, options);
  if (!roles.doubt.empty() && !rows.empty())
    fail({"which-column", Kind::ambiguous}, "{}; say which has the words with {}", roles.doubt, option("column", "N"));
  return roles;
}

std::vector<Theme> themes_in_pairs(const Spreadsheet& sheet, const ListOptions& options, Messages* notes) {
  if (sheet.width() < 2)
    fail({"themes-one-column"}, "each row needs a theme and a word, and this table has one column");
  const std::optional<std::size_t> named = named_theme_column(sheet);
  const Roles roles = roles_beside(sheet, named, options);
  for (std::size_t column = 0; column < sheet.width(); ++column) {
    const auto is_filled = [&](const std::vector<std::string>& row) { return !row[column].empty(); };
    const bool is_used = column == named.value_or(0) || column == roles.clues ||
                         std::count(roles.words.begin(), roles.words.end(), column) != 0;
    if (named && !is_used && std::any_of(sheet.rows.begin() + 1, sheet.rows.end(), is_filled))
      note_unused_column(sheet, column, notes);
  }
  std::vector<Theme> themes;
  StringMap<std::size_t> place_of;
  std::optional<std::size_t> current;
  for (std::size_t row = named ? 1 : 0; row < sheet.rows.size(); ++row) {
    const std::vector<std::string>& cells = sheet.rows[row];
    const std::string title = plain_text(cells[named.value_or(0)]);
    if (!named && options.column.empty() && cells.size() > 3 && !cells[3].empty()) {
      fail({"theme-row-too-long", Kind::bad_input, sheet.lines[row]},
           "this row has more than a theme, a word and a clue; put a clue with commas in quotes, or choose other {}",
           option("themes"));
    }
    if (!title.empty()) current = place_of.try_emplace(small_letters(title), themes.size()).first->second;
    if (!current)
      fail({"word-without-theme", Kind::bad_input, sheet.lines[row]}, "{} has no theme; give it one",
           quote(cells[roles.words[0]]));
    if (*current == themes.size()) themes.push_back({title});
    for (const std::size_t column : roles.words)
      add_cell(themes[*current], cells[column], roles.clues ? cells[*roles.clues] : "");
  }
  return themes;
}

/// Lists under headings: "Pets:" or "# Pets". Over the rows of a plain spreadsheet, the second is only a comment.
std::vector<Theme> themes_under_headings(const Table& table, const ListOptions& options) {
  const auto has_a_colon = [](const TableRow& row) { return row.filled() == 1 && row.lead().ends_with(':'); };
  const auto is_a_heading = [&](const TableRow& row) {
    return row.form == TableRow::Form::heading || has_a_colon(row);
  };
  const bool has_keys = !table.rows.empty() && table.rows[0].form == TableRow::Form::keys;
  std::vector<std::pair<const TableRow*, Table>> sections;
  for (const TableRow& row : std::span(table.rows).subspan(has_keys ? 1 : 0)) {
    if (is_a_heading(row)) {
      if (!sections.empty() && sections.back().second.rows.empty() && !has_a_colon(*sections.back().first))
        sections.pop_back();
      sections.emplace_back(&row, Table{.parting = table.parting});
      continue;
    }
    if (sections.empty()) return {};
    auto& [heading, body] = sections.back();
    const bool is_plain = row.form == TableRow::Form::plain && row.filled() > 1 && row.line != 0 &&
                          table.parting == Table::Parting::columns;
    if (body.rows.empty() && is_plain && !has_a_colon(*heading)) return {};
    if (body.rows.empty() && has_keys) body.rows.push_back(table.rows[0]);
    body.rows.push_back(row);
  }
  if (sections.size() == 1 && !has_a_colon(*sections[0].first)) return {};
  std::vector<Theme> themes;
  for (auto& [heading, body] : sections) {
    if (body.rows.empty() && !has_a_colon(*heading)) continue;
    ListReading reading = read_table(std::move(body), ListPlace::file, options, {});
    if (reading.question) throw Error(*reading.question);
    reading.list.clues.resize(reading.list.words.size());
    themes.push_back({plain_text(trim(heading->lead(), " :")), std::move(reading.list)});
    if (themes.size() > ThemeOptions::kMaxThemes) break;
  }
  return themes;
}

/// A name such as "Avatar: The Way of Water" has a cell of its own, and so is meant.
void check_theme(const Theme& theme, const std::string& language) {
  std::vector<bool> vouched_for;
  vouched_for.reserve(theme.list.words.size());
  for (const std::string& word : theme.list.words) vouched_for.push_back(is_in_title_case(word));
  if (const auto objection = check_entries(theme.list.words, vouched_for, language)) {
    fail({"entry-doubtful", Kind::ambiguous},
         "in the theme {}, {} {}; correct it, choose other {}, or take it as it is with {}", quote(theme.title),
         quote(theme.list.words[objection->entry]), objection->reason, option("themes"), option("column", "all"));
  }
}

std::vector<Theme> within_limit(std::vector<Theme> themes) {
  if (themes.size() > ThemeOptions::kMaxThemes)
    fail({"too-many-themes", Kind::past_limit}, "the book has more than the limit of 1,000 themes; split it");
  return themes;
}

std::vector<Theme> themes_of(Spreadsheet sheet, ThemeLayout layout, const ListOptions& options, Messages* notes) {
  if (layout == ThemeLayout::columns) sheet.width() == 1 ? part_at_empty_rows(sheet) : sheet.transpose();
  std::vector<Theme> themes = layout == ThemeLayout::pairs
                                  ? themes_in_pairs(sheet, options, notes)
                                  : themes_in_rows(sheet, layout == ThemeLayout::rows ? "row" : "column");
  for (Theme& theme : themes) split_lone_cell(theme);
  return themes;
}

/// Where the words are numbered, along the first row or down the first column, only they and the titles are left.
ThemeColumns keep_numbered_words(Spreadsheet& sheet, const ThemeOptions& options, Messages* notes) {
  ThemeColumns columns;
  for (const bool is_turned : {false, true}) {
    if (is_turned) sheet.transpose();
    if (const std::optional<std::size_t> titles = title_before_numbered_words(sheet)) {
      columns = ThemeColumns(sheet, *titles, ThemeLayout::rows, {options.column, options.clue_column}, notes);
      drop_other_columns(sheet, *titles, notes);
      if (!is_turned) return columns;
    }
  }
  sheet.transpose();
  return columns;
}

}  // namespace

std::vector<Theme> parse_themes(std::string_view bytes, const ThemeOptions& options, Messages* notes) {
  const Text text(bytes, options.encoding, notes, language_or_english(options.language).code_page);
  const ListOptions reading{.language = options.language, .column = options.column, .clue_column = options.clue_column};
  Table table = table_of(text.view(), {ListPlace::file, options.separator}, {});
  if (auto themes = themes_under_headings(table, reading); !themes.empty()) return within_limit(std::move(themes));
  if (options.separator.empty() && !as_json(text.view(), {}))
    table = table_of(text.view(), {ListPlace::file, separator_of_a_sheet(text.view())}, notes);
  Spreadsheet sheet(table, notes);
  if (sheet.rows.empty()) fail({"table-empty"}, "the table is empty; give a title and some words for each puzzle");
  if (sheet.width() == 1 && table.rows[0].line == 0)
    fail({"book-is-a-list"}, "this is one list; give each theme's words under its title");
  ThemeColumns columns = keep_numbered_words(sheet, options, notes);
  const std::optional<ThemeLayout> layout = options.layout                            ? options.layout
                                            : table.parting == Table::Parting::groups ? ThemeLayout::rows
                                                                                      : plain_layout(sheet);
  if (!layout) {
    fail({"which-theme-layout", Kind::ambiguous},
         "it is not plain which way the themes run: give {} if the titles go down the first column, {} if they go "
         "along the first row, or {} if each row has a theme and one word",
         option("themes", "rows"), option("themes", "columns"), option("themes", "pairs"));
  }
  if (const auto titles = named_theme_column(sheet); titles && layout == ThemeLayout::pairs && sheet.width() > 2)
    columns = ThemeColumns(sheet, *titles, *layout, {options.column, options.clue_column}, notes);
  std::vector<Theme> themes = within_limit(themes_of(sheet, *layout, reading, notes));
  if (themes.empty())
    fail({"only-a-header"}, "the table has only a header; give a title and some words for each puzzle");
  for (std::size_t place = 0; Theme & theme : themes) {
    columns.apply_to(theme, place++);
    if (options.column.empty()) check_theme(theme, options.language);
    if (options.clue_column == "none") theme.list.clues.clear();
  }

  if (!options.layout) {
    note(notes, {"themes-read", Kind::assumed}, "read {} in {}, from {} to {}; if that is wrong, give {}",
         counted(themes.size(), "theme"),
         *layout == ThemeLayout::rows      ? "rows"
         : *layout == ThemeLayout::columns ? "columns"
                                           : "pairs",
         quote(themes.front().title), quote(themes.back().title), option("themes"));
  }
  return themes;
}

LikeABook detail::likeness_to_a_book(std::string_view bytes, const ListOptions& options, const WordList& list) try {
  constexpr std::size_t kFewThemes = 3;
  constexpr std::size_t kFewWords = 4;
  constexpr std::size_t kFullPuzzle = 50;
  constexpr std::size_t kGiantPuzzle = 150;
  const std::size_t words = list.words.size();
  const Text text(bytes, options.encoding, {}, language_or_english(options.language).code_page);
  if (as_json(text.view(), {})) return LikeABook::no;
  const Spreadsheet sheet(table_of(text.view(), {ListPlace::file, separator_of_a_sheet(text.view())}, {}), {});
  if (sheet.rows.size() < 2 || sheet.width() < 2) return LikeABook::no;
  const std::optional<ThemeLayout> layout = plain_layout(sheet);
  if (!list.clues.empty() && layout != ThemeLayout::pairs) return LikeABook::no;
  if (!layout) {
    if (std::min(sheet.rows.size(), sheet.width()) <= kFewWords || words < kFullPuzzle) return LikeABook::no;
    return words > kGiantPuzzle ? LikeABook::yes : LikeABook::perhaps;
  }
  const std::vector<Theme> themes = themes_of(sheet, *layout, {}, nullptr);
  std::size_t total = 0;
  for (const Theme& theme : themes) total += theme.list.words.size();
  if (themes.size() < 2 || total < 2 * themes.size()) return LikeABook::no;
  // A list may well have a column of categories, so pairs are a book only if there are too many for a puzzle.
  if (*layout == ThemeLayout::pairs)
    return words > kFullPuzzle && named_theme_column(sheet) == 0 && column_holds(sheet.rows[0][0]) == Holds::themes
               ? LikeABook::yes
               : LikeABook::perhaps;
  const bool is_plain =
      heads_rows_of_words(sheet.rows[0]) || (themes.size() >= kFewThemes && total >= themes.size() * kFewWords &&
                                             sheet.rows[0][0].find(": ") == std::string::npos);
  return is_plain || words > kGiantPuzzle ? LikeABook::yes : LikeABook::perhaps;
} catch (const Error&) {
  return LikeABook::no;  // it does not even read as one
}

}  // namespace lexigrid
