#include "grid/layout.hpp"

#include "grid/header.hpp"
#include "grid/row.hpp"
#include "text/casing.hpp"
#include "text/folding.hpp"
#include "text/letters.hpp"
#include "text/word_list.hpp"

namespace lexigrid::detail {
namespace {

bool is_list_heading(std::string_view line) {
  const auto rest = after_heading(line);
  return rest && names_a_word_list(line.substr(0, line.size() - rest->size()));
}

/// A whole grid on one line, as in "pers/latg/sine/ters".
bool is_slashed_grid(std::string_view line) {
  if (!contains(line, '/') || is_capitalized_word(line.substr(0, line.find('/')))) return false;
  const RowProfile first(take_piece(line, "/"));
  const std::string_view second = take_piece(line, "/");
  return first.could_be_row() &&
         (trim(second).empty() || (first.matches(RowProfile(second)) && !is_number(trim(second))));
}

/// True if `row` is a whole grid and `below` begins its list: the word is there to be read in it.
bool holds_word(const RowProfile& row, std::string_view below) {
  constexpr std::size_t kLongestEntry = 1024;
  if (below.size() > kLongestEntry) return false;
  LetterFolder folder;
  const std::string letters = folder.folded(row.row.body);
  const std::string word = folder.folded(take_piece(below, ",;\t"));
  return word.size() >= 3 && word.size() + 1 < letters.size() && letters.find(word) != std::string::npos &&
         !is_capitalized_word(row.row.body);
}

/// Finds a line that surely belongs to the grid: the first that has a fellow row after it.
LineReader find_anchor(LineReader lines, const GridOptions& options) {
  constexpr int kMostTitleLines = 50;
  std::optional<LineReader> lone_row;   // in case the grid has just one row
  std::optional<LineReader> wordy_row;  // in case its tiles are all syllables
  bool after_title = false;
  LineReader here = lines;
  for (int seen = 0; seen < kMostTitleLines; ++seen) {
    LineReader ahead = here;
    const auto line = ahead.next();
    const auto next = ahead.peek();
    if (!line || (seen > 0 && is_list_heading(line->text) && !after_title)) break;
    if (is_slashed_grid(line->text) || read_header(here, options)) return here;

    const RowProfile profile(line->text);
    if (profile.could_be_row()) lone_row = here;
    if (next) {
      const RowProfile below(next->text);
      const bool next_is_row = below.could_be_row() && !names_a_word_list(next->text);
      if (profile.could_be_row() && (profile.matches(below) || (next_is_row && !next->after_blank))) return here;
      if (profile.could_be_row() && next->after_blank && holds_word(profile, next->text)) return here;
      if (!wordy_row && !next->after_blank && profile.row.separator == below.row.separator) wordy_row = here;
    }
    after_title = is_capitalized_word(line->text);
    here = ahead;
  }
  return wordy_row ? *wordy_row : lone_row.value_or(lines);
}

/// True if no slip of the hand could have made `line` out of a row of the grid.
bool plainly_not_a_row(const RowProfile& line, const RowProfile& grid) {
  const std::string_view text = line.row.body;
  const bool same_width = line.letters == grid.width || line.matches(grid);
  const bool near_width = line.letters + 1 >= grid.width && line.letters <= grid.width + 1;
  const bool written_like_prose = has_capital(text) && has_small_letter(text);
  if (after_heading(text) || text.starts_with("sep=")) return true;  // the second is Excel's

  if (line.row.is_bare()) {
    const bool capitalized = is_capitalized_word(text);
    const bool stands_out = capitalized && !has_small_letter(grid.row.body);
    if (!grid.row.is_bare()) return capitalized || !same_width;
    return !same_width && (stands_out || (!near_width && (!line.clean || (capitalized && line.width > grid.width))));
  }
  if (grid.row.is_bare()) return line.singles < line.width && (written_like_prose || !same_width);
  if (line.row.separator != grid.row.separator)
    return line.is_wordy() || (line.singles < line.width && line.width != grid.width);
  const bool mostly_letters = 2 * line.singles > line.width || (2 * line.singles == line.width && line.longest <= 3);
  const bool long_tiles = line.matches(grid) && (grid.is_wordy() || mostly_letters);
  return line.is_wordy() && !long_tiles;
}

class GridFinder {
 public:
  GridFinder(const GridOptions& options, NoteSink notes) : options_(options), notes_(notes) {}

  Layout find(LineReader lines) {
    if (!lines.peek()) fail("the grid is empty; give its rows, one a line or parted by /");
    const LineReader anchor = find_anchor(lines, options_);
    const LineReader start = skip_title(lines, anchor);
    LineReader end = start;
    if (const auto headed = read_header(start, options_)) {
      layout_.header = headed->size;
      layout_.grid = headed->cells;
      end = headed->after;
    } else {
      end = end_of_rows(start, anchor.peek().value());
      layout_.grid = start.up_to(end);
    }
    if (const auto first = end.peek()) {
      // A heading in any language will do here, since nothing else could stand in this place.
      LineReader list = end;
      if (const auto rest = after_heading(first->text); rest || names_a_word_list(first->text)) {
        list.next();
        if (rest) take_list(LineReader(*rest), first->number);
      }
      take_list(list, first->number);
      note(notes_, {Kind::assumed, first->number}, "read {} below the grid as its word list",
           counted(layout_.words.size(), "word"));
    }
    return std::move(layout_);
  }

