// The way from a file's bytes to a Grid: decode, find the grid, split its cells, read their tiles.
#include <utility>

#include "grid/bank_beside.hpp"
#include "grid/builder.hpp"
#include "grid/flat.hpp"
#include "grid/gaps.hpp"
#include "grid/json.hpp"
#include "grid/labels.hpp"
#include "grid/last_lines.hpp"
#include "grid/layout.hpp"
#include "grid/list_above.hpp"
#include "grid/lost_spaces.hpp"
#include "grid/plain_board.hpp"
#include "grid/row.hpp"
#include "grid/rows.hpp"
#include "grid/stagger.hpp"
#include "grid/tile.hpp"
#include "language/language.hpp"
#include "table/json.hpp"
#include "table/table.hpp"
#include "text/decode.hpp"
#include "text/letters.hpp"

namespace lexigrid {

using namespace detail;

namespace {

/// One run of letters: cut to the size asked for, a square for Boggle, and otherwise a row.
Grid read_run(const LineReader& lines, std::size_t number, const GridOptions& options) {
  const FlatCount count = count_flat(lines);
  at_line(number, [&] { check_grid_size(1, static_cast<std::int64_t>(count.likely())); });
  std::optional<Size> size = options.size;
  if (size && count.fits(cell_count(*size), options.q_is_qu)) return read_flat(lines, count, *size, options);

  // Read as a row first: a stray symbol is a likelier cause than the size, and a better thing to be told.
  Grid row = read_rows(lines, {}, options);
  if (size) {
    fail({"size-differs", Kind::bad_input, number}, "{} needs {}, but there are {}; correct one or the other",
         size_option(*size), counted(cell_count(*size), "cell"), count.likely());
  }
  if (!options.boggle) return row;
  size = square_of(count.letters);
  if (!size && options.q_is_qu) size = square_of(count.letters_with_qu);
  if (!size)
    fail({"not-a-square", Kind::bad_input, number}, "{} do not make a square board; part the rows with /, or give {}",
         counted(count.letters, "letter"), option("size"));
  return read_flat(lines, count, *size, options);
}

Grid read_one_line(const LineReader& lines, const Line& line, const GridOptions& options, Messages* notes) {
  if (has_row_slash(line.text)) return read_rows(lines, "/", options);
  const RowProfile profile(line.text);
  if (profile.row.is_bare() || (options.size && profile.singles * 2 >= profile.width))
    return read_run(lines, line.number, options);

  const bool spaced = profile.row.separator == ' ';
  const bool of_tiles =
      2 * profile.singles > profile.width || (2 * profile.singles == profile.width && profile.longest <= 2);
  if (spaced && !of_tiles) return read_rows(lines, " \t", options);
  if (profile.singles == 0 && profile.is_wordy()) {
    note(notes, {"read-as-rows", Kind::assumed, line.number},
         "read as {} rows; put a tile of several letters in [brackets]", profile.width);
    return read_rows(lines, " \t,;|\"", options);
  }

  constexpr std::size_t kSmallestBoard = 9;
  const auto square =
      options.boggle && profile.clean && profile.width >= kSmallestBoard ? square_of(profile.width) : std::nullopt;
  if (!square) return read_rows(lines, {}, options);
  if (!spaced) {
    note(notes, {"read-as-one-row", Kind::assumed, line.number}, "read as one row; for a square, give {}",
         size_option(*square));
    return read_rows(lines, {}, options);
  }
  note(notes, {"read-as-square", Kind::assumed, line.number}, "read as a square; for one row, end it with /");
  return read_flat(lines, count_flat(lines), *square, options);
}

Grid read_cells(const Layout& layout, const GridOptions& options, Messages* notes) {
  if (layout.header) return read_flat(layout.grid, count_flat(layout.grid), *layout.header, options);
  LineReader rest = layout.grid;
  const Line first = rest.next().value();
  if (!rest.peek()) return read_one_line(layout.grid, first, options, notes);
  const bool any_indented = first.text.starts_with(' ') || layout.grid.rest().find("\n ") != std::string_view::npos;
  const bool is_honeycomb = any_indented && check_stagger(layout.grid, options, notes);
  const auto with_holes =
      any_indented && !is_honeycomb ? spaces_as_holes(split(layout.grid.rest(), "\r\n"), false, notes) : std::nullopt;
  return read_rows(with_holes ? LineReader(*with_holes, first.number) : layout.grid, {}, options);
}

/// A spreadsheet's column of remarks would pass for tiles.
void note_long_tile(GridFile& file) {
  constexpr int kLongestUsualTile = 3;
  for (const Tile& tile : GridAccess::listed_tiles(file.grid)) {
    if (count_clusters(tile.text) > kLongestUsualTile && !has_faces(tile) && tile.position == Tile::Position::anywhere)
      return note(&file.messages, {"read-as-one-tile", Kind::assumed}, "read {} as one tile", quote(tile.text));
  }
}

GridFile read_laid_out(LineReader lines, const GridOptions& options) {
  GridFile file;
  Layout layout = find_grid(lines, options, &file.messages);
  file.grid = read_cells(layout, options, &file.messages);
  file.words = std::move(layout.words);
  if (!contains(layout.grid.rest(), '[')) note_long_tile(file);
  return file;
}

/// What is drawn or written along the grid's edges comes off first, which leaves every line where it was.
GridFile read_plain_text(std::string_view text, GridOptions options, Messages* notes) {
  std::string kind = take_kind_line(text);
  const bool plain_q = !kind.empty() && std::exchange(options.q_is_qu, false);
  options.topology = take_topology_lines(text).value_or(options.topology);
  const Folding folding = take_folding_lines(text);
  if (options.language.empty()) options.language = folding.language;
  std::string kept;
  const auto take = [&](std::optional<std::string> changed) {
    if (changed) text = kept = std::move(*changed);
  };
  std::vector<std::string> beside;
  take(with_plain_borders(text));
  take(without_bank_beside(text, beside, notes));
  take(without_labels(text, notes));
  take(with_rows_of_holes(text));
  take(with_lost_spaces(text, notes));
  const auto read = [&](LineReader lines) { return read_laid_out(lines, options); };
  std::optional<GridFile> file = read_with_list_above(LineReader(text), options, read);
  if (!file) file = read(LineReader(text));
  file->words.insert(file->words.begin(), beside.begin(), beside.end());
  file->folding = folding;
  file->plain_q = plain_q;
  file->kind = std::move(kind);
  return std::move(*file);
}

}  // namespace

GridFile GridFile::parse(std::string_view bytes, const GridOptions& options) {
  if (auto board = read_plain_board(bytes, options)) return {std::move(*board)};
  if (options.size) check_grid_size(options.size->rows, options.size->cols);

  Messages first_notes;
  const Text text(bytes, options.encoding, &first_notes, language_or_english(options.language).code_page);
  const std::optional<std::string> json = as_json(text.view(), &first_notes);
  GridFile file = json ? read_json_grid(*json, options) : read_plain_text(text.view(), options, &first_notes);
  file.messages.insert(file.messages.begin(), first_notes.begin(), first_notes.end());
  file.notes = sentences_of(file.messages);
  if (options.size && *options.size != file.grid.size()) {
    fail({"size-differs"}, "the grid is {}x{}, but {} says {}x{}; correct one or the other", file.grid.rows(),
         file.grid.cols(), option("size"), options.size->rows, options.size->cols);
  }
  return file;
}

Grid Grid::parse(std::string_view text, const GridOptions& options) { return GridFile::parse(text, options).grid; }

}  // namespace lexigrid
