// The inside of a Grid, for the solvers and the reports.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "lexigrid/grid.hpp"

namespace lexigrid::detail {

/// What a cell holds: below kFirstListedTile, that ASCII character; from there on, a tile of the grid's own list.
using TileId = std::uint16_t;
constexpr TileId kFirstListedTile = 128;

/// How a tile is written.
enum class Notation : std::uint8_t {
  separated,  ///< "Qu", "A:dl"
  bracketed,  ///< "[Qu]", "[A:dl]", for a row without separators
};

struct GridAccess {
  static std::span<const TileId> cells(const Grid& grid) { return grid.cells_; }

  /// The tiles from kFirstListedTile on, with their text as typed.
  static std::span<const Tile> listed_tiles(const Grid& grid) { return grid.tiles_; }

  /// How each tile is shown, by TileId.
  static std::vector<std::string> labels(const Grid& grid, Notation notation);

  static Tile typed_tile(const Grid& grid, TileId id);
  static Tile shown_tile(const Grid& grid, TileId id);
};

}  // namespace lexigrid::detail
