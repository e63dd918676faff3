// The rotations and reflections of a board, which all score the same.
#pragma once

#include <cstddef>
#include <utility>

#include "support/coded_grid.hpp"

namespace lexigrid::detail {

constexpr int symmetries_of(Size size) { return size.rows == size.cols ? 8 : 4; }

/// Bit 0 of `symmetry` flips the rows, bit 1 the columns, and bit 2 transposes, which only a square can.
inline std::size_t image_of(std::size_t index, int symmetry, Size size) {
  Cell cell = cell_at(index, size);
  if ((symmetry & 1) != 0) cell.row = size.rows - 1 - cell.row;
  if ((symmetry & 2) != 0) cell.col = size.cols - 1 - cell.col;
  if ((symmetry & 4) != 0) std::swap(cell.row, cell.col);
  return index_of(cell, size);
}

}  // namespace lexigrid::detail
