// What `make` and `search --audit` print.
#include <algorithm>
#include <map>
#include <tuple>

#include "grid/last_lines.hpp"
#include "lexigrid/puzzle.hpp"
#include "report/entries.hpp"
#include "report/line_report.hpp"
#include "report/terminal.hpp"
#include "report/totals.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid {

using namespace detail;

namespace {

/// The letters in columns of one width, for those cells that `is_shown`.
template <class Test>
void write_letters(Writer& out, const Grid& grid, Test is_shown) {
  int widest = 1;
  for (int row = 0; row < grid.rows(); ++row) {
    for (int col = 0; col < grid.cols(); ++col) widest = std::max(widest, display_width(grid.at({row, col}).text));
  }
  for (int row = 0; row < grid.rows(); ++row) {
    for (int col = 0; col < grid.cols(); ++col) {
      const std::string text = is_shown(Cell{row, col}) ? grid.at({row, col}).text : ".";
      const int padding = widest - display_width(text) + 1;
      out << text << (col + 1 == grid.cols() ? "\n" : std::string(static_cast<std::size_t>(padding), ' '));
    }
  }
}

void write_grid_and_words(Writer& out, const Puzzle& puzzle, const ReportOptions& options, const PuzzleParts& parts) {
  write_letters(out, puzzle.grid, [](Cell) { return true; });
  const Entries entries(puzzle, parts.words);
  if (!parts.words && entries.listed.empty()) return;
  out << (entries.have_blanks ? "\nClues:\n" : is_of_numbers(puzzle) ? "\nNumbers:\n" : "\nWords:\n");
  std::vector<std::string> words;
  for (const Entry& entry : entries.listed) {
    std::string& line = words.emplace_back(entry.number == 0 ? "" : std::to_string(entry.number) + ". ");
    line += !entry.is_blank ? entry.word : entry.clue + (entry.clue.empty() ? "" : "  ") + entry.blank;
    if (entry.is_spangram && entry.is_blank) line += "  (spangram)";
  }
  if (options.terminal_columns != 0 && !entries.have_blanks) return write_columns(out, words, options);
  for (const std::string& word : words) out << word << '\n';
}

void write_key(Writer& out, const Puzzle& puzzle, const PuzzleParts& parts) {
  out << "Key:\n";
  const std::vector<Mark> marks = mark_matches(puzzle.grid, puzzle.matches);
  write_letters(out, puzzle.grid, [&](Cell cell) { return marks[index_of(cell, puzzle.grid.size())].colour >= 0; });
  const Entries entries(puzzle, parts.words);
  const bool names_all =
      parts.words || puzzle.kind != PuzzleKind::search;  // where words bend, the letters alone do not show them
  if (names_all || !entries.listed.empty()) {
    out << '\n';
    for (const std::vector<Entry>* some : {&entries.listed, &entries.unlisted, &entries.secret}) {
      if (!names_all && some != &entries.listed) break;
      for (const Entry& entry : *some) {
        results::Line view = view_of(*entry.match);
        view.clue = entry.clue;
        view.secret = some == &entries.secret;
        view.spangram = entry.is_spangram;
        if (entry.number != 0) out << entry.number << ". ";
        write_match(out, Format::text, view);
      }
    }
  }
  if (!puzzle.message.empty()) out << "Message: " << printable(puzzle.message) << '\n';
}

void write_text(Writer& out, const Puzzle& puzzle, const ReportOptions& options, const PuzzleParts& parts) {
  Writer sheet;
  if (!puzzle.title.empty()) sheet << in_bold(printable(puzzle.title), options) << "\n\n";
  if (parts.puzzle) write_grid_and_words(sheet, puzzle, options, parts);
  Writer key;
  if (parts.key) write_key(key, puzzle, parts);

  if (!parts.puzzle || !parts.key) {
    out << sheet.view() << key.view();
  } else if (fits_screen({sheet.view(), key.view()}, options)) {
    out << sheet.view() << '\n' << key.view();
  } else {
    out << key.view() << '\n' << sheet.view();
  }
  std::vector<std::string> words;
  words.reserve(puzzle.matches.size());
  for (const Match& match : puzzle.matches) words.push_back(match.word);
  out << folding_lines({puzzle.fold_accents, puzzle.language}, words) << topology_lines(puzzle.grid.topology())
      << kind_line(puzzle.kind == PuzzleKind::search ? "" : to_string(puzzle.kind));
}

std::vector<results::Line> views_of(const std::vector<Match>& matches) {
  std::vector<results::Line> lines(matches.size());
  std::transform(matches.begin(), matches.end(), lines.begin(), view_of);
  return lines;
}

void write_in_json(Writer& out, const Sink& sink, const Grid& grid, const Audit& result, const Folding& folding) {
  const results::Totals totals = totals_of(result);
  const results::Searched search{
      {{&grid, &sink}, folding}, streamed(result.matches, sink, view_of), totals.remainder, totals.completeness};
  write_document(out, results::Audited{search, views_of(result.repeated), views_of(result.blocked), result.uncovered});
}

void write_in_json(Writer& out, const Sink& sink, const Puzzle& puzzle) {
  std::multimap<std::tuple<int, int, Direction, int>, results::Line> key;  // in a search's order
  std::vector<results::Line> bent;
  for (std::size_t index = 0; index < puzzle.matches.size(); ++index) {
    const Match& match = puzzle.matches[index];
    results::Line view = view_of(match);
    if (index < puzzle.clues.size()) view.clue = puzzle.clues[index];
    view.secret = index < puzzle.secret.size() && puzzle.secret[index];
    view.spangram = index == puzzle.spangram;
    if (index < puzzle.articles.size()) view.article = puzzle.articles[index];
    if (index < puzzle.disguised.size() && !view.secret) view.disguised = puzzle.disguised[index];
    if (puzzle.kind != PuzzleKind::search) {
      bent.push_back(view);
    } else {
      key.emplace(std::tuple(match.start.row, match.start.col, match.direction, match.length), view);
    }
  }
  const results::Searched search{{{&puzzle.grid, &sink}, {puzzle.fold_accents, puzzle.language}},
                                 streamed(key, sink, [](const auto& entry) { return entry.second; }),
                                 {puzzle.missing}};
  write_document(out, results::Made{search, puzzle.seed, puzzle.title, puzzle.message, puzzle.kind, bent, puzzle.blanks,
                                    puzzle.caption, puzzle.level ? to_string(*puzzle.level) : ""});
}

/// A row for each problem. The first seven columns are a search's.
void write_csv(Writer& out, const Audit& result) {
  out << "word,start_row,start_col,end_row,end_col,direction,length,problem\n";
  for (const std::string& word : result.missing) out << CsvField{word} << ",,,,,,,missing\n";
  for (const Cell cell : result.uncovered) out << ',' << cell.row + 1 << ',' << cell.col + 1 << ",,,,,uncovered\n";
  for (const auto& [problem, matches] :
       {std::pair("repeated", &result.repeated), std::pair("blocked", &result.blocked)}) {
    for (const Match& match : *matches) {
      Writer row;
      write_match(row, Format::csv, view_of(match));
      out << trim(row.view(), "\n") << ',' << problem << '\n';
    }
  }
}

void write_text(Writer& out, const Audit& result) {
  for (const Match& match : result.matches) write_match(out, Format::text, view_of(match));
  for (const Match& match : result.repeated) write_match(out << "Repeated: ", Format::text, view_of(match));
  for (const Match& match : result.blocked) write_match(out << "Blocked: ", Format::text, view_of(match));
  if (!result.uncovered.empty())
    (out << "Not in exactly one word: ").join(result.uncovered, " ", [&](Cell cell) { out << TextCell{cell}; }) << '\n';
  write_text_ending(out, totals_of(result));
}

}  // namespace

void write_report(const Sink& sink, const Puzzle& puzzle, const ReportOptions& options, const PuzzleParts& parts) {
  Writer out;
  switch (options.format) {
    case Format::text: write_text(out, puzzle, options, parts); break;
    case Format::json: write_in_json(out, sink, puzzle); break;
    case Format::csv: write_csv_grid(out, sink, puzzle.grid); break;
  }
  out.flush(sink);
}

void write_report(const Sink& sink, const Grid& grid, const Audit& result, const ReportOptions& options) {
  if (options.totals_only) return write_totals_only(sink, totals_of(result), options.format);
  Writer out;
  switch (options.format) {
    case Format::text: write_text(out, result); break;
    case Format::csv: write_csv(out, result); break;
    case Format::json: write_in_json(out, sink, grid, result, options.folding); break;
  }
  out.flush(sink);
}

}  // namespace lexigrid
