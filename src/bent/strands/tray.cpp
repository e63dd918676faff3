#include "bent/strands/tray.hpp"

#include "lexigrid/strands.hpp"

namespace lexigrid::detail::strands {

void Tray::check_size(Size size) {
  if (std::min(size.rows, size.cols) >= 1 && cell_count(size) <= StrandsOptions::kMaxCells) return;
  fail({"strands-too-large", Kind::past_limit},
       "a Strands board cannot be {}x{}; it has from 1 cell to the limit of 64", size.rows, size.cols);
}

Tray::Tray(const Mask& mask, Topology topology)
    : size_(mask.size), has_diagonals_(topology.neighbours == Neighbours::eight) {
  const Adjacency adjacency(size_, topology);
  std::array<int, 4> furthest{-size_.rows, 0, -size_.cols, 0};
  for (std::size_t place = 0; place < cell_count(size_); ++place) {
    const Cell cell = cell_at(place, size_);
    if (cell.col == 0) first_column_ |= only(place);
    if (!mask.open[place]) continue;
    open_ |= only(place);
    for (const Cell near : adjacency.around(cell)) {
      if (mask.is_open(near.row, near.col)) around_[place] |= only(index_of(near, size_));
    }
    const std::array outward{-cell.row, cell.row, -cell.col, cell.col};
    for (std::size_t side = 0; side < sides_.size(); ++side) {
      if (outward[side] > furthest[side]) furthest[side] = outward[side], sides_[side] = 0;
      if (outward[side] == furthest[side]) sides_[side] |= only(place);
    }
  }
}

Diagonals Tray::diagonal(Place from, Place to) const {
  const int upper = std::min(from, to);
  const int lower = std::max(from, to);
  const bool is_leftmost = (first_column_ & only(static_cast<std::size_t>(upper))) != 0;
  const bool wraps = (first_column_ & only(static_cast<std::size_t>(lower))) != 0;
  if (has_diagonals_ && lower == upper + size_.cols + 1 && !wraps) return {.falling = CellSet{1} << upper};
  if (has_diagonals_ && lower == upper + size_.cols - 1 && !is_leftmost) return {.rising = CellSet{1} << (upper - 1)};
  return {};
}

bool Tray::spans(CellSet cells) const {
  const auto reaches = [&](std::size_t side) { return (cells & sides_[side]) != 0; };
  return (reaches(0) && reaches(1)) || (reaches(2) && reaches(3));
}

CellSet Tray::region(CellSet seed, CellSet within) const {
  CellSet reached = seed;
  for (CellSet waiting = seed; waiting != 0;) {
    const CellSet fresh = around_[first_of(waiting)] & within & ~reached;
    reached |= fresh;
    waiting = (waiting & (waiting - 1)) | fresh;
  }
  return reached;
}

bool Tray::walls_off(CellSet taken, int least) const {
  const CellSet left = open_ & ~taken;
  CellSet roomy = 0;  // the cells that are known to be in a region that is large enough
  while (roomy != left) {
    CellSet part = only(first_of(left & ~roomy));
    int count = 0;
    for (CellSet waiting = part; (part & roomy) == 0 && ++count < least;) {
      const CellSet fresh = around_[first_of(waiting)] & left & ~part;
      part |= fresh;
      waiting = (waiting & (waiting - 1)) | fresh;
      if (waiting == 0) return true;
    }
    roomy |= part;
  }
  return false;
}

bool Tray::reads_elsewhere(std::span<const Place> path, const Links& alike, Meter& meter,
                           std::span<const CellSet> excused) const {
  CellSet own = 0;
  for (const Place place : path) own |= only(place);
  const auto trace = [&](const auto& again, std::size_t step, CellSet choices, CellSet used) -> bool {
    if (step == path.size())
      return used != own &&
             std::none_of(excused.begin(), excused.end(), [&](CellSet cells) { return (used & ~cells) == 0; });
    for (choices &= alike[path[step]] & ~used; choices != 0 && meter.spend(2); choices &= choices - 1) {
      const Place next = first_of(choices);
      if (again(again, step + 1, around_[next], used | only(next))) return true;
    }
    return false;
  };
  return trace(trace, 0, open_, 0);
}

}  // namespace lexigrid::detail::strands
