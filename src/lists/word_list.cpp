#include "lists/word_list.hpp"

#include <set>

#include "language/language.hpp"
#include "lists/asides.hpp"
#include "lists/dictionary_file.hpp"
#include "lists/entries.hpp"
#include "lists/header.hpp"
#include "lists/heading.hpp"
#include "lists/question.hpp"
#include "table/json.hpp"
#include "table/phrases.hpp"
#include "table/table.hpp"
#include "text/casing.hpp"
#include "text/decode.hpp"
#include "text/letters.hpp"

namespace lexigrid::detail {
namespace {

bool is_a_heading(const TableRow& row) { return row.form == TableRow::Form::heading; }

void drop_headings(Table& table, Messages* notes) {
  const auto first = std::find_if(table.rows.begin(), table.rows.end(), is_a_heading);
  if (first == table.rows.end()) return;
  const auto more = static_cast<std::size_t>(std::count_if(first + 1, table.rows.end(), is_a_heading));
  if (first->line != 0) {
    note(notes, {"heading-skipped", Kind::skipped, first->line}, "skipped the heading {}{}", quote(first->lead()),
         more == 0 ? "" : " and " + counted(more, "other line"));
  }
  std::erase_if(table.rows, is_a_heading);
}

/// Takes the header off, and any copy of it further down. The user may name a column of one that shows too few signs.
std::vector<std::string> take_header(Table& table, const ListOptions& options, Messages* notes) {
  std::vector<TableRow>& rows = table.rows;
  const TableRow header = rows[0];
  const auto is_named = [&](const Field& cell) {
    const std::string name = small_letters(cell.text);
    return has_letter(name) && !is_number(name) && name != "all" && name != "none" &&
           (name == small_letters(options.column) || name == small_letters(options.clue_column));
  };
  const HeaderSigns signs = std::any_of(header.cells.begin(), header.cells.end(), is_named)
                                ? HeaderSigns::plenty
                                : signs_of_a_header(header, std::span(rows).subspan(1));
  if (signs == HeaderSigns::too_few) return {};
  if (signs == HeaderSigns::enough)
    note(notes, {"header-skipped", Kind::skipped, header.line}, "skipped the header {}", quote(header.lead()));
  rows.erase(rows.begin());
  if (header.filled() > 1) {
    std::erase_if(rows, [&](const TableRow& row) {
      return row.form == TableRow::Form::ruled || (row.at(0) == header.at(0) && row.at(1) == header.at(1));
    });
  }
  if (rows.empty())
    fail({"only-a-header", Kind::bad_input, header.line}, "there is only a header; put the words below it");
  std::vector<std::string> names;
  names.reserve(header.cells.size());
  for (const Field& name : header.cells) names.push_back(plain_text(name.text));
  return names;
}

/// Under "Word,Clue", the row "cat,small,furry pet" has a comma in its clue.
void fit_to_header(Table& table, std::size_t width) {
  const auto overflows = [&](const TableRow& row) { return row.cells.size() > width; };
  if (width < 2 || std::all_of(table.rows.begin(), table.rows.end(), overflows)) return;
  for (TableRow& row : table.rows) {
    for (std::size_t extra = width; extra < row.cells.size(); ++extra)
      row.cells[width - 1].text += ", " + row.cells[extra].text;
    row.cells.resize(std::min(width, row.cells.size()));
  }
}

/// One row has no columns to compare, and rows of hundreds of cells are a list that runs across.
void turn_if_it_runs_across(Table& table) {
  constexpr std::size_t kWidestTable = 200;
  const bool is_one_row =
      table.rows.size() == 1 && table.parting == Table::Parting::columns && !is_a_sentence(table.rows[0].at(1));
  if (!is_one_row && table.width() <= kWidestTable) return;
  std::vector<TableRow> column;
  for (TableRow& row : table.rows) {
    for (Field& cell : row.cells) column.push_back({{std::move(cell)}, row.line, TableRow::Form::item});
  }
  table.rows = std::move(column);
}

/// Gathers the entries of the columns that were chosen, with what the check and its question need.
struct Gathered {
  Gathered(const Table& table, const Roles& roles, ListPlace place, const ListOptions& options) {
    const bool quotes_are_meant = table.width() == 1 && table.rows[0].line != 0;
    const bool all_quoted = std::all_of(table.rows.begin(), table.rows.end(), [&](const TableRow& row) {
      return roles.words[0] >= row.cells.size() || row.cells[roles.words[0]].quoted;
    });
    std::vector<std::pair<std::size_t, std::string>> glosses;
    for (const TableRow& row : table.rows) {
      const std::string clue = roles.clues ? clue_in(row.at(*roles.clues)) : "";
      for (const std::size_t column : roles.words) {
        if (column >= row.cells.size()) continue;
        for (ListEntry& entry : entries_in(row.cells[column], place, quotes_are_meant)) {
          if (!has_letter(entry.word)) continue;
          if (!entry.gloss.empty()) glosses.emplace_back(list.words.size(), std::move(entry.gloss));
          set_clue(list.words.size(), clue.empty() ? entry.clue : clue);
          vouched_for.push_back(entry.is_whole && (quotes_are_meant || !all_quoted || is_in_title_case(entry.word)));
          places.emplace_back(row.line, column);
          list.words.push_back(std::move(entry.word));
          refuse_if_too_many(list.words.size());
        }
      }
    }
    if (list.clues.empty() && are_clues(glosses)) {
      for (const auto& [word, gloss] : glosses) set_clue(word, gloss);
    }
    if (options.clue_column == "none") list.clues.clear();
    if (!list.clues.empty()) list.clues.resize(list.words.size());
  }

