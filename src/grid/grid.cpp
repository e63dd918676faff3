#include "lexigrid/grid.hpp"

#include "grid/access.hpp"
#include "grid/adjacency.hpp"
#include "grid/builder.hpp"
#include "grid/tile.hpp"
#include "text/casing.hpp"
#include "text/decode.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid {

using namespace detail;

Tile detail::unlisted_tile(TileId id) {
  const auto c = static_cast<char>(id);
  if (id == kQuTile) return {Tile::Kind::letters, "Qu"};
  if (c == '?') return {Tile::Kind::wildcard, "?"};
  return is_alnum(c) ? Tile{Tile::Kind::letters, {c}} : Tile{Tile::Kind::hole, "."};
}

Tile GridAccess::shown_tile(const Grid& grid, TileId id, bool lowercase) {
  Tile tile = id < kFirstListedTile ? unlisted_tile(id) : grid.tiles_[id - kFirstListedTile];
  if (grid.lowercase_ && !lowercase) return tile;  // as it was made, with any final ς
  change_faces(tile, [&](std::string_view face) {
    return lowercase ? small_letters(face, grid.dotted_i_) : capitalized(face, grid.dotted_i_);
  });
  return tile;
}

std::vector<std::string> GridAccess::labels(const Grid& grid, Notation notation, bool lowercase) {
  std::vector<std::string> labels(kFirstListedTile + grid.tiles_.size());
  for (const TileId id : grid.cells_) {
    if (labels[id].empty()) labels[id] = write_tile(shown_tile(grid, id, lowercase), notation);
  }
  return labels;
}

Size Size::parse(std::string_view text) {
  const std::string plain = with_plain_times(ascii_lowercase(tidy(text)));
  const std::string_view both = plain;
  const std::size_t x = both.find('x');
  const auto rows = to_number(trim(both.substr(0, x)));
  const auto cols = x == std::string_view::npos ? rows : to_number(trim(both.substr(x + 1)));
  if (!rows || !cols) fail({"bad-size"}, "{} is not a size; give rows, then columns, such as 4x5", quote(text));
  check_grid_size(*rows, *cols);
  return {static_cast<int>(*rows), static_cast<int>(*cols)};
}

Grid Grid::from_tiles(const std::vector<std::vector<std::string>>& rows) {
  const std::size_t cols = rows.empty() ? 0 : rows.front().size();
  check_grid_size(std::ssize(rows), static_cast<std::int64_t>(cols));
  GridBuilder builder({}, rows.size() * cols);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (rows[row].size() != cols) refuse_ragged_row(row + 1, rows[row].size(), cols);
    in_row(row + 1, [&] {
      for (const std::string& tile : rows[row]) builder.add(tidy(tile));
    });
  }
  return builder.finish({static_cast<int>(rows.size()), static_cast<int>(cols)});
}

Grid Grid::from_tiles(Size size, const std::vector<Tile>& tiles) {
  check_grid_size(size.rows, size.cols);
  if (tiles.size() != cell_count(size))
    fail({"tiles-do-not-fill"}, "a {}x{} grid needs {}, not {}", size.rows, size.cols,
         counted(cell_count(size), "tile"), tiles.size());
  GridBuilder builder({}, tiles.size());
  for (Tile tile : tiles) {
    if (tile.kind != Tile::Kind::letters) tile.text = tile.kind == Tile::Kind::hole ? "." : "?";
    builder.add(tidy(write_tile(tile, Notation::separated)));
  }
  return builder.finish(size);
}

void Grid::set_topology(Topology topology) { topology_ = Adjacency(size_, topology).topology(); }

std::vector<Cell> Grid::neighbours(Cell cell) const {
  static_cast<void>(at(cell));
  const Adjacency::Around near = adjacency_of(*this).around(cell);
  return {near.begin(), near.end()};
}

Tile Grid::at(Cell cell) const {
  if (!is_inside(cell, size_)) {
    fail({"cell-outside"}, "cell ({}, {}) is outside a {}x{} grid", cell.row, cell.col, rows(), cols());
  }
  return GridAccess::shown_tile(*this, cells_[index_of(cell, size_)]);
}

std::string Grid::to_string() const {
  const std::vector<std::string> labels = GridAccess::labels(*this, Notation::bracketed, true);
  const auto width = static_cast<std::size_t>(cols());
  std::string line;
  for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
    if (cell != 0 && cell % width == 0) line += '/';
    line += labels[cells_[cell]];
  }
  if (rows() == 1) line += '/';

  // A hole is written as # where a dot would make the line look like a file's path.
  if (line.starts_with("./") || line.starts_with("../")) line[0] = '#';
  for (const std::string_view ending : {".txt", ".csv", ".tsv", ".json", ".md", ".dic"}) {
    if (line.ends_with(ending)) line[line.size() - ending.size()] = '#';
  }
  return line;
}

bool operator==(const Grid& left, const Grid& right) {
  const auto left_labels = GridAccess::labels(left, Notation::separated, true);
  const auto right_labels = GridAccess::labels(right, Notation::separated, true);
  return left.size_ == right.size_ && left.topology_ == right.topology_ &&
         std::equal(left.cells_.begin(), left.cells_.end(), right.cells_.begin(), right.cells_.end(),
                    [&](TileId one, TileId other) { return left_labels[one] == right_labels[other]; });
}

}  // namespace lexigrid
