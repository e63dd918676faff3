// The inside of a Grid, for the solvers and the reports.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "lexigrid/grid.hpp"
#include "text/messages.hpp"

namespace lexigrid::detail {

/// What a cell holds: below kFirstListedTile, that ASCII character; from there on, a tile of the grid's own list.
using TileId = std::uint16_t;
constexpr TileId kFirstListedTile = 128;

/// Qu is common enough to stand in for a control character, so that rolled boards need no list.
constexpr TileId kQuTile = 1;

constexpr std::size_t cell_count(Size size) {
  return static_cast<std::size_t>(size.rows) * static_cast<std::size_t>(size.cols);
}

constexpr bool is_inside(Cell cell, Size size) {
  return cell.row >= 0 && cell.row < size.rows && cell.col >= 0 && cell.col < size.cols;
}

/// Cells are numbered row by row.
constexpr std::size_t index_of(Cell cell, Size size) {
  return cell_count({cell.row, size.cols}) + static_cast<std::size_t>(cell.col);
}
constexpr Cell cell_at(std::size_t index, Size size) {
  return {static_cast<int>(index) / size.cols, static_cast<int>(index) % size.cols};
}

inline Phrase size_option(Size size) {
  return option("size", std::to_string(size.rows) + 'x' + std::to_string(size.cols));
}

/// How a tile is written.
enum class Notation : std::uint8_t {
  separated,  ///< "Qu", "A:dl"
  bracketed,  ///< "[Qu]", "[A:dl]", for a row without separators
};

/// The tile that an id below kFirstListedTile stands for.
Tile unlisted_tile(TileId id);

struct GridAccess {
  static std::span<const TileId> cells(const Grid& grid) { return grid.cells_; }

  /// The tiles from kFirstListedTile on, with their text as typed.
  static std::span<const Tile> listed_tiles(const Grid& grid) { return grid.tiles_; }

  /// How each tile in use is shown, by TileId.
  static std::vector<std::string> labels(const Grid& grid, Notation notation, bool lowercase = false);

  static Tile shown_tile(const Grid& grid, TileId id, bool lowercase = false);
};

}  // namespace lexigrid::detail