  WordList list;
  std::vector<bool> vouched_for;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> places;  // each entry's line and column

 private:
  /// A sheet has no use for the "[kat]" or the "- " at the start of one.
  static std::string clue_in(std::string_view cell) {
    if (const std::size_t size = bracket_size(cell); size != 0 && cell[0] != '(' && has_letter(cell.substr(size)))
      cell.remove_prefix(size);
    return has_letter(cell) ? plain_text(cell) : "";
  }

  /// "gato (cat)" on most lines, unlike "bat (animal)" on one, or "cat (easy)" on all.
  [[nodiscard]] bool are_clues(const std::vector<std::pair<std::size_t, std::string>>& glosses) const {
    std::set<std::string_view> different;
    for (const auto& gloss : glosses) different.insert(gloss.second);
    return 2 * different.size() > list.words.size();
  }

  void set_clue(std::size_t word, const std::string& clue) {
    if (clue.empty()) return;
    list.clues.resize(std::max(list.clues.size(), word + 1));
    list.clues[word] = clue;
  }
};

std::vector<std::vector<std::string>> first_rows(const Table& table, std::size_t width) {
  constexpr std::size_t kRowsKept = 6;
  std::vector<std::vector<std::string>> rows(std::min(table.rows.size(), kRowsKept));
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < width; ++column)
      rows[row].push_back(plain_text(table.rows[row].at(column).substr(0, 500)));
  }
  return rows;
}

}  // namespace

Table table_of(std::string_view text, const Splitting& splitting, Messages* notes) {
  if (const auto json = as_json(text, notes)) return table_of_json(*json, splitting);
  const std::optional<std::string> plain = with_plain_borders(text);
  LineReader lines(plain ? *plain : text);
  if (const auto first = lines.peek(); first && is_list_heading(first->text) &&
                                       has_letter(after_heading(first->text).value()) &&
                                       !first->text.substr(first->text.find(':') + 1).starts_with(" #"))
    lines = LineReader(spanning(after_heading(first->text).value(), lines.rest()), first->number);  // "Words: cat, dog"
  return table_of_text(lines, splitting);
}

bool has_a_header(Table table) {
  mark_asides(table);
  drop_headings(table, {});
  return table.rows.size() > 1 && table.rows[0].filled() > 1 &&
         signs_of_a_header(table.rows[0], std::span(table.rows).subspan(1)) != HeaderSigns::too_few;
}