 private:
  void take_list(LineReader lines, std::size_t number) {
    at_line(number, [&] {
      for (std::string& word : read_entries(lines, notes_)) layout_.words.push_back(std::move(word));
    });
  }

  /// Passes over what stands above the grid. A line that may be a damaged row stays, to be reported as one.
  LineReader skip_title(LineReader lines, const LineReader& anchor) {
    LineReader ahead = anchor;
    const Line first_row = ahead.next().value();
    const auto second_row = ahead.next();
    const bool self_contained = contains(first_row.text, '/') || read_header(anchor, options_);
    const bool double_spaced =
        second_row && second_row->after_blank && RowProfile(first_row.text).matches(RowProfile(second_row->text));

    for (ahead = lines; const auto line = ahead.next(); lines = ahead) {
      const auto next = ahead.peek();
      const bool above_anchor = line->number < first_row.number;
      if (!next || (!above_anchor && (self_contained || next->after_blank || line->number > first_row.number))) break;

      const RowProfile profile(line->text);
      const RowProfile grid(above_anchor ? first_row.text : next->text);
      const bool spaced_like_a_row =
          !profile.row.is_bare() && profile.row.separator == grid.row.separator && 2 * profile.singles > profile.width;
      const bool set_off = self_contained || (next->after_blank && !double_spaced && !spaced_like_a_row);
      if (!set_off && !plainly_not_a_row(profile, grid)) {
        refuse_if_title_or_row(*line, profile, grid);
        break;
      }

      const bool heads_csv = profile.row.is_delimited() && grid.row.is_delimited() && next->number == first_row.number;
      if (is_list_heading(line->text) || heads_csv) {
        take_list(LineReader(line->text, line->number), line->number);
        note(notes_, {Kind::assumed, line->number}, "read {} above the grid as its word list",
             counted(layout_.words.size(), "word"));
      } else {
        note(notes_, {Kind::skipped, line->number}, "skipped the title {}", quote(profile.row.body));
      }
    }
    return lines;
  }

  static void refuse_if_title_or_row(const Line& line, const RowProfile& profile, const RowProfile& grid) {
    if (!profile.row.is_bare() || grid.row.is_bare() || profile.width == 1) return;
    fail({Kind::ambiguous, line.number},
         "{} could be a title or the grid's first row; put a blank line under a title, or part a row's cells "
         "like the others",
         quote(profile.row.body));
  }

  /// Where the rows that begin at `lines` end.
  [[nodiscard]] LineReader end_of_rows(LineReader lines, const Line& anchor) const {
    const Line first = lines.next().value();
    if (contains(first.text, '/') && is_slashed_grid(first.text)) {
      if (const auto next = lines.peek(); !next || !contains(next->text, '/')) return lines;
    }
    const RowProfile grid(anchor.number > first.number ? anchor.text : first.text);
    std::size_t rows = 1;
    bool double_spaced = true;
    for (LineReader ahead = lines; const auto line = ahead.next(); lines = ahead, ++rows) {
      const bool odd_one = line->text.size() != first.text.size() || (line->after_blank && !double_spaced);
      if (after_heading(line->text) || (odd_one && names_a_word_list(line->text))) break;
      if (line->after_blank && !rows_go_on(lines, grid, rows, double_spaced)) break;
      double_spaced = double_spaced && line->after_blank;
    }
    return lines;
  }

  /// After a blank line: true for more rows, false for a word list.
  [[nodiscard]] bool rows_go_on(LineReader lines, const RowProfile& grid, std::size_t rows, bool double_spaced) const {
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
      return all_match || (profile.row.separator == grid.row.separator && 2 * profile.singles > profile.width &&
                           profile.letters > 2);
    if (options_.size)
      return rows < static_cast<std::size_t>(options_.size->rows) && (all_match || rows > 1) && profile.row.is_bare();
    if (!all_match) {
      // In a double-spaced grid a blank line sets nothing off, so a line that looks much like a row is a ragged one.
      return double_spaced && rows > 1 && profile.row.is_bare() &&
             has_small_letter(first.text) == has_small_letter(grid.row.body);
    }
    if (double_spaced || options_.boggle || options_.words_given) return true;
    fail({Kind::ambiguous, first.number},
         "{} below the blank line could be more rows or a word list; put \"Words:\" above a list, or give the "
         "grid's size with {}",
         count == 1 ? "the line" : say("the {} lines", count), option("size"));
  }

  const GridOptions& options_;
  NoteSink notes_;
  Layout layout_;
};

}  // namespace

Layout find_grid(std::string_view text, const GridOptions& options, NoteSink notes) {
  return GridFinder(options, notes).find(LineReader(text));
}

}  // namespace lexigrid::detail
