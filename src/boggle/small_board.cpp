#include "boggle/small_board.hpp"

#include "support/plane.hpp"

namespace lexigrid::detail {
namespace {

constexpr SmallBoard::Links no_links() {
  SmallBoard::Links links{};
  for (std::uint8_t& spot : links.list) spot = SmallBoard::kNoSpot;
  return links;
}

}  // namespace

void SmallBoard::link_cells(Size size) {
  linked_size_ = size;
  for (std::size_t index = 0; index < cells; ++index) {
    cell[index] = cell_at(index, size);
    Links& links = neighbours_[index] = no_links();
    std::size_t count = 0;
    for (const std::size_t point : kReadingOrder) {
      const Cell step = kCompass[point];
      const Cell other{cell[index].row + step.row, cell[index].col + step.col};
      if (!is_inside(other, size)) continue;
      links.list[count++] = static_cast<std::uint8_t>(index_of(other, size));
      links.set |= std::uint64_t{1} << index_of(other, size);
    }
  }
}

bool SmallBoard::load(const CodedGrid& grid) {
  if (grid.cells.size() > kMostSpots) return false;
  spots = cells = grid.cells.size();
  if (grid.size != linked_size_) link_cells(grid.size);
  has_bonuses = false;
  code[kNoSpot] = kWall;

  for (std::size_t index = 0; index < cells; ++index) {
    const CodedTile& tile = grid.tile(index);
    if (tile.wildcard || spots + tile.size - 1 > kMostSpots) return false;
    has_bonuses |= tile.bonus != Bonus::none;
    code[index] = tile.first;
    std::size_t last = index;
    for (std::size_t i = 1; i < tile.size; ++i, last = spots++) {
      code[spots] = code_at(grid.codes(index), i);
      ends_tile[last] = 0;
      next[last] = no_links();
      next[last].list[0] = static_cast<std::uint8_t>(spots);
      next[last].set = std::uint64_t{1} << spots;
    }
    ends_tile[last] = 1;
    next[last] = neighbours_[index];
  }
  return true;
}

}  // namespace lexigrid::detail