ListReading read_table(Table table, ListPlace place, const ListOptions& options, Messages* notes) {
  ListReading reading;
  if (place == ListPlace::file) mark_asides(table);
  if (place == ListPlace::beside_grid) {
    for (TableRow& row : table.rows) {
      if (row.filled() == 1 && row.lead().ends_with(':')) row.form = TableRow::Form::heading;
    }
  }
  drop_headings(table, notes);
  if (table.rows.empty()) return reading;
  if (place == ListPlace::file || (table.rows[0].filled() > 1 && table.rows.size() > 1))
    reading.names = take_header(table, options, notes);
  fit_to_header(table, reading.names.size());
  if (reading.names.empty() && (options.column.empty() || table.rows.size() > 1)) turn_if_it_runs_across(table);
  const std::size_t width = std::max(table.width(), reading.names.size());
  if (!reading.names.empty()) reading.names.resize(width);
  reading.first = first_rows(table, width);
  reading.roles = roles_of(table.rows, reading.names, width, table.parting, options);

  Gathered gathered(table, reading.roles, place, options);
  const bool is_checked = place == ListPlace::file && options.column.empty();
  if (!reading.roles.doubt.empty()) {
    reading.question = ask_about_columns(reading.roles.doubt);
  } else if (const auto objection = is_checked
                                        ? check_entries(gathered.list.words, gathered.vouched_for, options.language)
                                        : std::nullopt) {
    const auto [line, column] = gathered.places[objection->entry];
    const bool is_one_row = line != 0 && table.rows.size() > 1 && table.rows.front().line == table.rows.back().line;
    reading.question = ask_about_entry(
        gathered.list.words[objection->entry], *objection, line,
        is_one_row || reading.roles.words.size() > 1 ? "all" : std::to_string(column + 1), table.may_be_misread);
    reading.is_from_entries = true;
  } else if (!reading.roles.assumption.empty()) {
    note(notes, {"column-assumed", Kind::assumed}, "{}", reading.roles.assumption);
  }
  if (const auto& clues = gathered.list.clues;
      place == ListPlace::argument && !clues.empty() && std::all_of(clues.begin(), clues.end(), is_in_title_case))
    note(notes, {"read-as-clues", Kind::assumed},
         "read each line as a word and its clue; put a phrase in quotes to keep it whole");
  if (reading.question) reading.question->excerpt = numbered_columns(reading.names, reading.first);
  reading.list = std::move(gathered.list);
  return reading;
}

ListReading read_list_file(std::string_view bytes, const ListOptions& options, Messages* notes) {
  if (bytes.size() > kMaxTextBytes)
    fail({"list-too-large", Kind::past_limit}, "the word list is larger than the limit of 256 MB; split it");
  const Text text(bytes, options.encoding, notes, language_or_english(options.language).code_page);
  refuse_hunspell(text.view());
  const ListPlace place = options.typed ? ListPlace::argument : ListPlace::file;
  Table table = table_of(text.view(), {place, options.separator, options.column == "all"}, notes);
  table.may_be_misread = text.is_in_the_code_page();
  ListReading reading = read_table(std::move(table), place, options, notes);
  if (reading.list.words.empty() && !reading.question)
    fail({"list-empty"}, "the word list is empty; give at least one word");
  return reading;
}

WordList read_list(LineReader lines, ListPlace place, Messages* notes) {
  return read_table(table_of_text(lines, {place}), place, {}, notes).list;
}

std::string as_list_entry(const std::string& entry) {
  if (!entry.empty() && every_byte(entry, is_lower)) return entry;
  if (entry.find_first_of("#/0123456789.:\"") == std::string::npos &&
      read_list(LineReader(entry), ListPlace::beside_grid, {}).words == std::vector{entry})
    return entry;
  std::string quoted = "\"";
  for (const char c : entry) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

}  // namespace lexigrid::detail

namespace lexigrid {

WordList WordList::parse(std::string_view bytes, const ListOptions& options, Messages* notes) {
  detail::ListReading reading = detail::read_list_file(bytes, options, notes);
  if (reading.question) throw Error(*reading.question);
  return std::move(reading.list);
}

}  // namespace lexigrid
